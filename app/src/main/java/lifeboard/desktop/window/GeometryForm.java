package lifeboard.desktop.window;

import java.util.List;
import lifeboard.engine.EdgeDescriptions;
import lifeboard.engine.Edges;
import lifeboard.engine.Geometry;
import lifeboard.text.NumberFormats;

/**
 * The texts of the board size controls. A blank side is unbounded, a blank shift is 0, and a blank
 * depth makes the board 2-D.
 */
record GeometryForm(
    String width, String height, Edges edges, String shiftX, String shiftY, String depth) {
  static GeometryForm of(Geometry geometry) {
    return new GeometryForm(
        formatNumber(geometry.width()),
        formatNumber(geometry.height()),
        geometry.edges(),
        formatNumber(geometry.shiftX()),
        formatNumber(geometry.shiftY()),
        formatNumber(geometry.depth()));
  }

  boolean allowsShiftX() {
    return depth.isBlank() && (edges == Edges.WRAP || edges == Edges.KLEIN_X);
  }

  boolean allowsShiftY() {
    return depth.isBlank() && (edges == Edges.WRAP || edges == Edges.KLEIN_Y);
  }

  /** Returns a square without a shift, which keeps the edges unless they need a bounded board. */
  Geometry createPreset(int side) {
    return new Geometry(side, side, side == 0 && edges != Edges.WRAP ? Edges.DEAD : edges);
  }

  /** Returns a cube, which wraps unless the edges are dead. */
  Geometry createVolumePreset(int side) {
    return Geometry.createVolume(side, side, side, edges == Edges.DEAD ? Edges.DEAD : Edges.WRAP);
  }

  List<Edges> listEdgesChoices() {
    return EdgeDescriptions.listChoices(!depth.isBlank());
  }

  /** Clears the shifts, whose valid values depend on the edges. */
  GeometryForm withoutShifts() {
    return new GeometryForm(width, height, edges, "", "", depth);
  }

  /**
   * Throws {@link IllegalArgumentException}, with a message for the user, if a value is invalid.
   */
  Geometry toGeometry() {
    return new Geometry(
        parseNumber("The width", width, 0),
        parseNumber("The height", height, 0),
        edges,
        parseNumber("The shift in x", shiftX, -Geometry.MAX_SIDE),
        parseNumber("The shift in y", shiftY, -Geometry.MAX_SIDE),
        parseNumber("The depth", depth, 0));
  }

  private static int parseNumber(String fieldName, String text, int min) {
    return text.isBlank()
        ? 0
        : (int) NumberFormats.parseLong(fieldName, text, min, Geometry.MAX_SIDE);
  }

  private static String formatNumber(int value) {
    return value == 0 ? "" : NumberFormats.formatGrouped(value);
  }
}
