package lifeboard.protocol.edit;

import java.util.List;
import lifeboard.engine.BlockSource;
import lifeboard.engine.Cells;
import lifeboard.engine.Life;
import lifeboard.engine.Rect;

/**
 * The values that an edit wrote, including those that a cell already had. Unlike the edit's delta,
 * they can be applied to a board whose earlier history has changed.
 *
 * @param clearedAreas areas in which every cell but {@code liveCells} is 0 after the edit
 * @param deadCells other cells that are 0 after the edit; their states are not used
 * @param liveCells cells that are nonzero after the edit, with their states
 */
public record CellWrites(List<Rect> clearedAreas, Cells deadCells, Cells liveCells) {
  /** Returns what {@code patch} writes on {@code board}, to which it has not been applied yet. */
  public static CellWrites of(EditPlan.Patch patch, BlockSource board) {
    Cells written = patch.writtenCells();
    Cells liveCells = written.readStatesFrom(board).xor(patch.delta().intersect(written));
    return new CellWrites(patch.writtenAreas(), written.subtract(liveCells), liveCells);
  }

  /** Returns the bounding box of the written cells. */
  public Rect computeBounds() {
    return clearedAreas.stream()
        .reduce(deadCells.getBounds().union(liveCells.getBounds()), Rect::union);
  }

  public int getBlockCount() {
    return deadCells.getBlockCount() + liveCells.getBlockCount();
  }

  /**
   * Returns {@code cells}, a subset of {@code mask}, after the writes to the cells of {@code mask}.
   */
  public Cells applyWithin(Cells mask, Cells cells) {
    Cells result = cells.subtract(cells.readStatesFrom(deadCells));
    if (!clearedAreas.isEmpty()) {
      result = result.subtract(copyAreas(result, clearedAreas));
    }
    return result.union(mask.readStatesFrom(liveCells));
  }

  /** Idempotent, so it can be repeated after a {@code ResourceLimitException}. */
  public void applyTo(Life life) {
    life.erase(deadCells.readStatesFrom(life));
    clearedAreas.forEach(area -> life.erase(Cells.copyOf(life, area)));
    life.add(liveCells);
  }

  /** Takes time linear in the number of areas, of which a 3-D edit has one for each layer. */
  static Cells copyAreas(BlockSource source, List<Rect> areas) {
    if (areas.size() == 1) {
      return Cells.copyOf(source, areas.getFirst());
    }
    Cells.Builder copy = new Cells.Builder(Long.MAX_VALUE);
    areas.forEach(area -> copy.addAll(Cells.copyOf(source, area), 0, 0));
    return copy.build();
  }
}
