import { scaleArea, toGridArea } from "./geometry.js";
import { MAX_SHADE, TILE_SIZE } from "./tile-buffer.js";

/** @import {Area} from "./messages.js" */
/** @import {Tile, TileBuffer} from "./tile-buffer.js" */
/**
 * @typedef {object} SampleColours
 * @property {number} dead as 0xRRGGBB
 * @property {number[]} states the colour of each state from 0, as 0xRRGGBB
 * @property {number} minShade of a sample that has live cells
 */

const STATE_COUNT = 256;
const SHADE_COUNT = MAX_SHADE + 1;

/** The lowest non-zero shade is opaque enough to show a single glider when zoomed out. */
const MIN_OPACITY = 0.3;

/** Moves bit n of a nibble to bit 0 of byte n, so that four states are assembled at once. */
const SPREAD_BITS = Int32Array.from({ length: 16 }, (_, nibble) => (nibble * 0x204081) & 0x1010101);

/** An opaque image with one pixel per sample. It keeps its memory from frame to frame. */
export class SampleImage {
  imageData = new ImageData(1, 1);
  /** The pixels of `imageData`, as 0xAABBGGRR: every browser's platform is little-endian. */
  pixels = new Int32Array(this.imageData.data.buffer);
  /** In samples. It consists of whole tiles. */
  area = { x: 0, y: 0, width: 1, height: 1 };

  /** The pixel of each state and shade, at state * SHADE_COUNT + shade. */
  #pixelTable = new Int32Array(STATE_COUNT * SHADE_COUNT);
  #coloursKey = "";
  /** The states of one tile, four to an element. */
  #stateWords = new Int32Array((TILE_SIZE * TILE_SIZE) / 4);

  /** @param {TileBuffer} tileBuffer @param {Area} sampleArea @param {SampleColours} colours */
  update(tileBuffer, sampleArea, colours) {
    this.#setColours(colours);
    const tileArea = toGridArea(sampleArea, TILE_SIZE);
    this.area = scaleArea(tileArea, TILE_SIZE);
    const { width, height } = this.area;
    if (width !== this.imageData.width || height !== this.imageData.height) {
      this.imageData = new ImageData(width, height);
      this.pixels = new Int32Array(this.imageData.data.buffer);
    }
    for (let y = 0; y < tileArea.height; y++) {
      for (let x = 0; x < tileArea.width; x++) {
        const tile = tileBuffer.tiles.get(`${tileArea.x + x},${tileArea.y + y}`);
        const offset = (y * width + x) * TILE_SIZE;
        if (!tile) this.#clearTile(offset);
        else if (tileBuffer.zoom) this.#writeShadedTile(tile, offset);
        else if (tile.layers.length === 1) this.#writeTwoStateTile(tile, offset);
        else this.#writeMultiStateTile(tile, offset);
      }
    }
  }

