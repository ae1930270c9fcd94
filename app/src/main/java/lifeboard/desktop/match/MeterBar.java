package lifeboard.desktop.match;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import javax.swing.JComponent;
import lifeboard.desktop.swing.Palette;

/** A horizontal bar that is partly filled with a colour. */
final class MeterBar extends JComponent {
  private double fraction;
  private Color colour = Palette.LIVE_CELL;

  MeterBar(int heightPixels) {
    setPreferredSize(new Dimension(0, UIScale.scale(heightPixels)));
    setMinimumSize(getPreferredSize());
  }

  /** {@code newFraction} is from 0 to 1. */
  void setValue(double newFraction, Color newColour) {
    if (newFraction != fraction || !newColour.equals(colour)) {
      fraction = newFraction;
      colour = newColour;
      repaint();
    }
  }

  @Override
  protected void paintComponent(Graphics graphics) {
    Graphics2D g = MatchPainting.createGraphics(graphics);
    MatchPainting.drawMeter(g, new Rectangle(getSize()), fraction, colour);
    g.dispose();
  }
}
