// The buttons that select a tool or a state, and those that rotate and flip the draft.

import { createElement, createIconButton, getElement, setButtonState } from "./dom.js";
import { countDrawableStates, formatRgb, getPalette } from "./palette.js";

/** @import {Tool} from "./board-editor.js" */
/** @import {PageContext} from "./page-context.js" */
/** @import {Transform} from "./pattern.js" */

/** @type {{tool: Tool, label: string, icon: string}[]} */
const TOOLS = [
  { tool: "draw", label: "Draw", icon: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4" },
  { tool: "erase", label: "Erase", icon: "M20 20H8l-5-5L14 4l7 7-9 9M8 10l7 7" },
  {
    tool: "pan",
    label: "Pan",
    icon: "M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3",
  },
];

/** @type {{transform: Transform, label: string, icon: string}[]} */
const TRANSFORMS = [
  { transform: "rotate-left", label: "Rotate left", icon: "M4 4v5h5M4.5 9a8 8 0 1 1 0 6" },
  { transform: "rotate-right", label: "Rotate right", icon: "M20 4v5h-5M19.5 9a8 8 0 1 0 0 6" },
  { transform: "flip-x", label: "Flip horizontally", icon: "M12 3v18M8 7v10H3zM16 7v10h5z" },
  { transform: "flip-y", label: "Flip vertically", icon: "M3 12h18M7 8h10V3zM7 16h10v5z" },
];

/** @param {PageContext} page */
export function installDrawingTools(page) {
  installToolButtons(page);
  installStateSelect(page);
  const buttons = TRANSFORMS.map(({ transform, label, icon }) =>
    createIconButton(transform, label, icon, () => page.editor.transformDraft(transform)),
  );
  getElement("draft-controls").append(
    Object.assign(createElement("div", ...buttons), { id: "draft-transforms" }),
  );
}

/** @param {PageContext} page */
function installToolButtons(page) {
  const { editor } = page;
  // On a touch screen, a swipe that was meant to pan must not draw on a shared board.
  editor.tool = matchMedia("(pointer: coarse)").matches ? "pan" : "draw";
  for (const { tool, label, icon } of TOOLS) {
    getElement("tools").append(
      createIconButton(`${tool}-tool`, label, icon, () => editor.selectTool(tool)),
    );
  }
  page.addRenderListener(() => {
    const activeTool = editor.getToolDenialReason(editor.tool) ? "pan" : editor.tool;
    for (const { tool } of TOOLS) {
      setButtonState(`${tool}-tool`, editor.getToolDenialReason(tool));
      getElement(`${tool}-tool`).setAttribute("aria-pressed", String(tool === activeTool));
    }
  });
}

/** @param {PageContext} page */
function installStateSelect(page) {
  const { editor, replica } = page;
  const select = Object.assign(document.createElement("select"), { id: "state" });
  select.ariaLabel = "State to draw";
  select.addEventListener("change", () => editor.selectState(Number(select.value)));
  const swatch = createElement("span");
  const picker = Object.assign(createElement("div", swatch, select), {
    id: "state-picker",
    hidden: true,
  });
  page.canvas.after(picker);
  page.addRenderListener(() => {
    const stateCount = countDrawableStates(replica.status);
    picker.hidden = stateCount <= 2 || replica.getDenialReason("place_cells") !== "";
    if (picker.hidden) return;
    if (select.length !== stateCount - 1) {
      select.replaceChildren(
        ...Array.from(
          { length: stateCount - 1 },
          (_, i) => new Option(`State ${i + 1}`, `${i + 1}`),
        ),
      );
    }
    if (select.value !== String(editor.state)) select.value = String(editor.state);
    swatch.style.background = formatRgb(getPalette(replica.status)?.[editor.state] ?? 0);
  });
}
