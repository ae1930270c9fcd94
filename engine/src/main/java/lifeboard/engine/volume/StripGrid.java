package lifeboard.engine.volume;

import java.util.Arrays;
import lifeboard.engine.BlockSource;
import lifeboard.engine.Edges;
import lifeboard.engine.Geometry;
import lifeboard.engine.Rect;

/**
 * The memory layout of a volume. Immutable.
 *
 * <p>A <i>strip</i> is a {@code long[]} with 64 columns of one layer. Index {@code FIRST_ROW + y}
 * has row y, with the lowest x in bit 0, so a vector holds consecutive rows. The elements before
 * and after those are halo rows: zero at a dead edge, and otherwise a copy of the opposite row. The
 * rest is padding with arbitrary contents. Bits beyond the width are zero. A generation is an array
 * of strips, at index {@code z * columnCount + column}, in which every empty one is {@link
 * #EMPTY_STRIP}.
 *
 * <p>A <i>row mask</i> has one bit for each group of {@link #GROUP_ROWS} rows of a strip.
 */
final class StripGrid {
  static final int FIRST_ROW = 1;

  /** A multiple of the vector length. */
  static final int GROUP_ROWS = Geometry.MAX_VOLUME_SIDE / Long.SIZE;

  /** Shared by all volumes, and never written. */
  static final long[] EMPTY_STRIP = new long[Geometry.MAX_VOLUME_SIDE + GROUP_ROWS];

  final int width;
  final int height;
  final int depth;
  final int columnCount;
  final int stripCount;
  final int stripLength;
  final Rect extent;
  private final boolean wraps;

  StripGrid(Geometry volume) {
    width = volume.width();
    height = volume.height();
    depth = volume.depth();
    extent = volume.getExtent();
    wraps = volume.edges() == Edges.WRAP;
    columnCount = Math.ceilDiv(width, Long.SIZE);
    stripCount = columnCount * depth;
    stripLength = (Math.ceilDiv(height, GROUP_ROWS) + 1) * GROUP_ROWS;
  }

  @SuppressWarnings("ReferenceEquality") // The empty strip is a sentinel.
  static boolean isAbsent(long[] strip) {
    return strip == EMPTY_STRIP;
  }

  long[][] createEmptyGeneration() {
    long[][] strips = new long[stripCount][];
    Arrays.fill(strips, EMPTY_STRIP);
    return strips;
  }

  /** Maps an index from -1 to {@code size} across the edge. Returns -1 beyond a dead one. */
  int mapIndex(int index, int size) {
    if (index >= 0 && index < size) {
      return index;
    }
    return !wraps ? -1 : index < 0 ? size - 1 : 0;
  }

  /** Returns the highest bit that the strips of {@code column} use. */
  int getLastBit(int column) {
    return (column == columnCount - 1 ? width - 1 : -1) & (Long.SIZE - 1);
  }

  /** Returns the row mask of the rows within one cell of {@code y}. */
  long createNeighbourMask(int y) {
    int above = mapIndex(y - 1, height);
    int below = mapIndex(y + 1, height);
    return 1L << (y / GROUP_ROWS)
        | (above < 0 ? 0 : 1L << (above / GROUP_ROWS))
        | (below < 0 ? 0 : 1L << (below / GROUP_ROWS));
  }

  /** Returns the index in a strip of the first row of a nonzero row mask. */
  static int getStartIndex(long rowMask) {
    return FIRST_ROW + Long.numberOfTrailingZeros(rowMask) * GROUP_ROWS;
  }

  /** Returns the index in a strip after the last group of a nonzero row mask. */
  static int getEndIndex(long rowMask) {
    return FIRST_ROW + (Long.SIZE - Long.numberOfLeadingZeros(rowMask)) * GROUP_ROWS;
  }

  void updateHalo(long[] strip) {
    strip[FIRST_ROW - 1] = wraps ? strip[FIRST_ROW + height - 1] : 0;
    strip[FIRST_ROW + height] = wraps ? strip[FIRST_ROW] : 0;
  }

  boolean isEmpty(long[] strip) {
    int end = FIRST_ROW + height;
    return Arrays.equals(strip, FIRST_ROW, end, EMPTY_STRIP, FIRST_ROW, end);
  }

  /** Implements {@link BlockSource#forEachBlock} for the stack of {@code strips}. */
  void forEachBlock(StripReader strips, Rect area, BlockSource.Visitor visitor) {
    Rect range = area.intersection(extent).toGridCoordinates(BlockSource.BLOCK_SHIFT);
    long[] rows = new long[BlockSource.BLOCK_SIZE];
    for (int blockY = range.y(); blockY < range.bottom(); blockY++) {
      int top = blockY * BlockSource.BLOCK_SIZE;
      int rowCount = Math.min(rows.length, extent.height() - top);
      for (int column = range.x(); column < range.right(); column++) {
        boolean isWritten = false;
        for (int row = 0, z = top / height, y = top % height; row < rowCount; z++, y = 0) {
          int length = Math.min(height - y, rowCount - row);
          isWritten |= strips.copyRows(z * columnCount + column, y, rows, row, length);
          row += length;
        }
        if (isWritten && !Arrays.equals(rows, 0, rows.length, EMPTY_STRIP, 0, rows.length)) {
          visitor.visit(column, blockY, rows);
          Arrays.fill(rows, 0);
        }
      }
    }
  }

  /** A source of strips. */
  @FunctionalInterface
  interface StripReader {
    /**
     * Copies {@code length} rows from {@code y}. Returns false, and copies none, if the strip is
     * empty.
     */
    boolean copyRows(int stripIndex, int y, long[] target, int targetIndex, int length);
  }
}
