package lifeboard.engine.tiled;

import java.util.ArrayList;
import java.util.List;
import lifeboard.engine.BlockMap;
import lifeboard.engine.Rect;

/** Partitions the active tiles into rectangles that each fit one {@link TemporalBlock}. */
final class RegionPartitioner {
  /** Below this height, the halo costs more than an additional thread saves. */
  private static final int MIN_HEIGHT_TILES = 256 / Tile.HEIGHT;

  private RegionPartitioner() {}

  /** Overlays a grid on the tiles, and shrinks each grid cell to the bounding box of its tiles. */
  static List<Rect> partitionTiles(ActiveTileList activeTiles, int threadCount) {
    if (activeTiles.size() == 0) {
      return new ArrayList<>();
    }
    TileBounds overallBounds = new TileBounds();
    for (int i = 0; i < activeTiles.size(); i++) {
      overallBounds.addTile(activeTiles.get(i));
    }
    int height = computeRegionHeight(overallBounds.toRect(), activeTiles.size() / threadCount);
    BlockMap<TileBounds> boundsByCell = new BlockMap<>();
    for (int i = 0; i < activeTiles.size(); i++) {
      Tile tile = activeTiles.get(i);
      int x = (tile.x - overallBounds.left) / TemporalBlock.MAX_WIDTH_TILES;
      int y = (tile.y - overallBounds.top) / height;
      TileBounds bounds = boundsByCell.get(x, y);
      if (bounds == null) {
        bounds = new TileBounds();
        boundsByCell.put(x, y, bounds);
      }
      bounds.addTile(tile);
    }
    List<Rect> regions = new ArrayList<>();
    for (TileBounds bounds : boundsByCell.values()) {
      addOrSplitRegion(bounds.toRect(), regions);
    }
    return regions;
  }

  /**
   * Returns the largest height that yields a region for every thread, evened out across the rows.
   */
  private static int computeRegionHeight(Rect overallBounds, int tilesPerThread) {
    int preferredHeight =
        tilesPerThread / Math.min(overallBounds.width(), TemporalBlock.MAX_WIDTH_TILES);
    int maxHeight =
        Math.max(MIN_HEIGHT_TILES, Math.min(TemporalBlock.MAX_HEIGHT_TILES, preferredHeight));
    int rowCount = (overallBounds.height() - 1) / maxHeight + 1;
    return (overallBounds.height() - 1) / rowCount + 1;
  }

  /**
   * Buffer widths are powers of two, so a region that slightly exceeds one is cheaper when split in
   * two.
   */
  private static void addOrSplitRegion(Rect region, List<Rect> regions) {
    int stripCount = TemporalBlock.computeStripCount(region.width());
    int splitWidth = TemporalBlock.computeMaxWidth(stripCount / 2);
    if (splitWidth > 0
        && TemporalBlock.computeStripCount(region.width() - splitWidth) < stripCount / 2) {
      regions.add(new Rect(region.x(), region.y(), splitWidth, region.height()));
      regions.add(
          new Rect(
              region.x() + splitWidth, region.y(), region.width() - splitWidth, region.height()));
    } else {
      regions.add(region);
    }
  }

  /** Mutable bounding box, in tile coordinates. */
  private static final class TileBounds {
    int left = Integer.MAX_VALUE;
    int top = Integer.MAX_VALUE;
    int right = Integer.MIN_VALUE;
    int bottom = Integer.MIN_VALUE;

    void addTile(Tile tile) {
      left = Math.min(left, tile.x);
      top = Math.min(top, tile.y);
      right = Math.max(right, tile.x);
      bottom = Math.max(bottom, tile.y);
    }

    Rect toRect() {
      return Rect.fromCorners(left, top, right, bottom);
    }
  }
}
