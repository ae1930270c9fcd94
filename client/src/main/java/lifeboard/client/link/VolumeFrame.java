package lifeboard.client.link;

import static java.util.Objects.requireNonNull;

import lifeboard.engine.Cells;
import lifeboard.engine.Geometry;
import lifeboard.engine.volume.Volumes;
import lifeboard.engine.volume.Voxels;
import lifeboard.protocol.tile.SliceRange;
import lifeboard.protocol.tile.ViewTile;
import lifeboard.protocol.tile.Viewport;
import lifeboard.protocol.tile.ViewportTiles;

/**
 * One frame of {@link VolumeViews#createVolumeView}. On a large or busy board it may be older than
 * the replica.
 *
 * @param geometry the board's, at {@code moment}
 */
public record VolumeFrame(long moment, long generation, Geometry geometry, ViewportTiles tiles) {
  /** A voxel is a cube of {@code 2^scale} cells a side, and is live if any of them is. */
  public int getScale() {
    return getSlices().scale();
  }

  /** Returns the voxels in a frame that covers the board. It takes time for each tile. */
  public Voxels toVoxels() {
    Viewport viewport = tiles.getViewport();
    int side = 1 << getScale();
    Geometry frame =
        Geometry.createVolume(
            Math.ceilDiv(geometry.width(), side),
            Math.ceilDiv(geometry.height(), side),
            getSlices().getLayerCount(),
            geometry.edges());
    Cells.Builder stack = new Cells.Builder(Long.MAX_VALUE);
    tiles.forEachBlock(
        viewport.flattenLayers().toCellBounds(),
        (tileX, stackedY, rows) -> {
          int layer = (stackedY - viewport.y()) / viewport.height();
          int tileY = stackedY - layer * viewport.height();
          stack.addBlockAt(
              (long) tileX * ViewTile.SIDE,
              Volumes.toStackRow(frame, tileY * ViewTile.SIDE, layer),
              rows);
        });
    return Voxels.fromStack(stack.build(), frame.width(), frame.height(), frame.depth());
  }

  private SliceRange getSlices() {
    return requireNonNull(tiles.getViewport().slices());
  }
}
