package lifeboard.desktop.timeline;

import com.formdev.flatlaf.ui.FlatUIUtils;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Color;
import java.awt.FontMetrics;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import javax.swing.JComponent;
import lifeboard.desktop.swing.Palette;

/**
 * Lays out and paints the flags above the timeline's track, so that their labels do not overlap.
 */
final class FlagLayout {
  private static final int HEIGHT_PX = 14;

  /** A marker for a whole-board edit or a bookmark. A click on it goes to {@code moment}. */
  record Flag(int x, String label, String tooltip, Color colour, long moment) {}

  private record PositionedFlag(Flag flag, Rectangle bounds) {}

  private final List<PositionedFlag> positionedFlags = new ArrayList<>();

  /**
   * Places each label right of its pole, or otherwise left of it, and omits it if neither side has
   * space.
   */
  void layOutFlags(List<Flag> unsortedFlags, int availableWidth, FontMetrics metrics) {
    List<Flag> flags =
        unsortedFlags.stream().sorted(Comparator.comparingInt(Flag::x).reversed()).toList();
    int unit = UIScale.scale(1);
    int rightLimit = availableWidth;
    positionedFlags.clear();
    for (int i = 0; i < flags.size(); i++) {
      Flag flag = flags.get(i);
      int width =
          Math.max(metrics.stringWidth(flag.label) + 8 * unit, UIScale.scale(HEIGHT_PX) + 1);
      int leftLimit = i + 1 < flags.size() ? flags.get(i + 1).x + 6 * unit : 0;
      Rectangle bounds = new Rectangle(flag.x - unit, 0, width, UIScale.scale(HEIGHT_PX));
      if (bounds.x + width > rightLimit) {
        bounds.x = flag.x + unit - width;
      }
      if (bounds.x < Math.min(leftLimit, flag.x - unit) || bounds.x + width > rightLimit) {
        bounds.setBounds(flag.x - 4 * unit, 0, 8 * unit, bounds.height);
      }
      rightLimit = bounds.x - 2 * unit;
      positionedFlags.add(new PositionedFlag(flag, bounds));
    }
  }

  Optional<Flag> findFlagAt(Point point) {
    return positionedFlags.stream()
        .filter(positioned -> positioned.bounds.contains(point))
        .map(PositionedFlag::flag)
        .findFirst();
  }

  void paintFlags(JComponent slider, Graphics2D g, int poleBottom) {
    int unit = UIScale.scale(1);
    FontMetrics metrics = g.getFontMetrics();
    for (PositionedFlag positioned : positionedFlags) {
      Rectangle bounds = positioned.bounds;
      g.setColor(positioned.flag.colour);
      g.fillRect(positioned.flag.x - unit, 2 * unit, 2 * unit, poleBottom - 2 * unit);
      g.fillRoundRect(bounds.x, bounds.y, bounds.width, bounds.height, 4 * unit, 4 * unit);
      if (bounds.width > bounds.height) {
        g.setColor(Palette.DEAD_CELL);
        FlatUIUtils.drawString(
            slider,
            g,
            positioned.flag.label,
            bounds.x + (bounds.width - metrics.stringWidth(positioned.flag.label)) / 2,
            (bounds.height + metrics.getAscent() - metrics.getDescent()) / 2);
      }
    }
  }
}
