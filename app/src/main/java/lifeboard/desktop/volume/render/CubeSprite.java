package lifeboard.desktop.volume.render;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import lifeboard.desktop.swing.DevicePixels;
import lifeboard.engine.volume.Axis;

/**
 * The picture of one cube, which in an orthographic projection is the same at every position. Each
 * pixel has a surface: a {@linkplain #getFaceSurface face} or {@link #EDGE}.
 */
final class CubeSprite {
  static final int EDGE = 3;
  static final int SURFACE_COUNT = 4;

  /** Keeps a lone cell of a large volume visible. */
  private static final double MIN_SIDE_PIXELS = 1.5;

  /** On a smaller cube, edges would hide the faces. */
  private static final double MIN_OUTLINED_SIDE_PIXELS = 7;

  /** The sprite is a square of this many pixels a side, with the cube's centre in its middle. */
  final int side;

  final int wordsPerRow;

  /** One bit for each pixel that the cube covers, in row-major order from the lowest bit. */
  final long[] mask;

  final byte[] surfaces;

  CubeSprite(VolumeProjection projection, int cellsPerSide) {
    double sideCells = Math.max(cellsPerSide, MIN_SIDE_PIXELS / projection.getScale());
    double sidePixels = sideCells * projection.getScale();
    side = 2 * (int) Math.ceil(sidePixels * Math.sqrt(3) / 2) + 1;
    wordsPerRow = Math.ceilDiv(side, Long.SIZE);
    mask = new long[side * wordsPerRow];
    surfaces = new byte[side * side];
    int[] pixels = drawFaces(projection, sideCells, sidePixels >= MIN_OUTLINED_SIDE_PIXELS);
    for (int y = 0; y < side; y++) {
      for (int x = 0; x < side; x++) {
        int surface = (pixels[y * side + x] & 0xff) - 1;
        if (surface >= 0) {
          mask[y * wordsPerRow + x / Long.SIZE] |= 1L << x;
          surfaces[y * side + x] = (byte) surface;
        }
      }
    }
  }

  /** Returns the surface of the visible face that is normal to {@code axis}. */
  static int getFaceSurface(Axis axis) {
    return axis.select(0, 1, 2);
  }

  /** Returns pixels whose blue channel is the surface plus 1, or 0 outside the cube. */
  private int[] drawFaces(VolumeProjection projection, double sideCells, boolean isOutlined) {
    BufferedImage image = new BufferedImage(side, side, BufferedImage.TYPE_INT_RGB);
    Graphics2D g = image.createGraphics();
    g.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
    Vector3 size = Vector3.ONE.multiply(sideCells);
    Vector3 centre = projection.projectPoint(size.multiply(0.5));
    g.translate(side / 2.0 - centre.x(), side / 2.0 - centre.y());
    // Positions are rounded to pixels, so without the outlines neighbours would have gaps.
    for (Axis axis : Axis.values()) {
      g.setColor(new Color(getFaceSurface(axis) + 1));
      g.draw(projection.projectSide(Vector3.ZERO, size, axis, true));
    }
    for (Axis axis : Axis.values()) {
      g.setColor(new Color(getFaceSurface(axis) + 1));
      g.fill(projection.projectSide(Vector3.ZERO, size, axis, true));
    }
    if (isOutlined) {
      g.setColor(new Color(EDGE + 1));
      for (Axis axis : Axis.values()) {
        g.draw(projection.projectSide(Vector3.ZERO, size, axis, true));
      }
    }
    g.dispose();
    return DevicePixels.getPixelData(image);
  }

  /** Returns whether the cube covers the pixel at {@code x}, {@code y} of the sprite. */
  boolean coversPixel(int x, int y) {
    return x >= 0
        && x < side
        && y >= 0
        && y < side
        && (mask[y * wordsPerRow + x / Long.SIZE] >>> x & 1) != 0;
  }

  /** Returns the sprite's left or top pixel if the cube's centre is at {@code centre}. */
  int getStart(double centre) {
    return (int) Math.floor(centre) - side / 2;
  }
}
