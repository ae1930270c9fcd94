package lifeboard.server.registry;

import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import lifeboard.engine.Geometry;
import lifeboard.engine.Life;
import lifeboard.engine.Rect;
import lifeboard.engine.rule.StateColours;
import lifeboard.engine.volume.Axis;
import lifeboard.engine.volume.Slice;
import lifeboard.protocol.BoardPicture;
import lifeboard.protocol.tile.TileExtractor;
import lifeboard.protocol.tile.ViewTile;
import lifeboard.protocol.tile.Viewport;

/**
 * Draws a {@link BoardPicture}. One pixel covers a square of cells whose side is a power of two.
 */
final class PictureRenderer {
  /** Few shades keep a two-state picture at two bits per pixel. */
  private static final int SHADE_COUNT = 3;

  /**
   * A board with a longer side is cropped to its live cells, which could otherwise be invisible.
   */
  private static final int MAX_UNCROPPED_SIDE = 512;

  /**
   * The margin around cropped cells. They are also aligned to it, so that the frame rarely moves.
   */
  private static final int MARGIN_CELLS = 8;

  private final Life life;
  private final Rect area;
  private final int zoom;

  /** {@link #area} in pixels. */
  private final Rect frame;

  /** For each pixel, {@code state * SHADE_COUNT + shade}, or 0 if it is empty. */
  private final int[] colourKeys;

  private PictureRenderer(Life life, int maxSidePixels) {
    this.life = life;
    area = selectArea(life);
    int fittingZoom = 0;
    while (Math.max(
            area.toGridCoordinates(fittingZoom).width(),
            area.toGridCoordinates(fittingZoom).height())
        > maxSidePixels) {
      fittingZoom++;
    }
    zoom = fittingZoom;
    frame = area.toGridCoordinates(zoom);
    colourKeys = new int[frame.width() * frame.height()];
  }

  /** A 3-D board is seen along its z axis, with more distant cells fainter. */
  static BoardPicture renderPicture(Life life, long population, int maxSidePixels) {
    PictureRenderer renderer = new PictureRenderer(life, maxSidePixels);
    if (life.getGeometry().isVolume()) {
      renderer.drawVolume();
    } else {
      renderer.drawPlane();
    }
    return renderer.encodePicture(population);
  }

  private static Rect selectArea(Life life) {
    Geometry geometry = life.getGeometry();
    if (Math.min(geometry.width(), geometry.height()) > 0
        && Math.max(geometry.width(), geometry.height()) <= MAX_UNCROPPED_SIDE) {
      return new Rect(0, 0, geometry.width(), geometry.height());
    }
    Rect bounds = life.computeBounds();
    return Rect.fromCorners(
        addMargin(bounds.x(), -1),
        addMargin(bounds.y(), -1),
        addMargin((long) bounds.x() + bounds.width(), 2) - 1,
        addMargin((long) bounds.y() + bounds.height(), 2) - 1);
  }

  private static int addMargin(long coordinate, int marginCount) {
    return Math.clamp(
        (Math.floorDiv(coordinate, MARGIN_CELLS) + marginCount) * MARGIN_CELLS,
        1 - Geometry.COORDINATE_LIMIT,
        Geometry.COORDINATE_LIMIT - 1);
  }

  private void drawPlane() {
    // Beyond the largest zoom of a tile, several samples share a pixel.
    int tileZoom = Math.min(zoom, Viewport.MAX_ZOOM);
    int shift = zoom - tileZoom;
    Rect samples = area.toGridCoordinates(tileZoom);
    List<Viewport> viewports = List.of(Viewport.createCovering(area, tileZoom));
    for (ViewTile tile :
        TileExtractor.extractTiles(life, life.getRule(), viewports, Map.of()).values()) {
      int left = tile.getKey().x() * ViewTile.SIDE;
      int top = tile.getKey().y() * ViewTile.SIDE;
      int endX = Math.min(left + ViewTile.SIDE, samples.x() + samples.width());
      int endY = Math.min(top + ViewTile.SIDE, samples.y() + samples.height());
      for (int y = Math.max(top, samples.y()); y < endY; y++) {
        for (int x = Math.max(left, samples.x()); x < endX; x++) {
          int shade = tile.getShade(x - left, y - top);
          if (shade > 0) {
            colourKeys[((y >> shift) - frame.y()) * frame.width() + (x >> shift) - frame.x()] =
                tile.getState(x - left, y - top) * SHADE_COUNT
                    + (shade - 1) * SHADE_COUNT / ViewTile.MAX_SHADE;
          }
        }
      }
    }
  }

