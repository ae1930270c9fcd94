package lifeboard.desktop.canvas;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import lifeboard.engine.Edges;
import lifeboard.engine.Geometry;
import lifeboard.engine.Rect;
import lifeboard.protocol.Limits;
import lifeboard.protocol.tile.Viewport;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class CameraTest {
  private final Camera camera = new Camera();

  @BeforeEach
  void setUpLargeBoard() {
    camera.setViewSize(1000, 700);
    camera.setGeometry(new Geometry(10_000, 10_000, Edges.DEAD));
  }

  @Test
  void keepsBoardFittedUntilCameraMoves() {
    camera.setViewSize(500, 900);
    assertThat(camera.getVisibleArea()).isEqualTo(camera.getGeometry().getExtent());
    camera.zoomAt(10, 400, 50);
    Rect expectedArea = camera.getVisibleArea();
    camera.setGeometry(new Geometry(20_000, 20_000, Edges.WRAP));
    assertThat(camera.getVisibleArea()).isEqualTo(expectedArea);
  }

  @Test
  void zoomAtKeepsCellUnderAnchorPixel() {
    int column = camera.toColumn(400);
    for (int notch = 0; notch < 40; notch++) {
      camera.zoomAt(400, 300, 1.25);
    }
    assertThat(camera.getScale()).isGreaterThan(CellIconCache.MIN_CELL_PIXELS);
    assertThat(camera.toColumn(400)).isBetween(column - 15, column + 15);
    int zoomedInColumn = camera.toColumn(400);
    camera.zoomAt(400, 300, 0.5);
    assertThat(camera.toColumn(400)).isEqualTo(zoomedInColumn);
  }

  @Test
  void toColumnIsInverseOfToPixelX() {
    camera.setGeometry(Geometry.UNBOUNDED);
    Random random = new Random(1);
    for (int i = 0; i < 500; i++) {
      camera.zoomAt(random.nextInt(1000), 0, random.nextDouble() * 2.6);
      if (camera.getScale() < 1) {
        camera.zoomAt(0, 0, 3 / camera.getScale());
      }
      camera.moveTo(random.nextGaussian() * 1e6, 0);
      int x = random.nextInt(1000);
      int column = camera.toColumn(x);
      assertThat(x).isBetween(camera.toPixelX(column), camera.toPixelX(column + 1L) - 1);
    }
  }

  @Test
  void panKeepsPartOfBoardVisible() {
    camera.panBy(1e9, -1e9);
    assertThat(camera.getVisibleArea().isEmpty()).isFalse();
  }

  @Test
  void viewportCoversVisibleAreaWithinTileLimitAtEveryZoom() {
    camera.setGeometry(Geometry.UNBOUNDED);
    camera.setViewSize(7680, 4320);
    camera.zoomAt(0, 0, 1e6);
    for (int notch = 0; notch < 120; notch++) {
      Viewport viewport = camera.computeViewport();
      assertThat(viewport.getTileCount()).isBetween(1L, (long) Limits.MAX_TILES_PER_VIEW);
      assertThat(viewport.toCellBounds().contains(camera.getVisibleArea())).isTrue();
      camera.zoomAt(0, 0, 0.8);
    }
  }
}
