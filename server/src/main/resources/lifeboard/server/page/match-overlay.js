import { expandArea, getCentre, getExtent, toGridArea } from "./geometry.js";
import { describeRole } from "./match-text.js";
import { getAbsoluteCells } from "./pattern.js";
import { TILE_SIZE } from "./tile-buffer.js";

/** @import {MatchModel, MatchStatus} from "./match-model.js" */
/** @import {Area, Point} from "./messages.js" */
/** @import {PageContext} from "./page-context.js" */
/** @import {StampHand} from "./stamp-hand.js" */

const REACH_OPACITY = 0.15;
const HEADING_LENGTH_CELLS = 40;
const MAX_LABEL_LENGTH = 20;

/** Around smaller homes, in CSS pixels, the names would cover each other. */
const MIN_LABELLED_HOME_SIZE_PX = 16;

/** Draws a match on the canvas: the player's reach, the homes, and the stamp under the cursor. */
export class MatchOverlay {
  /** An offscreen canvas with one pixel per sample of the board, opaque within the reach. */
  #reachCanvas = document.createElement("canvas");
  /** The frame and the match for which the reach was drawn. @type {unknown[]} */
  #reachInputs = [];
  #page;
  #model;
  #hand;
  #context;
  #style;

  /** @param {PageContext} page @param {MatchModel} model @param {StampHand} hand */
  constructor(page, model, hand) {
    this.#page = page;
    this.#model = model;
    this.#hand = hand;
    this.#context = /** @type {CanvasRenderingContext2D} */ (page.canvas.getContext("2d"));
    this.#style = getComputedStyle(page.canvas);
  }

