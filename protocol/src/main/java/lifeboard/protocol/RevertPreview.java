package lifeboard.protocol;

import lifeboard.engine.Cells;
import lifeboard.engine.Rect;
import org.jspecify.annotations.Nullable;

/**
 * What a {@link Command.Revert} would change.
 *
 * @param generation the generation at which the two boards were compared
 * @param editCount the number of edits that would be reverted
 * @param area the bounding box of the cells that would change
 * @param bornArea the bounding box of the cells that would get a new nonzero state
 * @param born those cells, relative to the top left of {@code bornArea}, because RLE carries no
 *     offset; null, like {@code died}, if no cell or too many cells would change
 */
public record RevertPreview(
    long generation,
    int editCount,
    long bornCount,
    long diedCount,
    Rect area,
    Rect bornArea,
    @Nullable Cells born,
    Rect diedArea,
    @Nullable Cells died) {
  /** Creates a preview from {@code born} and {@code died} in board coordinates. */
  public static RevertPreview of(long generation, int editCount, Cells born, Cells died) {
    Cells changed = born.xor(died);
    boolean includesCells = Presence.CellPreview.canIncludeCells(changed);
    return new RevertPreview(
        generation,
        editCount,
        born.getPopulation(),
        died.getPopulation(),
        changed.getBounds(),
        born.getBounds(),
        includesCells ? born.translateToOrigin() : null,
        died.getBounds(),
        includesCells ? died.translateToOrigin() : null);
  }

  /** Returns the preview for a 3-D board, whose changes no rectangle describes. */
  public RevertPreview withCountsOnly() {
    return new RevertPreview(
        generation,
        editCount,
        bornCount,
        diedCount,
        Rect.EMPTY,
        Rect.EMPTY,
        null,
        Rect.EMPTY,
        null);
  }

  public boolean includesCells() {
    return born != null && died != null;
  }

  /** Returns {@link #born} in board coordinates; empty unless {@link #includesCells}. */
  public Cells getBornBoardCells() {
    return born == null ? Cells.EMPTY : born.translate(bornArea.x(), bornArea.y());
  }

  /** Returns {@link #died} in board coordinates; empty unless {@link #includesCells}. */
  public Cells getDiedBoardCells() {
    return died == null ? Cells.EMPTY : died.translate(diedArea.x(), diedArea.y());
  }
}
