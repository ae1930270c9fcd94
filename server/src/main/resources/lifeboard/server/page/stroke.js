import { contains } from "./geometry.js";
import { createPattern } from "./pattern.js";

/** @import {Area, Cell, Point} from "./messages.js" */

/** The cells that one drag has passed over. */
export class Stroke {
  /** By "x,y". @type {Map<string, Cell>} */
  #cells = new Map();
  #lastCell;
  #bounds;

  /**
   * @param {Point} firstCell
   * @param {number} state that the stroke writes; 0 erases
   * @param {Area} bounds cells outside it are ignored
   */
  constructor(firstCell, state, bounds) {
    this.state = state;
    this.#bounds = bounds;
    this.#lastCell = firstCell;
  }

  /** Adds the line from the previous cell, since pointer events skip cells. @param {Point} end */
  extendTo(end) {
    const start = this.#lastCell;
    const stepCount = Math.max(1, Math.abs(end.x - start.x), Math.abs(end.y - start.y));
    for (let step = 0; step <= stepCount; step++) {
      const x = start.x + Math.round(((end.x - start.x) * step) / stepCount);
      const y = start.y + Math.round(((end.y - start.y) * step) / stepCount);
      if (contains(this.#bounds, { x, y }))
        this.#cells.set(`${x},${y}`, { x, y, state: this.state });
    }
    this.#lastCell = end;
  }

  toPattern() {
    return createPattern([...this.#cells.values()]);
  }
}
