package lifeboard.protocol.match;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import lifeboard.engine.Cells;
import lifeboard.engine.Life;
import lifeboard.engine.Rect;
import lifeboard.protocol.MatchMode;
import lifeboard.protocol.MatchSettings;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class MatchStampTest {
  @Test
  void costIsCellCount() {
    assertThat(Arrays.stream(MatchStamp.values()).map(MatchStamp::getCost))
        .containsExactly(5, 9, 11, 13, 7, 5, 36);
  }

  @ParameterizedTest
  @EnumSource(
      mode = EnumSource.Mode.EXCLUDE,
      names = {"R_PENTOMINO", "GOSPER_GUN"})
  void travelsInDeclaredDirection(MatchStamp stamp) {
    for (MatchStamp.Orientation orientation : stamp.getOrientations()) {
      int distance = stamp.getGenerationsPerCell() == 0 ? 0 : 4 / stamp.getGenerationsPerCell();
      assertThat(stepCells(orientation.cells(), 4))
          .isEqualTo(
              orientation
                  .cells()
                  .translate(orientation.dx() * distance, orientation.dy() * distance));
    }
  }

  @Test
  void gunEmitsGlidersInDeclaredDirection() {
    for (MatchStamp.Orientation gun : MatchStamp.GOSPER_GUN.getOrientations()) {
      Cells glider = stepCells(gun.cells(), 30).subtract(gun.cells());
      assertThat(glider.getPopulation()).isEqualTo(5);
      assertThat(stepCells(glider, MatchStamp.GOSPER_GUN.getGenerationsPerCell()))
          .isEqualTo(glider.translate(gun.dx(), gun.dy()));
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"GLIDER", "GOSPER_GUN"})
  void hasEightDistinctOrientations(MatchStamp stamp) {
    assertThat(stamp.getOrientations()).hasSize(8).doesNotHaveDuplicates();
  }

  @Test
  void gunIsAffordableAndPlaceableInFirstTenthOfDefaultRound() {
    MatchSettings settings = MatchSettings.getDefaults(MatchMode.ROUND);
    StartLayout layout = StartLayout.create(settings, 2);
    Rect home = layout.homes().getFirst();
    BankTerms terms = BankTerms.create(settings, 1, 1);
    Cells gun =
        MatchStamp.GOSPER_GUN
            .getDefaultOrientation()
            .cells()
            .translate(home.x() - 6, home.bottom() - 3);
    double balance = terms.computeBalance(terms.initialBalance(), settings.generations() / 10);

    assertThat(
            new PlacementRule(layout.geometry(), 0, home, MatchSettings.MIN_REACH)
                .findError(layout.createStartCells(List.of(0, 1)), gun, balance))
        .isEmpty();
  }

  private static Cells stepCells(Cells cells, int generationCount) {
    Life life = new Life();
    life.add(cells);
    life.step(generationCount);
    return life.copyCells();
  }
}
