import { getSpriteMargin, SymbolSprites } from "./colour-symbols.js";
import {
  expandArea,
  getCentre,
  getExtent,
  intersect,
  roundArea,
  scaleArea,
  toGridArea,
  wrapCell,
} from "./geometry.js";
import { formatRgb, getPalette, parseRgb } from "./palette.js";
import { getAbsoluteCells } from "./pattern.js";
import { SampleImage } from "./sample-image.js";

/** @import {Camera} from "./camera.js" */
/** @import {Pattern} from "./pattern.js" */
/** @import {BoardEditor} from "./board-editor.js" */
/** @import {Area, Status} from "./messages.js" */
/** @import {TileBuffer} from "./tile-buffer.js" */
/** @import {Replica} from "./replica.js" */

/** The grid is hidden for cells smaller than this, in CSS pixels. */
const MIN_GRID_CELL_SIZE_PX = 6;
const MAJOR_GRID_INTERVAL = 10;

/** Smaller cells have no room for their colour's symbol, in CSS pixels. */
const MIN_SYMBOL_CELL_SIZE_PX = 14;

/** In a fainter shade, the owners' colours cannot be told apart. */
const MIN_OWNER_SHADE = 9;

/** While there are at most this many non-empty samples, each is drawn at least MIN_DOT_SIZE_PX wide. */
const MAX_DOT_COUNT = 3000;
const MIN_DOT_SIZE_PX = 3;

/** Draws the board on a canvas, in the colours of the style sheet or of the rule's states. */
export class BoardRenderer {
  #context;
  #camera;
  #style;
  #symbolSprites = new SymbolSprites();
  #sampleImage = new SampleImage();
  /** An offscreen canvas for the sample image, which is scaled onto the board. */
  #sampleContext = getContext2d(document.createElement("canvas"));

  /** @param {HTMLCanvasElement} canvas @param {Camera} camera */
  constructor(canvas, camera) {
    this.#context = getContext2d(canvas);
    this.#camera = camera;
    this.#style = getComputedStyle(canvas);
  }

  /** @param {Replica} replica @param {BoardEditor} editor */
  render(replica, editor) {
    const { status, tileBuffer } = replica;
    const ownColour = status.colours ? `player-${replica.getOwnColour()}` : undefined;
    const camera = this.#camera;
    const context = this.#context;
    setCanvasSize(context.canvas, camera);
    this.#drawCells(tileBuffer, status);
    const palette = getPalette(status);
    if (status.colours && palette) this.#drawSymbols(tileBuffer, palette);
    context.globalAlpha = 0.5;
    for (const pattern of editor.pendingEdits)
      this.#drawPattern(pattern, status, ownColour ?? "live");
    context.globalAlpha = 0.85;
    this.#drawPattern(editor.visibleDraft, status, ownColour ?? "draft");
    if (editor.stroke) {
      const colour = editor.isDraftMode ? "draft" : "live";
      this.#drawPattern(editor.stroke.toPattern(), status, ownColour ?? colour);
    }
    context.globalAlpha = 1;
    if (camera.cellSize >= MIN_GRID_CELL_SIZE_PX * camera.pixelRatio) this.#drawGrid();
    this.#drawOutline(getExtent(status), "major-grid", status.edges !== "dead");
    if (editor.visibleDraft.cells.length > 0)
      this.#drawOutline(expandArea(editor.visibleDraft.area, 0.4), "draft", true);
    if (editor.cursor && camera.isCellSelectable)
      this.#drawOutline({ ...editor.cursor, width: 1, height: 1 }, "cursor", false);
  }

