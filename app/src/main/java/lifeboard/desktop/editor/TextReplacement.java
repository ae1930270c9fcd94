package lifeboard.desktop.editor;

import java.util.function.BiPredicate;

/**
 * A single replacement that turns one text into another, excluding their common prefix and suffix.
 */
record TextReplacement(int offset, int removedLength, String insertedText) {
  static TextReplacement between(String from, String to) {
    int minLength = Math.min(from.length(), to.length());
    int prefixLength =
        findLongestMatchLength(
            minLength,
            (matched, blockLength) -> from.regionMatches(matched, to, matched, blockLength));
    int suffixLength =
        findLongestMatchLength(
            minLength - prefixLength,
            (matched, blockLength) ->
                from.regionMatches(
                    from.length() - matched - blockLength,
                    to,
                    to.length() - matched - blockLength,
                    blockLength));
    return new TextReplacement(
        prefixLength,
        from.length() - prefixLength - suffixLength,
        to.substring(prefixLength, to.length() - suffixLength));
  }

  /**
   * Returns the first part of this replacement, which inserts at most {@code maxLength} characters.
   */
  TextReplacement truncateTo(int maxLength) {
    return insertedText.length() <= maxLength
        ? this
        : new TextReplacement(
            offset, Math.min(removedLength, maxLength), insertedText.substring(0, maxLength));
  }

  String applyTo(String text) {
    return text.substring(0, offset) + insertedText + text.substring(offset + removedLength);
  }

  boolean isEmpty() {
    return removedLength == 0 && insertedText.isEmpty();
  }

  /**
   * Compares blocks of halving length, which for a megabyte is far faster than comparing single
   * characters.
   */
  private static int findLongestMatchLength(int maxLength, BiPredicate<Integer, Integer> matches) {
    int matched = 0;
    for (int blockLength = Integer.highestOneBit(maxLength); blockLength > 0; blockLength /= 2) {
      if (matched + blockLength <= maxLength && matches.test(matched, blockLength)) {
        matched += blockLength;
      }
    }
    return matched;
  }
}
