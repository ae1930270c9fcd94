package lifeboard.protocol;

import java.util.Base64;
import java.util.BitSet;
import java.util.List;

/**
 * An indexed-colour image of a whole board, which a client can draw without knowing its rule.
 *
 * @param bits the number of bits per pixel
 * @param pixels base64 of each pixel's palette index, in row-major order from the lowest bit.
 * @param light the palette for a light theme, as 0xRRGGBB; index 0 is the background
 * @param dark the palette for a dark theme
 */
public record BoardPicture(
    long generation,
    long population,
    int width,
    int height,
    int bits,
    String pixels,
    List<Integer> light,
    List<Integer> dark) {
  /** Returns each pixel as 0xRRGGBB, in row-major order. */
  public int[] decodeRgb(boolean isDarkTheme) {
    List<Integer> palette = isDarkTheme ? dark : light;
    BitSet packed = BitSet.valueOf(Base64.getDecoder().decode(pixels));
    int[] rgb = new int[width * height];
    for (int pixel = 0; pixel < rgb.length; pixel++) {
      int index = 0;
      for (int bit = 0; bit < bits; bit++) {
        index |= packed.get(pixel * bits + bit) ? 1 << bit : 0;
      }
      rgb[pixel] = palette.get(index);
    }
    return rgb;
  }
}