  render() {
    const { match, ownSeat, ownHome, isPlaying } = this.#model;
    const { replica, editor } = this.#page;
    if (!match || replica.isOutOfSync) return;
    this.#context.save();
    this.#context.setLineDash([]);
    if (isPlaying && ownSeat && ownHome) this.#drawReach(match, ownSeat.team, ownHome);
    for (const { colour, home } of match.teams) {
      if (this.#model.listSeats(colour).length > 0) this.#drawHome(colour, home);
    }
    if (this.#hand.isActive && ownSeat && editor.cursor)
      this.#drawStamp(editor.cursor, ownSeat.team);
    this.#context.restore();
  }

  /** @param {MatchStatus} match @param {number} colour @param {Area} home */
  #drawReach(match, colour, home) {
    const { replica, camera } = this.#page;
    const fillStyle = this.#getColour(`player-${colour}`);
    const inputs = [replica.frame, match, fillStyle];
    if (inputs.some((input, index) => input !== this.#reachInputs[index]))
      this.#updateReachCanvas(match.settings.reach, colour, home, fillStyle);
    this.#reachInputs = inputs;
    const { x, y, width, height } = camera.toPixelArea(getExtent(replica.status));
    this.#context.globalAlpha = REACH_OPACITY;
    this.#context.imageSmoothingEnabled = false;
    this.#context.drawImage(this.#reachCanvas, x, y, width, height);
    this.#context.globalAlpha = 1;
  }

  /**
   * Shades a margin around the home and each subscribed cell of `colour`. It is only a guide: the
   * server decides what is within reach.
   * @param {number} reach
   * @param {number} colour
   * @param {Area} home
   * @param {string} fillStyle
   */
  #updateReachCanvas(reach, colour, home, fillStyle) {
    const { status, tileBuffer } = this.#page.replica;
    const sampleSize = 2 ** tileBuffer.zoom;
    const board = toGridArea(getExtent(status), sampleSize);
    Object.assign(this.#reachCanvas, { width: board.width, height: board.height });
    const context = /** @type {CanvasRenderingContext2D} */ (this.#reachCanvas.getContext("2d"));
    context.fillStyle = fillStyle;
    /** @param {Area} samples */
    const fillMargin = (samples) => {
      const { x, y, width, height } = expandArea(samples, Math.floor(reach / sampleSize));
      for (const left of listWrappedStarts(x, width, board.width)) {
        for (const top of listWrappedStarts(y, height, board.height))
          context.fillRect(left, top, width, height);
      }
    };
    fillMargin(toGridArea(home, sampleSize));
    for (const tile of tileBuffer.tiles.values()) {
      for (let index = 0; index < TILE_SIZE * TILE_SIZE; index++) {
        const state = tileBuffer.getState(tile, index);
        if (state <= 1 || state >> 2 !== colour) continue;
        const x = tile.x * TILE_SIZE + (index % TILE_SIZE);
        const y = tile.y * TILE_SIZE + Math.floor(index / TILE_SIZE);
        fillMargin({ x, y, width: 1, height: 1 });
      }
    }
  }

  /** @param {number} colour @param {Area} home */
  #drawHome(colour, home) {
    const context = this.#context;
    const { camera } = this.#page;
    const { x, y, width, height } = camera.toPixelArea(home);
    const isOwn = colour === this.#model.ownSeat?.team;
    context.strokeStyle = context.fillStyle = this.#getColour(`player-${colour}`);
    context.lineWidth = (isOwn ? 2 : 1) * camera.pixelRatio;
    context.strokeRect(x, y, width, height);
    if (!isOwn && width < MIN_LABELLED_HOME_SIZE_PX * camera.pixelRatio) return;
    const name = isOwn ? describeRole(this.#model) : this.#model.getTeamName(colour);
    const label = [...name].slice(0, MAX_LABEL_LENGTH).join("");
    context.font = `600 ${12 * camera.pixelRatio}px system-ui, sans-serif`;
    context.textAlign = "center";
    context.strokeStyle = this.#getColour("dead");
    context.lineWidth = 3 * camera.pixelRatio;
    context.lineJoin = "round";
    // Above a home at the top of the canvas there is no room.
    const lineHeight = 15 * camera.pixelRatio;
    const baseline = y < lineHeight ? y + height + lineHeight : y - lineHeight / 3;
    context.strokeText(label, x + width / 2, baseline);
    context.fillText(label, x + width / 2, baseline);
  }

  /** Draws the selected stamp and its line of travel, in grey if it costs too much. @param {Point} cell @param {number} colour */
  #drawStamp(cell, colour) {
    const [context, hand] = [this.#context, this.#hand];
    const { camera } = this.#page;
    const isAffordable = hand.stamps[hand.selectedIndex].cost <= this.#model.wholeCells;
    context.strokeStyle = context.fillStyle = this.#getColour(
      isAffordable ? `player-${colour}` : "muted",
    );
    context.globalAlpha = 0.6;
    const pattern = hand.getPatternAt(cell);
    for (const stampCell of getAbsoluteCells(pattern)) {
      const { x, y, width, height } = camera.toPixelArea({ ...stampCell, width: 1, height: 1 });
      context.fillRect(x, y, width, height);
    }
    const { dx, dy } = hand.getOrientation();
    const { x, y } = getCentre(camera.toPixelArea(pattern.area));
    const length = HEADING_LENGTH_CELLS * camera.cellSize;
    context.lineWidth = camera.pixelRatio;
    context.setLineDash([5 * camera.pixelRatio]);
    context.beginPath();
    context.moveTo(x, y);
    context.lineTo(x + dx * length, y + dy * length);
    context.stroke();
  }

  /** @param {string} name */
  #getColour(name) {
    return this.#style.getPropertyValue(`--${name}`);
  }
}

/**
 * Returns `start`, and its image beyond each edge of a wrapping axis that the range crosses.
 * @param {number} start
 * @param {number} length
 * @param {number} axisLength
 */
function listWrappedStarts(start, length, axisLength) {
  const starts = [start];
  if (start < 0) starts.push(start + axisLength);
  if (start + length > axisLength) starts.push(start - axisLength);
  return starts;
}
