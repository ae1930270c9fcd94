package lifeboard.engine.tiled;

import java.util.Arrays;
import java.util.List;
import lifeboard.engine.BlockSource;
import lifeboard.engine.Rect;
import org.jspecify.annotations.Nullable;

/**
 * A rectangle of cells that is stepped for many consecutive generations within the CPU cache.
 *
 * <p>It is a row of <i>strips</i>, each one word wide and divided into bands and lines like a
 * {@link Tile}. While it steps it is <i>interleaved</i>: the cells of a row are distributed
 * round-robin over the strips. With four strips, the columns are stored as follows:
 *
 * <pre>
 *             bit 0   1    2    3    4   5    6    7  ...
 *   strip 0       0  64  128  192    4  68  132  196
 *   strip 1       1  65  129  193    5  69  133  197
 *   strip 2       2  66  130  194    6  70  134  198
 *   strip 3       3  67  131  195    7  71  135  199
 * </pre>
 *
 * So a cell's horizontal neighbours are the same bit of the adjacent strips, and a kernel needs no
 * shifts. It does not track changes either. A line then costs a third of what it does in a tile.
 *
 * <p>The buffer has no access to the surrounding cells. It treats those above and below as dead,
 * and uses undefined values for those on the sides. So each generation invalidates one more row and
 * column on every side.
 */
final class InterleavedBuffer {
  interface StripVisitor {
    void visitStrip(int stripIndex, long[] words, int lineCount);
  }

  /** With {@link #MAX_ROWS} rows this is 750 KB, about the size of one core's L2 cache. */
  static final int MAX_STRIPS = 32;

  static final int MAX_ROWS = 2_560 + 2 * BlockSource.BLOCK_SIZE;

  private static final int BANDS = Tile.BANDS;
  private static final int WORDS_PER_STRIP = MAX_ROWS + 2 * BANDS;

  private final long[][] strips = new long[MAX_STRIPS][WORDS_PER_STRIP];
  private long[] westStrip = new long[WORDS_PER_STRIP];
  private long[] targetStrip = new long[WORDS_PER_STRIP];
  private final long[] eastHaloStrip = new long[WORDS_PER_STRIP];
  private int left;
  private int top;
  private int bottom;
  private int stripCount;
  private int lineCount;

  /** Clears and repositions the buffer. {@code stripCount} must be a power of two. */
  void reset(int left, int stripCount, int top, int bottom) {
    this.left = left;
    this.stripCount = stripCount;
    this.top = top;
    this.bottom = bottom;
    lineCount = computeLineCount(bottom - top);
    for (int strip = 0; strip < stripCount; strip++) {
      Arrays.fill(strips[strip], 0, getUsedWordCount(), 0);
    }
  }

  static int computeLineCount(int rowCount) {
    return (rowCount + BANDS - 1) / BANDS;
  }

  int getTop() {
    return top;
  }

  int getBottom() {
    return bottom;
  }

  int getStripCount() {
    return stripCount;
  }

  int getLineCount() {
    return lineCount;
  }

  long[] getStrip(int stripIndex) {
    return strips[stripIndex];
  }

  /** Returns the strip that holds column {@code x} while the buffer is not interleaved. */
  long[] getStripAt(int x) {
    return strips[(x - left) >> BlockSource.BLOCK_SHIFT];
  }

  /** Returns the index of row {@code y} within a strip. */
  int getRowIndex(int y) {
    return ((y - top) % lineCount + 1) * BANDS + (y - top) / lineCount;
  }

  /**
   * Returns the number of consecutive rows, starting with this one, that are stored one line apart.
   */
  int countRemainingRowsInBand(int y) {
    return lineCount - (y - top) % lineCount;
  }

  /**
   * Interleaves or deinterleaves, by transposing each {@code stripCount} x {@code stripCount} bit
   * matrix.
   */
  void toggleInterleaving() {
    for (int distance = 1; distance < stripCount; distance *= 2) {
      // Alternating runs of ones and zeros, each distance bits long.
      long lowMask = Long.divideUnsigned(-1L, (1L << distance) + 1);
      for (int strip = 0; strip < stripCount; strip++) {
        if ((strip & distance) == 0) {
          swapBitGroups(
              strips[strip], strips[strip + distance], distance, lowMask, getUsedWordCount());
        }
      }
    }
  }

  void forEachStrip(StripVisitor visitor) {
    for (int strip = 0; strip < stripCount; strip++) {
      visitor.visitStrip(strip, strips[strip], lineCount);
    }
  }

  /**
   * Each result overwrites a strip that has just been read, and so is still in the CPU cache.
   *
   * @param afterStep may modify each result
   */
  void stepGeneration(InterleavedKernel kernel, @Nullable StripVisitor afterStep) {
    startGeneration();
    for (int strip = 0; strip < stripCount; strip++) {
      kernel.stepStrip(
          getWestStrip(), strips[strip], getEastStrip(strip), getTargetStrip(), lineCount);
      if (afterStep != null) {
        afterStep.visitStrip(strip, getTargetStrip(), lineCount);
      }
      finishStrip(strip);
    }
  }

