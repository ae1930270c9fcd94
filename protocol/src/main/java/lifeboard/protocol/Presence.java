package lifeboard.protocol;

import java.util.List;
import java.util.stream.Stream;
import lifeboard.engine.Cells;
import lifeboard.engine.Geometry;
import lifeboard.engine.Rect;
import lifeboard.engine.volume.Cuboid;
import lifeboard.engine.volume.Slice;
import lifeboard.engine.volume.Voxels;
import org.jspecify.annotations.Nullable;

/**
 * An incremental update of the players' cursors, views, drafts and activity.
 *
 * @param reset whether this is the server's complete state, which replaces all earlier updates
 * @param glows recent edits, which clients highlight
 */
public record Presence(
    boolean reset,
    List<Cursor> cursors,
    List<ViewAndSelection> poses,
    List<CellPreview> drafts,
    List<CellPreview> glows,
    List<ActivityEvent> news)
    implements ServerMessage {
  public boolean isEmpty() {
    return Stream.of(cursors, poses, drafts, glows, news).allMatch(List::isEmpty);
  }

  /** Returns this update without the cells of any draft that has a state above 1. */
  public Presence withoutMultiStateDrafts() {
    return new Presence(
        reset,
        cursors,
        poses,
        drafts.stream().map(draft -> draft.isMultiState() ? draft.withoutCells() : draft).toList(),
        glows,
        news);
  }

  /** Returns this update without the cells of any draft or highlight that has several layers. */
  public Presence withoutLayers() {
    return new Presence(reset, cursors, poses, removeLayers(drafts), removeLayers(glows), news);
  }

  private static List<CellPreview> removeLayers(List<CellPreview> previews) {
    return previews.stream()
        .map(preview -> preview.voxels() == null ? preview : preview.withoutCells())
        .toList();
  }

  /** The cell under a player's cursor. Both coordinates are null if the cursor is hidden. */
  public record Cursor(
      long player, @Nullable Integer x, @Nullable Integer y, @Nullable Slice slice) {
    public Cursor(long player, @Nullable Integer x, @Nullable Integer y) {
      this(player, x, y, null);
    }
  }

  /** A player's visible area and selection. */
  public record ViewAndSelection(
      long player, @Nullable Rect view, @Nullable Rect selection, @Nullable Slice slice) {
    public ViewAndSelection(long player, @Nullable Rect view, @Nullable Rect selection) {
      this(player, view, selection, null);
    }
  }

  /**
   * The cells of a player's draft or recent edit.
   *
   * @param area the bounding box; empty if the draft was removed
   * @param rle the cells, relative to the top left of {@code area}; null if there are too many, or
   *     if the area is one cell
   * @param slice on a 3-D board, the slice whose coordinates {@code area} has
   * @param voxels replaces {@code rle} if the cells continue in the following slices
   */
  public record CellPreview(
      long player, Rect area, @Nullable Cells rle, @Nullable Slice slice, @Nullable Voxels voxels) {
    public CellPreview {
      if (voxels != null && voxels.getDepth() == 1) {
        rle = voxels.getStack();
        voxels = null;
      }
    }

    public CellPreview(long player, Rect area, @Nullable Cells rle) {
      this(player, area, rle, null, null);
    }

    /** Returns the preview of {@code paste}, whose position must be within the coordinate range. */
    public static CellPreview of(long player, Command.Paste paste) {
      Cuboid box = paste.computeBounds();
      return new CellPreview(
              player,
              new Rect(paste.x(), paste.y(), box.x() + box.width(), box.y() + box.height()),
              paste.voxels() == null ? paste.rle() : null,
              paste.slice(),
              paste.voxels())
          .limitCells();
    }

    public static CellPreview of(long player, Cells cells) {
      return new CellPreview(
          player, cells.getBounds(), canIncludeCells(cells) ? cells.translateToOrigin() : null);
    }

    /**
     * Returns whether {@code cells} is not empty, is within the preview limits, and can be
     * translated to the origin.
     */
    public static boolean canIncludeCells(Cells cells) {
      return !cells.isEmpty()
          && cells.getPopulation() <= Limits.MAX_PREVIEW_CELLS
          && cells.getBlockCount() <= Limits.MAX_PREVIEW_BLOCKS
          && Math.max(cells.getBounds().width(), cells.getBounds().height())
              <= Geometry.COORDINATE_LIMIT;
    }

    /** Returns this preview, without its cells unless they are within the preview limits. */
    public CellPreview limitCells() {
      Cells cells = voxels == null ? rle : voxels.getStack();
      return cells == null || canIncludeCells(cells) ? this : withoutCells();
    }

    public CellPreview withoutCells() {
      return new CellPreview(player, area, null, slice, null);
    }

    public CellPreview withSlice(@Nullable Slice newSlice) {
      return new CellPreview(player, area, rle, newSlice, voxels);
    }

    public boolean isMultiState() {
      return rle != null && rle.getMaxState() > 1;
    }

    /** Returns the cells in board coordinates; empty if they were omitted. */
    public Cells toBoardCells() {
      return rle == null ? Cells.EMPTY : rle.translate(area.x(), area.y());
    }
  }

  /**
   * A chat message or a notification of a player's action.
   *
   * @param id increases with each event
   * @param time in milliseconds since the epoch
   * @param text the chat message, or a phrase to follow the player's name
   * @param area the area to show, for a summon
   */
  public record ActivityEvent(
      long id, long time, Player player, ActivityType act, String text, @Nullable Rect area) {}
}
