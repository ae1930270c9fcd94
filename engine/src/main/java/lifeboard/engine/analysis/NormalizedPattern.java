package lifeboard.engine.analysis;

import java.util.BitSet;
import lifeboard.engine.Cells;
import lifeboard.engine.Geometry;
import lifeboard.engine.Rect;
import lifeboard.engine.Topology;

/**
 * One generation, separated into its shape and its translation. Instances with equal {@code cells}
 * evolve identically. An axis with dead edges is not translated, because there the position affects
 * the evolution.
 *
 * @param x the number of columns by which the cells were translated left
 * @param y the number of rows by which the cells were translated up
 */
record NormalizedPattern(Cells cells, int x, int y) {
  static NormalizedPattern of(Cells cells, Geometry geometry) {
    Rect bounds = cells.getBounds();
    BitSet columns = new BitSet();
    BitSet rows = new BitSet();
    Topology topology = geometry.getTopology();
    if (topology.wrapsX() || topology.wrapsY()) {
      cells.forEachRun((x, y, length) -> {
        if (topology.wrapsX()) {
          columns.set(x, x + length);
        }
        if (topology.wrapsY()) {
          rows.set(y);
        }
      });
    }
    int x = geometry.width() == 0 ? bounds.x() : findIndexAfterWidestGap(columns, geometry.width());
    int y = geometry.height() == 0 ? bounds.y() : findIndexAfterWidestGap(rows, geometry.height());
    return new NormalizedPattern(topology.mapCells(cells, -x, -y), x, y);
  }

  /** Returns a 64-bit hash of {@code cells} that does not depend on the order of their blocks. */
  long computeHash() {
    long[] sum = {0};
    cells.forEachBlock(
        cells.getBounds(),
        (blockX, blockY, rows) -> {
          long hash = mixBits(((long) blockX << 32) + blockY + 1);
          for (long row : rows) {
            hash = mixBits(hash + row);
          }
          sum[0] += hash;
        });
    return sum[0];
  }

  /**
   * Returns where a pattern starts on a wrapping axis, even if it spans the edge; 0 if {@code
   * occupied} is empty.
   */
  private static int findIndexAfterWidestGap(BitSet occupied, int axisSize) {
    int start = 0;
    int widestGap = 0;
    int previous = occupied.length() - 1 - axisSize;
    for (int index = occupied.nextSetBit(0); index >= 0; index = occupied.nextSetBit(index + 1)) {
      if (index - previous > widestGap) {
        widestGap = index - previous;
        start = index;
      }
      previous = index;
    }
    return start;
  }

  private static long mixBits(long value) {
    long product = (value ^ value >>> 32) * 0x9e3779b97f4a7c15L;
    return product ^ product >>> 29;
  }
}
