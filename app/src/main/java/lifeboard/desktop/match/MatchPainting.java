package lifeboard.desktop.match;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Color;
import java.awt.FontMetrics;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.geom.RoundRectangle2D;
import javax.swing.UIManager;
import javax.swing.plaf.basic.BasicGraphicsUtils;
import lifeboard.desktop.swing.Palette;

/** The drawing operations that the components of a match share. */
final class MatchPainting {
  private MatchPainting() {}

  /**
   * Returns an antialiased copy of {@code graphics} with the label font. The caller disposes of it.
   */
  static Graphics2D createGraphics(Graphics graphics) {
    Graphics2D g = (Graphics2D) graphics.create();
    g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    g.setRenderingHint(
        RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
    g.setFont(UIManager.getFont("Label.font"));
    return g;
  }

  /** Draws {@code text} centred in {@code box}, with an ellipsis if it is wider. */
  static void drawCentredText(Graphics2D g, String text, Rectangle box) {
    FontMetrics metrics = g.getFontMetrics();
    String clipped = BasicGraphicsUtils.getClippedString(null, metrics, text, box.width);
    g.drawString(
        clipped,
        box.x + (box.width - metrics.stringWidth(clipped)) / 2,
        box.y + (box.height - metrics.getHeight()) / 2 + metrics.getAscent());
  }

  /** Fills a rounded track, and {@code fraction} of it from the left with {@code colour}. */
  static void drawMeter(Graphics2D g, Rectangle box, double fraction, Color colour) {
    int arc = UIScale.scale(6);
    g.setColor(Palette.withOpacity(Palette.MAJOR_GRID, 0.4));
    g.fillRoundRect(box.x, box.y, box.width, box.height, arc, arc);
    g.setColor(colour);
    g.fill(
        new RoundRectangle2D.Double(
            box.x, box.y, box.width * Math.clamp(fraction, 0, 1), box.height, arc, arc));
  }
}
