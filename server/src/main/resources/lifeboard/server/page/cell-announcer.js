import { setText } from "./dom.js";
import { getAbsoluteCells } from "./pattern.js";

/** @import {BoardEditor} from "./board-editor.js" */
/** @import {Point} from "./messages.js" */
/** @import {Replica} from "./replica.js" */

/** Tells a screen reader the state of the cell that the keyboard has selected. */
export class CellAnnouncer {
  #editor;
  #replica;
  /** @type {Point | undefined} */
  #cell;
  /** The generation at which the player last selected or toggled the cell. */
  #generation = 0;
  #wasPending = false;

  /** @param {BoardEditor} editor @param {Replica} replica */
  constructor(editor, replica) {
    this.#editor = editor;
    this.#replica = replica;
  }

  /** @param {Point} cell */
  announceCell(cell) {
    this.#cell = cell;
    this.#generation = this.#replica.frame.generation;
    this.#writeCellState(cell);
  }

  /** @param {string} text */
  announceText(text) {
    this.#cell = undefined;
    setText("announcement", text);
  }

  /** Follows edits of the cell, but not a running board, which would never stop speaking. */
  update() {
    const { status, frame } = this.#replica;
    const isCurrent = !status.running || frame.generation === this.#generation;
    if (this.#cell && (isCurrent || this.#wasPending)) this.#writeCellState(this.#cell);
    this.#wasPending = this.#editor.pendingEdits.length > 0;
  }

  /** @param {Point} cell */
  #writeCellState(cell) {
    const isInDraft = getAbsoluteCells(this.#editor.visibleDraft).some(
      ({ x, y }) => x === cell.x && y === cell.y,
    );
    const state = this.#replica.tileBuffer.getCellState(cell);
    const stateName =
      ["dead", "live"][this.#replica.status.colours ? state & 1 : state] ?? `state ${state}`;
    setText("announcement", `${cell.x}, ${cell.y}: ${isInDraft ? "in draft" : stateName}`);
  }
}
