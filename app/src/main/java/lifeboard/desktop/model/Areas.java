package lifeboard.desktop.model;

import java.awt.Point;
import lifeboard.engine.Geometry;
import lifeboard.engine.Rect;

/**
 * Arithmetic on rectangles of cells. Coordinates are clamped to {@link Geometry#COORDINATE_LIMIT},
 * so they cannot overflow.
 */
public final class Areas {
  private Areas() {}

  public static Rect addMargin(Rect area, int margin) {
    return offsetEdges(area, -margin, -margin, margin, margin);
  }

  public static Rect translate(Rect area, int dx, int dy) {
    return offsetEdges(area, dx, dy, dx, dy);
  }

  /** Returns the smallest rectangle that contains both. An empty one is ignored. */
  public static Rect union(Rect first, Rect second) {
    if (first.isEmpty() || second.isEmpty()) {
      return first.isEmpty() ? second : first;
    }
    return Rect.fromCorners(
        Math.min(first.x(), second.x()),
        Math.min(first.y(), second.y()),
        Math.max(first.right(), second.right()) - 1,
        Math.max(first.bottom(), second.bottom()) - 1);
  }

  public static Point getCentre(Rect area) {
    return new Point(area.x() + area.width() / 2, area.y() + area.height() / 2);
  }

  private static Rect offsetEdges(Rect area, long left, long top, long right, long bottom) {
    return area.isEmpty()
        ? area
        : Rect.fromCorners(
            clampCoordinate(area.x() + left),
            clampCoordinate(area.y() + top),
            clampCoordinate(area.right() - 1 + right),
            clampCoordinate(area.bottom() - 1 + bottom));
  }

  private static int clampCoordinate(long coordinate) {
    return Math.clamp(coordinate, 1 - Geometry.COORDINATE_LIMIT, Geometry.COORDINATE_LIMIT - 1);
  }
}
