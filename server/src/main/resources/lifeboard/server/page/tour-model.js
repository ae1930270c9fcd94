import {
  createPattern,
  EMPTY_PATTERN,
  getAbsoluteCells,
  getStateAt,
  withCells,
  withOrigin,
  withTransform,
} from "./pattern.js";
import { decodeRle } from "./rle.js";

/** @import {ClientMessage} from "./messages.js" */
/** @import {Pattern} from "./pattern.js" */

/**
 * The properties of the board that select and word the steps. A denial is empty if permitted.
 * @typedef {{isConway: boolean, isRunning: boolean, isShared: boolean, editDenial: string, clockDenial: string}} BoardState
 * @typedef {typeof STEPS[number]} Step
 */

const STEPS = /** @type {const} */ (["rules", "draw", "step", "run", "draft", "undo", "end"]);

/** Larger edits are not searched for a shape. */
const MAX_DRAWN_CELLS = 200;

/** The phases of the pattern that a step asks for. @type {Partial<Record<Step, string[]>>} */
const PHASES_BY_STEP = { draw: ["3o!"], draft: ["bo$2bo$3o!", "obo$b2o$bo!"] };

/** The tour's current step. It only observes the player's commands, and never sends one. */
export class TourModel {
  /** @type {Step} */
  step = "rules";

  /** The cells that the player has drawn in this step, since the board last advanced. */
  #drawing = EMPTY_PATTERN;

  /** Without an edit of the tour's own, Undo would revert the player's earlier work. */
  #hasPlacedDraft = false;

  /** @param {BoardState} board */
  constructor(board) {
    this.board = board;
  }

  /** @param {BoardState} board */
  setBoard(board) {
    this.board = board;
    if (!this.#isApplicable()) this.advanceStep();
  }

  /** Moves to the next step that the board and the player's role allow. */
  advanceStep() {
    this.#drawing = EMPTY_PATTERN;
    do this.step = STEPS[STEPS.indexOf(this.step) + 1] ?? "end";
    while (!this.#isApplicable());
  }

  /** Returns the phases of the pattern that the current step asks for, if any. */
  listPhases() {
    const phases = this.board.isConway ? PHASES_BY_STEP[this.step] : undefined;
    return (phases ?? []).map((rle) => createPattern(decodeRle(rle)));
  }

  /** Handles one of the player's own commands, which the server has accepted. @param {ClientMessage} command */
  onCommandAccepted(command) {
    if (!this.#completesStep(command)) return;
    this.#hasPlacedDraft ||= this.step === "draft";
    this.advanceStep();
  }

  /** @param {ClientMessage} command */
  #completesStep(command) {
    switch (this.step) {
      case "draw":
        return this.#recordDrawing(command);
      case "step":
        return command.type === "next";
      case "draft":
        return command.type === "paste" && this.#recordDrawing(command);
      case "undo":
        return command.type === "undo";
      default:
        return false;
    }
  }

  /** Returns whether `command` completes the drawing that the step asks for. @param {ClientMessage} command */
  #recordDrawing(command) {
    if (
      this.board.isRunning ||
      this.step === "draft" ||
      ["next", "go", "clear", "undo"].includes(command.type)
    )
      this.#drawing = EMPTY_PATTERN;
    const origin = { x: Number(command.x), y: Number(command.y) };
    if (command.type === "toggle") {
      this.#drawing = withCells(this.#drawing, [
        { ...origin, state: getStateAt(this.#drawing, origin) ? 0 : 1 },
      ]);
    } else if (command.type === "paste") {
      const state = command.mode === "erase" ? 0 : 1;
      const cells = decodeRle(String(command.rle)).map(({ x, y }) => ({
        x: origin.x + x,
        y: origin.y + y,
        state,
      }));
      this.#drawing = withCells(this.#drawing, cells);
    }
    const cellCount = this.#drawing.cells.length;
    if (!this.board.isConway) return cellCount > 0;
    return (
      cellCount <= MAX_DRAWN_CELLS &&
      this.listPhases()
        .flatMap(listOrientations)
        .some((shape) => containsIsolated(this.#drawing, shape))
    );
  }

  /** A running board has no steps that need it stopped, so the tour never asks to stop it. */
  #isApplicable() {
    const { editDenial, clockDenial, isRunning } = this.board;
    switch (this.step) {
      case "draw":
      case "draft":
        return !editDenial;
      case "step":
      case "run":
        return !clockDenial && !isRunning;
      case "undo":
        return !editDenial && this.#hasPlacedDraft;
      default:
        return true;
    }
  }
}

/** @param {Pattern} shape */
function listOrientations(shape) {
  const rotations = [shape];
  while (rotations.length < 4) rotations.unshift(withTransform(rotations[0], "rotate-right"));
  return rotations.flatMap((rotation) => [rotation, withTransform(rotation, "flip-x")]);
}

/**
 * Returns whether `drawing` contains `shape` with a margin of one dead cell.
 * @param {Pattern} drawing
 * @param {Pattern} shape
 */
function containsIsolated(drawing, shape) {
  const cells = getAbsoluteCells(drawing);
  return cells.some((first) => {
    const expected = withOrigin(shape, { x: first.x - shape.cells[0].x, y: first.y });
    const { x, y, width, height } = expected.area;
    const nearby = cells.filter(
      (cell) => cell.x >= x - 1 && cell.x <= x + width && cell.y >= y - 1 && cell.y <= y + height,
    );
    return (
      nearby.length === shape.cells.length && nearby.every((cell) => getStateAt(expected, cell))
    );
  });
}
