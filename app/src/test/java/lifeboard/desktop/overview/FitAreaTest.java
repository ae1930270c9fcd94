package lifeboard.desktop.overview;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.Set;
import lifeboard.engine.Rect;
import org.junit.jupiter.api.Test;

class FitAreaTest {
  @Test
  void containsGrowingPatternWithFewChanges() {
    Set<Rect> areas = new HashSet<>();
    Rect area = Rect.EMPTY;
    for (int side = 1; side < 10_000; side++) {
      Rect pattern = new Rect(0, 0, side, side);
      area = FitArea.computeArea(pattern, area);
      assertThat(area.contains(pattern)).isTrue();
      areas.add(area);
    }
    assertThat(areas).hasSizeLessThan(100);
  }

  @Test
  void shrinksWithPattern() {
    assertThat(FitArea.computeArea(new Rect(50, 50, 3, 3), new Rect(0, 0, 500, 500)).width())
        .isLessThan(20);
  }
}
