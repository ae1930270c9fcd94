package lifeboard.protocol.tile;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ViewportUnionTest {
  @Test
  void partsCoverEachTileExactlyOnce() {
    Random random = new Random(1);
    for (int round = 0; round < 500; round++) {
      List<Viewport> viewports =
          Stream.generate(() ->
                  new Viewport(
                      random.nextInt(2),
                      random.nextInt(-8, 8),
                      random.nextInt(-8, 8),
                      random.nextInt(7),
                      random.nextInt(7)))
              .limit(random.nextInt(12))
              .toList();
      assertThat(listTileKeys(ViewportUnion.computeDisjointParts(viewports)))
          .containsExactlyInAnyOrderElementsOf(Set.copyOf(listTileKeys(viewports)));
    }
  }

  private static List<TileKey> listTileKeys(List<Viewport> viewports) {
    return viewports.stream().flatMap(viewport -> viewport.listTileKeys().stream()).toList();
  }
}
