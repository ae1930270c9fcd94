package lifeboard.desktop.canvas;

import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.geom.Area;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.function.Consumer;
import lifeboard.desktop.swing.DevicePixels;
import lifeboard.desktop.swing.Palette;
import lifeboard.engine.Blocks;
import lifeboard.engine.Rect;
import lifeboard.engine.rule.Rule;
import lifeboard.protocol.tile.ViewportTiles;

/**
 * Paints a {@link ViewportTiles} into an image with one pixel per device pixel. It writes the
 * raster directly, row by row, because Java2D is too slow for a full screen of cells. Not
 * thread-safe.
 */
public final class BoardPainter {
  private static final int MIN_GRID_CELL_PIXELS = 5;
  private static final int MAJOR_GRID_INTERVAL_CELLS = 10;

  private final Camera camera;
  private final ColourIndexBuffer colourIndices = new ColourIndexBuffer();
  private final StateColourTable stateColours = new StateColourTable();
  private BufferedImage image = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB);
  private CellIconCache icons = new CellIconCache(CellIconCache.MIN_CELL_PIXELS);
  private final HexagonalGridPainter hexagonalPainter;
  private Rule rule = Rule.CONWAY;
  private ColourMode colourMode = ColourMode.PLAIN;
  private boolean gridVisible = true;

  public BoardPainter(Camera camera) {
    this.camera = camera;
    hexagonalPainter = new HexagonalGridPainter(camera, colourIndices);
  }

  /**
   * Sets the rule that gives the states their colours. The colour mode applies only if it has two
   * states.
   */
  public void setRule(Rule rule) {
    this.rule = rule;
  }

  public void setColourMode(ColourMode colourMode) {
    this.colourMode = colourMode;
  }

  /** Discards the ages and trails, because the next tiles are of other cells. */
  void clearColourHistory() {
    colourIndices.clearHistory();
  }

  /** Hiding the grid also disables the button icons for cells. */
  public void setGridVisible(boolean visible) {
    this.gridVisible = visible;
  }

  /** Returns an image that is valid until the next call. */
  public BufferedImage paintBoard(
      ViewportTiles tiles, long generation, Consumer<OverlayPainter> overlayPainter) {
    if (image.getWidth() != camera.getWidth() || image.getHeight() != camera.getHeight()) {
      image = new BufferedImage(camera.getWidth(), camera.getHeight(), BufferedImage.TYPE_INT_RGB);
    }
    colourIndices.updateIndices(tiles, generation, colourMode, isMultiState());
    int[] colours = createPalette(tiles.getViewport().zoom() > 0);
    boolean isHexagonal = camera.getProjection().isHexagonal();
    boolean useIcons =
        gridVisible && !isHexagonal && camera.getScale() >= CellIconCache.MIN_CELL_PIXELS;
    if (useIcons && !icons.isValidFor((int) camera.getScale())) {
      icons = new CellIconCache((int) camera.getScale());
    }
    Graphics2D g = image.createGraphics();
    if (isHexagonal) {
      hexagonalPainter.paintCells(image, colours, gridVisible);
    } else {
      paintSquareGrid(g, colours, useIcons);
    }
    BorderPainter.paintBorder(g, camera);
    overlayPainter.accept(new OverlayPainter(image, g, camera, rule, useIcons ? icons : null));
    g.dispose();
    return image;
  }

  private boolean isMultiState() {
    return rule.getStateCount() > 2;
  }

  private int[] createPalette(boolean isZoomedOut) {
    if (isMultiState()) {
      return stateColours.getPalette(rule, isZoomedOut);
    }
    return isZoomedOut ? ColourMode.createDensityPalette() : colourMode.createPalette();
  }

  private void paintSquareGrid(Graphics2D g, int[] colours, boolean useIcons) {
    Rectangle board =
        camera
            .toPixelBounds(camera.getGeometry().getExtent())
            .intersection(image.getRaster().getBounds());
    Area outside = new Area(image.getRaster().getBounds());
    outside.subtract(new Area(board));
    g.setColor(Palette.OFF_BOARD);
    g.fill(outside);
    if (useIcons) {
      paintCellIcons(colours);
      paintMajorGridLines(g, board);
    } else if (!board.isEmpty()) {
      paintSamples(colours, board);
    }
  }

  private void paintCellIcons(int[] colours) {
    int[] pixels = DevicePixels.getPixelData(image);
    int width = image.getWidth();
    int cellPixels = icons.cellPixels;
    Rect visible = camera.getVisibleArea();
    int[][] iconByColourIndex = new int[colours.length][];
    int[][] rowIcons = new int[visible.width()][];
    int firstPixelX = camera.toPixelX(visible.x());
    for (int y = visible.y(); y < visible.bottom(); y++) {
      for (int i = 0; i < rowIcons.length; i++) {
        int colourIndex = colourIndices.getIndex(visible.x() + i, y);
        if (iconByColourIndex[colourIndex] == null) {
          iconByColourIndex[colourIndex] =
              icons.getPixels(
                  colours[colourIndex],
                  isMultiState()
                      ? rule.isAlive(colourIndex & Blocks.MAX_STATE)
                      : colourMode.isAlive(colourIndex),
                  CellIconCache.getOwner(rule, colourIndex));
        }
        rowIcons[i] = iconByColourIndex[colourIndex];
      }
      int top = camera.toPixelY(y);
      for (int line = Math.max(0, -top);
          line < Math.min(cellPixels, image.getHeight() - top);
          line++) {
        for (int i = 0, left = firstPixelX; i < rowIcons.length; i++, left += cellPixels) {
          int clippedPixels = Math.max(0, -left);
          int length = Math.min(cellPixels, width - left) - clippedPixels;
          System.arraycopy(
              rowIcons[i],
              line * cellPixels + clippedPixels,
              pixels,
              (top + line) * width + left + clippedPixels,
              length);
        }
      }
    }
  }

  /** The lines are painted in the gaps between the cell icons. */
  private void paintMajorGridLines(Graphics2D g, Rectangle board) {
    Rect visible = camera.getVisibleArea();
    g.setColor(Palette.MAJOR_GRID);
    for (int x = visible.x(); x < visible.right(); x++) {
      if (x % MAJOR_GRID_INTERVAL_CELLS == 0) {
        g.fillRect(camera.toPixelX(x) - 1, board.y, 2, board.height);
      }
    }
    for (int y = visible.y(); y < visible.bottom(); y++) {
      if (y % MAJOR_GRID_INTERVAL_CELLS == 0) {
        g.fillRect(board.x, camera.toPixelY(y) - 1, board.width, 2);
      }
    }
  }

  private void paintSamples(int[] colours, Rectangle board) {
    int[] pixels = DevicePixels.getPixelData(image);
    int[] columns = new int[board.width];
    Arrays.setAll(columns, x -> colourIndices.getColumnOffset(camera.toColumn(board.x + x)));
    boolean drawGrid = gridVisible && camera.getScale() >= MIN_GRID_CELL_PIXELS;
    int[] line = new int[board.width];
    int[] gridLine = new int[board.width];
    Arrays.fill(gridLine, Palette.GRID.getRGB());
    int[] majorGridLine = new int[board.width];
    Arrays.fill(majorGridLine, Palette.MAJOR_GRID.getRGB());
    if (drawGrid) {
      drawVerticalGridLines(gridLine, board);
    }
    int sampledRowOffset = Integer.MIN_VALUE;
    for (int y = board.y; y < board.y + board.height; y++) {
      int row = camera.toRow(y);
      if (colourIndices.getRowOffset(row) != sampledRowOffset) {
        sampledRowOffset = colourIndices.getRowOffset(row);
        colourIndices.sampleRow(sampledRowOffset, columns, colours, line);
        if (drawGrid) {
          drawVerticalGridLines(line, board);
        }
      }
      int[] source =
          !drawGrid || camera.toPixelY(row) != y
              ? line
              : row % MAJOR_GRID_INTERVAL_CELLS == 0 ? majorGridLine : gridLine;
      System.arraycopy(source, 0, pixels, y * image.getWidth() + board.x, board.width);
    }
  }

  /** Writes the vertical grid lines into one row of pixels. */
  private void drawVerticalGridLines(int[] line, Rectangle board) {
    int minorColour = Palette.GRID.getRGB();
    int majorColour = Palette.MAJOR_GRID.getRGB();
    int cellPixels = (int) camera.getScale();
    int column = camera.toColumn(board.x);
    for (int x = camera.toPixelX(column) - board.x; x < line.length; x += cellPixels, column++) {
      if (x >= 0) {
        line[x] = column % MAJOR_GRID_INTERVAL_CELLS == 0 ? majorColour : minorColour;
      }
    }
  }
}
