package lifeboard.cli.ctl;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import lifeboard.engine.volume.Axis;
import lifeboard.engine.volume.Slice;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The {@code --slice} option, which selects the plane of a 3-D board that coordinates are in. */
final class SliceOption {
  static final String Z_DESCRIPTION = "On a 3-D board, the layer. It is short for --slice z=Z.";

  private static final Pattern SYNTAX = Pattern.compile("(?i)([xyz])=(\\d{1,9})");

  @Option(
      names = "--slice",
      paramLabel = "AXIS=N",
      description =
          "A slice of a 3-D board, such as z=5. Its columns and rows are x,y for z; x,z for y; and z,y for x.")
  private @Nullable String text;

  @Nullable Slice parseSlice() {
    return text == null ? null : parseSlice(text);
  }

  /** Like {@link #parseSlice()}, for a subcommand that also has an optional parameter Z. */
  @Nullable Slice parseSliceOrLayer(@Nullable Integer z) {
    if (z != null && text != null) {
      throw new IllegalArgumentException("Specify either Z or --slice");
    }
    return z == null ? parseSlice() : new Slice(Axis.Z, z);
  }

  static Slice parseSlice(String text) {
    Matcher matcher = SYNTAX.matcher(text);
    if (!matcher.matches()) {
      throw new IllegalArgumentException("A slice must be x=N, y=N or z=N, but was " + text);
    }
    return new Slice(
        Axis.valueOf(matcher.group(1).toUpperCase(Locale.ROOT)),
        Integer.parseInt(matcher.group(2)));
  }

  /** Returns {@code slice} in the syntax of this option. */
  static String formatSlice(Slice slice) {
    return slice.axis().getLabel() + "=" + slice.index();
  }
}
