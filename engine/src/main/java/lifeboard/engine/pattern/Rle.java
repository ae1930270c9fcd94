package lifeboard.engine.pattern;

import java.io.IOException;
import java.io.Reader;
import java.io.Writer;
import lifeboard.engine.Cells;
import lifeboard.engine.rule.Rule;
import org.jspecify.annotations.Nullable;

/**
 * Reads and writes Golly-compatible run-length encoded patterns. The readers throw {@link
 * PatternException} unless the input is exactly one pattern.
 */
public final class Rle {
  private Rle() {}

  public static Pattern read(Reader text) throws IOException {
    return read(new TextScanner(text));
  }

  public static Pattern parse(String text) {
    return TextScanner.parse(text, Rle::read);
  }

  /**
   * Parses only the cells, with the first row and column at 0,0, and ignores the position and any
   * rule but one with colours. Any state up to 255 is accepted. Time and memory are bounded by the
   * text's length and the limit, so it is safe for untrusted input.
   *
   * @param memoryLimitBytes the maximum heap size of the cells
   */
  public static Cells parseCells(String text, long memoryLimitBytes) {
    return TextScanner.parse(
        text,
        scanner ->
            new RleReader(
                    scanner, new ReadContext(ReadOptions.DEFAULT.withMemoryLimit(memoryLimitBytes)))
                .readCells());
  }

  /**
   * Returns the rule that {@code text} specifies before its cells, or null if none is supported.
   */
  public static @Nullable Rule findRule(String text) {
    try {
      return TextScanner.parse(
              text,
              scanner ->
                  new RleReader(scanner, new ReadContext(ReadOptions.DEFAULT)).readDeclaredRule())
          .orElse(null);
    } catch (IllegalArgumentException _) {
      return null;
    }
  }

  public static void write(Pattern pattern, Writer out) throws IOException {
    PatternFormat.RLE.write(pattern, out);
  }

  public static String format(Pattern pattern) {
    return PatternFormat.RLE.format(pattern);
  }

  private static Pattern read(TextScanner text) throws IOException {
    return new RleReader(text, new ReadContext(ReadOptions.DEFAULT)).readSingle();
  }
}
