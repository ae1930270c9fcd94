package lifeboard.desktop.canvas;

import static java.util.Objects.requireNonNull;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import lifeboard.desktop.model.Areas;
import lifeboard.desktop.swing.CellProjection;
import lifeboard.desktop.swing.Palette;
import lifeboard.engine.BlockSource;
import lifeboard.engine.Cells;
import lifeboard.engine.Geometry;
import lifeboard.engine.Isometry;
import lifeboard.engine.Rect;
import lifeboard.engine.Topology;
import lifeboard.engine.rule.ColouredRule;
import lifeboard.engine.rule.Rule;
import lifeboard.protocol.tile.ViewportTiles;
import org.jspecify.annotations.Nullable;

/** Draws in cell coordinates on top of a painted board. */
public final class OverlayPainter {
  private static final double FLOATING_CELL_OPACITY = 0.8;
  private static final int MIN_CORNER_MARK_CELL_PIXELS = 7;

  private final BufferedImage image;
  private final Graphics2D graphics;
  private final Camera camera;
  private final Rule rule;
  private final @Nullable CellIconCache icons;

  /**
   * @param icons null unless cells are painted as buttons at the camera's scale
   */
  OverlayPainter(
      BufferedImage image,
      Graphics2D graphics,
      Camera camera,
      Rule rule,
      @Nullable CellIconCache icons) {
    this.image = image;
    this.graphics = graphics;
    this.camera = camera;
    this.rule = rule;
    this.icons = icons;
  }

  /**
   * Renders {@code area} of an empty board, with {@code drawing} on top, into a square image.
   * Callable from any thread.
   */
  public static BufferedImage renderThumbnail(
      Geometry geometry, Rule rule, Rect area, int sidePixels, Consumer<OverlayPainter> drawing) {
    Camera camera = new Camera();
    camera.setGeometry(geometry);
    camera.setHexagonal(rule.isHexagonal());
    camera.setViewSize(sidePixels, sidePixels);
    camera.fitArea(area);
    BoardPainter painter = new BoardPainter(camera);
    painter.setRule(rule);
    return painter.paintBoard(ViewportTiles.NONE, 0, drawing);
  }

  /** Highlights a cell that has {@code state}, if cells are large enough. */
  public void drawHoveredCell(int x, int y, int state) {
    if (icons != null) {
      drawCellIcon(x, y, state, CellIconCache.ButtonState.HOVERED);
    } else if (hasLargeHexagons()) {
      tintCells(Cells.of(x, y), state == 0 ? Palette.LIVE_CELL : Color.WHITE, 0.25);
    }
  }

  /** Draws cells in their predicted states, regardless of their states on the board. */
  public void drawPendingCells(Cells cells) {
    drawPredictedCells(cells, state -> state);
  }

  /** Like {@link #drawPendingCells}, for cells that are predicted to have state 0. */
  public void drawErasedCells(Cells cells) {
    drawPredictedCells(cells, _ -> 0);
  }

  /** Draws cells in the colours of their states. */
  public void drawCells(Cells cells) {
    paintByState(
        cells, 0, 0, camera.getVisibleArea(), 1, state -> Palette.getStateColour(rule, state));
  }

  /**
   * Draws cells that are not on the board, translated by {@code dx}, {@code dy} and clipped to
   * {@code clip}. With a multi-state rule they have their states' colours, and {@code colour}
   * outlines them.
   */
  public void drawFloatingCells(Cells cells, int dx, int dy, Rect clip, Color colour) {
    Rect area = clip.intersection(camera.getCanvasArea());
    if (icons != null || hasLargeHexagons()) {
      setAntialiasing(true);
      forEachCell(cells, dx, dy, area, (x, y, state) -> drawFloatingCell(x, y, state, colour));
      setAntialiasing(false);
    } else if (!showsStates(cells.getMaxState())) {
      new CellTintPainter(image, camera, colour, FLOATING_CELL_OPACITY)
          .tintCells(cells, dx, dy, area);
    } else {
      paintByState(
          cells,
          dx,
          dy,
          area,
          FLOATING_CELL_OPACITY,
          state -> showsStates(state) ? Palette.getStateColour(rule, state) : colour);
      drawOutline(Areas.translate(cells.getBounds(), dx, dy).intersection(clip), colour, 0);
    }
  }

