package lifeboard.engine.rule;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.stream.IntStream;
import lifeboard.engine.Cells;
import lifeboard.engine.ColourCounts;
import lifeboard.engine.Geometry;
import lifeboard.engine.Life;
import lifeboard.engine.Rect;
import lifeboard.engine.StateConversion;
import lifeboard.engine.pattern.Rle;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ColouredRuleTest {
  private static final Rule RULE = new ColouredRule(Rule.CONWAY);
  private static final Cells CELLS =
      Rle.parse("x = 5, y = 1, rule = B3/S23Colours\n2AHIC!").cells();

  @ParameterizedTest
  @ValueSource(strings = {"B3/S23Colours", "LifeColours", "b3s23colors"})
  void parsesSuffix(String text) {
    assertThat(Rule.parse(text)).isEqualTo(RULE).hasToString("B3/S23Colours");
  }

  @ParameterizedTest
  @ValueSource(strings = {"B03/S23Colours", "345/2/4Colours", "LifeHistoryColours", "BoscoColours"})
  void rejectsUnsupportedBase(String text) {
    assertThatIllegalArgumentException().isThrownBy(() -> Rule.parse(text));
  }

  @Test
  void hasTenValidStates() {
    assertThat(IntStream.range(0, 256).filter(ColouredRule::isValidState))
        .containsExactly(0, 1, 3, 7, 11, 15, 19, 23, 27, 31);
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 4, 5, 17, 30, 32})
  void boardRejectsInvalidState(int state) {
    Cells cells = CELLS.union(new Cells.Builder().add(9, 9, state).build());

    assertThatIllegalArgumentException()
        .isThrownBy(() -> new Life(Geometry.UNBOUNDED, RULE).add(cells));
  }

  @Test
  void changeOfBaseKeepsColours() {
    assertThat(StateConversion.convertCells(CELLS, RULE, Rule.parse("B36/S23Colours")))
        .isEqualTo(CELLS);
  }

  @ParameterizedTest
  @ValueSource(strings = {"B3/S23", "LifeSuper", "345/2/40"})
  void removingColoursKeepsEveryLiveCell(String text) {
    assertThat(StateConversion.convertCells(CELLS, RULE, Rule.parse(text)))
        .isEqualTo(CELLS.mapStates(_ -> 1));
  }

  @Test
  void marksDoNotBecomeColours() {
    assertThat(
            StateConversion.convertCells(
                Rle.parse("ABCDEFG!").cells(), Rule.parse("LifeSuper"), RULE))
        .isEqualTo(Rle.parse("obobobo!").cells());
  }

  @Test
  void countsCellsOfEachColourInArea() {
    assertThat(ColourCounts.countCells(CELLS, new Rect(0, 0, 4, 1)).counts())
        .containsExactly(2L, 0L, 0L, 0L, 0L, 0L, 0L, 1L, 1L);
  }
}
