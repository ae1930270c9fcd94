package lifeboard.desktop.canvas;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import lifeboard.desktop.swing.DevicePixels;
import lifeboard.engine.Cells;
import lifeboard.engine.Geometry;
import lifeboard.engine.Rect;
import lifeboard.engine.Soup;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CellTintPainterTest {
  @ParameterizedTest
  @ValueSource(ints = {30, 150, 199, 1_500})
  void tintsEachPixelOfLiveCellsExactlyOnce(int side) {
    Rect area = new Rect(-70, 13, side, side);
    Cells soup = Soup.generateCells(area, 0.02, side);
    Camera camera = new Camera();
    camera.setGeometry(Geometry.UNBOUNDED);
    camera.setViewSize(200, 200);
    camera.fitArea(area);
    BufferedImage image = new BufferedImage(200, 200, BufferedImage.TYPE_INT_RGB);
    new CellTintPainter(image, camera, Color.WHITE, 0.5)
        .tintCells(soup.translate(5, -9), -5, 9, area);

    for (int y = 0; y < 200; y++) {
      for (int x = 0; x < 200; x++) {
        // When zoomed out, any live cell under the pixel tints it.
        int left = camera.toColumn(x);
        int top = camera.toRow(y);
        Rect pixelArea =
            new Rect(
                left,
                top,
                Math.max(1, camera.toColumn(x + 1) - left),
                Math.max(1, camera.toRow(y + 1) - top));
        assertThat(image.getRGB(x, y) & 0xff)
            .as("pixel %d,%d", x, y)
            .isEqualTo(Cells.copyOf(soup, pixelArea).isEmpty() ? 0 : 0x7f);
      }
    }
  }

  @Test
  void tintRectangleClipsToImage() {
    BufferedImage image = new BufferedImage(3, 2, BufferedImage.TYPE_INT_RGB);

    new CellTintPainter(image, new Camera(), new Color(0x80, 0x40, 0xfe), 0.5)
        .tintRectangle(new Rectangle(-5, 1, 7, 9));

    assertThat(DevicePixels.getPixelData(image)).containsExactly(0, 0, 0, 0x40207f, 0x40207f, 0);
  }
}
