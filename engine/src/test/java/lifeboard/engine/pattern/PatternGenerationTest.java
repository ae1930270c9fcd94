package lifeboard.engine.pattern;

import static lifeboard.engine.pattern.PatternFixtures.GLIDER;
import static lifeboard.engine.pattern.PatternFixtures.assertParseError;
import static lifeboard.engine.pattern.PatternFixtures.readPattern;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import lifeboard.engine.Life;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class PatternGenerationTest {
  private static final String LEAF = ".*$..*$***$\n4 0 0 0 1\n";

  @ParameterizedTest
  @ValueSource(
      strings = {
        "#CXRLE Pos=0,0 Gen=500\nx = 3, y = 3\nbo$2bo$3o!",
        "#CXRLE Gen=500 Pos=0,0\r\nbo$2bo$3o!",
        "#CXRLE Pos=0,0\n#CXRLE Gen = 500\nbo$2bo$3o!",
        "[M2] (golly 3.3)\n#R B3/S23\n#G 500\n" + LEAF
      })
  void readsGeneration(String text) {
    assertThat(readPattern(text).generation()).isEqualTo(500);
    assertThat(readPattern(text).comments()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"-1", "1,000", "1e6", "", "1000000000000001", "99999999999999999999999"})
  void rejectsInvalidGeneration(String value) {
    assertParseError("#CXRLE Gen=" + value + "\nbo$2bo$3o!").contains("Line 1", '"' + value + '"');
    assertParseError("[M2]\n#G " + value + "\n" + LEAF).contains("Line 2", '"' + value + '"');
  }

  @Test
  void writesGenerationInGollySyntax() {
    Pattern pattern = Pattern.of(GLIDER).withGeneration(508);

    assertThat(PatternFormat.RLE.format(pattern)).startsWith("#CXRLE Pos=0,0 Gen=508\n");
    assertThat(PatternFormat.MACROCELL.format(pattern)).contains("\n#R B3/S23\n#G 508\n");
  }

  @ParameterizedTest
  @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "RLE3")
  void omitsGenerationZero(PatternFormat format) {
    assertThat(format.format(Pattern.of(GLIDER))).doesNotContain("Gen=", "#G");
  }

  @ParameterizedTest
  @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "RLE3")
  void reportsLossExactlyWhenGenerationDoesNotRoundTrip(PatternFormat format) {
    long maximum = Pattern.MAX_FILE_GENERATION;
    for (long generation : new long[] {1, maximum, maximum + 1}) {
      Pattern pattern = Pattern.of(GLIDER).withGeneration(generation);
      boolean isLost = format.listLosses(pattern).contains("the generation count");

      assertThat(readPattern(format.format(pattern)).generation())
          .isEqualTo(isLost ? 0 : generation);
    }
  }

  @Test
  void carriesGenerationThroughLife() {
    Pattern pattern = Pattern.of(GLIDER).withGeneration(500);
    Life life = pattern.toLife();
    life.step(8);

    assertThat(pattern.withoutCells().generation()).isEqualTo(500);
    assertThat(pattern.withBoard(life).generation()).isEqualTo(508);
    assertThat(Pattern.of(life).generation()).isEqualTo(508);
  }

  @Test
  void rejectsNegativeGenerationInConstructor() {
    assertThatIllegalArgumentException().isThrownBy(() -> Pattern.of(GLIDER).withGeneration(-1));
  }
}
