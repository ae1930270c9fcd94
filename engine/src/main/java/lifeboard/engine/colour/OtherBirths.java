package lifeboard.engine.colour;

import static lifeboard.engine.rule.ColouredRule.PLANE_COUNT;
import static lifeboard.engine.tiled.Tile.BANDS;
import static lifeboard.engine.tiled.Tile.WORDS_PER_PLANE;

import lifeboard.engine.rule.Neighbourhood;
import lifeboard.engine.rule.ParentSelection;
import lifeboard.engine.rule.TransitionTable;
import lifeboard.engine.rule.TwoStateRule;

/**
 * Computes the colours of the births that {@link ThreeParentCircuit} does not cover. Those whose
 * parents have one colour are computed a word at a time, and the rest one by one. Not thread-safe.
 */
final class OtherBirths {
  private static final int CELL_COUNT = 9;

  private final Neighbourhood neighbourhood;
  private final long generation;
  private final int firstInheritedPlane;
  private final long[] scratch;

  /** The 3 x 3 words of each plane. */
  private final long[] cells = new long[PLANE_COUNT * CELL_COUNT];

  private final int[] nineStates = new int[CELL_COUNT];

  /** {@code scratch} has the layout of {@link ScratchLayout}, and the results of the shift pass. */
  OtherBirths(
      Neighbourhood neighbourhood, long generation, int firstInheritedPlane, long[] scratch) {
    this.neighbourhood = neighbourhood;
    this.generation = generation;
    this.firstInheritedPlane = firstInheritedPlane;
    this.scratch = scratch;
  }

  /** Returns the table that selects these births. */
  static TransitionTable createTable(TwoStateRule base) {
    return TransitionTable.of(cells ->
        (cells & TransitionTable.CENTRE) == 0
            && base.table().isAliveNext(cells)
            && (base.neighbourhood() != Neighbourhood.MOORE || Integer.bitCount(cells) != 3));
  }

  /** Writes the planes of these births in the given lines of a tile to the scratch buffers. */
  void computeLines(long[] words, long[] cellMasks, int sourceOffset, int firstLine, int endLine) {
    for (int index = (firstLine + 1) * BANDS; index < (endLine + 1) * BANDS; index++) {
      long born = scratch[ScratchLayout.OTHER_BIRTHS_OFFSET + index] & cellMasks[index];
      if (born != 0) {
        loadPlane(words, sourceOffset, 0, index);
        long mixed = 0;
        for (int plane = firstInheritedPlane; plane < PLANE_COUNT; plane++) {
          loadPlane(words, sourceOffset, plane, index);
          mixed |= storeUnion(plane, index);
        }
        for (mixed &= born; mixed != 0; mixed &= mixed - 1) {
          storeSelectedParent(Long.numberOfTrailingZeros(mixed), index);
        }
      }
    }
  }

  private void loadPlane(long[] words, int sourceOffset, int plane, int index) {
    for (int row = 0; row < 3; row++) {
      int rowIndex = index + (row - 1) * BANDS;
      int cellIndex = plane * CELL_COUNT + 3 * row;
      cells[cellIndex] = scratch[ScratchLayout.getWestOffset(plane) + rowIndex];
      cells[cellIndex + 1] = words[plane * WORDS_PER_PLANE + sourceOffset + rowIndex];
      cells[cellIndex + 2] = scratch[ScratchLayout.getEastOffset(plane) + rowIndex];
    }
  }

  /** Sets the bits that any parent has, and returns the cells whose parents differ in the plane. */
  private long storeUnion(int plane, int index) {
    long anySet = 0;
    long anyClear = 0;
    for (int cell = 0; cell < CELL_COUNT; cell++) {
      long isNeighbour = -(neighbourhood.getMask() >> cell & 1);
      anySet |= cells[plane * CELL_COUNT + cell] & isNeighbour;
      anyClear |= (cells[plane * CELL_COUNT + cell] ^ cells[cell]) & isNeighbour;
    }
    scratch[ScratchLayout.getOtherBirthsOffset(plane) + index] = anySet;
    return anySet & anyClear;
  }

  private void storeSelectedParent(int column, int index) {
    for (int cell = 0; cell < CELL_COUNT; cell++) {
      // The planes below the inherited ones are copies of the first.
      int state = (int) (cells[cell] >>> column & 1) * ((1 << firstInheritedPlane) - 1);
      for (int plane = firstInheritedPlane; plane < PLANE_COUNT; plane++) {
        state |= (int) (cells[plane * CELL_COUNT + cell] >>> column & 1) << plane;
      }
      nineStates[cell] = state;
    }
    int parent = ParentSelection.selectParent(nineStates, neighbourhood, generation);
    for (int plane = firstInheritedPlane; plane < PLANE_COUNT; plane++) {
      scratch[ScratchLayout.getOtherBirthsOffset(plane) + index] &=
          cells[plane * CELL_COUNT + parent] | ~(1L << column);
    }
  }
}
