package lifeboard.protocol.tile;

import lifeboard.engine.volume.Axis;
import lifeboard.engine.volume.Slice;

/**
 * The consecutive slices of a 3-D board that a {@link Viewport} shows. They continue across a
 * wrapping edge.
 *
 * @param index that of the first slice
 * @param count the number of slices
 * @param scale a sample is a cube of {@code 2^scale} cells a side, and is live if any of them is
 */
public record SliceRange(Axis axis, int index, int count, int scale) {
  public static final int MAX_SCALE = 3;

  /** A slice and its two neighbours. A view of more must be along z, and may skip frames. */
  public static final int MAX_FULL_RATE_COUNT = 3;

  public Slice getFirstSlice() {
    return new Slice(axis, index);
  }

  /** Returns the number of layers of samples. */
  public int getLayerCount() {
    return Math.ceilDiv(count, 1 << scale);
  }
}
