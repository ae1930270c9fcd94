package lifeboard.engine.pattern;

import static lifeboard.engine.pattern.PatternFixtures.assertParseError;
import static lifeboard.engine.pattern.PatternFixtures.parseGrid;
import static lifeboard.engine.pattern.PatternFixtures.readPattern;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ApgcodeReaderTest {
  @ParameterizedTest
  @CsvSource({
    "xs4_33, OO/OO",
    "xp2_7, O/O/O",
    "xq4_153, OOO/..O/.O",
    "xs2_1w1, O..O",
    "xs2_1x1, O...O",
    "xs2_1y01, O....O",
    "xs2_1ya1, O..............O",
    "xs3_gz01zz1, ////O/.O//////////O"
  })
  void decodesColumnsGapsAndStrips(String code, String rows) {
    assertThat(readPattern(code).cells()).isEqualTo(parseGrid(rows.split("/")));
  }

  @Test
  void rejectsStillLifeWhosePopulationDiffersFromPrefix() {
    assertParseError("xs6_69").startsWith("Line 1, column 1: ").contains("xs6").endsWith(" 4");
  }

  @Test
  void rejectsPrefixThatEncodesNoCells() {
    assertParseError("yl144_1_16_afb5f3db909e60548f086e22ee3353ac")
        .startsWith("Line 1, column 1: ")
        .contains("xs, xp or xq");
  }
}
