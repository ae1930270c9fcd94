package lifeboard.desktop.editor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import lifeboard.engine.Cells;
import lifeboard.engine.Edges;
import lifeboard.engine.Geometry;
import lifeboard.engine.pattern.Pattern;
import lifeboard.engine.rule.Rule;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ImportedPatternTest {
  @Test
  void keepsStartOfPatternStringWithLeadingDeadRows() {
    assertThat(toPatternString(ImportedPattern.parse(" \"A:B:20:10:2:3:000 001\" ")))
        .isEqualTo("A:B:20:10:2:3:000 001");
  }

  @Test
  void centresUnboundedPatternWithMargin() {
    ImportedPattern imported =
        ImportedPattern.parse("#CXRLE Pos=-900,70\n#N Row\n#O Ada\nx = 3, y = 1\n3o!");
    assertThat(toPatternString(imported)).isEqualTo("Row:Ada:27:25:12:12:111");
    assertThat(imported.warning()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "40, 25, DEAD, ::40:25:2:3:1, ''",
    "40, 25, WRAP, ::40:25:2:3:1, dead edges",
    "4, 5, DEAD, ::8:8:2:3:1, 8 to 1024",
    "5000, 25, DEAD, ::25:25:12:3:1, 8 to 1024"
  })
  void warnsOnlyWhenGeometryChanges(
      int width, int height, Edges edges, String expectedString, String expectedWarning) {
    Geometry world = new Geometry(width, height, edges);
    ImportedPattern imported =
        ImportedPattern.of(new Pattern(Cells.of(2, 3), world, Rule.CONWAY, "", "", List.of()));
    assertThat(toPatternString(imported)).isEqualTo(expectedString);
    assertThat(imported.warning()).contains(expectedWarning);
    assertThat(imported.warning().isEmpty()).isEqualTo(expectedWarning.isEmpty());
  }

  @Test
  void limitsPatternWidthToMaxSide() {
    assertThat(ImportedPattern.parse("o1022bo!").document().world().width()).isEqualTo(1024);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> ImportedPattern.parse("o1023bo!"))
        .withMessageContainingAll("1,025 x 1", "at most 1024");
  }

  @Test
  void importsFirstPatternOfCollectionWithWarning() {
    ImportedPattern imported = ImportedPattern.parse("A::8:8:0:0:1\nB::8:8:0:0:11");
    assertThat(toPatternString(imported)).isEqualTo("A::8:8:0:0:1");
    assertThat(imported.warning()).contains("first of 2");
  }

  @Test
  void distinguishesCompletePatternFromFieldFragment() {
    assertThat(List.of("::8:8:0:0:", "bo$2bo$3o!", "xq4_153", ".O\nOO", "x = 1, y = 1\no!"))
        .allMatch(ImportedPattern::looksLikeCompletePattern);
    assertThat(List.of("010\n001\n", "010 001", "Glider:Guy", "!", "\n"))
        .noneMatch(ImportedPattern::looksLikeCompletePattern);
  }

  private static String toPatternString(ImportedPattern imported) {
    return DocumentStringFormat.format(imported.document());
  }

  @Test
  void refusesVolume() {
    assertThatExceptionOfType(InvalidEditException.class)
        .isThrownBy(
            () -> ImportedPattern.parse("3D version=1 size=9\nx=1 y=1 z=2 rule=3D4,5/5\no/o!"));
  }
}
