package lifeboard.engine.pattern;

import static lifeboard.engine.pattern.PatternFixtures.GLIDER;
import static lifeboard.engine.pattern.PatternFixtures.assertParseError;
import static lifeboard.engine.pattern.PatternFixtures.parseGrid;
import static lifeboard.engine.pattern.PatternFixtures.readPattern;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import lifeboard.engine.Cells;
import lifeboard.engine.Geometry;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlaintextTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        ".O.\n..O\nOOO",
        ".O\n..O.....\nOOO",
        ".*\n..*\n***",
        ".o\n..X\nO*x",
        ".O\n  ..O\n OOO",
        ".#.\n..#\n###",
        "# A glider\n.#.\n..#\n###",
        "#####\n# A glider\n#####\n.O.\n..O\nOOO",
        ". * .\n. . *\n* * *\n",
        ".\t#\n.\t.\t#\n#\t#\t#",
        ".O\n!Halfway\n..O\nOOO"
      })
  void readsGridVariants(String text) {
    assertThat(readPattern(text).cells()).isEqualTo(GLIDER);
  }

  @ParameterizedTest
  @ValueSource(strings = {"##..\n##..\n....\n....\n", "##\r\n##", "!Name: Block\n  ##.\n  ##."})
  void readsRowsThatStartWithHash(String text) {
    assertThat(readPattern(text).cells()).isEqualTo(parseGrid("OO", "OO"));
  }

  @Test
  void readsBlankLineAsEmptyRow() {
    assertThat(readPattern("!Name: Gap\nO\n\n  \r\n.O\n").cells())
        .isEqualTo(parseGrid("O", "", "", ".O"));
  }

  @Test
  void readsMetadata() {
    assertThat(readPattern("!Name: Dot\n! Author: Nobody\n!It dies.\n!\nO"))
        .isEqualTo(
            new Pattern(
                Cells.of(0, 0),
                Geometry.UNBOUNDED,
                null,
                "Dot",
                "Nobody",
                List.of("It dies.", "")));
  }

  @Test
  void rejectsAmbiguousIndentation() {
    assertParseError(" O\n  O\nOOO").startsWith("Line 2, column 3: ").contains("indented");
  }

  @Test
  void writesNameLineAndFullWidthRows() {
    assertThat(PatternFormat.PLAINTEXT.format(Pattern.of(GLIDER.translate(-1, 63))))
        .isEqualTo("!Name:\n.O.\n..O\nOOO\n");
  }
}
