// Undo and Redo. They apply to the draft while there is one, and otherwise to the player's edits.

import { createIconButton, setButtonState } from "./dom.js";
import { EMPTY_PATTERN } from "./pattern.js";
import { addShortcut } from "./widgets.js";

/** @import {Pattern} from "./pattern.js" */

const MAX_DRAFT_UNDO_COUNT = 100;
const UNDO_ICON = "M9 14L4 9l5-5M4 9h10a6 6 0 0 1 0 12h-3";
const REDO_ICON = "M15 14l5-5l-5-5M20 9H10a6 6 0 0 0 0 12h3";

/** @param {import("./page-context.js").PageContext} page @param {HTMLElement} container */
export function installUndo(page, container) {
  const { editor, replica } = page;
  /** @type {Pattern[]} */
  let undoStack = [];
  /** @type {Pattern[]} */
  let redoStack = [];
  let lastDraft = EMPTY_PATTERN;

  /** A move keeps the draft's array of cells, and is not recorded. */
  function recordDraftChange() {
    if (editor.draft.cells !== lastDraft.cells) {
      const isEmpty = editor.draft.cells.length === 0;
      undoStack = isEmpty ? [] : [...undoStack, lastDraft].slice(-MAX_DRAFT_UNDO_COUNT);
      redoStack = [];
    }
    lastDraft = editor.draft;
  }

  /** @param {"undo" | "redo"} type */
  function applyHistoryCommand(type) {
    recordDraftChange();
    const [source, target] = type === "undo" ? [undoStack, redoStack] : [redoStack, undoStack];
    const draft = editor.isDraftMode ? source.pop() : undefined;
    if (draft) {
      target.push(editor.draft);
      editor.draft = lastDraft = draft;
      page.requestRender();
    } else if (editor.visibleDraft.cells.length === 0) {
      redoStack = [];
      editor.sendCommand("edit_cells", { type });
    }
  }

  const undo = () => applyHistoryCommand("undo");
  const redo = () => applyHistoryCommand("redo");
  container.append(
    createIconButton("undo", "Undo", UNDO_ICON, undo),
    createIconButton("redo", "Redo", REDO_ICON, redo),
  );
  addShortcut("ctrl+z", undo);
  addShortcut("ctrl+shift+z", redo);
  addShortcut("ctrl+y", redo);
  page.addRenderListener(() => {
    recordDraftChange();
    const hasDraft = editor.visibleDraft.cells.length > 0;
    const denialReason = hasDraft ? "" : replica.getDenialReason("edit_cells");
    setButtonState("undo", denialReason, hasDraft && undoStack.length === 0);
    setButtonState("redo", denialReason, hasDraft && redoStack.length === 0);
  });
}
