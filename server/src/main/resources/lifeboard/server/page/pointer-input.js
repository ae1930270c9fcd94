import { clamp, contains, expandArea } from "./geometry.js";
import { getStateAt } from "./pattern.js";

/** @import {Camera} from "./camera.js" */
/** @import {BoardEditor} from "./board-editor.js" */
/** @import {Point} from "./messages.js" */

// In CSS pixels: the maximum movement of a tap, and the margin of the draft's hit area.
const MOUSE_SLOP_PX = 4;
const TOUCH_SLOP_PX = 10;

/**
 * Handles mouse, pen and touch input on the board. A tap toggles a cell, and a drag moves the draft
 * or uses the current tool. Two fingers or another button always pan, and a pinch or the wheel zooms.
 * @param {HTMLCanvasElement} canvas
 * @param {Camera} camera
 * @param {BoardEditor} editor
 */
export function bindPointerInput(canvas, camera, editor) {
  /**
   * The last handled position of each pressed pointer, by pointer id.
   * @type {Map<number, Point>}
   */
  const activePointers = new Map();
  let isTap = false;
  /**
   * The cell by which the draft is dragged, relative to the draft's origin.
   * @type {Point | undefined}
   */
  let dragOffset;

  /** @param {MouseEvent} event @returns {Point} */
  function getPixel(event) {
    const bounds = canvas.getBoundingClientRect();
    return {
      x: ((event.clientX - bounds.left) * camera.width) / bounds.width,
      y: ((event.clientY - bounds.top) * camera.height) / bounds.height,
    };
  }

  /** @param {PointerEvent} event */
  function getSlop(event) {
    return (event.pointerType === "mouse" ? MOUSE_SLOP_PX : TOUCH_SLOP_PX) * camera.pixelRatio;
  }

  /** @param {PointerEvent} event */
  function getDraftOffsetAt(event) {
    const { area, cells } = editor.visibleDraft;
    const hitArea = expandArea(camera.toPixelArea(area), getSlop(event));
    if (cells.length === 0 || !contains(hitArea, getPixel(event))) return undefined;
    const cell = camera.getCellAt(getPixel(event));
    // While drawing, only the draft's live cells move it, so that a stroke can start between them.
    if (editor.canStartStroke && (editor.tool === "erase" || !getStateAt(editor.draft, cell)))
      return undefined;
    return { x: cell.x - area.x, y: cell.y - area.y };
  }

  /** @param {Point} from @param {Point} to */
  function onDrag(from, to) {
    const otherPointer = [...activePointers.values()].find((pixel) => pixel !== from);
    if (otherPointer) {
      camera.zoom(
        getDistance(to, otherPointer) / getDistance(from, otherPointer),
        getMidpoint(from, otherPointer),
      );
      camera.pan((to.x - from.x) / 2, (to.y - from.y) / 2);
    } else if (editor.stroke) {
      editor.stroke.extendTo(camera.getCellAt(to));
    } else if (dragOffset) {
      const cell = camera.getCellAt(to);
      editor.moveDraft({ x: cell.x - dragOffset.x, y: cell.y - dragOffset.y });
    } else {
      camera.pan(to.x - from.x, to.y - from.y);
    }
  }

  canvas.addEventListener("pointerdown", (event) => {
    if (event.button > 2) return;
    canvas.setPointerCapture(event.pointerId);
    activePointers.set(event.pointerId, getPixel(event));
    isTap = activePointers.size === 1 && event.button === 0;
    dragOffset = isTap ? getDraftOffsetAt(event) : undefined;
    // A second finger cancels the stroke that the first one has started.
    editor.stroke =
      isTap && !dragOffset && editor.canStartStroke
        ? editor.createStroke(camera.getCellAt(getPixel(event)))
        : undefined;
  });

  canvas.addEventListener("pointermove", (event) => {
    const from = activePointers.get(event.pointerId);
    const to = getPixel(event);
    if (!from) {
      editor.setCursor(camera.getCellAt(to));
      canvas.style.cursor = getDraftOffsetAt(event) ? "move" : "";
    } else if (!isTap || getDistance(from, to) > getSlop(event)) {
      isTap = false;
      onDrag(from, to);
      activePointers.set(event.pointerId, to);
      editor.setCursor(undefined);
    }
  });

  canvas.addEventListener("pointerup", (event) => {
    const pixel = activePointers.get(event.pointerId);
    activePointers.delete(event.pointerId);
    editor.finishStroke();
    if (!pixel || !isTap) return;
    if (camera.isCellSelectable || editor.placeStamp) editor.toggleCell(camera.getCellAt(pixel));
    else camera.zoom(4, pixel);
    editor.requestRender();
  });

  canvas.addEventListener("lostpointercapture", (event) => {
    activePointers.delete(event.pointerId);
    editor.stroke = undefined;
    editor.requestRender();
  });
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener("pointerleave", () => editor.setCursor(undefined));

  canvas.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 33);
      // A touchpad pinch arrives as small wheel events with ctrlKey set.
      camera.zoom(2 ** clamp(-pixels / (event.ctrlKey ? 80 : 300), -0.5, 0.5), getPixel(event));
      editor.requestRender();
    },
    { passive: false },
  );
}

/** Returns at least 1, so that it is safe as a divisor. @param {Point} a @param {Point} b */
function getDistance(a, b) {
  return Math.max(1, Math.hypot(a.x - b.x, a.y - b.y));
}

/** @param {Point} a @param {Point} b */
function getMidpoint(a, b) {
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
}
