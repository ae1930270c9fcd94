// Builders for the forms in the sidebar.

import { createElement } from "./dom.js";

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Record<string, string | number | boolean>} properties
 * @param {...(string | Node)} children
 * @returns {HTMLElementTagNameMap[K]}
 */
export function createControl(tag, properties, ...children) {
  const control = document.createElement(tag);
  Object.assign(control, properties);
  control.append(...children);
  return control;
}

/** @param {string} label @param {HTMLElement} control */
export function createField(label, control) {
  return createElement("label", label, control);
}

/** @param {...HTMLElement} children */
export function createRow(...children) {
  return createControl("div", { className: "row" }, ...children);
}

/** @param {string} id @param {() => void} listener called on submit @param {...HTMLElement} children */
export function createForm(id, listener, ...children) {
  const form = createControl("form", { id }, ...children);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    listener();
  });
  return form;
}
