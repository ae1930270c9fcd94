package lifeboard.desktop.swing;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import javax.swing.Icon;

/** A rounded square in an owner's colour, with its symbol. */
public record ColourIcon(int colour, int sidePixels) implements Icon {
  @Override
  public void paintIcon(Component component, Graphics graphics, int x, int y) {
    Graphics2D g = (Graphics2D) graphics.create();
    g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    int side = getIconWidth();
    g.setColor(Palette.getOwnerColour(colour));
    g.fillRoundRect(x, y, side, side, side / 3, side / 3);
    ColourSymbols.fillSymbol(g, colour, new Rectangle(x, y, side, side));
    g.dispose();
  }

  @Override
  public int getIconWidth() {
    return UIScale.scale(sidePixels);
  }

  @Override
  public int getIconHeight() {
    return getIconWidth();
  }
}
