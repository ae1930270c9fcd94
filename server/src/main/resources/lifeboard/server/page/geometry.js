// Functions on points, areas and the bounds of a board.

/** @import {Area, Point, Status} from "./messages.js" */

const MAX_COORDINATE = 2 ** 30 - 1;

/** @param {Status} board @returns {Area} */
export function getExtent({ width, height }) {
  return {
    x: width ? 0 : -MAX_COORDINATE,
    y: height ? 0 : -MAX_COORDINATE,
    width: width || 2 * MAX_COORDINATE + 1,
    height: height || 2 * MAX_COORDINATE + 1,
  };
}

/**
 * Maps a cell beyond the edge of a plain torus to the opposite side of the board. The server alone
 * maps cells across twisted or shifted edges.
 * @param {Status} board
 * @param {Point} cell
 * @returns {Point}
 */
export function wrapCell({ width, height, edges, shiftX, shiftY }, { x, y }) {
  const isPlainTorus = edges === "wrap" && !shiftX && !shiftY;
  /** @param {number} coordinate @param {number} size */
  const wrap = (coordinate, size) =>
    isPlainTorus && size ? ((coordinate % size) + size) % size : coordinate;
  return { x: wrap(x, width), y: wrap(y, height) };
}

/** @param {Area} area @param {Point} point */
export function contains(area, { x, y }) {
  return x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height;
}

/** @param {Area} a @param {Area} b @returns {Area} */
export function intersect(a, b) {
  const x = Math.max(a.x, b.x);
  const y = Math.max(a.y, b.y);
  return {
    x,
    y,
    width: Math.max(0, Math.min(a.x + a.width, b.x + b.width) - x),
    height: Math.max(0, Math.min(a.y + a.height, b.y + b.height) - y),
  };
}

/**
 * Returns the squares that `area` touches in a grid of the given `size`, in grid coordinates.
 * @param {Area} area
 * @param {number} size
 * @returns {Area}
 */
export function toGridArea(area, size) {
  const x = Math.floor(area.x / size);
  const y = Math.floor(area.y / size);
  return {
    x,
    y,
    width: Math.ceil((area.x + area.width) / size) - x,
    height: Math.ceil((area.y + area.height) / size) - y,
  };
}

/** The inverse of {@link toGridArea}. @param {Area} area @param {number} size @returns {Area} */
export function scaleArea({ x, y, width, height }, size) {
  return { x: x * size, y: y * size, width: width * size, height: height * size };
}

/** @param {Area} area @param {number} margin on each side @returns {Area} */
export function expandArea({ x, y, width, height }, margin) {
  return { x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin };
}

/** Rounds each edge to an integer. @param {Area} area @returns {Area} */
export function roundArea({ x, y, width, height }) {
  const [left, top] = [Math.round(x), Math.round(y)];
  return {
    x: left,
    y: top,
    width: Math.round(x + width) - left,
    height: Math.round(y + height) - top,
  };
}

/** @param {Area} area @returns {Point} */
export function getCentre(area) {
  return { x: area.x + area.width / 2, y: area.y + area.height / 2 };
}

/** @param {number} value @param {number} min @param {number} max */
export function clamp(value, min, max) {
  return Math.max(min, Math.min(max, value));
}

/** @param {Area} area @param {Point} point @returns {Point} the area's cell nearest to the point */
export function clampToArea(area, { x, y }) {
  return {
    x: clamp(Math.floor(x), area.x, area.x + area.width - 1),
    y: clamp(Math.floor(y), area.y, area.y + area.height - 1),
  };
}
