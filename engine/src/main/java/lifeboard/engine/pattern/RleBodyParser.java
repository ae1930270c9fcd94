package lifeboard.engine.pattern;

import java.io.IOException;
import java.util.Arrays;
import lifeboard.engine.Cells;

/**
 * Parses the cell data of an RLE pattern, such as {@code bo$2bo$3o!}. The cursor only advances, so
 * no cell is written twice, and the work is bounded by the input length and the memory limit.
 */
final class RleBodyParser {
  /** {@link #readShortRuns} maps each character to a digit's value or to one of these codes. */
  private static final int DEAD_CODE = 16;

  private static final int LIVE_CODE = DEAD_CODE | 32;
  private static final int OTHER_CODE = -1;
  private static final byte[] CHARACTER_CODES = createCharacterCodes();

  private final TextScanner scanner;
  private final PatternMetadata metadata;

  private final CheckedCellsBuilder builder;
  private final DeferredRunBuffer runs;
  private final long left;
  private final long top;

  /** Whether B and O stand for b and o, and not for the states 2 and 15. */
  private final boolean isCapitalized;

  private long x;
  private long y;

  /** The count parsed so far for the next tag, or 0 if there is none. */
  private long runCount;

  RleBodyParser(
      TextScanner scanner,
      PatternMetadata metadata,
      CheckedCellsBuilder builder,
      long left,
      long top,
      boolean isCapitalized) {
    this.isCapitalized = isCapitalized;
    this.scanner = scanner;
    this.metadata = metadata;

    this.builder = builder;
    this.runs = new DeferredRunBuffer(builder);
    this.left = left;
    this.top = top;
    x = left;
    y = top;
  }

  /**
   * Reads through the closing !, or to the end of input that has at least {@code declaredRowCount}
   * rows.
   */
  Cells readCells(long declaredRowCount) throws IOException {
    for (int c = scanner.peek(); c != TextScanner.END && c != '!'; c = scanner.peek()) {
      if (c == '\n') {
        readLineBreak();
      } else if (!readShortRuns()) {
        readCharacter(c);
      }
    }
    if (runCount > 0 && scanner.peek() == TextScanner.END) {
      throw scanner.createExpectedError("b, o or $ after the count");
    }
    checkNotTruncated(declaredRowCount);
    if (scanner.peek() == '!') {
      scanner.skip();
    }
    runs.flush();
    return builder.build();
  }

  /**
   * Complete files often lack the ! or declare a wrong size. A file with both defects is probably
   * truncated.
   */
  private void checkNotTruncated(long declaredRowCount) throws IOException {
    long rowCount = y - top + (x > left ? 1 : 0);
    if (scanner.peek() == TextScanner.END && rowCount < declaredRowCount) {
      throw scanner.createError(
          "the input seems truncated after %s of the header's %s rows; if it is complete, end it with !"
              .formatted(rowCount, declaredRowCount));
    }
  }

  /**
   * Packs as many of the next b and o runs as fit into one word. This is the hot path for large
   * files. A soup defeats branch prediction, so digits, b and o share one branch-free path that
   * selects with masks.
   *
   * @return whether any character was consumed
   */
  private boolean readShortRuns() {
    int maxBits = (int) Math.min(Long.SIZE - 1, builder.countCellsToRightEdge(x, y));
    if (runCount >= Long.SIZE) {
      return false;
    }
    char[] chars = scanner.getBuffer();
    int start = scanner.getBufferIndex();
    int index = start;
    int pendingCount = (int) runCount;
    int bitCount = 0;
    long word = 0;
    for (int end = scanner.getBufferLimit(); index < end; index++) {
      int code = chars[index] < CHARACTER_CODES.length ? CHARACTER_CODES[chars[index]] : OTHER_CODE;
      int tagMask = -(code >> 4 & 1);
      long liveMask = -(code >> 5 & 1);
      int length = (pendingCount | (pendingCount - 1) >>> 31) & tagMask;
      int nextPendingCount = (pendingCount * 10 + code) & ~tagMask;
      if ((code | (maxBits - bitCount - length) | (Long.SIZE - 1 - nextPendingCount)) < 0) {
        break;
      }
      word |= (((1L << length) - 1) & liveMask) << bitCount;
      bitCount += length;
      pendingCount = nextPendingCount;
    }
    builder.addWord(x, y, word, scanner.getPosition());
    x += bitCount;
    runCount = pendingCount;
    scanner.skip(index - start);
    return index > start;
  }

  private void readLineBreak() throws IOException {
    scanner.skipWhitespace();
    if (runCount == 0 && scanner.peek() == '#') {
      SourcePosition position = scanner.getPosition();
      metadata.addCommentLine(scanner.readRestOfLine(), position);
    }
  }

  private void readCharacter(int c) throws IOException {
    if (TextScanner.isDigit(c)) {
      runCount = scanner.appendCountDigit(runCount);
    } else if (!TextScanner.isWhitespace(c)) {
      readTag(c, Math.max(runCount, 1));
      runCount = 0;
    }
    scanner.skip();
  }

  private void readTag(int tag, long length) throws IOException {
    if (tag == '$') {
      x = left;
      y += length;
    } else {
      SourcePosition position = scanner.getPosition();
      int state = readState(tag, position);
      if (state != 0) {

        runs.addRun(x, y, length, state, position);
      }
      x += length;
    }
  }

  private int readState(int tag, SourcePosition position) throws IOException {
    int state = isCapitalized ? 0 : StateLetters.readState(scanner, StateLetters.FIRST_RLE_PREFIX);
    if (state != 0) {
      return metadata.toState(state, position);
    }
    return switch (tag == 'B' || tag == 'O' ? Character.toLowerCase(tag) : tag) {
      case 'b', '.' -> 0;
      case 'o', 'x', 'y' -> 1;
      default -> throw scanner.createExpectedError("b, o, $, ! or a count");
    };
  }

  /** The digit 0 is left to {@link #readCharacter}, which rejects a leading zero. */
  private static byte[] createCharacterCodes() {
    byte[] codes = new byte[128];
    Arrays.fill(codes, (byte) OTHER_CODE);
    for (byte digit = 1; digit <= 9; digit++) {
      codes['0' + digit] = digit;
    }
    codes['b'] = DEAD_CODE;
    codes['o'] = LIVE_CODE;
    return codes;
  }
}
