package lifeboard.engine.pattern;

import static lifeboard.engine.pattern.PatternFixtures.GLIDER;
import static lifeboard.engine.pattern.PatternFixtures.parseGrid;
import static lifeboard.engine.pattern.PatternFixtures.readPattern;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import lifeboard.engine.Cells;
import lifeboard.engine.Edges;
import lifeboard.engine.Geometry;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PatternStringTest {
  private static final String LINE = "Glider:Richard Guy (1970):20:30:1:4:010 001 111";
  private static final Geometry GEOMETRY = new Geometry(20, 30, Edges.DEAD);
  private static final Pattern PATTERN =
      new Pattern(
          GLIDER.translate(1, 4), GEOMETRY, null, "Glider", "Richard Guy (1970)", List.of());

  @Test
  void roundTripsFieldsInOrder() {
    assertThat(PatternString.parse(LINE)).isEqualTo(PATTERN);
    assertThat(PatternString.format(PATTERN)).isEqualTo(LINE);
  }

  @ParameterizedTest
  @ValueSource(strings = {"  %s  ", "\"%s\"", " '%s' \r\n", "\u201c%s\u201d", "\" %s \""})
  void ignoresSurroundingQuotesAndSpaces(String template) {
    assertThat(PatternString.parse(template.formatted(LINE))).isEqualTo(PATTERN);
    assertThat(readPattern(template.formatted(LINE))).isEqualTo(PATTERN);
  }

  @Test
  void roundTripsEmptyFields() {
    Pattern empty = new Pattern(Cells.EMPTY, GEOMETRY, null, "", "", List.of());

    assertThat(readPattern("::20:30:0:0:")).isEqualTo(empty);
    assertThat(PatternString.format(empty)).isEqualTo("::20:30:0:0:");
  }

  @Test
  void acceptsRowsOfAnyLengthIfLiveCellsFit() {
    assertThat(readPattern("::3:3:0:0:01  0010000 111 0").cells()).isEqualTo(GLIDER);
  }

  @Test
  void readsOnePatternPerLine() {
    List<Pattern> patterns =
        Patterns.parse("# Week 1: small things\n" + LINE + "\n\n\"#2::8:8:0:0:11 11\"\n");

    assertThat(patterns).extracting(Pattern::name).containsExactly("Glider", "#2");
    assertThat(patterns)
        .extracting(Pattern::cells)
        .containsExactly(PATTERN.cells(), parseGrid("OO", "OO"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "a:b",
        "two\nlines",
        " indented",
        "50%50",
        "\ufeffpasted",
        "\u00a0pasted",
        "\u001a",
        "%3A",
        "# 1",
        "#Life 1.06",
        "!",
        "\"quoted\"",
        "x = 3",
        "[M2]",
        "3o!",
        "\u751f\u547d"
      })
  void escapesSpecialCharactersInName(String name) {
    Pattern named = new Pattern(PATTERN.cells(), GEOMETRY, null, name, name, List.of());

    String line = PatternString.format(named);

    assertThat(line.split(":", -1)).hasSize(7);
    assertThat(readPattern(line)).isEqualTo(named);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Glider              | 7  | a colon after the name
          a:b:8:8:0:0         | 12 | a colon after the start row
          a:b:wide:8:0:0:1    | 5  | the width as an integer
          a:b:8:0:0:0:1       | 7  | the height must be from 1 to 1,000,000
          a:b:8:8:-1:0:1      | 9  | the start column must be from 0
          a:b:8:8:0:0:01 0x   | 17 | rows of 0 and 1
          a:b:8:8:6:0:111     | 15 | the live cell 8,0
          a:b:8:8:0:7:1 1     | 15 | the live cell 0,8
          """)
  void reportsColumnOfError(String line, int column, String reason) {
    assertThatThrownBy(() -> PatternString.parse(line))
        .isInstanceOf(PatternException.class)
        .hasMessageStartingWith("Line 1, column " + column + ": ")
        .hasMessageContaining(reason);
  }

  @Test
  void parseRejectsSecondLine() {
    assertThatThrownBy(() -> PatternString.parse(LINE + "\n" + LINE))
        .isInstanceOf(PatternException.class)
        .hasMessageStartingWith("Line 2, column 1: ");
  }

  @Test
  void addsMarginToUnboundedPattern() {
    assertThat(PatternString.format(Pattern.of(GLIDER.translate(-500, 9))))
        .isEqualTo("::35:35:16:16:010 001 111");
  }
}