  /** @param {TileBuffer} tileBuffer @param {number[]} palette */
  #drawSymbols(tileBuffer, palette) {
    const camera = this.#camera;
    if (tileBuffer.zoom || camera.cellSize < MIN_SYMBOL_CELL_SIZE_PX * camera.pixelRatio) return;
    const { cellSize } = camera;
    const origin = expandArea(
      camera.toPixelArea({ x: 0, y: 0, width: 1, height: 1 }),
      -getSpriteMargin(cellSize),
    );
    const sprites = this.#symbolSprites.getSprites(palette, cellSize);
    for (const { x, y, state } of tileBuffer.findSamples(camera.getVisibleArea())) {
      if (sprites[state])
        this.#context.drawImage(sprites[state], origin.x + x * cellSize, origin.y + y * cellSize);
    }
  }

  /** Paints every pixel of the canvas. @param {TileBuffer} tileBuffer @param {Status} status */
  #drawCells(tileBuffer, status) {
    const camera = this.#camera;
    const context = this.#context;
    const cellsPerSample = 2 ** tileBuffer.zoom;
    const visibleArea = camera.getVisibleArea();
    // Just after zooming out, the buffer covers only a small part of the visible area.
    const sampleArea = intersect(toGridArea(visibleArea, cellsPerSample), tileBuffer.area);
    const canvasArea = { x: 0, y: 0, width: camera.width, height: camera.height };
    const board = intersect(roundArea(camera.toPixelArea(visibleArea)), canvasArea);
    const covered = intersect(
      roundArea(camera.toPixelArea(scaleArea(sampleArea, cellsPerSample))),
      board,
    );
    this.#fillUnlessCovered(canvasArea, board, "off-board");
    this.#fillUnlessCovered(board, covered, "dead");
    if (covered.width === 0 || covered.height === 0) return;

    const image = this.#sampleImage;
    const dead = parseRgb(this.#getColour("dead"));
    image.update(tileBuffer, sampleArea, {
      dead,
      states: getPalette(status) ?? [dead, parseRgb(this.#getColour("live"))],
      minShade: status.colours ? MIN_OWNER_SHADE : 0,
    });
    const sampleSize = cellsPerSample * camera.cellSize;
    const target = camera.toPixelArea(scaleArea(image.area, cellsPerSample));
    context.save();
    context.beginPath();
    context.rect(covered.x, covered.y, covered.width, covered.height);
    context.clip();
    setCanvasSize(this.#sampleContext.canvas, image.area);
    this.#sampleContext.putImageData(image.imageData, 0, 0);
    // Without smoothing, samples of one or two pixels cause moiré patterns. It takes longer
    // than the rest of a frame if there is no GPU, so a running board does without.
    context.imageSmoothingEnabled = sampleSize < 2 && !status.running;
    context.drawImage(this.#sampleContext.canvas, target.x, target.y, target.width, target.height);
    if (sampleSize < MIN_DOT_SIZE_PX * camera.pixelRatio)
      this.#drawDots(tileBuffer, sampleArea, getPalette(status));
    context.restore();
  }

  /** @param {Area} area in pixels @param {Area} cover lies within it @param {string} colour */
  #fillUnlessCovered(area, cover, colour) {
    if (cover.width === area.width && cover.height === area.height) return;
    this.#context.fillStyle = this.#getColour(colour);
    this.#context.fillRect(area.x, area.y, area.width, area.height);
  }

  /**
   * Enlarges samples that are too small or too faint to see, so that a sparse board is not blank.
   * @param {TileBuffer} tileBuffer
   * @param {Area} sampleArea
   * @param {number[] | undefined} palette
   */
  #drawDots(tileBuffer, sampleArea, palette) {
    const dotSize = Math.round(MIN_DOT_SIZE_PX * this.#camera.pixelRatio);
    this.#context.fillStyle = this.#getColour("live");
    for (const { x, y, state } of tileBuffer.findSamples(sampleArea, MAX_DOT_COUNT)) {
      if (palette) this.#context.fillStyle = formatRgb(palette[state] ?? palette[1]);
      const sample = scaleArea({ x, y, width: 1, height: 1 }, 2 ** tileBuffer.zoom);
      const centre = getCentre(this.#camera.toPixelArea(sample));
      this.#context.fillRect(
        Math.round(centre.x - dotSize / 2),
        Math.round(centre.y - dotSize / 2),
        dotSize,
        dotSize,
      );
    }
  }

  /** @param {Pattern} pattern @param {Status} board @param {string} colour */
  #drawPattern(pattern, board, colour) {
    const palette = board.colours ? undefined : getPalette(board);
    let currentState = -1;
    for (const { state = 1, ...cell } of getAbsoluteCells(pattern)) {
      if (state !== currentState) {
        this.#context.fillStyle =
          state > 1 && palette?.[state] !== undefined
            ? formatRgb(palette[state])
            : this.#getColour(state === 0 ? "dead" : colour);
        currentState = state;
      }
      const { x, y } = wrapCell(board, cell);
      this.#fillCells({ x, y, width: 1, height: 1 });
    }
  }

  #drawGrid() {
    const cells = this.#camera.getVisibleArea();
    const { x, y, width, height } = this.#camera.toPixelArea(cells);
    const { cellSize, pixelRatio } = this.#camera;
    const lineWidth = Math.max(1, Math.floor(pixelRatio / 1.5));
    for (const interval of [1, MAJOR_GRID_INTERVAL]) {
      this.#context.fillStyle = this.#getColour(interval === 1 ? "grid" : "major-grid");
      for (let i = 0; i < cells.width; i++) {
        if ((cells.x + i) % interval === 0)
          this.#context.fillRect(x + i * cellSize, y, lineWidth, height);
      }
      for (let i = 0; i < cells.height; i++) {
        if ((cells.y + i) % interval === 0)
          this.#context.fillRect(x, y + i * cellSize, width, lineWidth);
      }
    }
  }

  /**
   * Draws a rectangle just outside `cells`.
   * @param {Area} cells
   * @param {string} colour
   * @param {boolean} dashed
   */
  #drawOutline(cells, colour, dashed) {
    const { x, y, width, height } = this.#toClippedPixelArea(cells);
    const lineWidth = Math.round(2 * this.#camera.pixelRatio);
    this.#context.strokeStyle = this.#getColour(colour);
    this.#context.lineWidth = lineWidth;
    this.#context.setLineDash(dashed ? [3 * lineWidth, 2 * lineWidth] : []);
    if (width && height)
      this.#context.strokeRect(
        x - lineWidth / 2,
        y - lineWidth / 2,
        width + lineWidth,
        height + lineWidth,
      );
  }

  /** @param {Area} cells */
  #fillCells(cells) {
    const { x, y, width, height } = this.#toClippedPixelArea(cells);
    if (width && height) this.#context.fillRect(x, y, Math.max(1, width), Math.max(1, height));
  }

  /**
   * Clips to near the canvas, whose float coordinates lose precision far outside it.
   * @param {Area} cells
   */
  #toClippedPixelArea(cells) {
    const { width, height } = this.#camera;
    return intersect(
      this.#camera.toPixelArea(cells),
      expandArea({ x: 0, y: 0, width, height }, 20),
    );
  }

  /** @param {string} name */
  #getColour(name) {
    return this.#style.getPropertyValue(`--${name}`);
  }
}

/** @param {HTMLCanvasElement} canvas */
function getContext2d(canvas) {
  const context = canvas.getContext("2d", { alpha: false });
  if (!context) throw new Error("This browser does not support 2D canvas");
  return context;
}

/**
 * Setting a canvas's size is slow, even if the value is unchanged.
 * @param {HTMLCanvasElement} canvas
 * @param {{width: number, height: number}} size
 */
function setCanvasSize(canvas, { width, height }) {
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
}