  /**
   * Like {@link #drawFloatingCells}, where the cells would land: across joined edges, and twisted
   * by them.
   */
  public void drawFloatingCellsOnBoard(Cells cells, int dx, int dy, Color colour) {
    Rect bounds = Areas.translate(cells.getBounds(), dx, dy);
    for (Topology.Part part : camera.getGeometry().getTopology().findParts(bounds)) {
      Isometry toBoard = part.toBoard();
      Isometry placement =
          new Isometry(
              toBoard.swapsAxes(),
              toBoard.xSign(),
              toBoard.ySign(),
              toBoard.mapX(dx, dy),
              toBoard.mapY(dx, dy));
      Rect visible = camera.clipNearCanvas(part.boardArea());
      if (!placement.swapsAxes() && placement.xSign() > 0 && placement.ySign() > 0) {
        drawFloatingCells(
            cells, (int) placement.dx(), (int) placement.dy(), part.boardArea(), colour);
      } else if (!visible.isEmpty()) {
        Cells landed = placement.mapCells(Cells.copyOf(cells, placement.invert().mapArea(visible)));
        drawFloatingCells(landed, 0, 0, visible, colour);
      }
    }
  }

  /** Blends {@code colour} into cells, with an {@code opacity} from 0 to 1. */
  public void tintCells(Cells cells, Color colour, double opacity) {
    new CellTintPainter(image, camera, colour, opacity)
        .tintCells(cells, 0, 0, camera.getVisibleArea());
  }

  /**
   * Fills the top left or else the bottom right corner of square {@code cells}. Cells that are too
   * small for that are tinted as a whole, unless they are among {@code liveCells}.
   */
  public void drawCornerMarks(
      BlockSource cells, BlockSource liveCells, boolean isTopLeft, Color colour) {
    Rect area = camera.getVisibleArea();
    Cells markedCells = Cells.copyOf(cells, area);
    int cellPixels = (int) camera.getScale();
    if (cellPixels < MIN_CORNER_MARK_CELL_PIXELS) {
      tintCells(markedCells.subtract(Cells.copyOf(liveCells, area)), colour, 0.6);
      return;
    }
    int inset = Math.max(1, cellPixels / 8);
    int side = cellPixels / 3 + 1;
    int offset = isTopLeft ? inset : cellPixels - side - inset + 1;
    CellTintPainter painter = new CellTintPainter(image, camera, colour, 1);
    forEachCell(
        markedCells,
        0,
        0,
        area,
        (x, y, _) ->
            painter.tintRectangle(
                new Rectangle(
                    camera.toPixelX(x) + offset, camera.toPixelY(y) + offset, side, side)));
  }

  /** Blends the background colour into everything painted so far. */
  public void dimImage(double opacity) {
    new CellTintPainter(image, camera, Palette.DEAD_CELL, opacity)
        .tintRectangle(image.getRaster().getBounds());
  }

  /** Outlines {@code area}, and tints its interior with {@code opacity}. */
  public void drawOutline(Rect area, Color colour, double opacity) {
    if (area.isEmpty()) {
      return;
    }
    if (camera.getProjection().isHexagonal()) {
      drawHexagonalOutline(camera.clipNearCanvas(area), colour, opacity);
    } else {
      drawBox(camera.toPixelBounds(area), colour, opacity);
    }
  }

  /**
   * Like {@link #drawOutline}, for the parts of the board that {@code area} covers across joined
   * edges.
   */
  public void drawOutlineOnBoard(Rect area, Color colour, double opacity) {
    camera
        .getGeometry()
        .getTopology()
        .mapArea(area)
        .forEach(part -> drawOutline(part, colour, opacity));
  }

  /**
   * Outlines what {@code viewCamera} shows of the board, as a rectangle of at least {@code
   * minSidePixels}.
   */
  public void drawViewOutline(Camera viewCamera, int minSidePixels, Color colour, double opacity) {
    CellProjection projection = camera.getProjection();
    Rectangle2D view =
        viewCamera
            .getPlaneBounds()
            .createIntersection(projection.toPlaneBounds(camera.getGeometry().getExtent()));
    Rectangle box = projection.toPixelBounds(view);
    box.grow(
        Math.max(0, minSidePixels - box.width) / 2, Math.max(0, minSidePixels - box.height) / 2);
    drawBox(box, colour, opacity);
  }

  private void drawHexagonalOutline(Rect area, Color colour, double opacity) {
    if (area.isEmpty()) {
      return;
    }
    Shape outline = camera.getProjection().createOutline(area);
    if (opacity > 0) {
      graphics.setColor(Palette.withOpacity(colour, opacity));
      graphics.fill(outline);
    }
    graphics.setStroke(
        new BasicStroke(getLineWidth(), BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND));
    graphics.setColor(colour);
    setAntialiasing(true);
    graphics.draw(outline);
    setAntialiasing(false);
  }

