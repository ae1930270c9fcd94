package lifeboard.server.net.http;

import lifeboard.engine.volume.Axis;
import lifeboard.engine.volume.Slice;
import org.jspecify.annotations.Nullable;

/** Reads the query parameters that select a slice of a 3-D board. */
final class SliceParameters {
  private SliceParameters() {}

  /** Reads {@code axis} and {@code index}, or {@code z}, which is short for them. */
  static @Nullable Slice findSlice(RequestContext context) {
    boolean hasAxisOrIndex =
        context.findParameter("axis") != null || context.findParameter("index") != null;
    if (context.findParameter("z") == null) {
      return hasAxisOrIndex
          ? new Slice(
              context.getEnumParameter("axis", Axis.Z), context.requireIntParameter("index"))
          : null;
    } else if (hasAxisOrIndex) {
      throw new IllegalArgumentException("\"z\" cannot be combined with \"axis\" or \"index\"");
    }
    return new Slice(Axis.Z, context.requireIntParameter("z"));
  }
}
