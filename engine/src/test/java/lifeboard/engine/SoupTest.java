package lifeboard.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SoupTest {
  @ParameterizedTest
  @ValueSource(doubles = {0, 0.0001, 0.013, 0.35, 0.99, 1})
  void generatesRequestedDensity(double density) {
    Rect area = new Rect(-7, 3, 4_000, 2_500);

    assertThat((double) Soup.generateCells(area, density, 1).getPopulation() / (double) area.area())
        .isCloseTo(density, within(Math.min(0.001, density / 10)));
  }

  @ParameterizedTest
  @ValueSource(doubles = {0.01, 0.375, 1})
  void staysWithinArea(double density) {
    Rect area = new Rect(-7, 3, 1_000, 1_000);
    assertThat(Soup.generateCells(area, density, 42).getBounds()).isEqualTo(area);
  }
}
