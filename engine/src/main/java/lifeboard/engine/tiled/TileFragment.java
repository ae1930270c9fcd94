package lifeboard.engine.tiled;

import java.util.ArrayList;
import java.util.List;
import lifeboard.engine.BlockSource;
import lifeboard.engine.Rect;

/**
 * Part of a tile and its position in a {@link TemporalBlock}. That position equals its position on
 * the board, unless the block reaches it across a wrapping edge.
 *
 * @param column the first column, within the tile. The fragment ends at the end of the tile, beyond
 *     which a row has no bits, or at the end of its strip, beyond which bits are shifted out.
 * @param row the first row, within the tile
 */
record TileFragment(Tile tile, int column, int row, int left, int top, int bottom) {
  /** Returns the fragments of {@code area}, which must be word-aligned, in row-major order. */
  static List<TileFragment> findFragments(TileMap tiles, Rect area) {

    Rect boardExtent = tiles.geometry.getExtent();
    Rect clippedArea = tiles.topology.clipAtDeadEdges(area);
    List<TileFragment> fragments = new ArrayList<>();
    for (int top = clippedArea.y(), height; top < clippedArea.bottom(); top += height) {
      int y = (int) tiles.topology.mapY(top);
      height =
          Math.min(
              clippedArea.bottom() - top, computeSpanLength(y, Tile.HEIGHT, boardExtent.bottom()));
      for (int left = clippedArea.x(), width; left < clippedArea.right(); left += width) {
        int x = (int) tiles.topology.mapX(left);
        width =
            Math.min(
                computeSpanLength(left, BlockSource.BLOCK_SIZE, clippedArea.right()),
                computeSpanLength(x, BlockSource.BLOCK_SIZE, boardExtent.right()));
        Tile tile = tiles.map.get(x >> BlockSource.BLOCK_SHIFT, y >> Tile.HEIGHT_SHIFT);
        if (tile != null) {
          fragments.add(
              new TileFragment(
                  tile,
                  x & (BlockSource.BLOCK_SIZE - 1),
                  y & (Tile.HEIGHT - 1),
                  left,
                  top,
                  top + height));
        }
      }
    }
    return fragments;
  }

  /** Returns the topmost row with a live cell, or {@code bestRow} if that is further up. */
  int findFirstLiveRow(int bufferOffset, int bestRow) {
    for (int y = top; y < Math.min(bottom, bestRow); y++) {
      if (tile.getRow(bufferOffset, row + y - top) != 0) {
        return y;
      }
    }
    return bestRow;
  }

  int findLastLiveRow(int bufferOffset, int bestRow) {
    for (int y = bottom - 1; y >= top && y > bestRow; y--) {
      if (tile.getRow(bufferOffset, row + y - top) != 0) {
        return y;
      }
    }
    return bestRow;
  }

  /** ORs the rows that {@code buffer} covers into it. The buffer must not be interleaved. */
  void copyInto(InterleavedBuffer buffer, int bufferOffset) {
    long[] words = tile.words;
    long[] strip = buffer.getStripAt(left);
    int shift = left & (BlockSource.BLOCK_SIZE - 1);
    int end = Math.min(bottom, buffer.getBottom());
    for (int y = Math.max(top, buffer.getTop()), runLength; y < end; y += runLength) {
      int sourceIndex = bufferOffset + Tile.getRowIndex(row + y - top);
      int targetIndex = buffer.getRowIndex(y);
      runLength =
          Math.min(
              end - y,
              Math.min(
                  Tile.countRemainingRowsInBand(row + y - top),
                  buffer.countRemainingRowsInBand(y)));
      for (int i = 0; i < runLength * Tile.BANDS; i += Tile.BANDS) {
        strip[targetIndex + i] |= words[sourceIndex + i] >>> column << shift;
      }
    }
  }

  /**
   * Returns the distance from {@code start} to the next multiple of {@code size}, or to {@code end}
   * if that is nearer.
   */
  private static int computeSpanLength(int start, int size, long end) {
    return (int) Math.min(size - (start & (size - 1)), end - start);
  }
}
