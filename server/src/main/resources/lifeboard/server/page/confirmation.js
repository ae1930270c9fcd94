import { createButton, createElement } from "./dom.js";

/** @import {Replica} from "./replica.js" */

/**
 * Shows a modal dialog, and resolves to whether the player confirmed.
 * @param {string} question
 * @param {string} detail
 * @param {string} actionLabel
 * @returns {Promise<boolean>}
 */
export function confirmAction(question, detail, actionLabel) {
  const dialog = document.createElement("dialog");
  const confirmButton = createButton("confirmation-accept", actionLabel, () => dialog.close("yes"));
  confirmButton.className = "primary";
  const cancelButton = createButton("confirmation-cancel", "Cancel", () => dialog.close());
  dialog.ariaLabel = question;
  dialog.append(
    createElement("h2", question),
    createElement("p", detail),
    Object.assign(createElement("div", cancelButton, confirmButton), { className: "buttons" }),
  );
  document.body.appendChild(dialog).showModal();
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue === "yes");
    }),
  );
}

/**
 * Asks before a change of the whole board, unless the player is alone on it.
 * @param {Replica} replica
 * @param {string} question
 * @param {string} actionLabel
 */
export async function confirmSharedChange({ players }, question, actionLabel) {
  const otherCount = (players?.count ?? 1) - 1;
  const others = otherCount === 1 ? "1 other player is" : `${otherCount} other players are`;
  return otherCount === 0 || confirmAction(question, `${others} on this board.`, actionLabel);
}
