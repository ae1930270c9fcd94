package lifeboard.cli.ctl;

import lifeboard.engine.Geometry;
import lifeboard.engine.Rect;
import lifeboard.text.NumberFormats;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The {@code --area} option, which restricts a subcommand to a rectangle. */
final class AreaOption {
  @Option(
      names = "--area",
      paramLabel = "X,Y,W,H",
      description = "A rectangle of cells: its top left corner, width and height.")
  private @Nullable String text;

  @Nullable Rect parseArea() {
    if (text == null) {
      return null;
    }
    String[] parts = text.split(",", -1);
    if (parts.length != 4) {
      throw new IllegalArgumentException(
          "--area must be four numbers, such as -10,-10,20,20, but was " + text);
    }
    return new Rect(
        parseComponent(parts[0], -Geometry.COORDINATE_LIMIT),
        parseComponent(parts[1], -Geometry.COORDINATE_LIMIT),
        parseComponent(parts[2], 1),
        parseComponent(parts[3], 1));
  }

  /** Returns {@code area} in the syntax of this option. */
  static String formatArea(Rect area) {
    return area.x() + "," + area.y() + "," + area.width() + "," + area.height();
  }

  private static int parseComponent(String text, int min) {
    return (int)
        NumberFormats.parseLong(
            (min < 0 ? "X or Y" : "W or H") + " in --area",
            text,
            min,
            Geometry.COORDINATE_LIMIT - 1);
  }
}
