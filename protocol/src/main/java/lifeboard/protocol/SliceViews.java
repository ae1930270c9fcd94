package lifeboard.protocol;

import static java.util.Objects.requireNonNullElse;

import java.util.Optional;
import lifeboard.engine.Edges;
import lifeboard.engine.Geometry;
import lifeboard.engine.Rect;
import lifeboard.engine.volume.Axis;
import lifeboard.engine.volume.Slice;
import lifeboard.protocol.ClientMessage.View;
import lifeboard.protocol.tile.SliceRange;
import lifeboard.protocol.tile.Viewport;
import org.jspecify.annotations.Nullable;

/** Validates and clips the fields of a {@link View} that concern a 3-D board. */
final class SliceViews {
  private SliceViews() {}

  static void checkFields(
      @Nullable Slice slice,
      @Nullable Integer layers,
      @Nullable Integer scale,
      @Nullable Integer zoom) {
    Limits.checkLayers(slice, layers);
    int layerCount = requireNonNullElse(layers, 1);
    int scaleOrDefault = requireNonNullElse(scale, 0);
    Limits.checkRange("scale", scaleOrDefault, 0, SliceRange.MAX_SCALE);
    if ((layerCount > 1 || scaleOrDefault > 0) && requireNonNullElse(zoom, 0) > 0) {
      throw new IllegalArgumentException(
          "\"zoom\" cannot be combined with \"layers\" or \"scale\"");
    }
    // Along another axis, each slice has cells in every layer, and costs far more to read.
    if ((layerCount > SliceRange.MAX_FULL_RATE_COUNT || scaleOrDefault > 0)
        && (slice == null || slice.axis() != Axis.Z)) {
      throw new IllegalArgumentException(
          "\"scale\", or more than %d \"layers\", requires a \"slice\" of the axis z"
              .formatted(SliceRange.MAX_FULL_RATE_COUNT));
    }
  }

  static Optional<ErrorInfo> findSliceError(View view, Geometry geometry) {
    if (geometry.isVolume() == (view.slice() != null) || view.width() == 0 || view.height() == 0) {
      return Optional.empty();
    }
    String format =
        geometry.isVolume()
            ? "This board is 3-D (%s), so a view needs a \"slice\""
            : "This board is 2-D (%s), so a view cannot have a \"slice\"";
    return Optional.of(new ErrorInfo(ErrorCode.INVALID_VALUE, format.formatted(geometry)));
  }

  static Viewport toViewport(View view, Rect area, Geometry geometry) {
    Slice slice = view.slice();
    if (slice == null || !slice.isWithin(geometry)) {
      return Viewport.NONE;
    }
    int scale = requireNonNullElse(view.scale(), 0);
    int maxCount =
        slice.axis().getSize(geometry) - (geometry.edges() == Edges.WRAP ? 0 : slice.index());
    Rect cells = area.intersection(slice.getGeometry(geometry).getExtent());
    return Viewport.createCovering(
            cells.toGridCoordinates(scale), requireNonNullElse(view.zoom(), 0))
        .withSlices(
            new SliceRange(
                slice.axis(),
                slice.index(),
                Math.min(requireNonNullElse(view.layers(), 1), maxCount),
                scale));
  }
}
