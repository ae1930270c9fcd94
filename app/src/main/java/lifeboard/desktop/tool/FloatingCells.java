package lifeboard.desktop.tool;

import java.awt.Color;
import lifeboard.desktop.canvas.OverlayPainter;
import lifeboard.desktop.model.Areas;
import lifeboard.desktop.swing.Palette;
import lifeboard.engine.Cells;
import lifeboard.engine.Edges;
import lifeboard.engine.Geometry;
import lifeboard.engine.Rect;
import lifeboard.engine.rule.ColouredRule;
import lifeboard.engine.rule.Rule;
import lifeboard.protocol.ClientMessage;
import lifeboard.protocol.Command;
import lifeboard.protocol.Presence;

/** Cells that are not on the board yet, with an offset. Translation takes constant time. */
public record FloatingCells(Cells cells, int dx, int dy) {
  public static final FloatingCells NONE = new FloatingCells(Cells.EMPTY, 0, 0);

  /** A larger population is too slow to process on the Swing thread. */
  private static final int MAX_SMALL_POPULATION = 50_000;

  /** The same limit for sparse patterns, in occupied blocks. */
  private static final int MAX_SMALL_BLOCK_COUNT = 2_000;

  public boolean isEmpty() {
    return cells.isEmpty();
  }

  public Rect getBounds() {
    return Areas.translate(cells.getBounds(), dx, dy);
  }

  /** Whether the board is at least as wide and as high as the cells. */
  public boolean fitsIn(Geometry geometry) {
    Rect board = geometry.getExtent();
    return cells.getBounds().width() <= board.width()
        && cells.getBounds().height() <= board.height();
  }

  /**
   * Returns the presence message for other players: the cells, or only their bounds if there are
   * too many.
   */
  public ClientMessage.Draft toDraftMessage(Geometry geometry) {
    return Presence.CellPreview.canIncludeCells(cells)
        ? ClientMessage.Draft.of(toBoardCells(geometry))
        : new ClientMessage.Draft(getBounds(), null);
  }

  public boolean isLarge() {
    return cells.getPopulation() > MAX_SMALL_POPULATION
        || cells.getBlockCount() > MAX_SMALL_BLOCK_COUNT;
  }

  FloatingCells withCells(Cells shape) {
    return new FloatingCells(shape, dx, dy);
  }

  /** Returns the cells at the offset {@code x}, {@code y}, clamped to dead edges. */
  FloatingCells withOffset(long x, long y, Geometry geometry) {
    Rect bounds = cells.getBounds();
    return new FloatingCells(
        cells,
        clampOffset(x, bounds.x(), bounds.width(), geometry.width(), geometry.edges()),
        clampOffset(y, bounds.y(), bounds.height(), geometry.height(), geometry.edges()));
  }

  FloatingCells translate(int x, int y, Geometry geometry) {
    return withOffset((long) dx + x, (long) dy + y, geometry);
  }

  public Command.Paste toPasteCommand(Command.Paste.Mode mode) {
    return new Command.Paste(dx, dy, cells, mode);
  }

  /** Returns a paste that keeps the cells' colours, if {@code cellRule} has any. */
  Command.Paste toPasteCommand(Command.Paste.Mode mode, Rule cellRule) {
    return toPasteCommand(mode).withRule(cellRule instanceof ColouredRule ? cellRule : null);
  }

  /** Returns the cells in board coordinates. They extend beyond the board if they do not fit. */
  Cells toBoardCells(Geometry geometry) {
    FloatingCells clamped = translate(0, 0, geometry);
    return (fitsIn(geometry) ? geometry : Geometry.UNBOUNDED)
        .getTopology()
        .mapCells(cells, clamped.dx, clamped.dy);
  }

  void paintOverlay(OverlayPainter overlay, Geometry geometry, Color colour) {
    if (!fitsIn(geometry)) {
      overlay.drawFloatingCells(cells, dx, dy, getBounds(), Palette.ERROR);
      return;
    }
    overlay.drawFloatingCellsOnBoard(cells, dx, dy, colour);
  }

  /**
   * A pattern that exactly fills a wrapping axis is aligned too, because that is impractical with a
   * mouse.
   */
  private static int clampOffset(long offset, int start, int length, int size, Edges edges) {
    boolean confined = edges == Edges.DEAD ? length <= size : length == size;
    long first = confined ? 0 : 1 - Geometry.COORDINATE_LIMIT;
    long end = confined ? size : Geometry.COORDINATE_LIMIT;
    return (int) Math.max(first - start, Math.min(end - length - start, offset));
  }
}
