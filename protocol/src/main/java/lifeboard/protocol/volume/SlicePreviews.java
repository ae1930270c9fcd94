package lifeboard.protocol.volume;

import lifeboard.engine.Cells;
import lifeboard.engine.Geometry;
import lifeboard.engine.OffBoardException;
import lifeboard.engine.Rect;
import lifeboard.engine.volume.Axis;
import lifeboard.engine.volume.Cuboid;
import lifeboard.engine.volume.Slice;
import lifeboard.engine.volume.Volumes;
import lifeboard.engine.volume.Voxel;
import lifeboard.engine.volume.Voxels;
import lifeboard.protocol.Limits;
import lifeboard.protocol.Presence;
import lifeboard.protocol.Presence.CellPreview;
import lifeboard.protocol.ScheduledEdit;
import org.jspecify.annotations.Nullable;

/**
 * Converts the cursors, drafts, highlights and scheduled pastes of a 3-D board to the slice that a
 * player views. Each {@code projectOnto} returns a 2-D record without a slice. Its cursor is
 * hidden, or its area is empty, if the viewed slice has none of it.
 */
public final class SlicePreviews {
  private SlicePreviews() {}

  /** Returns the highlight of an edit that inverted {@code delta}, which must not be empty. */
  public static CellPreview createHighlight(long player, Cells delta, Geometry volume) {
    Cuboid box = Volumes.computeBounds(delta, volume);
    Rect area = new Rect(box.x(), box.y(), box.width(), box.height());
    return new CellPreview(
            player,
            area,
            null,
            new Slice(Axis.Z, box.z()),
            delta.getPopulation() > 1 && delta.getPopulation() <= Limits.MAX_PREVIEW_CELLS
                ? Voxels.copyOf(delta, volume, box)
                : null)
        .limitCells();
  }

  /** Returns the position of {@code cursor}, or null if it is hidden or outside {@code volume}. */
  public static @Nullable Voxel findVoxel(Presence.Cursor cursor, Geometry volume) {
    Slice slice = cursor.slice();
    if (cursor.x() == null || cursor.y() == null || slice == null || !slice.isWithin(volume)) {
      return null;
    }
    var cell = slice.getGeometry(volume).getTopology().mapCell(cursor.x(), cursor.y());
    return cell == null ? null : slice.toVoxel(cell.x(), cell.y());
  }

  public static Presence.Cursor projectOnto(Presence.Cursor cursor, Geometry volume, Slice viewed) {
    Voxel voxel = findVoxel(cursor, volume);
    Axis axis = viewed.axis();
    return voxel == null || voxel.getCoordinate(axis) != viewed.index()
        ? new Presence.Cursor(cursor.player(), null, null)
        : new Presence.Cursor(
            cursor.player(),
            voxel.getCoordinate(axis.getColumnAxis()),
            voxel.getCoordinate(axis.getRowAxis()));
  }

  public static CellPreview projectOnto(CellPreview preview, Geometry volume, Slice viewed) {
    if (viewed.equals(preview.slice()) && preview.voxels() == null) {
      return new CellPreview(preview.player(), preview.area(), preview.rle());
    }
    return CellPreview.of(
        preview.player(),
        viewed.isWithin(volume)
            ? Cells.copyOf(
                viewed.createView(volume, toVolumeCells(preview, volume)),
                viewed.getGeometry(volume).getExtent())
            : Cells.EMPTY);
  }

  public static ScheduledEdit projectOnto(ScheduledEdit edit, Geometry volume, Slice viewed) {
    CellPreview preview = projectOnto(edit.toPreview(), volume, viewed);
    return new ScheduledEdit(
        edit.id(),
        edit.player(),
        edit.name(),
        edit.colour(),
        edit.generation(),
        preview.area(),
        edit.mode(),
        preview.rle());
  }

  /**
   * Returns the cells of {@code preview} as a stack of {@code volume}. It is empty if they were
   * omitted, or reach past a dead edge.
   */
  public static Cells toVolumeCells(CellPreview preview, Geometry volume) {
    Slice slice = preview.slice();
    Rect area = preview.area();
    if (slice == null || !slice.isWithin(volume)) {
      return Cells.EMPTY;
    }
    try {
      return preview.voxels() != null
          ? slice.placeVoxels(volume, preview.voxels(), area.x(), area.y())
          : slice.mapCells(
              volume, area.area() == 1 ? Cells.of(area.x(), area.y()) : preview.toBoardCells());
    } catch (OffBoardException _) {
      return Cells.EMPTY;
    }
  }
}
