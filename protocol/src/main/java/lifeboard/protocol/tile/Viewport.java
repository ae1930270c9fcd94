package lifeboard.protocol.tile;

import java.util.ArrayList;
import java.util.List;
import lifeboard.engine.BlockSource;
import lifeboard.engine.Geometry;
import lifeboard.engine.Rect;
import org.jspecify.annotations.Nullable;

/**
 * A rectangle of tiles at one zoom. A tile is 64 x 64 samples, and a sample is {@code 2^zoom} cells
 * per side.
 *
 * @param slices on a 3-D board, the slices that have this rectangle. The y of each tile of layer n
 *     is then increased by n times {@code height}.
 */
public record Viewport(int zoom, int x, int y, int width, int height, @Nullable SliceRange slices) {
  public static final int MAX_ZOOM = 22;
  public static final Viewport NONE = new Viewport(0, 0, 0, 0, 0);

  public Viewport(int zoom, int x, int y, int width, int height) {
    this(zoom, x, y, width, height, null);
  }

  public static Viewport createCovering(Rect cells, int zoom) {
    Rect tiles = cells.toGridCoordinates(BlockSource.BLOCK_SHIFT + zoom);
    return new Viewport(zoom, tiles.x(), tiles.y(), tiles.width(), tiles.height());
  }

  public long getTileCount() {
    return (long) width * height * getLayerCount();
  }

  public Viewport withSlices(@Nullable SliceRange newSlices) {
    return new Viewport(zoom, x, y, width, height, newSlices);
  }

  /** Returns the viewport without slices that has the same tile keys. */
  public Viewport flattenLayers() {
    return new Viewport(zoom, x, y, width, height * getLayerCount());
  }

  /** Returns the cells from which to extract the tiles of {@link #flattenLayers}. */
  public BlockSource selectCells(Geometry geometry, BlockSource board) {
    if (slices == null) {
      return board;
    }
    return zoom > 0
        ? slices.getFirstSlice().createView(geometry, board)
        : new SliceLayers(this, slices, geometry, board);
  }

  /** Returns the heap size of the tiles if none is empty, without their state layers. */
  public long getMaxTileBytes() {
    return getTileCount() * ViewTile.getHeapBytes(ViewTile.getBaseWordCount(zoom));
  }

  /**
   * Returns the area that the tiles cover, in cell coordinates. With slices, it is that of each
   * one.
   */
  public Rect toCellBounds() {
    return getTileCount() == 0
        ? Rect.EMPTY
        : Rect.fromCorners(
            toCellCoordinate(x, 0),
            toCellCoordinate(y, 0),
            toCellCoordinate(x + width, -1),
            toCellCoordinate(y + height, -1));
  }

  /** Returns the tile keys in row-major order. */
  public List<TileKey> listTileKeys() {
    List<TileKey> keys = new ArrayList<>(width * height);
    for (int row = y; row < y + height * getLayerCount(); row++) {
      for (int column = x; column < x + width; column++) {
        keys.add(new TileKey(zoom, column, row));
      }
    }
    return keys;
  }

  private int getLayerCount() {
    return slices == null ? 1 : slices.getLayerCount();
  }

  private int toCellCoordinate(long tile, int offset) {
    long cell =
        (tile << (BlockSource.BLOCK_SHIFT + zoom + (slices == null ? 0 : slices.scale()))) + offset;
    return (int)
        Math.max(1 - Geometry.COORDINATE_LIMIT, Math.min(Geometry.COORDINATE_LIMIT - 1, cell));
  }
}
