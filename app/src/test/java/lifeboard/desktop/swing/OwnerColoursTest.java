package lifeboard.desktop.swing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.util.stream.IntStream;
import lifeboard.engine.pattern.Pattern;
import lifeboard.engine.pattern.Rle;
import lifeboard.engine.rule.ColouredRule;
import lifeboard.engine.rule.StateColours;
import org.junit.jupiter.api.Test;

/** Cells, players and the browser page have one palette. */
class OwnerColoursTest {
  @Test
  void pictureShowsCellsInThePlayersColours() {
    Pattern pattern = Rle.parse("x = 8, y = 1, rule = B3/S23Colours\nABCDEFGH!");

    BufferedImage image =
        CellImageRenderer.renderAtScale(
            pattern.cells(), pattern.getRuleOrDefault(), pattern.cells().getBounds(), 1);

    assertThat(image.getRGB(0, 0, 8, 1, null, 0, 8))
        .containsExactly(
            IntStream.range(0, 8)
                .map(colour -> Palette.getPlayerColour(colour).getRGB())
                .toArray());
  }

  @Test
  void pageHasTheSameLightAndThenDarkColours() throws IOException {
    try (InputStream in =
        requireNonNull(getClass().getResourceAsStream("/lifeboard/server/page/style.css"))) {
      String css = new String(in.readAllBytes(), UTF_8);

      for (int colour = 0; colour < ColouredRule.COLOUR_COUNT; colour++) {
        assertThat(css)
            .containsSubsequence(
                "--player-%d: #%06x;".formatted(colour, StateColours.getOwnerRgb(colour, false)),
                "--player-%d: #%06x;".formatted(colour, StateColours.getOwnerRgb(colour, true)));
      }
    }
  }
}
