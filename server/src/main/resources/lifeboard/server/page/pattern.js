/** @import {Area, Cell, Point} from "./messages.js" */

/**
 * An immutable set of cells that is not part of the board, such as a draft or a pending edit.
 * @typedef {object} Pattern
 * @property {Area} area the bounding box
 * @property {Cell[]} cells in row-major order, relative to the top left corner of `area`
 */

/** @type {Pattern} */
export const EMPTY_PATTERN = { area: { x: 0, y: 0, width: 0, height: 0 }, cells: [] };

/** @param {Cell[]} cells @returns {Pattern} */
export function createPattern(cells) {
  if (cells.length === 0) return EMPTY_PATTERN;
  let [x, y, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const cell of cells) {
    x = Math.min(x, cell.x);
    y = Math.min(y, cell.y);
    right = Math.max(right, cell.x);
    bottom = Math.max(bottom, cell.y);
  }
  return {
    area: { x, y, width: right - x + 1, height: bottom - y + 1 },
    cells: cells
      .map((cell) => ({ ...cell, x: cell.x - x, y: cell.y - y }))
      .sort((a, b) => a.y - b.y || a.x - b.x),
  };
}

/** @param {Pattern} pattern @returns {Cell[]} in board coordinates */
export function getAbsoluteCells({ area, cells }) {
  return cells.map((cell) => ({ ...cell, x: area.x + cell.x, y: area.y + cell.y }));
}

/** @param {Pattern} pattern @param {Point} point in board coordinates */
export function getStateAt({ area, cells }, point) {
  const cell = cells.find(({ x, y }) => area.x + x === point.x && area.y + y === point.y);
  return cell ? (cell.state ?? 1) : 0;
}

/** @param {Pattern} pattern @param {Cell[]} cells in board coordinates; state 0 removes a cell */
export function withCells(pattern, cells) {
  const cellsByKey = new Map(
    [...getAbsoluteCells(pattern), ...cells].map((cell) => [`${cell.x},${cell.y}`, cell]),
  );
  return createPattern([...cellsByKey.values()].filter(({ state }) => state !== 0));
}

/** @typedef {"rotate-left" | "rotate-right" | "flip-x" | "flip-y"} Transform */

/** @type {Record<Transform, (point: Point) => Point>} */
const MAPPING_BY_TRANSFORM = {
  "rotate-left": ({ x, y }) => ({ x: y, y: -x }),
  "rotate-right": ({ x, y }) => ({ x: -y, y: x }),
  "flip-x": ({ x, y }) => ({ x: -x, y }),
  "flip-y": ({ x, y }) => ({ x, y: -y }),
};

/**
 * The symmetries of a hexagonal grid, under which a pattern keeps its behaviour. A rotation is 60°.
 * @type {Record<Transform, (point: Point) => Point>}
 */
const HEXAGONAL_MAPPING_BY_TRANSFORM = {
  "rotate-left": ({ x, y }) => ({ x: y, y: y - x }),
  "rotate-right": ({ x, y }) => ({ x: x - y, y: x }),
  "flip-x": ({ x, y }) => ({ x: y - x, y }),
  "flip-y": ({ x, y }) => ({ x: x - y, y: -y }),
};

/** Rotates or flips about the centre. @param {Pattern} pattern @param {Transform} transform */
export function withTransform({ area, cells }, transform, isHexagonal = false) {
  const mapPoint = (isHexagonal ? HEXAGONAL_MAPPING_BY_TRANSFORM : MAPPING_BY_TRANSFORM)[transform];
  const result = createPattern(cells.map((cell) => ({ ...cell, ...mapPoint(cell) })));
  // Truncation is symmetric about 0, so repeated rotations do not drift.
  return withOrigin(result, {
    x: area.x + Math.trunc((area.width - result.area.width) / 2),
    y: area.y + Math.trunc((area.height - result.area.height) / 2),
  });
}

/** @param {Pattern} pattern @param {Point} origin @returns {Pattern} */
export function withOrigin({ area, cells }, { x, y }) {
  return { area: { ...area, x, y }, cells };
}