  private int getLineWidth() {
    return Math.max(2, camera.getHeight() / 400);
  }

  private void drawBox(Rectangle box, Color colour, double opacity) {
    int lineWidth = getLineWidth();
    if (opacity > 0) {
      new CellTintPainter(image, camera, colour, opacity).tintRectangle(box);
    }
    box.grow(lineWidth / 2, lineWidth / 2);
    graphics.setColor(colour);
    graphics.fillRect(box.x, box.y, box.width, lineWidth);
    graphics.fillRect(box.x, box.y + box.height - lineWidth, box.width, lineWidth);
    graphics.fillRect(box.x, box.y, lineWidth, box.height);
    graphics.fillRect(box.x + box.width - lineWidth, box.y, lineWidth, box.height);
  }

  private void drawPredictedCells(Cells cells, IntUnaryOperator toState) {
    Rect area = camera.getVisibleArea();
    if (icons != null) {
      forEachCell(
          cells,
          0,
          0,
          area,
          (x, y, state) ->
              drawCellIcon(x, y, toState.applyAsInt(state), CellIconCache.ButtonState.PRESSED));
    } else {
      paintByState(
          cells,
          0,
          0,
          area,
          1,
          state ->
              Palette.blendColours(
                  Palette.getStateColour(rule, toState.applyAsInt(state)),
                  Palette.DEAD_CELL,
                  0.25));
    }
  }

  private void paintByState(
      Cells cells, int dx, int dy, Rect area, double opacity, IntFunction<Color> toColour) {
    CellTintPainter painter = new CellTintPainter(image, camera, toColour.apply(1), opacity);
    if (cells.getMaxState() <= 1) {
      painter.tintCells(cells, dx, dy, area);
    } else {
      int[] colours =
          IntStream.rangeClosed(0, cells.getMaxState())
              .map(state -> toColour.apply(state).getRGB())
              .toArray();
      painter.tintCellsByState(cells, dx, dy, area, state -> colours[state]);
    }
  }

  private void drawFloatingCell(int x, int y, int state, Color colour) {
    graphics.setColor(colour);
    // Smaller than the cell, so that a live cell underneath stays visible.
    graphics.fill(createCellShape(x, y, 1 / 7.0));
    if (showsStates(state)) {
      graphics.setColor(Palette.DEAD_CELL);
      graphics.fill(createCellShape(x, y, 1 / 5.0));
      graphics.setColor(Palette.getStateColour(rule, state));
      graphics.fill(createCellShape(x, y, 1 / 4.5));
    }
  }

  /** Returns the shape of a cell without {@code insetFraction} of its width on each side. */
  private Shape createCellShape(int x, int y, double insetFraction) {
    if (camera.getProjection().isHexagonal()) {
      return camera.getProjection().createHexagon(x, y, 1 - 2 * insetFraction);
    }
    double inset = camera.getScale() * insetFraction;
    double side = camera.getScale() - 2 * inset;
    return new RoundRectangle2D.Double(
        camera.toPixelX(x) + inset, camera.toPixelY(y) + inset, side, side, side / 3, side / 3);
  }

  /** On a board with colours, a floating cell without an owner gets the colour of its author. */
  private boolean showsStates(int state) {
    return rule instanceof ColouredRule ? state > 1 : rule.getStateCount() > 2;
  }

  private boolean hasLargeHexagons() {
    return camera.getProjection().isHexagonal()
        && camera.getScale() >= CellIconCache.MIN_CELL_PIXELS;
  }

  private void drawCellIcon(int x, int y, int state, CellIconCache.ButtonState buttonState) {
    requireNonNull(icons)
        .getIcon(
            Palette.getStateColour(rule, state),
            rule.isAlive(state),
            CellIconCache.getOwner(rule, state),
            buttonState)
        .paintIcon(null, graphics, camera.toPixelX(x), camera.toPixelY(y));
  }

  private void setAntialiasing(boolean isEnabled) {
    graphics.setRenderingHint(
        RenderingHints.KEY_ANTIALIASING,
        isEnabled ? RenderingHints.VALUE_ANTIALIAS_ON : RenderingHints.VALUE_ANTIALIAS_OFF);
  }

  private static void forEachCell(Cells cells, int dx, int dy, Rect area, CellVisitor visitor) {
    Cells.copyOf(cells, Areas.translate(area, -dx, -dy))
        .forEachStateRun((x, y, length, state) -> {
          for (int i = 0; i < length; i++) {
            visitor.visit(x + i + dx, y + dy, state);
          }
        });
  }

  private interface CellVisitor {
    void visit(int x, int y, int state);
  }
}
