// User text is inserted only as text nodes. The Content-Security-Policy forbids HTML strings.

const SVG_NAMESPACE = "http://www.w3.org/2000/svg";
const TOAST_DURATION_MS = 6000;
let toastTimer = 0;

/** @template {HTMLElement} T @param {string} id @param {new () => T} type @returns {T} */
export function getTypedElement(id, type) {
  const element = document.getElementById(id);
  if (!(element instanceof type)) throw new Error(`The page has no ${type.name} with id ${id}`);
  return element;
}

/** @param {string} id */
export function getElement(id) {
  return getTypedElement(id, HTMLElement);
}

/**
 * Skips unchanged text, which a screen reader would announce again.
 * @param {string} id
 * @param {string} text
 */
export function setText(id, text) {
  const target = getElement(id);
  if (target.textContent !== text) target.textContent = text;
}

/** @param {string} tag @param {...(string | Node)} children */
export function createElement(tag, ...children) {
  const element = document.createElement(tag);
  element.append(...children);
  return element;
}

/** @param {string} id @param {string} label @param {() => void} listener */
export function createButton(id, label, listener) {
  const button = Object.assign(document.createElement("button"), { id, type: "button" });
  button.append(label);
  button.addEventListener("click", listener);
  return button;
}

/**
 * @param {string} id
 * @param {string} label the accessible name and the tooltip
 * @param {string} iconPath SVG path data, stroked in a box of 24 x 24
 * @param {() => void} listener
 */
export function createIconButton(id, label, iconPath, listener) {
  const icon = document.createElementNS(SVG_NAMESPACE, "svg");
  icon.setAttribute("viewBox", "0 0 24 24");
  icon.appendChild(document.createElementNS(SVG_NAMESPACE, "path")).setAttribute("d", iconPath);
  const button = createButton(id, "", listener);
  button.append(icon);
  return Object.assign(button, { className: "icon", ariaLabel: label, title: label });
}

/**
 * Uses aria-disabled, so that a disabled button stays focusable and a click shows the reason.
 * @param {string} id
 * @param {string} denialReason
 * @param {boolean} isRedundant whether a click would have no effect
 */
export function setButtonState(id, denialReason, isRedundant = false) {
  const button = getElement(id);
  const ariaDisabled = String(isRedundant || denialReason !== "");
  const title = denialReason || (button.ariaLabel ?? "");
  if (button.ariaDisabled !== ariaDisabled) button.ariaDisabled = ariaDisabled;
  if (button.title !== title) button.title = title;
}

/** @param {string} id @param {() => void} listener */
export function onClick(id, listener) {
  getElement(id).addEventListener("click", listener);
}

/** @param {string} id @param {() => void} listener */
export function onSubmit(id, listener) {
  getElement(id).addEventListener("submit", (event) => {
    event.preventDefault();
    listener();
  });
}

/** Shows `text` over the board for `durationMs`. @param {string} text */
export function showToast(text, durationMs = TOAST_DURATION_MS) {
  setText("toast", text);
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => setText("toast", ""), durationMs);
}
