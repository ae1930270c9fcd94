package lifeboard.engine.tiled;

import lifeboard.engine.BlockSource;

/**
 * Describes how the board's edges truncate a tile. Immutable, and shared between tiles with equal
 * values.
 */
final class TileBoundary {
  final int lastColumn;
  final int height;

  /** The column of the west neighbour that is adjacent to this tile. */
  final int westLastColumn;

  /** One bit for each direction in which the board continues. */
  final int openSides;

  /** For each word of a tile buffer, the bits that are the tile's own cells. */
  final long[] cellMasks = new long[Tile.WORDS_PER_BUFFER];

  /** The lines that contain any of the tile's own cells. */
  final long lineMask;

  /** The line that contains the bottom row. */
  final long bottomLineMask;

  final int bottomRowIndex;

  /** The number of bands that contain any of the tile's own cells. */
  final int bandCount;

  TileBoundary(int width, int height, int westWidth, int openSides) {
    this.height = height;
    this.openSides = openSides;
    lastColumn = width - 1;
    westLastColumn = westWidth - 1;
    for (int row = 0; row < height; row++) {
      cellMasks[Tile.getRowIndex(row)] = -1L >>> -width;
    }
    lineMask = -1L >>> -Math.min(height, Tile.LINES);
    bottomLineMask = 1L << ((height - 1) % Tile.LINES);
    bottomRowIndex = Tile.getRowIndex(height - 1);
    bandCount = (height - 1) / Tile.LINES + 1;
  }

  boolean isTruncated() {
    return hasReducedHeight() || lastColumn < BlockSource.BLOCK_SIZE - 1;
  }

  boolean hasReducedHeight() {
    return height < Tile.HEIGHT;
  }

  /**
   * Returns one bit for each direction whose neighbour is adjacent to a changed cell.
   *
   * @param changedColumns the columns that changed in any row
   * @param topChanges the columns that changed in the top row
   * @param bottomChanges the columns that changed in the bottom row
   */
  int computeAffectedSides(long changedColumns, long topChanges, long bottomChanges) {
    long sides =
        ((topChanges & 1) << Tile.NORTH_WEST)
            | (((topChanges | -topChanges) >>> 63) << Tile.NORTH)
            | ((topChanges >>> lastColumn) << Tile.NORTH_EAST)
            | ((changedColumns & 1) << Tile.WEST)
            | ((changedColumns >>> lastColumn) << Tile.EAST)
            | ((bottomChanges & 1) << Tile.SOUTH_WEST)
            | (((bottomChanges | -bottomChanges) >>> 63) << Tile.SOUTH)
            | ((bottomChanges >>> lastColumn) << Tile.SOUTH_EAST);
    return (int) sides & openSides;
  }
}