  /** @param {SampleColours} colours */
  #setColours({ dead, states, minShade }) {
    const key = `${dead} ${minShade} ${states}`;
    if (key === this.#coloursKey) return;
    this.#coloursKey = key;
    for (let state = 0; state < STATE_COUNT; state++) {
      for (let shade = 0; shade < SHADE_COUNT; shade++) {
        const opacity = MIN_OPACITY + ((1 - MIN_OPACITY) * Math.max(shade, minShade)) / MAX_SHADE;
        this.#pixelTable[state * SHADE_COUNT + shade] = blendPixel(
          dead,
          states[state] ?? states[1],
          state && shade ? opacity : 0,
        );
      }
    }
  }

  /** @param {number} offset of the tile's first pixel */
  #clearTile(offset) {
    for (let y = 0, start = offset; y < TILE_SIZE; y++, start += this.area.width)
      this.pixels.fill(this.#pixelTable[0], start, start + TILE_SIZE);
  }

  /** @param {Tile} tile @param {number} offset of the tile's first pixel */
  #writeTwoStateTile({ layers: [bits] }, offset) {
    const { pixels } = this;
    const rowGap = this.area.width - TILE_SIZE;
    const dead = this.#pixelTable[0];
    const difference = dead ^ this.#pixelTable[SHADE_COUNT + MAX_SHADE];
    // Without branches, which a soup would mispredict.
    for (let y = 0, i = 0, p = offset; y < TILE_SIZE; y++, p += rowGap) {
      for (const end = p + TILE_SIZE; p < end; p += 8) {
        const byte = bits[i++];
        pixels[p] = dead ^ (difference & ((byte << 31) >> 31));
        pixels[p + 1] = dead ^ (difference & ((byte << 30) >> 31));
        pixels[p + 2] = dead ^ (difference & ((byte << 29) >> 31));
        pixels[p + 3] = dead ^ (difference & ((byte << 28) >> 31));
        pixels[p + 4] = dead ^ (difference & ((byte << 27) >> 31));
        pixels[p + 5] = dead ^ (difference & ((byte << 26) >> 31));
        pixels[p + 6] = dead ^ (difference & ((byte << 25) >> 31));
        pixels[p + 7] = dead ^ (difference & ((byte << 24) >> 31));
      }
    }
  }

  /** @param {Tile} tile @param {number} offset of the tile's first pixel */
  #writeMultiStateTile({ layers }, offset) {
    const { pixels } = this;
    const table = this.#pixelTable;
    const rowGap = this.area.width - TILE_SIZE;
    const stateWords = this.#assembleStates(layers, 0);
    for (let y = 0, i = 0, p = offset; y < TILE_SIZE; y++, p += rowGap) {
      for (const end = p + TILE_SIZE; p < end; p += 4) {
        const states = stateWords[i++];
        pixels[p] = table[((states << 4) & 0xff0) | 15];
        pixels[p + 1] = table[((states >> 4) & 0xff0) | 15];
        pixels[p + 2] = table[((states >> 12) & 0xff0) | 15];
        pixels[p + 3] = table[((states >> 20) & 0xff0) | 15];
      }
    }
  }

  /** @param {Tile} tile @param {number} offset of the tile's first pixel */
  #writeShadedTile({ layers }, offset) {
    const { pixels } = this;
    const table = this.#pixelTable;
    const rowGap = this.area.width - TILE_SIZE;
    const shades = layers[0];
    const stateWords = this.#assembleStates(layers, 1);
    for (let y = 0, i = 0, p = offset; y < TILE_SIZE; y++, p += rowGap) {
      for (const end = p + TILE_SIZE; p < end; p += 4, i++) {
        // The state layers of a shaded tile have each state XOR 1.
        const states = stateWords[i] ^ 0x1010101;
        const first = shades[2 * i];
        const second = shades[2 * i + 1];
        pixels[p] = table[((states << 4) & 0xff0) | (first & 15)];
        pixels[p + 1] = table[((states >> 4) & 0xff0) | (first >> 4)];
        pixels[p + 2] = table[((states >> 12) & 0xff0) | (second & 15)];
        pixels[p + 3] = table[((states >> 20) & 0xff0) | (second >> 4)];
      }
    }
  }

  /** @param {Uint8Array[]} layers @param {number} firstLayer has bit 0 of the states */
  #assembleStates(layers, firstLayer) {
    const words = this.#stateWords.fill(0);
    for (let bit = 0; firstLayer + bit < layers.length; bit++) {
      const plane = layers[firstLayer + bit];
      for (let i = 0; i < plane.length; i++) {
        words[2 * i] |= SPREAD_BITS[plane[i] & 15] << bit;
        words[2 * i + 1] |= SPREAD_BITS[plane[i] >> 4] << bit;
      }
    }
    return words;
  }
}

/**
 * Returns an opaque pixel of {@link SampleImage.pixels}.
 * @param {number} background as 0xRRGGBB
 * @param {number} foreground as 0xRRGGBB
 * @param {number} opacity of `foreground`
 */
function blendPixel(background, foreground, opacity) {
  let pixel = 0xff000000;
  for (const shift of [0, 8, 16]) {
    const [from, to] = [(background >> shift) & 0xff, (foreground >> shift) & 0xff];
    pixel |= Math.round(from + (to - from) * opacity) << (16 - shift);
  }
  return pixel;
}
