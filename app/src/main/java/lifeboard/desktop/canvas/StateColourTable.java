package lifeboard.desktop.canvas;

import java.awt.Color;
import lifeboard.desktop.swing.Palette;
import lifeboard.engine.Blocks;
import lifeboard.engine.rule.ColouredRule;
import lifeboard.engine.rule.Rule;
import lifeboard.protocol.tile.ViewTile;
import org.jspecify.annotations.Nullable;

/**
 * Cache of the RGB values of a multi-state rule's colour indices; see {@link ColourIndexBuffer}.
 */
final class StateColourTable {
  /** In a fainter shade, the owners' colours cannot be told apart. */
  private static final int MIN_OWNER_DENSITY = 9;

  private record Key(Rule rule, boolean isZoomedOut, boolean isDarkTheme) {}

  private @Nullable Key key;
  private int[] colours = {};

  /** Returns the colour of each state or, if {@code isZoomedOut}, of each state at each shade. */
  int[] getPalette(Rule rule, boolean isZoomedOut) {
    Key requiredKey = new Key(rule, isZoomedOut, Palette.isDark());
    if (!requiredKey.equals(key)) {
      key = requiredKey;
      int minDensity = rule instanceof ColouredRule ? MIN_OWNER_DENSITY : 1;
      int stateCount = Blocks.MAX_STATE + 1;
      colours = new int[isZoomedOut ? stateCount * (ViewTile.MAX_SHADE + 1) : stateCount];
      for (int index = 0; index < colours.length; index++) {
        Color colour = Palette.getStateColour(rule, index % stateCount);
        colours[index] =
            (isZoomedOut
                    ? ColourMode.shadeColour(colour, Math.max(minDensity, index / stateCount))
                    : colour)
                .getRGB();
      }
    }
    return colours;
  }
}
