package lifeboard.desktop.canvas;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Map;
import lifeboard.desktop.model.Areas;
import lifeboard.desktop.swing.Palette;
import lifeboard.engine.Cells;
import lifeboard.engine.Edges;
import lifeboard.engine.Geometry;
import lifeboard.engine.Life;
import lifeboard.engine.Rect;
import lifeboard.engine.Soup;
import lifeboard.engine.pattern.Rle;
import lifeboard.protocol.tile.TileDiff;
import lifeboard.protocol.tile.TileExtractor;
import lifeboard.protocol.tile.ViewTile;
import lifeboard.protocol.tile.Viewport;
import lifeboard.protocol.tile.ViewportTiles;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BoardPainterTest {
  private static final Cells GLIDER = Rle.parse("bo$2bo$3o!").cells();
  private static final Rect AREA = new Rect(-100, -100, 200, 200);

  private final Camera camera = new Camera();
  private final BoardPainter painter = new BoardPainter(camera);
  private final Life life = new Life();

  @BeforeEach
  void centreCameraOnOrigin() {
    camera.setGeometry(Geometry.UNBOUNDED);
    camera.setViewSize(301, 203);
    zoomTo(4);
  }

  @ParameterizedTest
  @ValueSource(doubles = {1, 1.7, 3, 5, 13, 14, 40})
  void paintsOnlyLiveCellsInEachColourModeWhilePanning(double scale) {
    zoomTo(scale);
    life.add(Soup.generateCells(AREA, 0.4, 1));
    for (ColourMode colourMode : List.of(ColourMode.PLAIN, ColourMode.AGE, ColourMode.RANDOM)) {
      painter.setColourMode(colourMode);
      for (int frame = 0; frame < 4; frame++) {
        life.step(1);
        camera.panBy(frame % 2 == 0 ? 83 : -80, 7);
        BufferedImage image = paint();
        Rect fullyVisible = Areas.addMargin(camera.getVisibleArea(), -1);
        for (int y = fullyVisible.y(); y < fullyVisible.bottom(); y++) {
          for (int x = fullyVisible.x(); x < fullyVisible.right(); x++) {
            assertThat(isBackgroundColour(getCellColour(image, x, y)))
                .isNotEqualTo(life.isAlive(x, y));
          }
        }
      }
    }
  }

  @Test
  void ageModePreservesCellAgeAcrossPan() {
    painter.setColourMode(ColourMode.AGE);
    paint();
    life.add(Rle.parse("2o$2o!").cells());
    assertThat(getCellColour(paint(), 0, 0)).isEqualTo(Palette.NEWBORN_CELL);

    stepAndPaint(5);
    Color older = getCellColour(paint(), 0, 0);
    assertThat(older).isNotIn(Palette.NEWBORN_CELL, Palette.LIVE_CELL);
    camera.panBy(140, 90);
    assertThat(getCellColour(paint(), 0, 0)).isEqualTo(older);

    stepAndPaint(100);
    assertThat(getCellColour(paint(), 0, 0)).isEqualTo(Palette.LIVE_CELL);
  }

  @Test
  void trailsModeFadesDeadCellToBackground() {
    painter.setColourMode(ColourMode.TRAILS);
    life.add(Rle.parse("o!").cells());
    assertThat(getCellColour(paint(), 0, 0)).isEqualTo(Palette.LIVE_CELL);
    stepAndPaint(1);
    assertThat(getCellColour(paint(), 0, 0)).isNotIn(Palette.LIVE_CELL, Palette.DEAD_CELL);
    stepAndPaint(40);
    assertThat(getCellColour(paint(), 0, 0)).isEqualTo(Palette.DEAD_CELL);
  }

  @Test
  void singleGliderIsVisibleWhenLargestBoardIsFitted() {
    camera.setGeometry(new Geometry(1_000_000, 1_000_000, Edges.DEAD));
    camera.fitArea(camera.getGeometry().getExtent());
    life.add(GLIDER.translate(700_000, 300_000));
    BufferedImage image = paint();
    assertThat(getCellColour(image, 700_001, 300_001)).isEqualTo(Palette.LIVE_CELL);
    assertThat(getCellColour(image, 300_000, 700_000)).isEqualTo(Palette.DEAD_CELL);
  }

  @Test
  void paintsDenserAreaDarkerWhenZoomedOut() {
    life.add(Soup.generateCells(new Rect(-512, -512, 512, 1024), 0.05, 1));
    life.add(Soup.generateCells(new Rect(0, -512, 512, 1024), 0.4, 1));
    zoomTo(1 / 16.0);
    BufferedImage image = paint();
    assertThat(getCellColour(image, -200, 0).getRed())
        .isStrictlyBetween(getCellColour(image, 200, 0).getRed(), Palette.DEAD_CELL.getRed());
  }

  @Test
  void paintsMajorGridLineEveryTenCells() {
    camera.setGeometry(new Geometry(25, 15, Edges.DEAD));
    camera.fitArea(camera.getGeometry().getExtent());
    BufferedImage image = paint();
    int y = camera.toPixelY(3) + 2;
    assertThat(image.getRGB(camera.toPixelX(9), y)).isEqualTo(Palette.GRID.getRGB());
    assertThat(image.getRGB(camera.toPixelX(10), y)).isEqualTo(Palette.MAJOR_GRID.getRGB());
  }

  @Test
  void paintsBorderAroundBoard() {
    camera.setGeometry(new Geometry(25, 15, Edges.DEAD));
    camera.fitArea(camera.getGeometry().getExtent());

    BufferedImage image = paint();

    int y = camera.toPixelY(3) + 2;
    assertThat(image.getRGB(camera.toPixelX(25), y)).isEqualTo(Palette.SECONDARY_TEXT.getRGB());
    assertThat(image.getRGB(300, y)).isEqualTo(Palette.OFF_BOARD.getRGB());
  }

  private void zoomTo(double scale) {
    camera.zoomAt(0, 0, 1e9);
    camera.zoomAt(0, 0, scale * (1 + 1e-9) / camera.getScale());
    camera.centreOn(0, 0);
  }

  private void stepAndPaint(int generations) {
    for (int i = 0; i < generations; i++) {
      life.step(1);
      paint();
    }
  }

  private BufferedImage paint() {
    Viewport view = camera.computeViewport();
    List<TileDiff> tiles =
        TileExtractor.extractTiles(life, List.of(view), Map.of()).values().stream()
            .map(ViewTile::getFullDiff)
            .toList();
    return painter.paintBoard(
        ViewportTiles.empty(view).withDiffs(tiles), life.generation(), overlay -> {});
  }

  private Color getCellColour(BufferedImage image, int x, int y) {
    int half = (int) camera.getScale() / 2;
    return new Color(image.getRGB(camera.toPixelX(x) + half, camera.toPixelY(y) + half));
  }

  private static boolean isBackgroundColour(Color colour) {
    return Math.min(colour.getRed(), Math.min(colour.getGreen(), colour.getBlue())) > 230;
  }
}
