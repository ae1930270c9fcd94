import {
  getElement,
  getTypedElement,
  onClick,
  onSubmit,
  setButtonState,
  setText,
  showToast,
} from "./dom.js";
import { getCentre } from "./geometry.js";
import { focusBoard } from "./sidebar.js";

/** @import {Camera} from "./camera.js" */
/** @import {BoardEditor} from "./board-editor.js" */
/** @import {Status} from "./messages.js" */
/** @import {Replica} from "./replica.js" */

const RATES = [0.5, 1, 2, 5, 10, 15, 30, 60];
const STEP_EXPONENTS = [4, 8, 12, 16, 20, 24, 28, 32];

/** Longer text bypasses the text area, whose layout could take seconds. */
const MAX_TEXT_AREA_LENGTH = 20_000;

const speedSelect = getTypedElement("speed", HTMLSelectElement);

/** The value of the speed option that the board has. */
let currentSpeed = "";

/** The board's last step, from which acceleration starts. */
let currentStep = 0;

/** Adds the listeners of the toolbar and its dialogs. @param {BoardEditor} editor @param {Camera} camera */
export function bindControls(editor, camera) {
  for (const type of ["go", "stop", "next"])
    onClick(type, () => editor.sendCommand("control_clock", { type }));
  speedSelect.addEventListener("change", async () => {
    if (
      !(await editor.sendCommand("control_clock", {
        type: "speed",
        ...parseSpeed(speedSelect.value),
      }))
    )
      speedSelect.value = currentSpeed;
  });
  onClick("draft", () => {
    editor.toggleDraftMode();
    focusBoard();
  });
  onClick("show-draft", () => {
    camera.centreOn(getCentre(editor.draft.area));
    editor.requestRender();
    focusBoard();
  });
  onClick("place-draft", () => editor.placeDraft());
  onClick("cancel-draft", () => editor.cancelDraft());
  bindClearDialog(editor);
  bindPasteDialog(editor);
}

/** @param {BoardEditor} editor */
function bindClearDialog(editor) {
  const dialog = getTypedElement("clear-dialog", HTMLDialogElement);
  onClick("clear", () => editor.checkPermission("edit_whole_board") && dialog.showModal());
  onClick("clear-cancel", () => dialog.close());
  onClick("clear-confirm", () => {
    dialog.close();
    editor.sendCommand("edit_whole_board", { type: "clear" });
  });
}

/** @param {BoardEditor} editor */
function bindPasteDialog(editor) {
  const dialog = getTypedElement("paste-dialog", HTMLDialogElement);
  const textArea = getTypedElement("rle", HTMLTextAreaElement);

  /** @param {string} text @param {(message: string) => void} showError */
  async function pasteRle(text, showError) {
    try {
      await editor.pasteDraft(text);
      dialog.close();
      textArea.value = "";
      focusBoard();
    } catch (error) {
      showError(/** @type {Error} */ (error).message);
    }
  }

  /** @param {string} message */
  const showErrorInDialog = (message) => setText("rle-error", message);

  onClick("paste", () => {
    showErrorInDialog("");
    if (editor.checkPermission("place_cells")) dialog.showModal();
  });
  onClick("paste-cancel", () => dialog.close());
  onSubmit("paste-form", () => pasteRle(textArea.value, showErrorInDialog));
  document.addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (!document.querySelector("dialog[open]")) {
      if (editor.checkPermission("place_cells")) pasteRle(text, showToast);
    } else if (dialog.open && text.length > MAX_TEXT_AREA_LENGTH) {
      event.preventDefault();
      pasteRle(text, showErrorInDialog);
    }
  });
}

