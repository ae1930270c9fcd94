import { expandArea, intersect, wrapCell } from "./geometry.js";
import { decodeRle } from "./rle.js";

/** @import {Area, Point} from "./messages.js" */
/** @import {Pattern} from "./pattern.js" */
/** @import {PageContext} from "./page-context.js" */

const MAX_LABEL_LENGTH = 32;

/**
 * Returns the cells of a draft, an edit or a preview. There are none if the server omitted them.
 * @param {{area: Area, rle?: string}} preview
 * @returns {Pattern}
 */
export function decodePreview({ area, rle }) {
  return { area, cells: decodeRle(rle ?? (area.width * area.height === 1 ? "o!" : "")) };
}

/** Draws over the board, from a render listener. A colour is the name of a CSS variable. */
export class OverlayPainter {
  #page;
  #context;
  #style;

  /** @param {PageContext} page */
  constructor(page) {
    this.#page = page;
    this.#context = /** @type {CanvasRenderingContext2D} */ (page.canvas.getContext("2d"));
    this.#style = getComputedStyle(page.canvas);
  }

  /** @param {Pattern} pattern @param {string} colour @param {number} opacity */
  fillPattern({ area, cells }, colour, opacity) {
    const { camera, replica } = this.#page;
    const context = this.#context;
    context.save();
    context.globalAlpha = opacity;
    context.fillStyle = this.#getColour(colour);
    for (const cell of cells) {
      const position = wrapCell(replica.status, { x: area.x + cell.x, y: area.y + cell.y });
      const { x, y, width } = camera.toPixelArea({ ...position, width: 1, height: 1 });
      context.fillRect(x, y, Math.max(1, width), Math.max(1, width));
    }
    context.restore();
  }

  /** @param {Area} area @param {string} colour @param {{isDashed?: boolean, opacity?: number}} options */
  strokeArea(area, colour, { isDashed = false, opacity = 1 } = {}) {
    const { camera } = this.#page;
    const lineWidth = Math.round(2 * camera.pixelRatio);
    // The canvas's float coordinates lose precision far outside it.
    const { x, y, width, height } = intersect(
      expandArea(camera.toPixelArea(area), lineWidth / 2),
      expandArea({ x: 0, y: 0, width: camera.width, height: camera.height }, 20),
    );
    if (!area.width || !width || !height) return;
    const context = this.#context;
    context.save();
    Object.assign(context, { lineWidth, globalAlpha: opacity });
    context.strokeStyle = this.#getColour(colour);
    context.setLineDash(isDashed ? [3 * lineWidth, 2 * lineWidth] : []);
    context.strokeRect(x, y, width, height);
    context.restore();
  }

  /** Draws `text` above a cell, if that is on the canvas. @param {Point} cell @param {string} text @param {string} colour */
  drawLabel(cell, text, colour) {
    const { camera } = this.#page;
    const anchor = camera.toPixelArea({ x: cell.x, y: cell.y, width: 1, height: 1 });
    if (anchor.x < -anchor.width || anchor.x > camera.width) return;
    if (anchor.y < -anchor.height || anchor.y > camera.height) return;
    const characters = [...text.replace(/\s+/g, " ")];
    const label =
      characters.slice(0, MAX_LABEL_LENGTH).join("") +
      (characters.length > MAX_LABEL_LENGTH ? "…" : "");
    const unit = camera.pixelRatio;
    const context = this.#context;
    context.save();
    context.font = `${12 * unit}px system-ui, sans-serif`;
    const [width, height] = [context.measureText(label).width + 12 * unit, 18 * unit];
    const x = Math.max(0, Math.min(anchor.x, camera.width - width));
    const gap = 4 * unit;
    const y = anchor.y >= height + gap ? anchor.y - height - gap : anchor.y + anchor.height + gap;
    context.fillStyle = this.#getColour("surface");
    context.strokeStyle = this.#getColour(colour);
    context.lineWidth = 1.5 * unit;
    context.setLineDash([]);
    context.beginPath();
    context.roundRect(x, y, width, height, gap);
    context.fill();
    context.stroke();
    context.fillStyle = this.#getColour("text");
    context.textBaseline = "middle";
    context.textAlign = "left";
    context.fillText(label, x + 6 * unit, y + height / 2 + unit);
    context.restore();
  }

  /** @param {string} name */
  #getColour(name) {
    return this.#style.getPropertyValue(`--${name}`);
  }
}
