package lifeboard.protocol.edit;

import java.util.List;
import java.util.function.LongSupplier;
import lifeboard.engine.BlockSource;
import lifeboard.engine.Cells;
import lifeboard.engine.Geometry;
import lifeboard.engine.Life;
import lifeboard.engine.Rect;
import lifeboard.engine.Topology;
import lifeboard.protocol.Command;

/**
 * Detects an edit of an area that overwrites more than half of a board's live cells. The server
 * flags such an edit, and the window asks for confirmation.
 */
public final class DestructiveEdits {
  /** An erase or XOR paste of fewer live cells is an ordinary stroke, even on a sparse board. */
  private static final int MIN_ERASED_CELLS = 20;

  private final Geometry geometry;
  private final Rect knownArea;
  private final BlockSource knownCells;
  private final LongSupplier population;

  /**
   * @param knownCells the board's live cells in {@code knownArea}
   * @param population counts the live cells of the whole board; called only when needed
   */
  public DestructiveEdits(
      Geometry geometry, Rect knownArea, BlockSource knownCells, LongSupplier population) {
    this.geometry = geometry;
    this.knownArea = knownArea;
    this.knownCells = knownCells;
    this.population = population;
  }

  /**
   * Returns whether {@code edit} is destructive for some state of the cells outside {@code
   * knownArea}. The result is exact if {@code knownArea} is the whole board.
   *
   * @throws lifeboard.engine.OffBoardException if a live cell of an erase or XOR paste is outside
   *     the board
   */
  public boolean isDestructive(Command.Edit edit) {
    long overwrittenCount =
        switch (edit) {
          case Command.Alter alter -> countOverwrittenCells(alter);
          case Command.Paste paste -> countOverwrittenCells(paste);
          default -> 0;
        };
    return overwrittenCount > 0 && overwrittenCount > population.getAsLong() / 2;
  }

  /** For a 3-D board: returns whether {@code plan}, which is not applied yet, erases that many. */
  public static boolean isDestructive(Command.Edit edit, EditPlan plan, Life volume) {
    boolean overwrites =
        switch (edit) {
          case Command.Paste paste -> paste.getModeOrDefault() != Command.Paste.Mode.ADD;
          case Command.Alter alter ->
              switch (alter.op()) {
                case CLEAR, CLEAR_OUTSIDE, INVERT, RANDOM -> true;
                case MOVE, FLIP_X, FLIP_Y, TURN_RIGHT, TURN_LEFT -> false;
              };
          default -> false;
        };
    long erasedCount =
        overwrites && plan instanceof EditPlan.Patch patch
            ? patch.delta().readStatesFrom(volume).getPopulation()
            : 0;
    return erasedCount >= MIN_ERASED_CELLS && erasedCount > volume.population() / 2;
  }

  private long countOverwrittenCells(Command.Alter alter) {
    Topology topology = geometry.getTopology();
    List<Rect> areas = topology.mapArea(topology.clipSelection(alter.area()));
    return switch (alter.op()) {
      case CLEAR, INVERT, RANDOM -> countKnownCells(areas) + countMaxUnknownCells(areas);
      case CLEAR_OUTSIDE -> population.getAsLong() - countKnownCells(areas);
      case MOVE, FLIP_X, FLIP_Y, TURN_RIGHT, TURN_LEFT -> 0;
    };
  }

  private long countOverwrittenCells(Command.Paste paste) {
    return switch (paste.getModeOrDefault()) {
      case ADD -> 0;
      case REPLACE -> {
        List<Rect> areas = mapBounds(paste);
        yield countKnownCells(areas) + countMaxUnknownCells(areas);
      }
      case ERASE, XOR -> {
        Cells pasted = geometry.getTopology().mapCells(paste.rle(), paste.x(), paste.y());
        long erasedCount =
            pasted.readStatesFrom(knownCells).getPopulation()
                + Math.min(pasted.getPopulation(), countMaxUnknownCells(mapBounds(paste)));
        yield erasedCount < MIN_ERASED_CELLS ? 0 : erasedCount;
      }
    };
  }

  private List<Rect> mapBounds(Command.Paste paste) {
    return geometry.getTopology().mapArea(paste.rle().getBounds(), paste.x(), paste.y());
  }

  private long countKnownCells(List<Rect> areas) {
    return areas.stream()
        .mapToLong(area -> knownCells.countCells(area.intersection(knownArea)))
        .sum();
  }

  /** Returns an upper bound on the live cells in {@code areas} but outside {@code knownArea}. */
  private long countMaxUnknownCells(List<Rect> areas) {
    long unknownCellCount =
        areas.stream().mapToLong(area -> area.area() - area.intersection(knownArea).area()).sum();
    return unknownCellCount == 0
        ? 0
        : Math.min(unknownCellCount, population.getAsLong() - countKnownCells(List.of(knownArea)));
  }
}
