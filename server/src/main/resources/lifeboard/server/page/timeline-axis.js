import { clamp } from "./geometry.js";

/**
 * Maps moments to positions from 0 to 1. The distance between two edits is logarithmic in their
 * moments, so that a long run leaves space for the edits.
 */
export class TimelineAxis {
  #moments;
  #positions;

  /** @param {import("./messages.js").Timeline} timeline */
  constructor({ start, end, marks }) {
    const editMoments = marks.map(({ moment }) => clamp(moment, start, end));
    this.#moments = [...new Set([start, ...editMoments, end])];
    let total = 0;
    const offsets = this.#moments.map((moment, i) => {
      total += i && Math.log1p(moment - this.#moments[i - 1]);
      return total;
    });
    this.#positions = offsets.map((offset) => (total ? offset / total : 1));
  }

  /** @param {number} moment */
  getPosition(moment) {
    return interpolate(this.#moments, this.#positions, moment);
  }

  /** @param {number} position */
  getMomentAt(position) {
    return Math.round(interpolate(this.#positions, this.#moments, position));
  }
}

/** @param {number[]} inputs ascending @param {number[]} outputs @param {number} input */
function interpolate(inputs, outputs, input) {
  const i = inputs.findIndex((candidate) => candidate >= input);
  if (i <= 0) return outputs[i === 0 ? 0 : outputs.length - 1];
  const fraction = (input - inputs[i - 1]) / (inputs[i] - inputs[i - 1]);
  return outputs[i - 1] + fraction * (outputs[i] - outputs[i - 1]);
}
