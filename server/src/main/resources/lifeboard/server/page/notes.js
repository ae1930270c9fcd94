// Notes on cells: their labels on the board, their list in the People tab, and adding one.

import { createButton, createElement, getElement, setButtonState, showToast } from "./dom.js";
import { contains, getExtent } from "./geometry.js";
import { OverlayPainter } from "./overlay-painter.js";
import { focusBoard } from "./sidebar.js";
import {
  addBanner,
  addShortcut,
  createInput,
  createPlayerName,
  executeCommand,
  replaceRows,
  setVisible,
  showDialog,
} from "./widgets.js";

/** @import {Note, Point} from "./messages.js" */
/** @import {PageContext} from "./page-context.js" */

const MAX_NOTE_LENGTH = 500;

/** @param {PageContext} page */
export function installNotes(page) {
  const { replica, editor, camera } = page;
  const painter = new OverlayPainter(page);
  const list = Object.assign(createElement("ul"), { id: "notes" });
  const pickCell = installCellPicker(page, (cell) => showNoteDialog(page, cell));
  const getDenialReason = () => replica.getDenialReason("edit_notes");
  const addButton = createButton("add-note", "Add note…", () =>
    getDenialReason() ? showToast(getDenialReason()) : pickCell(),
  );
  getElement("people-panel").append(createElement("h2", "Notes"), list, addButton);
  addShortcut("shift+n", () =>
    editor.cursor && !getDenialReason() ? showNoteDialog(page, editor.cursor) : addButton.click(),
  );

  /** @param {Note} note */
  function createRow(note) {
    const { x, y } = note;
    const text = createElement(
      "span",
      createPlayerName(note),
      ": ",
      createElement("bdi", note.text),
    );
    const goToButton = createButton(`show-note-${x}-${y}`, "Go to", () => {
      camera.centreOn({ x: x + 0.5, y: y + 0.5 });
      page.requestRender();
      focusBoard();
    });
    const removeButton = createButton(`remove-note-${x}-${y}`, "Remove", () =>
      editor.sendCommand("edit_notes", { type: "note", x, y }),
    );
    return createElement("li", text, goToButton, removeButton);
  }

  /** @type {unknown[]} */
  let renderedInputs = [];
  page.addRenderListener(() => {
    const notes = replica.status.box ? [] : (replica.about?.notes ?? []);
    for (const note of notes) {
      painter.strokeArea({ x: note.x, y: note.y, width: 1, height: 1 }, "draft");
      painter.drawLabel(note, note.text, "draft");
    }
    const denialReason = getDenialReason();
    const inputs = [replica.about, replica.permissions, denialReason];
    if (inputs.every((input, i) => input === renderedInputs[i])) return;
    renderedInputs = inputs;
    setButtonState("add-note", denialReason);
    replaceRows(list, notes.map(createRow));
    for (const { x, y, hostOnly } of notes) {
      const isProtected = hostOnly && replica.permissions?.role !== "host";
      const reason = isProtected ? "Only a host may remove a host's note." : denialReason;
      setButtonState(`remove-note-${x}-${y}`, reason);
    }
  });
}

/** @param {PageContext} page @param {Point} cell */
function showNoteDialog(page, { x, y }) {
  if (!contains(getExtent(page.replica.status), { x, y }))
    return showToast("A note must be on a cell of the board.");
  const value = page.replica.about?.notes.find((note) => note.x === x && note.y === y)?.text ?? "";
  const field = createInput({ id: "note-text", required: true, maxLength: MAX_NOTE_LENGTH, value });
  showDialog({
    name: "note",
    title: `Note at ${x}, ${y}`,
    content: [createElement("label", "Text", field)],
    submitLabel: "Save",
    onSubmit: () => executeCommand(page, { type: "note", x, y, text: field.value }),
  });
}

/**
 * Returns a function after which the next click on the board, or Space, picks a cell instead of
 * editing it.
 * @param {PageContext} page
 * @param {(cell: Point) => void} onPick
 */
function installCellPicker({ canvas, camera, editor }, onPick) {
  const stopPicking = () => setVisible(banner, false);
  const banner = addBanner(
    "note-banner",
    createElement("span", "Click the cell that the note is about."),
    createButton("cancel-note", "Cancel", stopPicking),
  );
  addShortcut("escape", stopPicking);

  /** @param {Event} event @param {Point | undefined} cell */
  function consumeEvent(event, cell) {
    event.stopPropagation();
    if (!cell) return;
    event.preventDefault();
    stopPicking();
    onPick(cell);
  }

  /** @param {Event} event */
  const isPicking = (event) => !banner.hidden && event.target === canvas;
  addEventListener("pointerdown", (event) => isPicking(event) && event.stopPropagation(), true);
  addEventListener(
    "click",
    (event) => {
      if (!isPicking(event)) return;
      const scale = camera.width / canvas.clientWidth;
      consumeEvent(event, camera.getCellAt({ x: event.offsetX * scale, y: event.offsetY * scale }));
    },
    true,
  );
  addEventListener(
    "keydown",
    (event) => isPicking(event) && event.key === " " && consumeEvent(event, editor.cursor),
    true,
  );
  return () => {
    setVisible(banner, true);
    focusBoard();
  };
}
