package lifeboard.engine.pattern;

import static lifeboard.engine.pattern.PatternFixtures.assertParseError;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MalformedInputTest {
  /** In {@code text}, ~ represents a line terminator. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          ""                              | 1 | 1  | there is no pattern
          "#C Only a comment~"            | 2 | 1  | there is no pattern
          !Name: Nothing~                 | 2 | 1  | there is no pattern
          "#Life 1.05~"                   | 2 | 1  | there is no pattern
          ~  Hello there                  | 2 | 3  | this is not the start of RLE
          <html><body>Not found           | 1 | 1  | this is not the start of RLE
          x = 3, y = 3~bo$~2b?!           | 3 | 3  | not '?'
          x = three, y = 3~o!             | 1 | 5  | the width as an integer
          x = 3, y = 9999999999~o!        | 1 | 12 | the height must be from
          x = 3, y = 3, rules = B2/S~o!   | 1 | 15 | expected a header
          rule = B3/S23~                  | 2 | 1  | there is no pattern
          bob~bbo~ooo                     | 1 | 1  | this is not the start of RLE
          Rule B2/S~bo$2bo$3o!            | 1 | 1  | seems to give a rule
          3D version=2~x=1 y=1 z=1~o!     | 1 | 1  | version
          ! A comment~4k6h@!~.O2          | 3 | 4  | after the count
          4k6h@!~.OO~4k6h@!~.OO           | 3 | 1  | a second pattern
          1 1~1 0                         | 1 | 1  | rows of cells, or coordinates
          x = 3, y = 13o!                 | 1 | 12 | may belong to the height
          x = 9, rule = B3/S234o$o!       | 1 | 15 | the rule may be
          "#MCell 4.20~#L A?"             | 2 | 5  | not '?'
          "#MCell 4.20~#BOARD 9~#L A"     | 2 | 1  | expected a size
          "#MCell 4.20~#BOARD 2x2~#L 3A"  | 3 | 1  | beyond the edge
          "#MCell 4.20~#L A~#RULE 23/36"  | 3 | 1  | before the cells
          Look:~```~x = 3, y = 3~b?!~```  | 4 | 2  | not '?'
          > x = 3, y = 3~> b?!            | 2 | 4  | not '?'
          "#Life 1.06~0 0~#Life 1.06~1 1" | 3 | 1  | a second pattern
          "#Life 1.05~##..~...."          | 2 | 1  | not '#'
          !Name: A~OO~!Name: B~OOO        | 3 | 1  | a second pattern
          "!Name: A~#R 23/36~OOO"         | 2 | 1  | cannot specify a rule
          "##..~.OO."                     | 1 | 1  | not '#'
          "# Glider~#~.#.~..#~###"        | 2 | 1  | may be a comment or live cells
          "#####~# Title~#####~.#."       | 2 | 2  | not a space
          "# #~# #"                       | 1 | 1  | may be separators or dead cells
          . * *~** .                      | 2 | 1  | one space between all cells
          . * *~  * .                     | 2 | 3  | indented unevenly
          x = 3, z = 3~o!                 | 1 | 8  | expected a header
          x = 3, y = 3~bo$2bo$3           | 2 | 9  | after the count
          x = 3, y = 3~bo$2bo             | 2 | 7  | 2 of the header's 3 rows
          x = 3, y = 3~bo$2bo$            | 2 | 8  | 2 of the header's 3 rows
          x = 3, y = 3~b0o!               | 2 | 2  | a count must be from 1
          x = 3, y = 3~99999999999b!      | 2 | 10 | a count must be from 1
          x = 3, y = 3~2000000000bo!      | 2 | 12 | largest coordinate
          rule = Life~AB!                 | 2 | 2  | state 2, but
          rule = Life~ApA!                | 2 | 2  | state 25, but
          "#CXRLE Pos=a,b~o!"             | 1 | 1  | expected a position
          !Name: Glider~.O~..0~OOO        | 3 | 3  | a row of . and O, not '0'
          .O~. .O~OOO                     | 2 | 2  | not a space
          "#Life 1.05~#P 1~*"             | 2 | 5  | expected y
          "#Life 1.05~*~#R 23/3:T9,9"     | 3 | 1  | must come before the cells
          "#Life 1.06~0 0~1"              | 3 | 2  | expected y
          "#Life 1.06~0 0~1 2.5"          | 3 | 4  | not '.'
          "#Life 1.06~0 5000000000"       | 2 | 3  | y must be from
          [M2]~*********$                 | 2 | 9  | at most 8 rows of 8 cells
          [M2]~*$~4 1 0 0 2               | 3 | 9  | an earlier node must be from 0 to 1
          [M2]~*$~5 1 0 0 0               | 3 | 3  | node 1 has level 3, not 4
          [M2]~*$~4 1 0                   | 3 | 6  | not the end of the text
          "[M2]~#R Life~1 0 2 0 0"        | 3 | 5  | state 2, but
          xq4_15?                         | 1 | 7  | expected 0 to 9 or a to z
          xq4_153~block                   | 2 | 1  | expected an apgcode
          a:b:8:8:0:0:1~a:b:8:8:0:0:12    | 2 | 14 | rows of 0 and 1, not '2'
          """)
  void reportsLineAndColumnOfError(String text, int line, int column, String reason) {
    for (String lineEnd : List.of("\n", "\r", "\r\n")) {
      assertParseError(text.replace("~", lineEnd))
          .startsWith("Line " + line + ", column " + column + ": ")
          .contains(reason);
    }
  }

  @Test
  void reportsPositionBeyondFirstBuffer() {
    assertParseError("bo$\r\n".repeat(10_000) + "bo".repeat(10_000) + "?")
        .startsWith("Line 10001, column 20001: ");
  }

  @Test
  void excludesByteOrderMarkFromColumn() {
    assertParseError("\ufeffbo$?").startsWith("Line 1, column 4: ");
  }

  @Test
  void identifiesUnsupportedFileTypes() {
    assertParseError("PK\3\4\24\0\0\0").contains("zip archive");
    assertParseError("GIF89a\1\0\1\0").contains("binary file");
  }
}
