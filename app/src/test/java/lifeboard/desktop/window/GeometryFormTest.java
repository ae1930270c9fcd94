package lifeboard.desktop.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import lifeboard.engine.Edges;
import lifeboard.engine.Geometry;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GeometryFormTest {
  @ParameterizedTest
  @CsvSource({
    "0, 0, DEAD, 0, 0",
    "5000, 20, WRAP, -1200, 0",
    "9, 20, KLEIN_Y, 0, 1",
    "7, 7, SPHERE, 0, 0"
  })
  void roundTripsGeometry(int width, int height, Edges edges, int shiftX, int shiftY) {
    Geometry geometry = new Geometry(width, height, edges, shiftX, shiftY);
    assertThat(GeometryForm.of(geometry).toGeometry()).isEqualTo(geometry);
  }

  @Test
  void unboundedPresetDropsTwistedEdges() {
    assertThat(new GeometryForm("8", "8", Edges.KLEIN_X, "1", "", "").createPreset(0))
        .isEqualTo(Geometry.UNBOUNDED);
  }

  @Test
  void rejectsShiftThatIsNotNumeric() {
    assertThatIllegalArgumentException()
        .isThrownBy(new GeometryForm("8", "8", Edges.WRAP, "", "two", "")::toGeometry)
        .withMessageContaining("shift in y");
  }
}
