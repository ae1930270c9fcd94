// Draws the pictures of docs/protocol.md#groups.

/** @import {BoardPicture} from "./messages.js" */

/**
 * Gives the canvas one pixel for each of the picture's. Its style scales it.
 * @param {HTMLCanvasElement} canvas
 * @param {BoardPicture} picture
 */
export function drawPicture(canvas, { width, height, bits, pixels, light, dark }) {
  const palette = matchMedia("(prefers-color-scheme: dark)").matches ? dark : light;
  const packed = atob(pixels);
  const image = new ImageData(width, height);
  const rgba = new DataView(image.data.buffer);
  for (let pixel = 0, offset = 0; pixel < width * height; pixel++) {
    let index = 0;
    for (let bit = 0; bit < bits; bit++, offset++)
      index |= ((packed.charCodeAt(offset >> 3) >> (offset & 7)) & 1) << bit;
    rgba.setInt32(4 * pixel, ((palette[index] ?? 0) << 8) | 0xff);
  }
  Object.assign(canvas, { width, height }).getContext("2d")?.putImageData(image, 0, 0);
}
