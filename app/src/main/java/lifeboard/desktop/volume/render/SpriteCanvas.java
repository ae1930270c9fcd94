package lifeboard.desktop.volume.render;

import java.awt.image.BufferedImage;
import java.util.Arrays;
import lifeboard.desktop.swing.DevicePixels;

/**
 * An image on which sprites are drawn from front to back. One bit per pixel records whether it is
 * covered, so each pixel is written once, and a hidden row of a sprite costs a word operation.
 */
final class SpriteCanvas {
  private final BufferedImage image;
  private final int[] pixels;
  private final int width;
  private final int height;
  private final int wordsPerRow;
  private final long[] coverage;

  SpriteCanvas(int width, int height) {
    this.width = width;
    this.height = height;
    image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
    pixels = DevicePixels.getPixelData(image);
    wordsPerRow = width / Long.SIZE + 1;
    coverage = new long[wordsPerRow * height];
  }

  BufferedImage getImage() {
    return image;
  }

  /** Fills the image, and marks only the bits beyond its right edge as covered. */
  void clear(int backgroundRgb) {
    Arrays.fill(pixels, backgroundRgb);
    Arrays.fill(coverage, 0);
    for (int y = 1; y <= height; y++) {
      coverage[y * wordsPerRow - 1] = -1L << width;
    }
  }

  /**
   * Draws {@code sprite} behind the earlier ones.
   *
   * @param colours has the colour of each surface, from index {@code colourOffset}
   */
  void drawBehind(CubeSprite sprite, int left, int top, int[] colours, int colourOffset) {
    int firstRow = Math.max(0, -top);
    int endRow = Math.min(sprite.side, height - top);
    // Each word of the sprite overlaps at most two words of the coverage.
    for (int spriteWord = 0; spriteWord < sprite.wordsPerRow; spriteWord++) {
      int startX = left + spriteWord * Long.SIZE;
      int endX = Math.min(Math.min(startX + Long.SIZE, left + sprite.side), width);
      for (int x = Math.max(0, startX) & -Long.SIZE; x < endX; x += Long.SIZE) {
        int leftShift = Math.max(0, startX - x);
        int rightShift = Math.max(0, x - startX);
        for (int row = firstRow; row < endRow; row++) {
          int index = (top + row) * wordsPerRow + (x >> 6);
          long mask = sprite.mask[row * sprite.wordsPerRow + spriteWord];
          long visible = mask << leftShift >>> rightShift & ~coverage[index];
          if (visible != 0) {
            coverage[index] |= visible;
            int pixelIndex = (top + row) * width + x;
            int surfaceIndex = row * sprite.side + x - left;
            for (; visible != 0; visible &= visible - 1) {
              int bit = Long.numberOfTrailingZeros(visible);
              pixels[pixelIndex + bit] =
                  colours[colourOffset + sprite.surfaces[surfaceIndex + bit]];
            }
          }
        }
      }
    }
  }
}
