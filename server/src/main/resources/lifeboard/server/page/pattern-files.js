// Opens a pattern as the draft or as the board, and saves the board as a file.

import { confirmSharedChange } from "./confirmation.js";
import { createButton, createElement, setButtonState, showToast } from "./dom.js";
import { createControl, createRow } from "./form-fields.js";
import { sendBoardRequest } from "./http-api.js";
import { focusBoard } from "./sidebar.js";
import * as tabState from "./tab-state.js";
import { fitBoard } from "./view-controls.js";

/** @import {PageContext} from "./page-context.js" */

/** The browser has started a download by then, so its object URL can be revoked. */
const OBJECT_URL_LIFETIME_MS = 60_000;

/** @param {PageContext} page @param {string | Blob} content a pattern file */
export async function openAsDraft({ editor }, content) {
  if (editor.checkPermission("place_cells"))
    await editor.pasteDraft(content).then(focusBoard, showError);
}

/** @param {PageContext} page @param {string | Blob} content a pattern file @param {string} name */
export async function loadAsBoard(page, content, name) {
  if (!page.editor.checkPermission("edit_whole_board")) return;
  if (!(await confirmSharedChange(page.replica, `Replace the board with ${name}?`, "Load"))) return;
  await sendBoardRequest("PUT", ".rle", content).then(() => {
    focusBoard();
    fitBoard(page);
  }, showError);
}

/** Returns the Board tab's section for files. @param {PageContext} page */
export function createFileSection(page) {
  const { editor, replica } = page;
  const draftInput = createFileInput("draft-file", (file) => openAsDraft(page, file));
  const boardInput = createFileInput("board-file", (file) => loadAsBoard(page, file, file.name));
  page.addRenderListener(() => {
    setButtonState("open-draft", replica.getDenialReason("place_cells"));
    setButtonState("open-board", replica.getDenialReason("edit_whole_board"));
  });
  // Without these, a dropped file would replace the page.
  page.canvas.addEventListener("dragover", (event) => event.preventDefault());
  page.canvas.addEventListener("drop", (event) => {
    event.preventDefault();
    const file = event.dataTransfer?.files[0];
    if (file) openAsDraft(page, file);
  });
  return createElement(
    "div",
    createElement("h2", "File"),
    createRow(
      createButton("open-draft", "Open as draft…", () => {
        if (editor.checkPermission("place_cells")) draftInput.click();
      }),
      createButton("open-board", "Load as board…", () => {
        if (editor.checkPermission("edit_whole_board")) boardInput.click();
      }),
      createButton("save-board", "Save", () => saveBoard(page).catch(showError)),
    ),
    draftInput,
    boardInput,
  );
}

/** @param {string} id @param {(file: File) => Promise<void>} listener */
function createFileInput(id, listener) {
  const input = createControl("input", { id, type: "file", hidden: true });
  input.addEventListener("change", async () => {
    if (input.files?.[0]) await listener(input.files[0]);
    // Choosing the same file again would otherwise fire no event.
    input.value = "";
  });
  return input;
}

/** @param {PageContext} page */
async function saveBoard({ replica: { liveStatus: status } }) {
  const extension = status.box ? ".rle3" : status.activeAlgorithm === "hashlife" ? ".mc" : ".rle";
  const response = await sendBoardRequest(
    "GET",
    status.colours ? `${extension}?colours=true` : extension,
  );
  const href = URL.createObjectURL(
    new Blob([await response.blob()], { type: "application/octet-stream" }),
  );
  createControl("a", { href, download: tabState.getBoardName() + extension }).click();
  setTimeout(() => URL.revokeObjectURL(href), OBJECT_URL_LIFETIME_MS);
}

/** @param {Error} error */
function showError(error) {
  showToast(error.message);
}
