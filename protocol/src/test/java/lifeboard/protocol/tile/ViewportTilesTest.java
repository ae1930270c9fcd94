package lifeboard.protocol.tile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Random;
import lifeboard.engine.Cells;
import lifeboard.engine.Rect;
import lifeboard.engine.Soup;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ViewportTilesTest {
  private static final Rect AREA = new Rect(-150, -100, 300, 260);

  @Test
  void diffsReproduceRandomCells() {
    Random random = new Random(1);
    Viewport viewport = Viewport.createCovering(AREA, 0);
    ViewportTiles viewportTiles = ViewportTiles.empty(viewport);
    Map<TileKey, ViewTile> before = Map.of();
    for (int round = 0; round < 100; round++) {
      Cells cells = Soup.generateCells(AREA, Math.pow(random.nextInt(11) / 10.0, 3), round);
      Map<TileKey, ViewTile> after = TileExtractor.extractTiles(cells, List.of(viewport), before);
      List<TileDiff> diffs = new ArrayList<>();
      for (TileKey key : viewport.listTileKeys()) {
        diffs.add(
            after
                .getOrDefault(key, ViewTile.empty(key))
                .computeDiff(before.getOrDefault(key, ViewTile.empty(key))));
      }
      viewportTiles = viewportTiles.withDiffs(diffs);
      assertThat(Cells.copyOf(viewportTiles, viewport.toCellBounds())).isEqualTo(cells);
      assertThat(viewportTiles.computeChecksum())
          .isEqualTo(after.values().stream().mapToInt(ViewTile::getChecksum).sum());
      assertThat(diffs).allMatch(diff -> diff.flips().length() <= 684, "no longer than a bitmap");
      before = after;
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 5, 6, 7, 9, 22})
  void shadeIsSquareRootOfDensity(int zoom) {
    Cells cells =
        new Cells.Builder()
            .addAll(Soup.generateCells(AREA, 0.2, zoom), 0, 0)
            .add(400, -300)
            .build();
    Rect area = cells.getBounds();
    Viewport viewport = Viewport.createCovering(area, zoom);
    Collection<ViewTile> tiles =
        TileExtractor.extractTiles(cells, List.of(viewport), Map.of()).values();
    ViewportTiles viewportTiles =
        ViewportTiles.empty(viewport).withDiffs(tiles.stream().map(ViewTile::getFullDiff).toList());
    int side = 1 << zoom;
    for (int y = area.y() & -side; y < area.bottom(); y += side) {
      for (int x = area.x() & -side; x < area.right(); x += side) {
        long count = Cells.copyOf(cells, new Rect(x, y, side, side)).getPopulation();
        assertThat(viewportTiles.getShade(x, y))
            .isEqualTo((int) Math.ceil(15 * Math.sqrt((double) count) / side));
      }
    }
    assertThat(viewportTiles.getShade(400, -300)).isPositive();
  }

  @Test
  void reusesUnchangedTileInstance() {
    List<Viewport> view = List.of(Viewport.createCovering(AREA, 0));
    Map<TileKey, ViewTile> first = TileExtractor.extractTiles(Cells.of(1, 1), view, Map.of());
    TileKey key = new TileKey(0, 0, 0);
    assertThat(TileExtractor.extractTiles(Cells.of(1, 1), view, first).get(key))
        .isSameAs(first.get(key));
  }

  @Test
  void rejectsGapBeyondEndOfTile() {
    assertThatThrownBy(() -> ViewportTiles.NONE.withDiffs(List.of(new TileDiff(0, 0, "/38="))))
        .isInstanceOf(IllegalArgumentException.class);
  }
}
