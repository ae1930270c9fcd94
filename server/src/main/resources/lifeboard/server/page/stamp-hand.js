import { getElement, showToast } from "./dom.js";
import { createPattern, withOrigin } from "./pattern.js";
import { decodeRle } from "./rle.js";

/** @import {BoardEditor} from "./board-editor.js" */
/** @import {MatchModel} from "./match-model.js" */
/** @import {Point} from "./messages.js" */

/** A stamp has this many quarter turns, and then as many mirror images. */
const TURN_COUNT = 4;

const REFUSAL_DURATION_MS = 2500;

/** Which of the catalog's stamps is selected, and how each is turned. */
export class StampHand {
  selectedIndex = 0;
  /** The index of each stamp's orientation; 0 if absent. @type {number[]} */
  #orientationIndexes = [];
  #editor;
  #model;

  /** @param {BoardEditor} editor @param {MatchModel} model */
  constructor(editor, model) {
    this.#editor = editor;
    this.#model = model;
  }

  get stamps() {
    return this.#model.catalog?.stamps ?? [];
  }

  /** Whether a tap on the board places the selected stamp. */
  get isActive() {
    return this.#model.isPlaying && !this.#editor.isDraftMode;
  }

  getOrientation(index = this.selectedIndex) {
    return this.stamps[index].orientations[this.#orientationIndexes[index] ?? 0];
  }

  /** Returns the selected stamp, centred on `cell`. @param {Point} cell */
  getPatternAt({ x, y }) {
    const pattern = createPattern(decodeRle(this.getOrientation().rle));
    const { width, height } = pattern.area;
    return withOrigin(pattern, { x: x - (width >> 1), y: y - (height >> 1) });
  }

  /** Selects a stamp, or turns it if it is already selected. @param {number} index */
  selectOrTurn(index) {
    if (this.#editor.isDraftMode) this.#editor.toggleDraftMode();
    else if (index === this.selectedIndex) this.turnStamp();
    this.selectedIndex = index;
    this.#editor.requestRender();
  }

  turnStamp() {
    this.#changeOrientation((index) => index - (index % TURN_COUNT) + ((index + 1) % TURN_COUNT));
  }

  /** Mirrors the stamp left to right: mirror image n is that of quarter turn 3 - n. */
  flipStamp() {
    this.#changeOrientation((index) => 2 * TURN_COUNT - 1 - index);
  }

  /** @param {Point} cell */
  async placeStamp(cell) {
    const pattern = this.getPatternAt(cell);
    const { x, y } = pattern.area;
    const command = { type: "paste", x, y, rle: this.getOrientation().rle };
    const succeeded = await this.#editor.sendCommand("place_cells", command, pattern);
    // A refusal covers part of the board, so it is shown only briefly.
    if (!succeeded) showToast(getElement("toast").textContent, REFUSAL_DURATION_MS);
  }

  /** @param {(index: number) => number} mapIndex */
  #changeOrientation(mapIndex) {
    const indexes = this.#orientationIndexes;
    indexes[this.selectedIndex] = mapIndex(indexes[this.selectedIndex] ?? 0);
    this.#editor.requestRender();
  }
}
