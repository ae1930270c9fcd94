package lifeboard.text;

import java.util.List;
import java.util.Locale;
import lifeboard.engine.Rect;

/** Formats English text for labels and messages. */
public final class TextFormats {
  private TextFormats() {}

  /** Appends a full stop to {@code text} unless it ends with one. */
  public static String toSentence(String text) {
    return text.matches("(?s).*[.!?]") ? text : text + ".";
  }

  /** Returns, for example, "a, b or c" if {@code conjunction} is "or". */
  public static String formatList(List<String> items, String conjunction) {
    int lastIndex = items.size() - 1;
    return lastIndex < 1
        ? String.join("", items)
        : String.join(", ", items.subList(0, lastIndex))
            + " "
            + conjunction
            + " "
            + items.get(lastIndex);
  }

  /** Returns, for example, "1 cell" or "1,200 cells". */
  public static String formatCount(long count, String noun) {
    return NumberFormats.formatGrouped(count) + " " + noun + (count == 1 ? "" : "s");
  }

  public static String formatSize(Rect area) {
    return NumberFormats.formatGrouped(area.width())
        + " x "
        + NumberFormats.formatGrouped(area.height());
  }

  /** Truncates {@code text} to {@code maxLength} code points, including a trailing ellipsis. */
  public static String abbreviate(String text, int maxLength) {
    return text.codePointCount(0, text.length()) <= maxLength
        ? text
        : text.substring(0, text.offsetByCodePoints(0, maxLength - 1)) + "…";
  }

  public static String capitalise(String word) {
    return word.substring(0, 1).toUpperCase(Locale.ROOT) + word.substring(1);
  }
}
