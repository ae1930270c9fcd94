package lifeboard.cli.args;

import java.util.Arrays;
import lifeboard.engine.Edges;
import lifeboard.engine.Geometry;
import lifeboard.text.NumberFormats;

/** Parses the values of options such as {@code --size} and {@code --edges}. */
public final class BoardSizeParser {
  public static final String EDGES_NAMES = "dead, wrap, klein-x, klein-y, cross-surface or sphere";

  private static final String SEPARATOR = "[xX×]";

  private BoardSizeParser() {}

  /** Parses {@code N} or {@code WxH}, where 0 is an unbounded axis. */
  public static Geometry parse(String text, Edges edges) {
    return parse("--size", text, edges);
  }

  public static Geometry parse(String option, String text, Edges edges) {
    String[] sides = text.split(SEPARATOR, 2);
    return new Geometry(
        parseSide(option, sides[0]), parseSide(option, sides[sides.length - 1]), edges);
  }

  /** Returns whether {@code text} has the three sides of a volume. */
  public static boolean hasDepth(String text) {
    return text.split(SEPARATOR, -1).length == 3;
  }

  /** Parses the size of a 3-D board: {@code WxHxD}, or {@code N} for a cube. */
  public static Geometry parseVolume(String option, String text, Edges edges) {
    int[] sides =
        Arrays.stream(text.split(SEPARATOR, -1))
            .mapToInt(side ->
                (int)
                    NumberFormats.parseLong(
                        "Each side in " + option + " of a 3-D board",
                        side,
                        1,
                        Geometry.MAX_VOLUME_SIDE))
            .toArray();
    if (sides.length != 1 && sides.length != 3) {
      throw new IllegalArgumentException(
          option + " of a 3-D board must be N or WxHxD, but was " + text);
    }
    return Geometry.createVolume(sides[0], sides[sides.length / 2], sides[sides.length - 1], edges);
  }

  /**
   * Parses the name of an {@link Edges} constant, in any case and with a hyphen or an underscore.
   */
  public static Edges parseEdges(String text) {
    return Arrays.stream(Edges.values())
        .filter(edges -> edges.name().equalsIgnoreCase(text.replace('-', '_')))
        .findFirst()
        .orElseThrow(() ->
            new IllegalArgumentException("--edges must be " + EDGES_NAMES + ", but was " + text));
  }

  private static int parseSide(String option, String text) {
    return (int) NumberFormats.parseLong("Each side in " + option, text, 0, Geometry.MAX_SIDE);
  }
}
