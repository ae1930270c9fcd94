package lifeboard.engine.pattern;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import lifeboard.engine.Cells;
import lifeboard.engine.Geometry;
import lifeboard.engine.rule.ColouredRule;
import lifeboard.engine.rule.Rule;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class ColouredFilesTest {
  private static final String HEADER = "x = 9, y = 1, rule = B3/S23Colours\n";
  private static final Cells ALL_COLOURS = createRowOfAllColours();

  @Test
  void readsLettersAsColours() {
    assertThat(Rle.parse(HEADER + "ABCDEFGHI!").cells()).isEqualTo(ALL_COLOURS);
  }

  @Test
  void readsLettersAsColoursInAFragmentThatNamesTheRule() {
    assertThat(Rle.parseCells(HEADER + "ABCDEFGHI!", 1 << 20)).isEqualTo(ALL_COLOURS);
  }

  @Test
  void readsTwoStateCellsAsWithoutOwner() {
    assertThat(Rle.parse(HEADER + "o99o!").cells()).isEqualTo(Rle.parse("100o!").cells());
  }

  @Test
  void rejectsLetterAfterI() {
    assertThatThrownBy(() -> Rle.parse(HEADER + "AJ!")).isInstanceOf(PatternException.class);
  }

  @Test
  void writesColoursAsLetters() {
    assertThat(Rle.format(createPattern("B3/S23Colours"))).endsWith(HEADER + "ABCDEFGHI!\n");
  }

  @ParameterizedTest
  @CsvSource({"RLE, B3/S23Colours", "MACROCELL, B3/S23Colours", "MACROCELL, B36/S23Colours"})
  void roundTripsColours(PatternFormat format, String rule) {
    Pattern pattern = createPattern(rule).withGeneration(3);

    assertThat(Patterns.parse(format.format(pattern))).containsExactly(pattern);
  }

  @ParameterizedTest
  @EnumSource(names = {"PLAINTEXT", "LIFE_106", "PATTERN_STRING"})
  void writesOnlyLiveCellsInTwoStateFormat(PatternFormat format) {
    Pattern pattern = createPattern("B3/S23Colours");

    assertThat(format.format(pattern)).isEqualTo(format.format(Rle.parse("9o!")));
    assertThat(format.listLosses(pattern)).contains("the colours");
  }

  private static Pattern createPattern(String rule) {
    return new Pattern(ALL_COLOURS, Geometry.UNBOUNDED, Rule.parse(rule), "", "", List.of());
  }

  private static Cells createRowOfAllColours() {
    Cells.Builder cells = new Cells.Builder();
    for (int colour = 0; colour <= ColouredRule.NO_OWNER; colour++) {
      cells.add(colour, 0, ColouredRule.toState(colour));
    }
    return cells.build();
  }
}
