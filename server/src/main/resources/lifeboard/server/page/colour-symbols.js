/**
 * A shape for each owner's colour, so that colours can be told apart without their hue. Each is an
 * SVG path about 2 wide around the origin. The desktop window has the same shapes.
 */
const SYMBOL_PATHS = [
  "M-.85 0a.85 .85 0 0 0 1.7 0a.85 .85 0 0 0-1.7 0",
  "M0-1L1 .8H-1Z",
  "M-1.1-.25h2.2v.5h-2.2ZM-.25-1.1h.5v2.2h-.5Z",
  "M-1-.3h2v.6h-2Z",
  "M0-1.1L.8 0L0 1.1L-.8 0Z",
  "M-.3-1h.6v2h-.6Z",
  "M0 1L1-.8H-1Z",
  "M-.6-.95L.95 .6L.6 .95L-.95-.6ZM.95-.6L-.6 .95L-.95 .6L.6-.95Z",
];

/** Half of a symbol's width, as a fraction of the cell's. */
const RADIUS = 0.25;

/** @type {Path2D[] | undefined} */
let symbols;

/**
 * Draws the symbol of a cell, unless it has no owner.
 * @param {OffscreenCanvasRenderingContext2D} context
 * @param {number} state of a board with colours
 * @param {number} rgb the colour that the cell is filled with
 * @param {{x: number, y: number, width: number}} cell in pixels
 */
function fillColourSymbol(context, state, rgb, { x, y, width }) {
  if (state <= 1) return;
  symbols ??= SYMBOL_PATHS.map((path) => new Path2D(path));
  const brightness = 299 * (rgb >> 16) + 587 * ((rgb >> 8) & 0xff) + 114 * (rgb & 0xff);
  context.fillStyle = brightness > 140_000 ? "#000c" : "#fffc";
  context.setTransform(RADIUS * width, 0, 0, RADIUS * width, x + width / 2, y + width / 2);
  context.fill(symbols[state >> 2]);
  context.resetTransform();
}

/** Returns the pixels between a cell's edge and its sprite. @param {number} cellSize in pixels */
export function getSpriteMargin(cellSize) {
  return Math.floor(cellSize * (0.5 - 1.1 * RADIUS));
}

/** An image of each state's symbol, which is faster to draw than its path. */
export class SymbolSprites {
  /** @type {(ImageBitmap | undefined)[]} */
  #sprites = [];
  #key = "";

  /**
   * Returns the images by state. A state without an owner has none.
   * @param {number[]} palette
   * @param {number} cellSize in pixels
   */
  getSprites(palette, cellSize) {
    const key = `${cellSize} ${palette}`;
    if (key !== this.#key) {
      this.#key = key;
      for (const sprite of this.#sprites) sprite?.close();
      const margin = getSpriteMargin(cellSize);
      const canvas = new OffscreenCanvas(cellSize - 2 * margin, cellSize - 2 * margin);
      const context = canvas.getContext("2d");
      this.#sprites = palette.map((rgb, state) => {
        if (state <= 1 || !context) return undefined;
        fillColourSymbol(context, state, rgb, { x: -margin, y: -margin, width: cellSize });
        return canvas.transferToImageBitmap();
      });
    }
    return this.#sprites;
  }
}
