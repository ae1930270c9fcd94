// The controls that select a slice of a 3-D board, and the marks of its two neighbouring slices.

import { createButton, createElement, setButtonState, setText } from "./dom.js";
import { SliceAdapter } from "./slice-adapter.js";
import { ViewSlot } from "./view-slot.js";

/** @import {Slice} from "./messages.js" */
/** @import {PageContext} from "./page-context.js" */
/** @import {TileBuffer} from "./tile-buffer.js" */

/** @type {Slice["axis"][]} */
const AXES = ["z", "y", "x"];

/** @type {Record<string, number | undefined>} */
const OFFSET_BY_KEY = { PageUp: 1, PageDown: -1 };

/** Smaller cells have no room for the marks, in CSS pixels. */
const MIN_MARK_CELL_SIZE_PX = 5;
const MARK_OPACITY = 0.4;

/** A mark's side, as a fraction of the cell's. */
const MARK_SIZE = 0.4;

/** The previous slice is marked in a cell's top left corner, and the next in its bottom right. */
const NEIGHBOURS = [
  { offset: -1, slot: 3, colour: "--player-6", inset: 0.1 },
  { offset: 1, slot: 4, colour: "--success", inset: 0.5 },
];

/** @param {PageContext} page */
export function installSlices(page) {
  const { client, camera, replica } = page;
  const adapter = new SliceAdapter(client);
  client.adapter = adapter;
  const renderBar = createSliceBar(page, adapter);
  const neighbours = NEIGHBOURS.map((style) => ({ style, view: new ViewSlot(page, style.slot) }));

  page.addRenderListener(() => {
    renderBar();
    const showsMarks =
      adapter.box &&
      !replica.frameOverride &&
      camera.cellSize >= MIN_MARK_CELL_SIZE_PX * camera.pixelRatio;
    for (const { style, view } of neighbours) {
      const slice = showsMarks ? adapter.findNeighbour(style.offset) : undefined;
      view.setView(slice && { ...camera.getView(), slice });
      if (view.frame && !replica.isOutOfSync) drawMarks(page, view.tileBuffer, style);
    }
  });
}

/**
 * Adds the controls to the footer, and returns their renderer.
 * @param {PageContext} page
 * @param {SliceAdapter} adapter
 */
function createSliceBar({ canvas }, adapter) {
  /** @param {number} offset */
  function moveSlice(offset) {
    const slice = adapter.findNeighbour(offset);
    if (slice) adapter.selectIndex(slice.index);
  }

  const axisSelect = Object.assign(document.createElement("select"), { id: "slice-axis" });
  axisSelect.setAttribute("aria-label", "Axis of the slice");
  axisSelect.append(...AXES.map((axis) => new Option(axis)));
  axisSelect.addEventListener("change", () => adapter.selectAxis(AXES[axisSelect.selectedIndex]));
  const slider = Object.assign(document.createElement("input"), { id: "slice", type: "range" });
  slider.setAttribute("aria-label", "Slice");
  slider.addEventListener("input", () => adapter.selectIndex(slider.valueAsNumber));
  const previousButton = createButton("slice-previous", "‹", () => moveSlice(-1));
  previousButton.setAttribute("aria-label", "Previous slice");
  const nextButton = createButton("slice-next", "›", () => moveSlice(1));
  nextButton.setAttribute("aria-label", "Next slice");
  const label = Object.assign(createElement("output"), { id: "slice-label" });
  const bar = createElement("div", label, axisSelect, previousButton, slider, nextButton);
  Object.assign(bar, { id: "slice-bar", hidden: true });
  document.querySelector("body > footer")?.prepend(bar);
  const help = createElement(
    "div",
    createElement("h2", "Slices"),
    createElement(
      "p",
      "You see and edit one slice of a 3-D board. Page Up and Page Down move it, and A changes its axis. ",
      "A pink mark at the top left is a live cell of the previous slice, and a green one at the bottom right is one of the next.",
    ),
  );
  document.getElementById("geometry")?.after(help);

  canvas.addEventListener("keydown", (event) => {
    if (!adapter.box || event.ctrlKey || event.metaKey || event.altKey) return;
    const offset = OFFSET_BY_KEY[event.key];
    if (offset) moveSlice(offset);
    else if (event.key.toLowerCase() === "a")
      adapter.selectAxis(AXES[(AXES.indexOf(adapter.slice.axis) + 1) % AXES.length]);
    else return;
    event.preventDefault();
  });

  return () => {
    bar.hidden = help.hidden = !adapter.box;
    if (!adapter.box) return;
    const { axis, index } = adapter.slice;
    if (axisSelect.value !== axis) axisSelect.value = axis;
    Object.assign(slider, { max: adapter.sliceCount - 1, value: index });
    setText("slice-label", `Slice ${index}`);
    setButtonState("slice-previous", "", !adapter.findNeighbour(-1));
    setButtonState("slice-next", "", !adapter.findNeighbour(1));
  };
}

/**
 * @param {PageContext} page
 * @param {TileBuffer} tileBuffer
 * @param {{colour: string, inset: number}} style
 */
function drawMarks({ canvas, camera }, tileBuffer, { colour, inset }) {
  if (tileBuffer.zoom) return;
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const area = camera.getVisibleArea();
  const origin = camera.toPixelArea(area);
  const { cellSize } = camera;
  const markSize = Math.round(MARK_SIZE * cellSize);
  const margin = Math.round(inset * cellSize);
  context.fillStyle = getComputedStyle(canvas).getPropertyValue(colour);
  context.globalAlpha = MARK_OPACITY;
  for (let row = 0; row < area.height; row++) {
    const top = origin.y + row * cellSize + margin;
    for (let column = 0; column < area.width; column++) {
      if (tileBuffer.getCellState({ x: area.x + column, y: area.y + row }))
        context.fillRect(origin.x + column * cellSize + margin, top, markSize, markSize);
    }
  }
  context.globalAlpha = 1;
}
