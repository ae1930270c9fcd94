// The RLE of protocol messages. Text from a user goes to the server, which reads every format.

/** @import {Cell} from "./messages.js" */

/** The states 1 to 24. A prefix adds 24 times its position, from 1. */
const STATE_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWX";
const STATE_PREFIXES = "pqrstuvwxy";

/** @param {string} rle as the server writes it @returns {Cell[]} */
export function decodeRle(rle) {
  const body = rle.replace(/^(#|x ?=).*/gm, "").replace(/\s/g, "");
  if (body.includes("/")) return decodeLayers(body);
  const cells = [];
  let [x, y] = [0, 0];
  for (const [, count, symbol] of body.matchAll(/(\d*)([p-y]?[A-X]|[bo.$])/g)) {
    const runLength = Number(count || 1);
    if (symbol === "$") [x, y] = [0, y + runLength];
    else if (symbol === "b" || symbol === ".") x += runLength;
    else
      for (const end = x + runLength; x < end; x++) cells.push({ x, y, state: parseState(symbol) });
  }
  return cells;
}

/** Returns the RLE of each layer of an RLE3 body, or of its only one. @param {string} rle */
export function splitLayers(rle) {
  return rle
    .replace(/^(#|x ?=).*|\s/gm, "")
    .replace(/(\d+)\//g, (_, count) => "/".repeat(Number(count)))
    .split("/");
}

/** Returns the projection of an RLE3 body. @param {string} body @returns {Cell[]} */
function decodeLayers(body) {
  /** @type {Map<string, Cell>} */
  const cellsByKey = new Map();
  for (const [layer, rle] of splitLayers(body).entries()) {
    for (const cell of decodeRle(rle)) {
      const key = `${cell.x},${cell.y}`;
      cellsByKey.set(key, { ...cell, layers: [...(cellsByKey.get(key)?.layers ?? []), layer] });
    }
  }
  return [...cellsByKey.values()];
}

/** @param {string} symbol a nonzero state */
function parseState(symbol) {
  if (symbol === "o") return 1;
  const letterValue = STATE_LETTERS.indexOf(symbol.slice(-1)) + 1;
  return (STATE_PREFIXES.indexOf(symbol[0]) + 1) * STATE_LETTERS.length + letterValue;
}

/** @param {number} state from 1 */
function formatState(state) {
  const prefix = STATE_PREFIXES[Math.floor((state - 1) / STATE_LETTERS.length) - 1] ?? "";
  return prefix + STATE_LETTERS[(state - 1) % STATE_LETTERS.length];
}

/** @param {Cell[]} cells in row-major order, with non-negative coordinates */
export function encodeRle(cells) {
  if (!cells.some(({ layers }) => layers)) return `${encodeLayer(cells)}!`;
  /** @type {Cell[][]} */
  const cellsByLayer = [];
  for (const cell of cells) {
    for (const layer of cell.layers ?? [0]) {
      cellsByLayer[layer] ??= [];
      cellsByLayer[layer].push(cell);
    }
  }
  return `${Array.from(cellsByLayer, (layerCells = []) => encodeLayer(layerCells)).join("/")}!`;
}

/** @param {Cell[]} cells in row-major order, with non-negative coordinates */
function encodeLayer(cells) {
  /** @param {number} count @param {string} symbol */
  const formatRun = (count, symbol) => (count > 1 ? count + symbol : symbol.repeat(count));
  const isMultiState = cells.some(({ state = 1 }) => state > 1);
  let text = "";
  let [x, y, runLength, runSymbol] = [0, 0, 0, ""];
  for (const cell of cells) {
    const symbol = isMultiState ? formatState(cell.state ?? 1) : "o";
    if (cell.y !== y || cell.x !== x || symbol !== runSymbol) {
      text +=
        formatRun(runLength, runSymbol) +
        formatRun(cell.y - y, "$") +
        formatRun(cell.y === y ? cell.x - x : cell.x, isMultiState ? "." : "b");
      runLength = 0;
    }
    [x, y, runLength, runSymbol] = [cell.x + 1, cell.y, runLength + 1, symbol];
  }
  return text + formatRun(runLength, runSymbol);
}
