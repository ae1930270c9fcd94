package lifeboard.protocol.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import java.util.stream.IntStream;
import lifeboard.engine.Cells;
import lifeboard.engine.ColourCounts;
import lifeboard.engine.Life;
import lifeboard.engine.Rect;
import lifeboard.engine.Topology;
import lifeboard.engine.rule.ColouredRule;
import lifeboard.protocol.MatchMode;
import lifeboard.protocol.MatchSettings;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class StartLayoutTest {
  private static final MatchSettings SETTINGS = MatchSettings.getDefaults(MatchMode.ROUND);

  @ParameterizedTest
  @ValueSource(ints = {2, 3, 4, 5, 6, 7, 8})
  void translationMapsEachTeamOntoNext(int teamCount) {
    StartLayout layout = StartLayout.create(SETTINGS, teamCount);
    Rect first = layout.homes().get(0);
    Rect second = layout.homes().get(1);
    Cells cells = layout.createStartCells(IntStream.range(0, teamCount).boxed().toList());

    assertThat(
            layout
                .geometry()
                .getTopology()
                .mapCells(cells, second.x() - first.x(), second.y() - first.y()))
        .isEqualTo(
            cells.mapStates(state ->
                ColouredRule.toState((ColouredRule.getColour(state) + teamCount - 1) % teamCount)));
  }

  /** The expected values are in units of the board's side divided by {@code teamCount}. */
  @ParameterizedTest
  @CsvSource({"2, 2", "3, 2", "4, 4", "5, 5", "6, 5", "7, 5", "8, 8"})
  void maximizesDistanceBetweenHomes(int teamCount, int expectedSquaredDistance) {
    StartLayout layout = StartLayout.create(SETTINGS, teamCount);
    Topology topology = layout.geometry().getTopology();
    int unit = layout.geometry().width() / teamCount;
    Rect first = layout.homes().getFirst();

    assertThat(
            layout.homes().stream()
                .skip(1)
                .mapToInt(home -> {
                  int dx = topology.computeShortestDx(home.x() - first.x()) / unit;
                  int dy = topology.computeShortestDy(home.y() - first.y()) / unit;
                  return dx * dx + dy * dy;
                })
                .min())
        .hasValue(expectedSquaredDistance);
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 3, 4, 5, 6, 7, 8})
  void homesAreInsideSmallestBoard(int teamCount) {
    StartLayout layout =
        StartLayout.create(
            new MatchSettings(MatchMode.ROUND, 100, 10, MatchSettings.MIN_SPACE, 10, 0, 10, 1),
            teamCount);

    assertThat(layout.homes())
        .hasSize(teamCount)
        .allMatch(home -> layout.geometry().getExtent().contains(home));
  }

  @Test
  void startCellsOscillateUntilDisturbed() {
    StartLayout layout = StartLayout.create(SETTINGS, 2);
    Cells cells = layout.createStartCells(List.of(6, 1));
    Life life = new Life(layout.geometry(), StartLayout.RULE);
    life.add(cells);
    life.step(3);

    assertThat(life.copyCells()).isEqualTo(cells);
    assertThat(ColourCounts.countCells(life, layout.homes().getFirst()).getCount(6)).isEqualTo(48);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 9})
  void rejectsTeamCountOutOfRange(int teamCount) {
    assertThatIllegalArgumentException().isThrownBy(() -> StartLayout.create(SETTINGS, teamCount));
  }
}
