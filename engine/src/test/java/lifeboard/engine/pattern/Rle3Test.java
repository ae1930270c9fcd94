package lifeboard.engine.pattern;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.util.List;
import lifeboard.engine.Cells;
import lifeboard.engine.Edges;
import lifeboard.engine.Geometry;
import lifeboard.engine.Soup;
import lifeboard.engine.rule.Rule;
import lifeboard.engine.rule.VolumeRule;
import lifeboard.engine.volume.Voxels;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class Rle3Test {
  private static final String BODY = "bo$bo/obo$o/obo$o/bo$bo!";
  private static final String FILE =
      "3D version=1 size=50 pos=19,14,18 gen=7\nx=3 y=2 z=4 rule=3D4,5/5\n" + BODY + "\n";
  private static final Geometry CUBE = Geometry.createVolume(50, 50, 50, Edges.WRAP);
  private static final Pattern GLIDER =
      new Pattern(
          Voxels.parseBody(BODY).placeAt(CUBE, 19, 14, 18),
          CUBE,
          VolumeRule.BAYS_4555,
          "",
          "",
          List.of(),
          7);

  @Test
  void readsWrappingCubeAtPosition() {
    assertThat(Patterns.parse(FILE)).containsExactly(GLIDER);
  }

  @Test
  void writesOnlyStandardKeysForWrappingCube() {
    assertThat(PatternFormat.RLE3.format(GLIDER)).isEqualTo(FILE);
  }

  @ParameterizedTest
  @CsvSource({
    "1,1,1,WRAP,1",
    "2,2,2,DEAD,0",
    "65,3,7,WRAP,0.5",
    "3,70,9,DEAD,0.02",
    "512,512,512,DEAD,0.000001"
  })
  void roundTripsBoardAndMetadata(int width, int height, int depth, Edges edges, double density) {
    Geometry volume = Geometry.createVolume(width, height, depth, edges);
    Cells cells = Soup.generateCells(volume.getExtent(), density, 1);
    Pattern pattern =
        new Pattern(cells, volume, Rule.parse("3D0..3/1,4H"), "Name", "Author", List.of("x=1"), 12);

    assertThat(Patterns.parse(PatternFormat.RLE3.format(pattern))).containsExactly(pattern);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "\ufeff3D version=1 size=50 pos=19,14,18\r\nx=3 y=2 z=4 rule=3D4,5/5\r\nbo$bo/obo$o/\r\nobo$o/bo$bo!\r\n",
        "3D size=50 pos=19,14,18 other=1\r# note\r\rx=3 y=2 z=4 rule=3d4,5/5\rbo$bo/obo$o/obo$o/bo$bo",
        "# note\n  3D version=1 size=50 pos=19,14,18\n  x = 3, y = 2, z = 4, rule = 3D4, 5/5\n  bo$bo/obo$o/\n# note\n  obo$o/bo$bo! Thanks",
        "Try this one:\n3D version=1 size=50 pos=19,14,18\nx=3 y=2 z=4 rule=Life 4555\nbo$bo/obo$o/obo$o/bo$bo!\nIt moves.",
        "Look:\n```\n3D version=1 size=50 pos=19,14,18\nx=3 y=2 z=4 rule=3D4,5/5\nbo$bo/obo$o/obo$o/bo$bo!\n```"
      })
  void readsFilesAsPeopleSaveThem(String text) {
    assertThat(Patterns.parse(text))
        .singleElement()
        .returns(GLIDER.cells(), Pattern::cells)
        .returns(CUBE, Pattern::geometry)
        .returns(VolumeRule.BAYS_4555, Pattern::rule);
  }

  @Test
  void readsSeveralPatterns() {
    assertThat(Patterns.parse(FILE.replace("!", "") + FILE + FILE))
        .containsExactly(GLIDER, GLIDER, GLIDER);
  }

  @Test
  void usesDefaultsOf3dLua() {
    assertThat(Patterns.parse("x=1 y=1 z=1\no!").getFirst())
        .returns(Geometry.createVolume(100, 100, 100, Edges.WRAP), Pattern::geometry)
        .returns(VolumeRule.BAYS_5766, Pattern::rule);
  }

  @Test
  void replacesUnsupportedRuleWithFallback() {
    ReadOptions options = ReadOptions.DEFAULT.withFallbackRule(VolumeRule.BAYS_4555);

    assertThat(
            Patterns.parseCollection(FILE.replace("3D4,5/5", "BusyBoxes"), options).getPatterns())
        .containsExactly(GLIDER);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          3D size=513~x=1 y=1 z=1~o!                  | 1 | 513
          3D size=99999999999999~x=1 y=1 z=1~o!       | 1 | size
          3D size=9 box=9,9~x=1 y=1 z=1~o!            | 1 | box
          3D size=9 edges=sphere~x=1 y=1 z=1~o!       | 1 | sphere
          3D size=9 pos=-1,0,0~x=1 y=1 z=1~o!         | 1 | pos
          3D size=9 gen=many~x=1 y=1 z=1~o!           | 1 | many
          3D size=9~o!                                | 2 | x=
          3D size=9 pos=0,0,8~x=1 y=1 z=2~o/o!        | 2 | z=2
          3D size=9~x=1 y=1 z=1000~o!                 | 2 | 1000
          3D size=9~x=1 y=1 z=1 rule=B3/S23~o!        | 2 | B3/S23
          3D size=9~x=1 y=1 z=1 rule=3D4/0~o!         | 2 | birth
          3D size=9~x=1 y=1 z=1 rule=BusyBoxes~o!     | 2 | Busy Boxes
          3D size=9~x=1 y=1 z=1~10o!                  | 3 | 9,0,0
          3D size=9~x=1 y=1 z=1~9$o!                  | 3 | 0,9,0
          3D size=9~x=1 y=1 z=1~o~9/o!                | 4 | 0,0,9
          3D size=9~x=1 y=1 z=1~99999999999999o!      | 3 | count
          3D size=9~x=1 y=1 z=1~oA!                   | 3 | "A"
          3D size=9~x=1 y=1 z=1~o2                    | 3 | truncated
          3D size=9~x=1 y=1 z=3~o/o                   | 3 | truncated
          """)
  void reportsLineAndCause(String text, int line, String cause) {
    assertThatExceptionOfType(PatternException.class)
        .isThrownBy(() -> Patterns.parse(text.replace('~', '\n')))
        .withMessageStartingWith("Line " + line + ",")
        .withMessageContaining(cause);
  }

  @Test
  void obeysMemoryLimit() {
    String text = "3D size=512\nx=512 y=1 z=512\n" + "512o/".repeat(512) + "!";

    assertThatExceptionOfType(PatternException.class)
        .isThrownBy(() -> Patterns.parse(text, 100_000))
        .withMessageContaining("memory");
  }

  @ParameterizedTest
  @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "RLE3")
  void otherFormatsRefuseVolume(PatternFormat format) {
    assertThatExceptionOfType(PatternException.class)
        .isThrownBy(() -> format.format(GLIDER))
        .withMessageContaining(".rle3");
  }

  @Test
  void refusesToWriteTwoDimensions() {
    assertThatExceptionOfType(PatternException.class)
        .isThrownBy(() -> PatternFormat.RLE3.format(Pattern.of(Cells.of(0, 0))));
  }
}
