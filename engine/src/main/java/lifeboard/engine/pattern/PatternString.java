package lifeboard.engine.pattern;

import lifeboard.engine.Edges;
import lifeboard.engine.Geometry;
import lifeboard.engine.Rect;

/**
 * The one-line format {@code NAME:AUTHOR:WIDTH:HEIGHT:STARTCOL:STARTROW:CELLS}, as in {@code
 * Glider:Richard Guy (1970):20:20:1:1:010 001 111}. It implies Conway's rule and dead edges.
 */
public final class PatternString {
  /** Padding on each side of a pattern along an unbounded axis. */
  private static final int MARGIN_CELLS = 16;

  private PatternString() {}

  /**
   * Reads exactly one pattern string.
   *
   * @throws PatternException if the text is anything else
   */
  public static Pattern parse(String text) {
    return TextScanner.parse(
        text,
        scanner ->
            new PatternStringReader(scanner, new ReadContext(ReadOptions.DEFAULT)).readSingle());
  }

  /**
   * Returns the pattern string, without a line terminator. An unbounded axis becomes bounded, with
   * a margin of 16 cells on each side.
   *
   * @throws PatternException if the rule is not Conway's, the edges are joined, or the bounding box
   *     exceeds 16,384 cells on either axis
   */
  public static String format(Pattern pattern) {
    return BufferedTextWriter.writeToString(out -> write(pattern, out));
  }

  private static void checkRepresentable(Pattern pattern) {
    PlaintextWriter.checkRepresentable(pattern);
    if (new GollyRule(pattern).hasGeometrySuffix() && pattern.geometry().edges() != Edges.DEAD) {
      throw new PatternException("A pattern string cannot store wrapping edges. Use RLE.");
    }
  }

  static void write(Pattern original, BufferedTextWriter out) {
    Pattern pattern = original.withoutColours();
    checkRepresentable(pattern);
    Geometry geometry = pattern.geometry();
    Rect bounds = pattern.cells().getBounds();
    out.append(PatternStringEscaper.escape(pattern.name()))
        .append(':')
        .append(PatternStringEscaper.escape(pattern.author()))
        .append(':');
    out.appendInt(geometry.width() > 0 ? geometry.width() : bounds.width() + 2 * MARGIN_CELLS)
        .append(':');
    out.appendInt(geometry.height() > 0 ? geometry.height() : bounds.height() + 2 * MARGIN_CELLS)
        .append(':');
    out.appendInt(geometry.width() > 0 ? bounds.x() : MARGIN_CELLS).append(':');
    out.appendInt(geometry.height() > 0 ? bounds.y() : MARGIN_CELLS).append(':');
    AsciiGridCodec.DIGITS.write(pattern.cells(), ' ', out);
  }
}
