package lifeboard.client.link;

import lifeboard.engine.Edges;
import lifeboard.engine.Geometry;
import lifeboard.engine.Rect;
import lifeboard.engine.volume.Axis;
import lifeboard.engine.volume.Slice;
import lifeboard.protocol.ClientMessage.View;
import lifeboard.protocol.Limits;
import lifeboard.protocol.tile.SliceRange;
import org.jspecify.annotations.Nullable;

/** Creates the views of a 3-D board. */
public final class VolumeViews {
  private VolumeViews() {}

  /**
   * Returns a view of all of {@code slice} and of its two neighbours. {@link
   * lifeboard.protocol.tile.ViewportTiles#getSlice} separates them.
   */
  public static View createSliceView(Geometry volume, Slice slice, int slot) {
    boolean hasPrevious = slice.index() > 0 || volume.edges() == Edges.WRAP;
    return new View(slice.getGeometry(volume).getExtent(), 0, slot)
        .withSlices(
            hasPrevious ? slice.move(volume, -1) : slice,
            SliceRange.MAX_FULL_RATE_COUNT - (hasPrevious ? 0 : 1),
            0);
  }

  /**
   * Returns a view of the whole volume for {@link #findVolume}, at the finest scale within the tile
   * limit. It may name a past moment while another slot does.
   */
  public static View createVolumeView(Geometry volume) {
    View layer =
        new View(new Rect(0, 0, volume.width(), volume.height()), 0, Limits.VOLUME_VIEW_SLOT);
    for (int scale = 0; ; scale++) {
      View view = layer.withSlices(new Slice(Axis.Z, 0), volume.depth(), scale);
      if (Limits.findTileLimitError(view.toViewport(volume)).isEmpty()) {
        return view;
      }
    }
  }

  /** Returns the latest frame of {@link #createVolumeView}, or null if there is none. */
  public static @Nullable VolumeFrame findVolume(Replica replica) {
    return replica.volume();
  }
}
