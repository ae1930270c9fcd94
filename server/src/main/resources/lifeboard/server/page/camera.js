import {
  clamp,
  expandArea,
  getCentre,
  getExtent,
  intersect,
  scaleArea,
  toGridArea,
} from "./geometry.js";
import { TILE_SIZE } from "./tile-buffer.js";

/** @import {Area, Point, Status, View} from "./messages.js" */

// Sizes of a cell, in CSS pixels.
const MAX_CELL_SIZE_PX = 80;
const MAX_FITTED_CELL_SIZE_PX = 48;
const MIN_SELECTABLE_CELL_SIZE_PX = 4;

const MAX_ZOOM_LEVEL = 22;

/** With its margin, a view of this many tiles stays well under the server's limit. */
const MAX_VIEW_TILES = 2000;

/** The minimum size of a sample on a busy board, in device pixels. */
const MIN_BUSY_SAMPLE_SIZE_PX = 2;

/** Maps between cells and canvas pixels. It uses device pixels, so that grid lines are sharp. */
export class Camera {
  width = 1;
  height = 1;
  /** Device pixels per CSS pixel. */
  pixelRatio = 1;
  /** Whether the board runs with too many cells to paint a sample for each pixel in time. */
  isBoardBusy = false;
  #centre = { x: 0, y: 0 };
  #scale = 16;
  #getStatus;

  /** Fitted again on each resize, until the player pans or zooms. @type {Area | undefined} */
  #fittedArea;

  /** @param {() => Status} getStatus */
  constructor(getStatus) {
    this.#getStatus = getStatus;
  }

  /** Pixels per cell. An integer at scales where the grid would otherwise be uneven. */
  get cellSize() {
    return this.#scale >= MIN_SELECTABLE_CELL_SIZE_PX ? Math.floor(this.#scale) : this.#scale;
  }

  /** Whether cells are large enough to be selected individually. */
  get isCellSelectable() {
    return this.cellSize >= MIN_SELECTABLE_CELL_SIZE_PX * this.pixelRatio;
  }

  /** @param {number} width @param {number} height @param {number} pixelRatio */
  resize(width, height, pixelRatio) {
    this.#scale *= pixelRatio / this.pixelRatio;
    this.width = Math.max(1, width);
    this.height = Math.max(1, height);
    this.pixelRatio = pixelRatio;
    if (this.#fittedArea) this.fitArea(this.#fittedArea);
  }

  /** @param {Area} area */
  fitArea(area) {
    const scale = 0.96 * Math.min(this.width / area.width, this.height / area.height);
    this.#setTransform(getCentre(area), Math.min(scale, MAX_FITTED_CELL_SIZE_PX * this.pixelRatio));
    this.#fittedArea = area;
  }

  /** Moves the board by dx and dy pixels. @param {number} dx @param {number} dy */
  pan(dx, dy) {
    this.#setTransform(
      { x: this.#centre.x - dx / this.cellSize, y: this.#centre.y - dy / this.cellSize },
      this.#scale,
    );
  }

  /** @param {number} factor @param {Point} pixel the anchor, which stays over the same cell */
  zoom(factor, pixel = { x: this.width / 2, y: this.height / 2 }) {
    const dx = pixel.x - this.width / 2;
    const dy = pixel.y - this.height / 2;
    const anchor = {
      x: this.#centre.x + dx / this.cellSize,
      y: this.#centre.y + dy / this.cellSize,
    };
    this.#setTransform(this.#centre, this.#scale * factor);
    this.#setTransform(
      { x: anchor.x - dx / this.cellSize, y: anchor.y - dy / this.cellSize },
      this.#scale,
    );
  }

  /** Pans by the minimum distance that makes `cell` visible. @param {Point} cell */
  scrollToCell(cell) {
    const { x, y, width, height } = this.toPixelArea({ ...cell, width: 1, height: 1 });
    const dx = clamp(x, 0, this.width - width) - x;
    const dy = clamp(y, 0, this.height - height) - y;
    if (dx || dy) this.pan(dx, dy);
  }

  /** @param {Point} pixel @returns {Point} */
  getCellAt({ x, y }) {
    const origin = this.#getOrigin();
    return {
      x: Math.floor((x - origin.x) / this.cellSize),
      y: Math.floor((y - origin.y) / this.cellSize),
    };
  }

  /** @param {Area} cells @returns {Area} */
  toPixelArea(cells) {
    const origin = this.#getOrigin();
    const { x, y, width, height } = scaleArea(cells, this.cellSize);
    return { x: x + origin.x, y: y + origin.y, width, height };
  }

  /** Returns the cells that the canvas covers, also beyond the board's edges. */
  getCanvasArea() {
    const { x, y } = this.#getOrigin();
    return toGridArea({ x: -x, y: -y, width: this.width, height: this.height }, this.cellSize);
  }

  /** Returns the area of the board that is on the canvas. */
  getVisibleArea() {
    return intersect(this.getCanvasArea(), getExtent(this.#getStatus()));
  }

  /** The area that was last fitted, unless the player has panned or zoomed since. */
  get fittedArea() {
    return this.#fittedArea;
  }

  /**
   * Returns the visible area without the margins that fitting has added. Otherwise two players who
   * follow each other would zoom out without end.
   */
  getFramedArea() {
    const visibleArea = this.getVisibleArea();
    return this.#fittedArea ? intersect(toGridArea(this.#fittedArea, 1), visibleArea) : visibleArea;
  }

  /** Moves the view to `point` without zooming. @param {Point} point */
  centreOn(point) {
    this.#setTransform(point, this.#scale);
  }

  /**
   * Returns the view to subscribe to. It is tile-aligned, so most small pans do not change it.
   * @returns {View}
   */
  getView() {
    const minSampleSize = Math.max(
      this.pixelRatio,
      this.isBoardBusy ? MIN_BUSY_SAMPLE_SIZE_PX : 0,
      Math.sqrt((this.width * this.height) / MAX_VIEW_TILES) / TILE_SIZE,
    );
    const zoom = clamp(Math.ceil(Math.log2(minSampleSize / this.cellSize)), 0, MAX_ZOOM_LEVEL);
    const tileSpan = TILE_SIZE * 2 ** zoom;
    const tilesWithMargin = expandArea(toGridArea(this.getVisibleArea(), tileSpan), 1);
    return {
      ...intersect(scaleArea(tilesWithMargin, tileSpan), getExtent(this.#getStatus())),
      zoom,
    };
  }

  /** Returns the top left pixel of cell 0,0. */
  #getOrigin() {
    return {
      x: Math.round(this.width / 2 - this.#centre.x * this.cellSize),
      y: Math.round(this.height / 2 - this.#centre.y * this.cellSize),
    };
  }

  /**
   * Clamps both values, so that the board stays visible and does not become too small.
   * @param {Point} centre
   * @param {number} scale
   */
  #setTransform(centre, scale) {
    const { x, y, width, height } = getExtent(this.#getStatus());
    const fitScale = Math.min(this.width / width, this.height / height);
    this.#scale = clamp(
      scale,
      Math.min(fitScale / 2, MIN_SELECTABLE_CELL_SIZE_PX * this.pixelRatio),
      MAX_CELL_SIZE_PX * this.pixelRatio,
    );
    this.#centre = { x: clamp(centre.x, x, x + width), y: clamp(centre.y, y, y + height) };
    this.#fittedArea = undefined;
  }
}
