package lifeboard.engine;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class RectTest {
  private static final Rect AREA = new Rect(5, -3, 2, 4);

  @Test
  void unionContainsBothRectangles() {
    assertThat(AREA.union(new Rect(9, 9, 1, 1))).isEqualTo(new Rect(5, -3, 5, 13));
  }

  @Test
  void unionIgnoresEmptyRectangle() {
    assertThat(Rect.EMPTY.union(AREA).union(Rect.EMPTY)).isEqualTo(AREA);
  }

  @Test
  void expandAddsMarginOnEachSide() {
    assertThat(AREA.expand(2)).isEqualTo(new Rect(3, -5, 6, 8));
  }

  @Test
  void expandStopsAtCoordinateLimit() {
    assertThat(AREA.expand(Long.MAX_VALUE)).isEqualTo(Geometry.UNBOUNDED.getExtent());
  }
}