  /** Updates the halos. The caller then steps the strips in order, and finishes each. */
  void startGeneration() {
    for (int strip = 0; strip < stripCount; strip++) {
      updateHaloRows(strips[strip]);
    }
    fillHaloStrips(
        strips[0],
        strips[stripCount - 1],
        westStrip,
        eastHaloStrip,
        stripCount,
        getUsedWordCount());
  }

  /** Returns the cells to the west of the strip that is being stepped, before their own step. */
  long[] getWestStrip() {
    return westStrip;
  }

  long[] getEastStrip(int stripIndex) {
    return stripIndex + 1 < stripCount ? strips[stripIndex + 1] : eastHaloStrip;
  }

  /** Returns the array for the result of the strip that is being stepped. */
  long[] getTargetStrip() {
    return targetStrip;
  }

  void finishStrip(int stripIndex) {
    long[] source = strips[stripIndex];
    strips[stripIndex] = targetStrip;
    targetStrip = westStrip;
    westStrip = source;
  }

  /** Returns whether this is the XOR of {@code terms}, which have the same position and size. */
  boolean isXorOf(List<InterleavedBuffer> terms) {
    int wordCount = getUsedWordCount();
    for (int strip = 0; strip < stripCount; strip++) {
      computeXor(terms, strip, targetStrip);
      if (!Arrays.equals(strips[strip], 0, wordCount, targetStrip, 0, wordCount)) {
        return false;
      }
    }
    return true;
  }

  void setToXorOf(List<InterleavedBuffer> terms) {
    for (int strip = 0; strip < stripCount; strip++) {
      computeXor(terms, strip, strips[strip]);
    }
  }

  /** Clears the cells just outside {@code rect}. The buffer must be interleaved. */
  void clearBorder(Rect rect) {
    clearRow(rect.y() - 1);
    clearRow(rect.bottom());
    clearColumn(rect.x() - 1L - left);
    clearColumn((long) rect.right() - left);
  }

  private void clearRow(int y) {
    if (y >= top && y < bottom) {
      int rowIndex = getRowIndex(y);
      for (int strip = 0; strip < stripCount; strip++) {
        strips[strip][rowIndex] = 0;
      }
    }
  }

  private void clearColumn(long column) {
    if (column >= 0 && column / BlockSource.BLOCK_SIZE < stripCount) {
      int bit = (int) column % BlockSource.BLOCK_SIZE;
      long[] strip = strips[bit % stripCount];
      long retainMask = ~(1L << (bit - bit % stripCount + column / BlockSource.BLOCK_SIZE));
      for (int i = 0, wordCount = getUsedWordCount(); i < wordCount; i++) {
        strip[i] &= retainMask;
      }
    }
  }

  private void computeXor(List<InterleavedBuffer> terms, int stripIndex, long[] result) {
    int wordCount = getUsedWordCount();
    Arrays.fill(result, 0, wordCount, 0);
    for (InterleavedBuffer term : terms) {
      long[] words = term.strips[stripIndex];
      for (int i = 0; i < wordCount; i++) {
        result[i] ^= words[i];
      }
    }
  }

  private int getUsedWordCount() {
    return (lineCount + 2) * BANDS;
  }

  private void updateHaloRows(long[] strip) {
    int last = lineCount * BANDS;
    strip[0] = 0;
    strip[last + 2 * BANDS - 1] = 0;
    for (int band = 1; band < BANDS; band++) {
      strip[band] = strip[last + band - 1];
      strip[last + BANDS + band - 1] = strip[BANDS + band];
    }
  }

  private static void swapBitGroups(
      long[] lowStrip, long[] highStrip, int distance, long lowMask, int wordCount) {
    for (int i = 0; i < wordCount; i++) {
      long lowWord = lowStrip[i];
      long highWord = highStrip[i];
      long flips = ((lowWord >>> distance) ^ highWord) & lowMask;
      lowStrip[i] = lowWord ^ (flips << distance);
      highStrip[i] = highWord ^ flips;
    }
  }

  /**
   * Fills the strips west of the first strip and east of the last. Their cells are those of the
   * last and the first strip, at other bit positions.
   */
  private static void fillHaloStrips(
      long[] first, long[] last, long[] west, long[] east, int stripCount, int wordCount) {
    int complementShift = Long.SIZE - stripCount;
    for (int i = 0; i < wordCount; i++) {
      long firstWord = first[i];
      long lastWord = last[i];
      west[i] = (lastWord << stripCount) | (lastWord << 1 >>> complementShift);
      east[i] = (firstWord >>> stripCount) | (firstWord >>> 1 << complementShift);
    }
  }
}
