package lifeboard.desktop.swing;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.awt.Graphics;
import java.awt.image.BufferedImage;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.swing.JLabel;
import javax.swing.UIManager;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class IconsTest {
  private final JLabel label = new JLabel();

  /** FlatSVGIcon paints a red square if the resource is missing or malformed. */
  @ParameterizedTest
  @EnumSource
  void paintsOnlyInForegroundColour(Icons icon) {
    label.setForeground(Color.BLUE);
    assertThat(paintAndCollectOpaqueColours(icon)).containsExactly(Color.BLUE.getRGB());
  }

  @Test
  void paintsInDisabledTextColourOnDisabledComponent() {
    label.setForeground(Color.BLUE);
    label.setEnabled(false);
    assertThat(paintAndCollectOpaqueColours(Icons.STOP))
        .containsExactly(UIManager.getColor("Label.disabledForeground").getRGB());
  }

  private Set<Integer> paintAndCollectOpaqueColours(Icons icon) {
    int width = icon.getIconWidth();
    int height = icon.getIconHeight();
    BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
    Graphics graphics = image.createGraphics();
    icon.paintIcon(label, graphics, 0, 0);
    graphics.dispose();
    return IntStream.of(image.getRGB(0, 0, width, height, null, 0, width))
        .filter(argb -> argb >>> 24 == 0xff)
        .boxed()
        .collect(Collectors.toSet());
  }
}