  private void drawVolume() {
    Geometry geometry = life.getGeometry();
    int wordsPerRow = Math.ceilDiv(geometry.width(), Long.SIZE);
    long[] covered = new long[wordsPerRow * geometry.height()];
    for (int z = 0; z < geometry.depth(); z++) {
      int colourKey = 2 * SHADE_COUNT - 1 - z * SHADE_COUNT / geometry.depth();
      new Slice(Axis.Z, z)
          .createView(geometry, life)
          .forEachBlock(
              area,
              (blockX, blockY, rows) -> {
                int top = blockY * ViewTile.SIDE;
                for (int y = top; y < Math.min(top + ViewTile.SIDE, geometry.height()); y++) {
                  long visible = rows[y - top] & ~covered[y * wordsPerRow + blockX];
                  covered[y * wordsPerRow + blockX] |= visible;
                  for (; visible != 0; visible &= visible - 1) {
                    int x = blockX * ViewTile.SIDE + Long.numberOfTrailingZeros(visible);
                    int pixel = (y >> zoom) * frame.width() + (x >> zoom);
                    colourKeys[pixel] = Math.max(colourKeys[pixel], colourKey);
                  }
                }
              });
    }
  }

  private BoardPicture encodePicture(long population) {
    int[] indexByKey = new int[life.getRule().getStateCount() * SHADE_COUNT];
    List<Integer> usedKeys = new ArrayList<>(List.of(0));
    for (int key : colourKeys) {
      if (key != 0 && indexByKey[key] == 0) {
        indexByKey[key] = usedKeys.size();
        usedKeys.add(key);
      }
    }
    int bitCount = Integer.SIZE - Integer.numberOfLeadingZeros(usedKeys.size() - 1);
    byte[] packed = new byte[Math.ceilDiv(colourKeys.length * bitCount, Byte.SIZE)];
    int offset = 0;
    for (int key : colourKeys) {
      for (int bit = 0; bit < bitCount; bit++, offset++) {
        packed[offset / Byte.SIZE] |= (byte) ((indexByKey[key] >> bit & 1) << (offset % Byte.SIZE));
      }
    }
    return new BoardPicture(
        life.generation(),
        population,
        frame.width(),
        frame.height(),
        bitCount,
        Base64.getEncoder().encodeToString(packed),
        usedKeys.stream().map(key -> computeRgb(key, false)).toList(),
        usedKeys.stream().map(key -> computeRgb(key, true)).toList());
  }

  /** Blends the state's colour with the background. The faintest shade is half opaque. */
  private int computeRgb(int colourKey, boolean isDarkTheme) {
    int background = StateColours.getRgb(life.getRule(), 0, isDarkTheme);
    int foreground = StateColours.getRgb(life.getRule(), colourKey / SHADE_COUNT, isDarkTheme);
    double opacity = 0.5 + 0.5 * (colourKey % SHADE_COUNT) / (SHADE_COUNT - 1);
    int rgb = 0;
    for (int shift = 0; shift < 24; shift += Byte.SIZE) {
      rgb |=
          (int)
                  Math.round(
                      (foreground >> shift & 0xff) * opacity
                          + (background >> shift & 0xff) * (1 - opacity))
              << shift;
    }
    return rgb;
  }
}
