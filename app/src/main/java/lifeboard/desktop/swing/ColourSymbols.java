package lifeboard.desktop.swing;

import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Area;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import lifeboard.engine.rule.ColouredRule;

/** A small shape for each owner's colour, so that colours can be told apart without their hue. */
public final class ColourSymbols {
  /** Half of a symbol's width, as a fraction of the cell's. */
  private static final double RADIUS = 0.25;

  private static final double OPACITY = 0.8;

  /**
   * Indexed by colour, and about 2 wide around the origin. The browser page has the same shapes.
   */
  private static final List<Shape> SYMBOLS =
      List.of(
          new Ellipse2D.Double(-0.85, -0.85, 1.7, 1.7),
          createPolygon(0, -1, 1, 0.8, -1, 0.8),
          createCross(0),
          new Rectangle2D.Double(-1, -0.3, 2, 0.6),
          createPolygon(0, -1.1, 0.8, 0, 0, 1.1, -0.8, 0),
          new Rectangle2D.Double(-0.3, -1, 0.6, 2),
          createPolygon(0, 1, 1, -0.8, -1, -0.8),
          createCross(Math.PI / 4));

  private ColourSymbols() {}

  /**
   * Draws the symbol of {@code colour} in the middle of {@code cell}, which must already be filled
   * with that colour. {@link ColouredRule#NO_OWNER} has none.
   */
  public static void fillSymbol(Graphics2D g, int colour, Rectangle2D cell) {
    if (colour == ColouredRule.NO_OWNER) {
      return;
    }
    AffineTransform toCell =
        AffineTransform.getTranslateInstance(cell.getCenterX(), cell.getCenterY());
    toCell.scale(RADIUS * cell.getWidth(), RADIUS * cell.getWidth());
    g.setColor(
        Palette.withOpacity(
            Palette.getContrastingTextColour(Palette.getPlayerColour(colour)), OPACITY));
    g.fill(toCell.createTransformedShape(SYMBOLS.get(colour)));
  }

  private static Shape createCross(double angleRadians) {
    Area cross = new Area(new Rectangle2D.Double(-1.1, -0.25, 2.2, 0.5));
    cross.add(new Area(new Rectangle2D.Double(-0.25, -1.1, 0.5, 2.2)));
    return cross.createTransformedArea(AffineTransform.getRotateInstance(angleRadians));
  }

  /** {@code coordinates} has the x and y of each corner. */
  private static Shape createPolygon(double... coordinates) {
    Path2D polygon = new Path2D.Double();
    polygon.moveTo(coordinates[0], coordinates[1]);
    for (int index = 2; index < coordinates.length; index += 2) {
      polygon.lineTo(coordinates[index], coordinates[index + 1]);
    }
    polygon.closePath();
    return polygon;
  }
}
