import { getElement } from "./dom.js";
import { clampToArea, contains, getCentre, getExtent } from "./geometry.js";

/** @import {Camera} from "./camera.js" */
/** @import {CellAnnouncer} from "./cell-announcer.js" */
/** @import {BoardEditor} from "./board-editor.js" */
/** @import {Point} from "./messages.js" */
/** @import {Replica} from "./replica.js" */

/** @type {Record<string, Point | undefined>} */
const DIRECTION_BY_KEY = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** Shortcuts that click a button. @type {Record<string, string | undefined>} */
const BUTTON_ID_BY_KEY = {
  "+": "zoom-in",
  "=": "zoom-in",
  "-": "zoom-out",
  f: "fit",
  d: "draw-tool",
  e: "erase-tool",
  h: "pan-tool",
  "<": "rotate-left",
  ">": "rotate-right",
  x: "flip-x",
  y: "flip-y",
  enter: "place-draft",
};

/**
 * Handles key presses while the board has the focus.
 * @param {HTMLCanvasElement} canvas
 * @param {Camera} camera
 * @param {BoardEditor} editor
 * @param {Replica} replica
 * @param {CellAnnouncer} announcer
 */
export function bindKeyboardInput(canvas, camera, editor, replica, announcer) {
  /** Returns the cursor if it is visible. */
  function getVisibleCursor() {
    return camera.isCellSelectable &&
      editor.cursor &&
      contains(camera.getVisibleArea(), editor.cursor)
      ? editor.cursor
      : undefined;
  }

  /** @param {Point} point */
  function selectCell(point) {
    const cell = clampToArea(getExtent(replica.status), point);
    camera.scrollToCell(cell);
    editor.setCursor(cell);
    announcer.announceCell(cell);
  }

  /** @param {Point} direction @param {boolean} isShiftDown */
  function onArrowKey({ x, y }, isShiftDown) {
    const cursorCell = getVisibleCursor();
    if (isShiftDown && editor.visibleDraft.cells.length > 0) {
      const stepSize = camera.isCellSelectable
        ? 1
        : Math.ceil((8 * camera.pixelRatio) / camera.cellSize);
      editor.moveDraft({
        x: editor.visibleDraft.area.x + x * stepSize,
        y: editor.visibleDraft.area.y + y * stepSize,
      });
      announcer.announceText(
        `The draft is at ${editor.visibleDraft.area.x}, ${editor.visibleDraft.area.y}`,
      );
    } else if (isShiftDown || !camera.isCellSelectable) {
      camera.pan((-x * camera.width) / 8, (-y * camera.height) / 8);
    } else {
      selectCell(
        cursorCell
          ? { x: cursorCell.x + x, y: cursorCell.y + y }
          : getCentre(camera.getVisibleArea()),
      );
    }
  }

  function onSpaceKey() {
    const cell = getVisibleCursor();
    if (cell) {
      editor.toggleCell(cell);
      announcer.announceCell(cell);
    } else if (camera.isCellSelectable) selectCell(getCentre(camera.getVisibleArea()));
    else camera.zoom(4);
  }

  canvas.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const direction = DIRECTION_BY_KEY[event.key];
    const key = event.key.toLowerCase();
    const buttonId = key === "d" && event.shiftKey ? "draft" : BUTTON_ID_BY_KEY[key];
    if (direction) onArrowKey(direction, event.shiftKey);
    else if (buttonId) getElement(buttonId).click();
    else if (/^\d$/.test(key)) editor.selectState(Number(key));
    else if (key === "escape" && editor.stroke) editor.stroke = undefined;
    else if (key === "escape" && editor.visibleDraft.cells.length > 0) editor.cancelDraft();
    else if (event.key !== " ") return;
    else if (!event.repeat) onSpaceKey();
    event.preventDefault();
    editor.requestRender();
  });
}
