package lifeboard.engine.pattern;

import java.io.IOException;
import java.util.Arrays;
import java.util.Locale;
import lifeboard.engine.BlockSource;
import lifeboard.engine.Cells;
import lifeboard.engine.Rect;

/**
 * Reads and writes grids of one character per cell, as used by plaintext, Life 1.05 and pattern
 * strings.
 */
final class AsciiGridCodec {
  static final AsciiGridCodec DOTS = new AsciiGridCodec('.', "O*oXx");
  static final AsciiGridCodec HASHES = new AsciiGridCodec('.', "#");
  static final AsciiGridCodec DIGITS = new AsciiGridCodec('0', "1");

  /** Golly splits lines at 20,000 characters, and a grid of this size already takes 256 MB. */
  private static final int MAX_SIDE = 16_384;

  private static final byte NO_CELL = -1;

  private final char deadCharacter;
  private final char liveCharacter;

  /** 0, 1 or {@link #NO_CELL} for each ASCII character. */
  private final byte[] stateByCharacter = new byte[128];

  /** Each of {@code liveCharacters} is accepted on input, and the first is used for output. */
  private AsciiGridCodec(char deadCharacter, String liveCharacters) {
    this.deadCharacter = deadCharacter;
    this.liveCharacter = liveCharacters.charAt(0);
    Arrays.fill(stateByCharacter, NO_CELL);
    stateByCharacter[deadCharacter] = 0;
    liveCharacters.chars().forEach(c -> stateByCharacter[c] = 1);
  }

  /** Returns a description of a valid row, for error messages. */
  String describeRowSyntax() {
    return "a row of " + deadCharacter + " and " + liveCharacter;
  }

  boolean isCell(int c) {
    return c >= 0 && c < stateByCharacter.length && stateByCharacter[c] != NO_CELL;
  }

  /**
   * Reads a row that starts at {@code x, y}, up to the first character that is not a cell.
   *
   * @return whether the row contains a dead cell
   */
  boolean readRow(TextScanner scanner, CheckedCellsBuilder builder, long x, long y)
      throws IOException {
    boolean hasDeadCell = false;
    for (long left = x; isCell(scanner.peek()); ) {
      // Outside the board, cells are read singly, so that an error has the live cell's exact
      // column.
      long maxCount =
          Math.max(1, Math.min(BlockSource.BLOCK_SIZE, builder.countCellsToRightEdge(left, y)));
      SourcePosition start = scanner.getPosition();
      long word = 0;
      int count = 0;
      for (; count < maxCount && isCell(scanner.peek()); scanner.skip()) {
        word |= (long) stateByCharacter[scanner.peek()] << count++;
      }
      builder.addWord(left, y, word, start);
      hasDeadCell |= Long.bitCount(word) < count;
      left += count;
    }
    return hasDeadCell;
  }

  /** Throws {@link PatternException} if the bounding box exceeds {@link #MAX_SIDE}. */
  static void checkSize(Cells cells) {
    Rect bounds = cells.getBounds();
    if (bounds.width() > MAX_SIDE || bounds.height() > MAX_SIDE) {
      throw new PatternException(
          String.format(
              Locale.ROOT,
              "The pattern is %,d x %,d, and this format allows at most %,d cells per side. Use RLE.",
              bounds.width(),
              bounds.height(),
              MAX_SIDE));
    }
  }

  /** Writes the bounding box of {@code cells}, with {@code separator} between rows. */
  void write(Cells cells, char separator, BufferedTextWriter out) {
    Rect bounds = cells.getBounds();
    char[] characters = {deadCharacter, liveCharacter};
    Rect blocks = bounds.toGridCoordinates(BlockSource.BLOCK_SHIFT);
    for (int blockY = blocks.y(); blockY < blocks.bottom(); blockY++) {
      Rect band =
          new Rect(
              bounds.x(), blockY * BlockSource.BLOCK_SIZE, bounds.width(), BlockSource.BLOCK_SIZE);
      long[][] words = new long[blocks.width()][BlockSource.BLOCK_SIZE];
      cells.forEachBlock(band, (x, y, rows) -> words[x - blocks.x()] = rows.clone());
      Rect visibleBand = band.intersection(bounds);
      for (int y = visibleBand.y(); y < visibleBand.bottom(); y++) {
        if (y > bounds.y()) {
          out.append(separator);
        }
        for (int x = visibleBand.x(); x < visibleBand.right(); x++) {
          long word = words[(x >> BlockSource.BLOCK_SHIFT) - blocks.x()][y - band.y()];
          out.append(characters[(int) (word >>> x) & 1]);
        }
      }
    }
  }
}
