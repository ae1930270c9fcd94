import { createElement } from "./dom.js";

/**
 * Adds a dialog that fills the window. Its heading has the ID `${id}-title`.
 * @param {string} id
 * @param {Node[]} controls follow the heading
 * @param {...Node} content
 */
export function addFullDialog(id, controls, ...content) {
  const heading = Object.assign(createElement("h2"), { id: `${id}-title` });
  const dialog = Object.assign(document.createElement("dialog"), { id, className: "full-dialog" });
  dialog.setAttribute("aria-labelledby", heading.id);
  dialog.append(createElement("div", heading, ...controls), ...content);
  // The page's shortcuts would act on a board that is not visible.
  for (const type of ["keydown", "paste"])
    dialog.addEventListener(type, (event) => event.stopPropagation());
  document.body.append(dialog);
  return dialog;
}
