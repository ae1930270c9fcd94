package lifeboard.protocol.json;

import static java.util.Objects.requireNonNullElse;

import lifeboard.engine.Edges;
import lifeboard.engine.Geometry;
import org.jspecify.annotations.Nullable;

/** The JSON form of a {@link Geometry}, which omits a shift or a depth of 0. */
public record GeometryJson(
    int width,
    int height,
    Edges edges,
    @Nullable Integer shiftX,
    @Nullable Integer shiftY,
    @Nullable Integer depth) {
  static GeometryJson of(Geometry geometry) {
    return new GeometryJson(
        geometry.width(),
        geometry.height(),
        geometry.edges(),
        geometry.shiftX() == 0 ? null : geometry.shiftX(),
        geometry.shiftY() == 0 ? null : geometry.shiftY(),
        geometry.isVolume() ? geometry.depth() : null);
  }

  Geometry toGeometry() {
    return new Geometry(
        width,
        height,
        edges,
        requireNonNullElse(shiftX, 0),
        requireNonNullElse(shiftY, 0),
        requireNonNullElse(depth, 0));
  }
}
