// The timeline's dialogs: Restore and Bookmarks.

import { createButton, createElement, setButtonState } from "./dom.js";
import { createInput, executeCommand, formatCount, showDialog } from "./widgets.js";

/** @import {HistoryView} from "./history-view.js" */
/** @import {Bookmark} from "./messages.js" */
/** @import {PageContext} from "./page-context.js" */

const MAX_LISTED_AUTHORS = 8;

/** @param {PageContext} page @param {HistoryView} historyView */
export async function showRestoreDialog(page, historyView) {
  const at = historyView.moment ?? 0;
  const discardedText = Object.assign(createElement("p"), { id: "restore-discards" });
  const { runTask } = showDialog({
    name: "restore",
    title: "Restore for everyone?",
    content: [
      createElement("p", "This stops the board and restores it to this moment."),
      discardedText,
    ],
    submitLabel: "Restore",
    onSubmit: async () => {
      await executeCommand(page, { type: "restore", at });
      historyView.returnToLive();
    },
  });
  await runTask(async () => {
    const { timeline } = await executeCommand(page, { type: "history", from: at + 1 });
    const authors = (timeline?.authors ?? []).sort((a, b) => b.editCount - a.editCount);
    const parts = authors
      .slice(0, MAX_LISTED_AUTHORS)
      .map(({ name, editCount }) => `${formatCount(editCount, "edit")} by ${name}`);
    if (authors.length > parts.length)
      parts.push(`the edits of ${formatCount(authors.length - parts.length, "other player")}`);
    discardedText.textContent =
      parts.length === 0
        ? "There have been no edits since."
        : `It discards ${new Intl.ListFormat("en-GB").format(parts)}. They stay in the history.`;
  });
}

/** @param {PageContext} page @param {HistoryView} historyView */
export function showBookmarksDialog(page, historyView) {
  const bookmarks = page.replica.about?.bookmarks ?? [];
  const denialReason = page.replica.getDenialReason("edit_bookmarks");
  const field = createInput({ id: "bookmark-name", required: true, maxLength: 40 });

  /** @param {Bookmark} bookmark @param {number} index */
  function createRow({ name, moment, generation }, index) {
    const row = createElement(
      "li",
      createElement(
        "span",
        createElement("bdi", name),
        `, generation ${generation.toLocaleString()}`,
      ),
      createButton(`show-bookmark-${index}`, "Go to", () => {
        historyView.showMoment(moment);
        dialog.close();
      }),
      createButton(`remove-bookmark-${index}`, "Remove", () =>
        dialog.runTask(async () => {
          await executeCommand(page, { type: "unmark", name });
          row.remove();
        }),
      ),
    );
    return row;
  }

  const rows = bookmarks.map(createRow);
  const list = Object.assign(createElement("ul", ...rows), { className: "rows" });
  const dialog = showDialog({
    name: "bookmarks",
    title: "Bookmarks",
    content: [
      rows.length > 0 ? list : createElement("p", "This board has no bookmarks."),
      denialReason ? "" : createElement("label", "Bookmark the displayed moment as", field),
    ],
    submitLabel: denialReason ? undefined : "Add",
    onSubmit: () =>
      executeCommand(page, { type: "bookmark", name: field.value, at: historyView.moment }),
  });
  for (const index of bookmarks.keys()) setButtonState(`remove-bookmark-${index}`, denialReason);
}