/** @param {Replica} replica @param {BoardEditor} editor @param {Camera} camera */
export function renderControls(replica, editor, camera) {
  const { running, target } = replica.status;
  const [editDenial, runDenial] = [
    replica.getDenialReason("place_cells"),
    replica.getDenialReason("control_clock"),
  ];
  setButtonState("go", runDenial, running);
  setButtonState("stop", runDenial, !running && target === undefined);
  setButtonState("next", runDenial);
  setButtonState("draft", editor.isDraftMode ? "" : editDenial);
  setButtonState("paste", editDenial);
  setButtonState("place-draft", editDenial || editor.getDraftSizeError());
  getElement("show-draft").hidden = !editor.isDraftOffScreen;
  setButtonState("clear", replica.getDenialReason("edit_whole_board"));
  speedSelect.disabled = runDenial !== "";
  currentStep = replica.status.step ?? 0;
  if (formatSpeed(replica.status) !== currentSpeed) renderSpeed(replica.status);
  getElement("draft").setAttribute("aria-pressed", String(editor.isDraftMode));
  const draftControls = getElement("draft-controls");
  const isDraftEmpty = editor.visibleDraft.cells.length === 0;
  if (isDraftEmpty && draftControls.contains(document.activeElement)) getElement("board").focus();
  draftControls.hidden = isDraftEmpty;
  setText(
    "hint",
    editDenial ||
      [
        (editor.isDraftMode || replica.permissions?.match ? "" : runDenial) ||
          getHint(replica, editor, camera),
        describeAllowance(replica),
      ]
        .join(" ")
        .trim(),
  );
}

/** Returns the value of the option for a speed. @param {Status} status */
function formatSpeed({ rate, step, accelerate }) {
  if (accelerate) return "accelerate";
  return step === undefined ? String(rate) : `2^${step}`;
}

/** Returns the fields of the speed command for an option. @param {string} value */
function parseSpeed(value) {
  if (value === "accelerate") return { step: currentStep, accelerate: true };
  if (value.startsWith("2^")) return { step: Number(value.slice(2)) };
  return { rate: value === "max" ? value : Number(value) };
}

/** Keeps the options if it can, because the player may be choosing one. @param {Status} status */
function renderSpeed(status) {
  currentSpeed = formatSpeed(status);
  if (![...speedSelect.options].some(({ value }) => value === currentSpeed))
    renderSpeedOptions(status);
  speedSelect.value = currentSpeed;
}

/** @param {Status} status */
function renderSpeedOptions(status) {
  const rates = insertSorted(RATES, status.rate === "max" ? undefined : status.rate);
  const exponents = insertSorted(STEP_EXPONENTS, status.accelerate ? undefined : status.step);
  speedSelect.replaceChildren(
    ...rates.map((value) => new Option(`${value.toLocaleString()} per second`, String(value))),
    new Option("Maximum", "max"),
    ...exponents.map((exponent) => new Option(`2^${exponent} per frame`, `2^${exponent}`)),
    new Option("Accelerate", "accelerate"),
  );
}

/** @param {number[]} values @param {number | undefined} extraValue */
function insertSorted(values, extraValue) {
  return extraValue === undefined
    ? values
    : [...new Set([...values, extraValue])].sort((a, b) => a - b);
}

/** @param {Replica} replica @param {BoardEditor} editor @param {Camera} camera */
function getHint({ status }, editor, camera) {
  if (editor.getDraftSizeError()) return editor.getDraftSizeError();
  if (editor.visibleDraft.cells.length > 0) return "Drag the draft to move it, then press Place.";
  if (!camera.isCellSelectable) return "Tap or click to zoom in on the cells.";
  if (editor.isDraftMode)
    return "Draw the pattern. The board does not change until you press Place.";
  if (status.running)
    return "Single cells die on a running board. Use Draft to place a whole pattern at once.";
  if (editor.tool === "erase") return "Drag over cells to erase them.";
  if (editor.tool === "draw") return "Click cells or drag to draw, then press Go.";
  return "Tap or click cells to toggle them, then press Go.";
}

/** @param {Replica} replica */
function describeAllowance({ permissions }) {
  const allowance =
    permissions?.role === "editor" && !permissions.match && permissions.policy.allowance;
  return allowance ? `You can change ${allowance.toLocaleString()} cells a minute.` : "";
}
