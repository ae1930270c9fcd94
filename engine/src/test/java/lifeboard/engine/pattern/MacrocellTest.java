package lifeboard.engine.pattern;

import static lifeboard.engine.pattern.PatternFixtures.assertParseError;
import static lifeboard.engine.pattern.PatternFixtures.readPattern;
import static org.assertj.core.api.Assertions.assertThat;

import lifeboard.engine.Cells;
import lifeboard.engine.Rect;
import lifeboard.engine.Soup;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MacrocellTest {
  @Test
  void readsSharedNodes() {
    Cells cells = readPattern("[M2]\n**$\n4 1 0 0 1\n5 2 2 0 0").cells();

    Cells.Builder expected = new Cells.Builder();
    expected.addRun(-16, -15, 2).addRun(-8, -7, 2).addRun(0, -15, 2).addRun(8, -7, 2);
    assertThat(cells).isEqualTo(expected.build());
  }

  @Test
  void writesEqualNodesOnce() {
    Cells.Builder full = new Cells.Builder();
    for (int y = -511; y <= 512; y++) {
      full.addRun(-512, y, 1024);
    }

    assertThat(PatternFormat.MACROCELL.format(Pattern.of(full.build())).lines().skip(2))
        .containsExactly(
            "********$".repeat(8),
            "4 1 1 1 1",
            "5 2 2 2 2",
            "6 3 3 3 3",
            "7 4 4 4 4",
            "8 5 5 5 5",
            "9 6 6 6 6",
            "10 7 7 7 7");
  }

  @Test
  void rejectsUnreferencedNode() {
    assertParseError("[M2]\n*$\n.*$\n4 1 0 0 0\n").contains("truncated");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "[M2] (golly 3.3)",
        "[M2] (golly 3.3)\n#R B3/S23\n",
        "[M2] (golly 3.3)\n#R B3/S23\n$$$",
        "[M2] (golly 3.3)\n#R B3/S23\n.*$..*$***$\n",
        "[M2] (golly 3.3)\n#R LifeHistory\n1 0 1 0 1\n"
      })
  void rejectsFileWithoutRootNode(String text) {
    assertParseError(text).contains("truncated");
  }

  @Test
  void rejectsEveryTruncationOfWrittenFile() {
    Cells soup = Soup.generateCells(new Rect(-20, -20, 40, 40), 0.1, 1);
    String text = PatternFormat.MACROCELL.format(Pattern.of(soup)).stripTrailing();

    assertThat(readPattern(text).cells()).isEqualTo(soup);
    for (int length = 0; length < text.length(); length++) {
      assertParseError(text.substring(0, length)).startsWith("Line ");
    }
  }

  @Test
  void emptyPatternRoundTrips() {
    assertThat(readPattern(PatternFormat.MACROCELL.format(Pattern.of(Cells.EMPTY))).cells())
        .isEqualTo(Cells.EMPTY);
  }

  @Test
  void rejectsTimeline() {
    assertParseError("[M2]\n#FRAMES 2 0 2^0\n*$").contains("timelines are not supported");
  }
}
