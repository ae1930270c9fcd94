package lifeboard.protocol;

import lifeboard.engine.Cells;
import lifeboard.engine.Rect;
import lifeboard.engine.volume.Slice;
import lifeboard.engine.volume.Voxels;
import org.jspecify.annotations.Nullable;

/**
 * A paste that waits for its generation, or for {@link Command.Release}.
 *
 * @param id identifies it in {@link Command.Cancel}
 * @param generation null if it is held
 * @param area the bounding box of its cells
 * @param rle the cells, relative to the top left of {@code area}; null if there are too many
 * @param slice as in {@link Presence.CellPreview}, as is {@code voxels}
 */
public record ScheduledEdit(
    long id,
    long player,
    String name,
    int colour,
    @Nullable Long generation,
    Rect area,
    Command.Paste.Mode mode,
    @Nullable Cells rle,
    @Nullable Slice slice,
    @Nullable Voxels voxels) {
  public ScheduledEdit(
      long id,
      long player,
      String name,
      int colour,
      @Nullable Long generation,
      Rect area,
      Command.Paste.Mode mode,
      @Nullable Cells rle) {
    this(id, player, name, colour, generation, area, mode, rle, null, null);
  }

  public Presence.CellPreview toPreview() {
    return new Presence.CellPreview(player, area, rle, slice, voxels);
  }

  public boolean isHeld() {
    return generation == null;
  }

  /** Returns the cells in board coordinates; empty if they were omitted. */
  public Cells toBoardCells() {
    return toPreview().toBoardCells();
  }
}
