package lifeboard.desktop.match;

import com.formdev.flatlaf.util.UIScale;
import java.awt.AlphaComposite;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.RoundRectangle2D;
import javax.swing.JToggleButton;
import javax.swing.UIManager;
import lifeboard.desktop.action.UiAction;
import lifeboard.desktop.swing.Palette;
import lifeboard.engine.Cells;
import lifeboard.engine.Rect;
import lifeboard.protocol.match.BankTerms;
import lifeboard.text.TextFormats;

/** A button of the hand, with a picture, a name, a cost and a number key. */
final class StampCard extends JToggleButton {
  private static final int WIDTH_PIXELS = 86;
  private static final int HEIGHT_PIXELS = 92;
  private static final int MAX_CELL_PIXELS = 7;
  private static final float UNAFFORDABLE_OPACITY = 0.4f;

  private final Cells picture;
  private final int cost;
  private final int key;
  private Color colour = Palette.LIVE_CELL;
  private double balance;

  /** {@code picture} starts at 0,0, and its population is the cost. */
  StampCard(UiAction action, Cells picture, int key, String description) {
    super(action);
    this.picture = picture;
    this.key = key;
    cost = (int) picture.getPopulation();
    setName(action.getName());
    setFocusable(false);
    setBorderPainted(false);
    setRolloverEnabled(true);
    setToolTipText(description + " Costs " + cost + ". (" + key + ")");
    setPreferredSize(UIScale.scale(new Dimension(WIDTH_PIXELS, HEIGHT_PIXELS)));
  }

  void setBank(double newBalance, Color newColour) {
    if (Math.min(balance, cost) != Math.min(newBalance, cost) || !colour.equals(newColour)) {
      repaint();
    }
    balance = newBalance;
    colour = newColour;
  }

  @Override
  protected void paintComponent(Graphics graphics) {
    Graphics2D g = MatchPainting.createGraphics(graphics);
    int padding = UIScale.scale(5);
    Shape outline =
        new RoundRectangle2D.Double(
            1, 1, getWidth() - 3, getHeight() - 3, 2 * padding, 2 * padding);
    g.setColor(
        Palette.blendColours(
            Palette.DEAD_CELL, colour, isSelected() ? 0.16 : getModel().isRollover() ? 0.07 : 0));
    g.fill(outline);
    g.setColor(isSelected() ? colour : Palette.MAJOR_GRID);
    g.setStroke(new BasicStroke(UIScale.scale(isSelected() ? 2f : 1f)));
    g.draw(outline);

    g.setFont(UIManager.getFont("mini.font"));
    int lineHeight = g.getFontMetrics().getHeight();
    int innerWidth = getWidth() - 2 * padding;
    if (BankTerms.toWholeCells(balance) < cost) {
      MatchPainting.drawMeter(
          g,
          new Rectangle(padding, getHeight() - padding - 2, innerWidth, UIScale.scale(3)),
          balance / cost,
          colour);
      g.setComposite(AlphaComposite.SrcOver.derive(UNAFFORDABLE_OPACITY));
    }
    int nameTop = getHeight() - padding - lineHeight - 2;
    g.setColor(UIManager.getColor("Label.foreground"));
    MatchPainting.drawCentredText(
        g,
        getText().replace("spaceship", "ship"),
        new Rectangle(2, nameTop, getWidth() - 4, lineHeight));
    paintKeyAndCost(g, new Rectangle(padding, padding, innerWidth, lineHeight + 2));
    int pictureTop = 2 * padding + lineHeight;
    paintPicture(g, new Rectangle(padding, pictureTop, innerWidth, nameTop - pictureTop - 2));
    g.dispose();
  }

  private void paintKeyAndCost(Graphics2D g, Rectangle row) {
    Rectangle keyCap = new Rectangle(row.x, row.y, row.height, row.height);
    g.setColor(Palette.SECONDARY_TEXT);
    g.setStroke(new BasicStroke(1));
    g.drawRoundRect(keyCap.x, keyCap.y, keyCap.width - 1, keyCap.height - 1, 4, 4);
    MatchPainting.drawCentredText(g, String.valueOf(key), keyCap);
    String costText = TextFormats.formatCount(cost, "cell");
    g.setColor(UIManager.getColor("Label.foreground"));
    g.setFont(g.getFont().deriveFont(Font.BOLD));
    int costWidth = g.getFontMetrics().stringWidth(costText) + 2;
    MatchPainting.drawCentredText(
        g, costText, new Rectangle(row.x + row.width - costWidth, row.y, costWidth, row.height));
  }

  private void paintPicture(Graphics2D g, Rectangle box) {
    Rect bounds = picture.getBounds();
    int scale =
        Math.clamp(
            Math.min(box.width / bounds.width(), box.height / bounds.height()),
            1,
            UIScale.scale(MAX_CELL_PIXELS));
    int left = box.x + (box.width - scale * bounds.width()) / 2;
    int top = box.y + (box.height - scale * bounds.height()) / 2;
    int side = scale > 3 ? scale - 1 : scale;
    g.setColor(colour);
    picture.forEachRun((x, y, length) -> {
      for (int column = x; column < x + length; column++) {
        g.fillRect(left + column * scale, top + y * scale, side, side);
      }
    });
  }
}
