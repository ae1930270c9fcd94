package lifeboard.server.net.http;

import static org.assertj.core.api.Assertions.assertThat;

import lifeboard.engine.Cells;
import lifeboard.engine.GridTransform;
import lifeboard.engine.pattern.Rle;
import lifeboard.protocol.json.MessageCodec;
import lifeboard.protocol.match.MatchStamp;
import org.junit.jupiter.api.Test;

class MatchCatalogTest {
  private final MatchCatalog catalog = MessageCodec.fromJson(MatchCatalog.JSON, MatchCatalog.class);

  @Test
  void listsEveryStampWithItsPopulationAsCost() {
    assertThat(catalog.stamps())
        .hasSameSizeAs(MatchStamp.values())
        .allSatisfy(
            stamp -> assertThat(parseCells(stamp, 0).getPopulation()).isEqualTo(stamp.cost()));
  }

  /** The page flips a stamp by this relation between the indexes. */
  @Test
  void orientationsInReverseOrderAreMirrorImages() {
    for (MatchCatalog.Stamp stamp : catalog.stamps()) {
      for (int index = 0; index < 8; index++) {
        Cells cells = parseCells(stamp, index);
        assertThat(parseCells(stamp, 7 - index))
            .as("%s, orientation %d", stamp.name(), index)
            .isEqualTo(GridTransform.FLIP_X.apply(cells, cells.getBounds()));
      }
    }
  }

  private static Cells parseCells(MatchCatalog.Stamp stamp, int orientationIndex) {
    return Rle.parse(stamp.orientations().get(orientationIndex).rle()).cells();
  }
}
