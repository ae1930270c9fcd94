import { intersect, scaleArea } from "./geometry.js";

/** @import {Area, Diff, Point} from "./messages.js" */
/**
 * @typedef {object} Tile
 * @property {number} x
 * @property {number} y
 * @property {Uint8Array[]} layers the base layer, and the state layers up to the last non-empty one
 * @property {number} crc
 */

/** The width and height of a tile, in samples. */
export const TILE_SIZE = 64;

/** The shade of a sample whose cells are all live. */
export const MAX_SHADE = 15;

/** The size of one bit plane of a tile. */
const PLANE_BYTES = (TILE_SIZE * TILE_SIZE) / 8;

const CRC_TABLE = Int32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte;
  for (let bit = 0; bit < 8; bit++) crc = crc & 1 ? 0xedb88320 ^ (crc >>> 1) : crc >>> 1;
  return crc;
});

/** The tiles of the subscribed view, built from the server's diffs. */
export class TileBuffer {
  /** The non-empty tiles, by "x,y". @type {Map<string, Tile>} */
  tiles = new Map();
  zoom = 0;
  /** In samples. */
  area = { x: 0, y: 0, width: 0, height: 0 };

  /** Applies `diff`, and returns whether the result matches its checksum. @param {Diff} diff */
  apply(diff) {
    if (diff.reset) {
      this.tiles.clear();
      this.zoom = diff.reset.zoom;
      this.area = scaleArea(diff.reset, TILE_SIZE);
    }
    for (const [x, y, ...deltas] of diff.tiles) {
      const key = `${x},${y}`;
      const layers = this.tiles.get(key)?.layers ?? [];
      deltas.forEach((delta, i) => {
        layers[i] ??= new Uint8Array(this.zoom && i === 0 ? 4 * PLANE_BYTES : PLANE_BYTES);
        applyDelta(layers[i], atob(delta));
      });
      while (layers.length > 0 && !layers[layers.length - 1].some(Boolean)) layers.pop();
      if (layers.length > 0) this.tiles.set(key, { x, y, layers, crc: computeCrc(x, y, layers) });
      else this.tiles.delete(key);
    }
    let checksum = 0;
    for (const tile of this.tiles.values()) checksum = (checksum + tile.crc) | 0;
    return checksum === diff.checksum;
  }

  /**
   * Returns a shade from 0 to {@link MAX_SHADE}.
   * @param {Tile} tile
   * @param {number} index in row-major order
   */
  getShade(tile, index) {
    if (this.zoom) return (tile.layers[0][index >> 1] >> ((index & 1) * 4)) & MAX_SHADE;
    return readPlanes(tile.layers, 0, index) ? MAX_SHADE : 0;
  }

  /**
   * Returns a cell's state, or the most frequent state of a larger sample.
   * @param {Tile} tile
   * @param {number} index in row-major order
   */
  getState(tile, index) {
    if (!this.zoom) return readPlanes(tile.layers, 0, index);
    return this.getShade(tile, index) && readPlanes(tile.layers, 1, index) ^ 1;
  }

  /**
   * Returns the non-empty samples in `area`, or none if there are more than `maxCount`.
   * @param {Area} area in samples
   * @param {number} maxCount
   */
  findSamples(area, maxCount = Infinity) {
    const byteShift = this.zoom ? 1 : 3;
    const samples = [];
    for (const tile of this.tiles.values()) {
      const [left, top] = [tile.x * TILE_SIZE, tile.y * TILE_SIZE];
      const part = intersect(area, { x: left, y: top, width: TILE_SIZE, height: TILE_SIZE });
      const [base] = tile.layers;
      // At zoom 0, an even state has no bit in the base layer.
      const isBaseSufficient = this.zoom > 0 || tile.layers.length === 1;
      for (let y = part.y; y < part.y + part.height; y++) {
        for (let x = part.x; x < part.x + part.width; x++) {
          const index = (y - top) * TILE_SIZE + x - left;
          if (isBaseSufficient && base[index >> byteShift] === 0) continue;
          const state = this.getState(tile, index);
          if (state !== 0 && samples.push({ x, y, state }) > maxCount) return [];
        }
      }
    }
    return samples;
  }

  /** @param {Point} cell */
  getCellState(cell) {
    const [x, y] = [cell.x >> this.zoom, cell.y >> this.zoom];
    const tile = this.tiles.get(`${Math.floor(x / TILE_SIZE)},${Math.floor(y / TILE_SIZE)}`);
    const index = (y & (TILE_SIZE - 1)) * TILE_SIZE + (x & (TILE_SIZE - 1));
    return tile ? this.getState(tile, index) : 0;
  }
}

/** @param {Uint8Array[]} layers @param {number} firstLayer has bit 0 @param {number} index */
function readPlanes(layers, firstLayer, index) {
  let value = 0;
  for (let i = layers.length - 1; i >= firstLayer; i--)
    value = (value << 1) | ((layers[i][index >> 3] >> (index & 7)) & 1);
  return value;
}

/** @param {Uint8Array} bytes @param {string} delta a binary string, with one character per byte */
function applyDelta(bytes, delta) {
  if (delta.length === bytes.length) {
    for (let i = 0; i < bytes.length; i++) bytes[i] ^= delta.charCodeAt(i);
    return;
  }
  for (let i = 0, bit = 0, shift = 0; i < delta.length; i++) {
    const byte = delta.charCodeAt(i);
    bit += (byte & 0x7f) << shift;
    if (byte & 0x80) {
      shift += 7;
    } else {
      bytes[bit >> 3] ^= 1 << (bit & 7);
      bit++;
      shift = 0;
    }
  }
}

/** @param {number} x @param {number} y @param {Uint8Array[]} layers */
function computeCrc(x, y, layers) {
  let crc = -1;
  /** @param {number} byte */
  const addByte = (byte) => {
    crc = CRC_TABLE[(crc ^ byte) & 0xff] ^ (crc >>> 8);
  };
  for (const word of [x, y]) {
    for (let shift = 0; shift < 32; shift += 8) addByte(word >> shift);
  }
  for (const bytes of layers) {
    for (let i = 0; i < bytes.length; i++) addByte(bytes[i]);
  }
  return ~crc;
}
