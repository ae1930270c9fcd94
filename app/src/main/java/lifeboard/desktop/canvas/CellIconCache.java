package lifeboard.desktop.canvas;

import java.awt.Color;
import java.awt.GradientPaint;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;
import java.util.HashMap;
import java.util.Map;
import javax.swing.ImageIcon;
import lifeboard.desktop.swing.ColourSymbols;
import lifeboard.desktop.swing.DevicePixels;
import lifeboard.desktop.swing.Palette;
import lifeboard.engine.rule.ColouredRule;
import lifeboard.engine.rule.Rule;

/** Cache of the button icons that represent cells when zoomed in: flat if dead, glossy if alive. */
final class CellIconCache {
  /** Smaller cells are not painted as buttons. */
  static final int MIN_CELL_PIXELS = 14;

  enum ButtonState {
    NORMAL,
    HOVERED,
    PRESSED
  }

  private record IconKey(int colour, boolean alive, int owner, ButtonState state) {}

  final int cellPixels;

  private final boolean darkTheme = Palette.isDark();
  private final Map<IconKey, ImageIcon> cache = new HashMap<>();

  CellIconCache(int cellPixels) {
    this.cellPixels = cellPixels;
  }

  /** Returns the colour whose symbol a cell shows. */
  static int getOwner(Rule rule, int state) {
    return rule instanceof ColouredRule ? ColouredRule.getColour(state) : ColouredRule.NO_OWNER;
  }

  /** Whether these icons have the required size and match the current theme. */
  boolean isValidFor(int requiredCellPixels) {
    return cellPixels == requiredCellPixels && darkTheme == Palette.isDark();
  }

  /** The icon has the symbol of {@code owner}, unless that is {@link ColouredRule#NO_OWNER}. */
  ImageIcon getIcon(Color colour, boolean alive, int owner, ButtonState state) {
    return getIcon(new IconKey(colour.getRGB(), alive, owner, state));
  }

  /** Returns the row-major pixels of the icon in its normal state. */
  int[] getPixels(int colour, boolean alive, int owner) {
    return DevicePixels.getPixelData(
        (BufferedImage) getIcon(new IconKey(colour, alive, owner, ButtonState.NORMAL)).getImage());
  }

  private ImageIcon getIcon(IconKey key) {
    return cache.computeIfAbsent(
        key, _ -> renderIcon(new Color(key.colour), key.alive, key.owner, key.state));
  }

  private ImageIcon renderIcon(Color baseColour, boolean alive, int owner, ButtonState state) {
    Color faceColour =
        switch (state) {
          case NORMAL -> baseColour;
          case HOVERED ->
              Palette.blendColours(baseColour, alive ? Color.WHITE : Palette.LIVE_CELL, 0.25);
          case PRESSED -> Palette.blendColours(baseColour, Color.BLACK, 0.12);
        };
    Color highlight =
        Palette.blendColours(faceColour, Color.WHITE, alive ? 0.2 : darkTheme ? 0.03 : 0.5);
    Color shadow = Palette.blendColours(faceColour, Color.BLACK, alive ? 0.3 : 0.18);
    float gap = Math.max(1, Math.round(cellPixels / 28f));
    float depth = Math.max(1, Math.round(cellPixels / 20f));
    float size = cellPixels - 2 * gap;
    float pressOffset = state == ButtonState.PRESSED ? depth : 0;

    BufferedImage image = new BufferedImage(cellPixels, cellPixels, BufferedImage.TYPE_INT_RGB);
    Graphics2D g = image.createGraphics();
    g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    g.setColor(Palette.GRID);
    g.fillRect(0, 0, cellPixels, cellPixels);
    g.setColor(shadow);
    g.fill(new RoundRectangle2D.Float(gap, gap, size, size, cellPixels / 4f, cellPixels / 4f));
    g.setPaint(
        new GradientPaint(
            0,
            0,
            state == ButtonState.PRESSED ? faceColour : highlight,
            0,
            cellPixels,
            faceColour));
    g.fill(
        new RoundRectangle2D.Float(
            gap, gap + pressOffset, size, size - depth, cellPixels / 4f, cellPixels / 4f));
    ColourSymbols.fillSymbol(
        g, owner, new Rectangle2D.Float(gap, gap + pressOffset, size, size - depth));
    g.dispose();
    return new ImageIcon(image);
  }
}
