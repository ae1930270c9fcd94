package lifeboard.desktop.volume.render;

import java.awt.Color;
import java.util.List;
import lifeboard.engine.volume.Slice;
import lifeboard.engine.volume.Voxel;
import org.jspecify.annotations.Nullable;

/**
 * What a {@link VolumeView} shows.
 *
 * @param slice null if no slice is marked
 * @param isCutAway whether the cells between the viewer and {@code slice} are hidden
 * @param ghost cells that are about to be placed, which are drawn in front of the others
 */
public record VolumeScene(
    VoxelBitmap cells,
    @Nullable Slice slice,
    boolean isCutAway,
    List<Voxel> ghost,
    List<CursorMarker> cursors) {
  /** A player's cursor. {@code label} may be empty. */
  public record CursorMarker(Voxel position, Color colour, String label) {}
}
