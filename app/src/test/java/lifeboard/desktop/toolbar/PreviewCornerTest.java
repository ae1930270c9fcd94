package lifeboard.desktop.toolbar;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Dimension;
import java.awt.Rectangle;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class PreviewCornerTest {
  @Test
  void keepsCurrentCornerWhileItIsFree() {
    assertThat(findFreeCorner(new Rectangle(400, 250, 10, 10))).hasValue(PreviewCorner.SOUTHWEST);
  }

  @Test
  void leavesCornerThatIntersectsObstacle() {
    assertThat(findFreeCorner(new Rectangle(0, 550, 800, 10))).hasValue(PreviewCorner.NORTHWEST);
  }

  @Test
  void findsNoCornerIfAllIntersectObstacle() {
    assertThat(findFreeCorner(new Rectangle(50, 50, 700, 500))).isEmpty();
  }

  private static Optional<PreviewCorner> findFreeCorner(Rectangle obstacle) {
    return PreviewCorner.SOUTHWEST.findFreeCorner(
        new Dimension(800, 600), new Dimension(200, 100), List.of(obstacle));
  }
}
