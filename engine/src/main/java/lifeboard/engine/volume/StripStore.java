package lifeboard.engine.volume;

import static lifeboard.engine.volume.StripGrid.EMPTY_STRIP;
import static lifeboard.engine.volume.StripGrid.FIRST_ROW;

import java.util.Arrays;
import java.util.BitSet;

/**
 * The two generations of a volume's strips, and which of their rows may change in the next step.
 * Outside those dirty rows both generations are equal, so still and empty regions are skipped.
 *
 * <p>Not thread-safe, except that the tasks of a step write the elements of different strips.
 */
final class StripStore {
  private static final int UNKNOWN_POPULATION = -1;

  final StripGrid grid;
  long[][] current;
  long[][] next;

  /** For each strip, a row mask. The rows from its first group to its last are stepped. */
  final long[] dirtyRows;

  /** The layers that have dirty rows. */
  final BitSet dirtyLayers = new BitSet();

  /**
   * For each strip, the row mask around its first and last changed rows, until it is propagated.
   */
  final long[] changedRows;

  /** For each strip that has changed rows, at least the bits that changed. */
  final long[] changedBits;

  private final int[] populations;

  /** The strips that have an array in either generation. */
  private final boolean[] isOccupied;

  private int occupiedCount;

  StripStore(StripGrid grid) {
    this.grid = grid;
    current = grid.createEmptyGeneration();
    next = grid.createEmptyGeneration();
    dirtyRows = new long[grid.stripCount];
    changedRows = new long[grid.stripCount];
    changedBits = new long[grid.stripCount];
    populations = new int[grid.stripCount];
    isOccupied = new boolean[grid.stripCount];
  }

  int getOccupiedCount() {
    return occupiedCount;
  }

  boolean isOccupied(int index) {
    return isOccupied[index];
  }

  long countPopulation() {
    long population = 0;
    for (int index = 0; index < populations.length; index++) {
      if (populations[index] == UNKNOWN_POPULATION) {
        long[] strip = current[index];
        int count = 0;
        for (int row = FIRST_ROW; row < FIRST_ROW + grid.height; row++) {
          count += Long.bitCount(strip[row]);
        }
        populations[index] = count;
      }
      population += populations[index];
    }
    return population;
  }

  /** Inverts the cells of {@code flips} in row {@code y}. {@link #finishEdit} must follow. */
  void flipCells(int index, int y, long flips) {
    if (flips != 0) {
      if (StripGrid.isAbsent(current[index])) {
        current[index] = new long[grid.stripLength];
      }
      current[index][FIRST_ROW + y] ^= flips;
      changedBits[index] = changedRows[index] == 0 ? flips : changedBits[index] | flips;
      changedRows[index] |= grid.createNeighbourMask(y);
    }
  }

  /** Restores the invariants of the edited strips of {@code layers}. */
  void finishEdit(BitSet layers) {
    for (int z = layers.nextSetBit(0); z >= 0; z = layers.nextSetBit(z + 1)) {
      for (int index = z * grid.columnCount; index < (z + 1) * grid.columnCount; index++) {
        if (changedRows[index] != 0) {
          grid.updateHalo(current[index]);
          if (grid.isEmpty(current[index])) {
            current[index] = EMPTY_STRIP;
            next[index] = EMPTY_STRIP;
          }
        }
      }
    }
    propagateChanges(layers);
  }

  /** Makes the generation that the tasks computed the current one. */
  void finishStep() {
    long[][] previous = current;
    current = next;
    next = previous;
    BitSet steppedLayers = (BitSet) dirtyLayers.clone();
    dirtyLayers.clear();
    for (int z = steppedLayers.nextSetBit(0); z >= 0; z = steppedLayers.nextSetBit(z + 1)) {
      Arrays.fill(dirtyRows, z * grid.columnCount, (z + 1) * grid.columnCount, 0);
    }
    propagateChanges(steppedLayers);
  }

  private void propagateChanges(BitSet layers) {
    for (int z = layers.nextSetBit(0); z >= 0; z = layers.nextSetBit(z + 1)) {
      for (int column = 0; column < grid.columnCount; column++) {
        int index = z * grid.columnCount + column;
        boolean hasArray = !StripGrid.isAbsent(current[index]) || !StripGrid.isAbsent(next[index]);
        if (hasArray != isOccupied[index]) {
          isOccupied[index] = hasArray;
          occupiedCount += hasArray ? 1 : -1;
        }
        if (changedRows[index] != 0) {
          markNeighboursDirty(z, column, changedRows[index], changedBits[index]);
          changedRows[index] = 0;
          populations[index] = UNKNOWN_POPULATION;
        }
      }
    }
  }

  private void markNeighboursDirty(int z, int column, long rowMask, long bits) {
    int west = (bits & 1) == 0 ? -1 : grid.mapIndex(column - 1, grid.columnCount);
    int east =
        bits >>> grid.getLastBit(column) == 0 ? -1 : grid.mapIndex(column + 1, grid.columnCount);
    for (int dz = -1; dz <= 1; dz++) {
      int layer = grid.mapIndex(z + dz, grid.depth);
      if (layer >= 0) {
        dirtyLayers.set(layer);
        int first = layer * grid.columnCount;
        dirtyRows[first + column] |= rowMask;
        dirtyRows[first + (west < 0 ? column : west)] |= rowMask;
        dirtyRows[first + (east < 0 ? column : east)] |= rowMask;
      }
    }
  }
}
