package lifeboard.protocol.tile;

import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import lifeboard.engine.BlockSource;
import lifeboard.engine.Geometry;
import lifeboard.engine.Rect;
import lifeboard.engine.volume.Slice;
import org.jspecify.annotations.Nullable;

/** The tiles of one viewport at one frame, as a subscriber holds them. Immutable. */
public final class ViewportTiles implements BlockSource {
  public static final ViewportTiles NONE = empty(Viewport.NONE);

  private final Viewport viewport;

  /** Contains no empty tile. */
  private final Map<TileKey, ViewTile> tiles;

  /** The results of {@link #getSlice}, by layer. */
  private final Map<Integer, ViewportTiles> layers = new ConcurrentHashMap<>(0);

  private ViewportTiles(Viewport viewport, Map<TileKey, ViewTile> tiles) {
    this.viewport = viewport;
    this.tiles = tiles;
  }

  public static ViewportTiles empty(Viewport viewport) {
    return new ViewportTiles(viewport, Map.of());
  }

  /** Returns the next frame. Throws {@link IllegalArgumentException} if a diff is invalid. */
  public ViewportTiles withDiffs(List<TileDiff> diffs) {
    if (diffs.isEmpty()) {
      return this;
    }
    Map<TileKey, ViewTile> updatedTiles = new HashMap<>(tiles);
    for (TileDiff diff : diffs) {
      updatedTiles.compute(
          new TileKey(viewport.zoom(), diff.x(), diff.y()),
          (key, previous) -> {
            ViewTile tile = (previous == null ? ViewTile.empty(key) : previous).withDiff(diff);
            return tile.isEmpty() ? null : tile;
          });
    }
    return new ViewportTiles(viewport, updatedTiles);
  }

  /**
   * Returns the tiles of one slice of {@code volume} as those of a 2-D board, or {@link #NONE}
   * unless the viewport has that slice at scale 0. Repeated calls return the same instance.
   */
  public ViewportTiles getSlice(Slice slice, Geometry volume) {
    SliceRange slices = viewport.slices();
    if (slices == null
        || slices.axis() != slice.axis()
        || slices.scale() > 0
        || !slice.isWithin(volume)) {
      return NONE;
    }
    int layer = Math.floorMod(slice.index() - slices.index(), slice.axis().getSize(volume));
    return layer < slices.count() ? layers.computeIfAbsent(layer, this::copyLayer) : NONE;
  }

  public Viewport getViewport() {
    return viewport;
  }

  /** Returns the non-empty tiles. */
  public Collection<ViewTile> getTiles() {
    return Collections.unmodifiableCollection(tiles.values());
  }

  /** Returns the sum of the checksums of the non-empty tiles. */
  public int computeChecksum() {
    int sum = 0;
    for (ViewTile tile : tiles.values()) {
      sum += tile.getChecksum();
    }
    return sum;
  }

  /** Returns the shade of the sample that contains cell {@code x, y}; 0 outside the viewport. */
  public int getShade(int x, int y) {
    ViewTile tile = findTile(x, y);
    return tile == null ? 0 : tile.getShade(toTileOffset(x), toTileOffset(y));
  }

  /** Like {@link #getShade}, for {@link ViewTile#getState}. */
  @Override
  public int getState(int x, int y) {
    ViewTile tile = findTile(x, y);
    return tile == null ? 0 : tile.getState(toTileOffset(x), toTileOffset(y));
  }

  /** Visits nothing at a zoom above 0, where tiles hold shades instead of cells. */
  @Override
  public void forEachBlock(Rect area, Visitor visitor) {
    Rect blockRange = area.toGridCoordinates(BLOCK_SHIFT);
    tiles.forEach((key, tile) -> {
      if (key.zoom() == 0 && blockRange.contains(key.x(), key.y())) {
        visitor.visit(key.x(), key.y(), tile.getWords());
      }
    });
  }

  private ViewportTiles copyLayer(int layer) {
    Viewport area = viewport.withSlices(null);
    Map<TileKey, ViewTile> layerTiles = new HashMap<>();
    for (TileKey key : area.listTileKeys()) {
      ViewTile tile = tiles.get(new TileKey(key.zoom(), key.x(), key.y() + layer * area.height()));
      if (tile != null) {
        layerTiles.put(key, new ViewTile(key, tile.getWords()));
      }
    }
    return new ViewportTiles(area, layerTiles);
  }

  private @Nullable ViewTile findTile(int x, int y) {
    int shift = viewport.zoom() + BLOCK_SHIFT;
    return tiles.get(new TileKey(viewport.zoom(), x >> shift, y >> shift));
  }

  private int toTileOffset(int cellCoordinate) {
    return (cellCoordinate >> viewport.zoom()) & (BLOCK_SIZE - 1);
  }
}
