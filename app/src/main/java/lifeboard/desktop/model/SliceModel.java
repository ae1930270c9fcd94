package lifeboard.desktop.model;

import java.util.EnumMap;
import java.util.Map;
import lifeboard.client.link.HistoryView;
import lifeboard.engine.Geometry;
import lifeboard.engine.volume.Axis;
import lifeboard.engine.volume.Slice;
import lifeboard.engine.volume.Voxel;
import lifeboard.protocol.Command;
import lifeboard.protocol.tile.ViewportTiles;
import lifeboard.protocol.volume.SliceCommands;
import org.jspecify.annotations.Nullable;

/**
 * The slice of a 3-D board that the window edits. It converts the board's geometry, tiles and
 * commands between the volume and that slice, so the rest of the window sees a 2-D board. On a 2-D
 * board each conversion returns its argument. Swing thread only.
 */
public final class SliceModel {
  private final BoardViewModel viewModel;

  /** The index last selected on each axis, which a smaller board may lack. */
  private final Map<Axis, Integer> indices = new EnumMap<>(Axis.class);

  private Axis axis = Axis.Z;

  SliceModel(BoardViewModel viewModel) {
    this.viewModel = viewModel;
  }

  /** Whether the displayed board is 3-D. In history that may differ from the live board. */
  public boolean isVolume() {
    return getBoardGeometry().isVolume();
  }

  /** Returns the geometry of the whole displayed board, including its depth. */
  public Geometry getBoardGeometry() {
    HistoryView.HistoricalFrame frame = viewModel.getHistoryFrame();
    return frame == null ? viewModel.getStatus().toGeometry() : frame.geometry();
  }

  /** Returns null unless the displayed board is 3-D. */
  public @Nullable Slice getSlice() {
    return findSliceOf(getBoardGeometry());
  }

  public Axis getAxis() {
    return axis;
  }

  /** Does nothing if {@code slice} is null, as is that of a player on a 2-D board. */
  public void selectSlice(@Nullable Slice slice) {
    if (slice != null && !slice.equals(getSlice())) {
      indices.put(slice.axis(), slice.index());
      selectAxis(slice.axis());
    }
  }

  /** Shows the slice that was last selected on {@code newAxis}, or else the middle one. */
  public void selectAxis(Axis newAxis) {
    axis = newAxis;
    viewModel.refreshState();
  }

  public void selectNextAxis() {
    selectAxis(
        switch (axis) {
          case X -> Axis.Y;
          case Y -> Axis.Z;
          case Z -> Axis.X;
        });
  }

  /** Moves the slice of each axis to {@code voxel}. */
  public void selectVoxel(Voxel voxel) {
    for (Axis each : Axis.values()) {
      indices.put(each, voxel.getCoordinate(each));
    }
    viewModel.refreshState();
  }

  /** Crosses a wrapping edge, and does nothing at a dead one. */
  public void moveSlice(int distance) {
    selectSlice(findNeighbour(distance));
  }

  /** Returns the other slice at {@code distance}, or null if the displayed board has none. */
  public @Nullable Slice findNeighbour(int distance) {
    Slice slice = getSlice();
    Slice neighbour = slice == null ? null : slice.move(getBoardGeometry(), distance);
    return neighbour != null && neighbour.isWithin(getBoardGeometry()) && !neighbour.equals(slice)
        ? neighbour
        : null;
  }

  /** Returns the displayed tiles of {@link #findNeighbour}, for a {@code distance} of -1 or 1. */
  public ViewportTiles getNeighbourTiles(int distance) {
    Slice neighbour = findNeighbour(distance);
    return neighbour == null
        ? ViewportTiles.NONE
        : getBoardTiles().getSlice(neighbour, getBoardGeometry());
  }

  /** Returns {@code command} with its coordinates in the slice, unless it already names one. */
  public Command addSlice(Command command) {
    return isVolume() && SliceCommands.findSlice(command) == null
        ? SliceCommands.withSlice(command, getSlice())
        : command;
  }

  Geometry getLiveGeometry() {
    return viewModel.getStatus().toGeometry();
  }

  @Nullable Slice findSliceOf(Geometry board) {
    if (!board.isVolume()) {
      return null;
    }
    int index = indices.getOrDefault(axis, Slice.createMiddle(axis, board).index());
    return new Slice(axis, Math.clamp(index, 0, axis.getSize(board) - 1));
  }

  Geometry getSliceGeometry() {
    Slice slice = getSlice();
    return slice == null ? getBoardGeometry() : slice.getGeometry(getBoardGeometry());
  }

  /** Returns no tiles while those that have been received are of another slice or dimension. */
  ViewportTiles getSliceTiles() {
    Slice slice = getSlice();
    ViewportTiles tiles = getBoardTiles();
    if (slice != null) {
      return tiles.getSlice(slice, getBoardGeometry());
    }
    return tiles.getViewport().slices() == null ? tiles : ViewportTiles.NONE;
  }

  private ViewportTiles getBoardTiles() {
    HistoryView.HistoricalFrame frame = viewModel.getHistoryFrame();
    return frame == null ? viewModel.getReplica().getPrimaryTiles() : frame.tiles();
  }
}
