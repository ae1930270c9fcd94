// Dialogs, banners and shortcuts for the features of collaboration.js.

import { createButton, createElement, getElement } from "./dom.js";

/**
 * @typedef {object} DialogOptions
 * @property {string} name the IDs are NAME-dialog, NAME-error, NAME-confirm and NAME-close
 * @property {string} title
 * @property {(string | Node)[]} content
 * @property {string} [submitLabel] without it, the dialog has only a Close button
 * @property {() => unknown} [onSubmit] an error that it throws is shown, and the dialog stays open
 */

/** Shows a modal dialog, which is removed when it closes. @param {DialogOptions} options */
export function showDialog({ name, title, content, submitLabel, onSubmit }) {
  const dialog = Object.assign(document.createElement("dialog"), { id: `${name}-dialog` });
  const errorText = Object.assign(createElement("p"), { id: `${name}-error`, role: "alert" });
  errorText.className = "dialog-error";
  const closeLabel = submitLabel ? "Cancel" : "Close";
  const buttons = createButtonRow(createButton(`${name}-close`, closeLabel, () => dialog.close()));
  const form = createElement("form", createElement("h2", title), ...content, errorText, buttons);
  if (submitLabel) {
    const fields = { id: `${name}-confirm`, className: "primary" };
    buttons.append(Object.assign(createElement("button", submitLabel), fields));
  }

  let isBusy = false;
  /** Runs one task at a time, and shows its error. @param {() => unknown} task */
  async function runTask(task) {
    if (isBusy) return;
    isBusy = true;
    errorText.textContent = "";
    try {
      await task();
    } catch (error) {
      errorText.textContent = /** @type {Error} */ (error).message;
    }
    isBusy = false;
  }

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (!onSubmit) return;
    runTask(async () => {
      await onSubmit();
      dialog.close();
    });
  });
  dialog.ariaLabel = title;
  dialog.append(form);
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return { runTask, close: () => dialog.close() };
}

/**
 * Sends a command, and throws an error with the server's message if it is rejected.
 * @param {import("./page-context.js").PageContext} page
 * @param {import("./messages.js").ClientMessage} command
 */
export async function executeCommand({ client }, command) {
  if (!client.isJoined) throw new Error("There is no connection to the server.");
  const response = await client.sendCommand(command);
  if (response.type === "error") throw new Error(response.message);
  return response;
}

/** @param {...Node} buttons */
export function createButtonRow(...buttons) {
  return Object.assign(createElement("div", ...buttons), { className: "buttons" });
}

/** @param {Partial<HTMLInputElement>} properties */
export function createInput(properties) {
  return Object.assign(document.createElement("input"), { autocomplete: "off" }, properties);
}

/** @param {string} id @param {Record<string, string>} labelsByValue @param {string} value */
export function createSelect(id, labelsByValue, value) {
  const select = document.createElement("select");
  select.append(...Object.entries(labelsByValue).map(([key, label]) => new Option(label, key)));
  return Object.assign(select, { id, value });
}

/**
 * The bdi element stops a right-to-left name from reordering the text after it.
 * @param {{name: string, colour: number}} player
 */
export function createPlayerName({ name, colour }) {
  const element = Object.assign(createElement("bdi", name), { className: "player-name" });
  element.style.setProperty("--colour", `var(--player-${colour})`);
  return element;
}

/** Adds a hidden bar over the top of the board. @param {string} id @param {...Node} children */
export function addBanner(id, ...children) {
  const banner = Object.assign(createElement("div", ...children), { id, className: "banner" });
  banner.hidden = true;
  getElement("status-banner").before(banner);
  return banner;
}

/** Moves the focus to the board if it would be lost. @param {HTMLElement} element @param {boolean} isVisible */
export function setVisible(element, isVisible) {
  if (element.hidden !== isVisible) return;
  if (element.contains(document.activeElement)) getElement("board").focus();
  element.hidden = !isVisible;
}

/** Keeps the focus on the element with the same ID. @param {HTMLElement} list @param {Node[]} rows */
export function replaceRows(list, rows) {
  const focusedId = list.contains(document.activeElement) && document.activeElement?.id;
  list.replaceChildren(...rows);
  if (focusedId) document.getElementById(focusedId)?.focus();
}

/**
 * Adds a shortcut that works anywhere but in a text field, a list box or a dialog.
 * @param {string} shortcut such as "z", "shift+n" or "ctrl+shift+z". Ctrl also means Command.
 * @param {() => void} listener
 */
export function addShortcut(shortcut, listener) {
  addEventListener("keydown", (event) => {
    const textTargets = "dialog, textarea, select, input:not([type=range])";
    if (event.altKey || (event.target instanceof Element && event.target.closest(textTargets)))
      return;
    // Some layouts need Shift for a punctuation mark.
    const shift = event.shiftKey && /^[a-z]/i.test(event.key) ? "shift+" : "";
    const ctrl = event.ctrlKey || event.metaKey ? "ctrl+" : "";
    if (ctrl + shift + event.key.toLowerCase() !== shortcut) return;
    event.preventDefault();
    listener();
  });
}

/** Returns, for example, "1,200 cells". @param {number} count @param {string} noun */
export function formatCount(count, noun) {
  return `${count.toLocaleString()} ${noun}${count === 1 ? "" : "s"}`;
}
