package lifeboard.engine.rule;

/**
 * Selects the parent whose colour a newborn cell of a {@link ColouredRule} takes. The criteria, in
 * order:
 *
 * <ol>
 *   <li>The most parents have its colour.
 *   <li>The fewest parents are of its kind, which is orthogonal or diagonal.
 *   <li>No parent is opposite to it.
 *   <li>Its position and the shape of all parents have the least code in any orientation.
 *   <li>It is the first in row order in an even generation, and the last in an odd one.
 * </ol>
 *
 * None prefers a colour, and the first four commute with the symmetries of the square. The first
 * three always decide between three parents. The last decides only between parents that a symmetry
 * of the shape exchanges; it alternates between opposite directions, so it causes no drift.
 */
public final class ParentSelection {
  private static final int CELL_COUNT = 9;
  private static final int DIAGONAL_CELLS = 0b101_000_101;

  /** Criteria 2 to 4 as one number, at {@code CELL_COUNT * parents + index}. The least wins. */
  private static final int[] RANKS = computeRanks();

  private ParentSelection() {}

  /**
   * Returns the index of the selected parent in {@code nineStates}, which must have one.
   *
   * @param generation the generation of the parents
   */
  public static int selectParent(int[] nineStates, Neighbourhood neighbourhood, long generation) {
    int parents = 0;
    // Four bits for each colour.
    long voteCounts = 0;
    for (int index = 0; index < CELL_COUNT; index++) {
      if (nineStates[index] != 0 && (neighbourhood.getMask() >> index & 1) != 0) {
        parents |= 1 << index;
        voteCounts += 1L << (4 * ColouredRule.getColour(nineStates[index]));
      }
    }
    int selectedIndex = -1;
    long bestScore = Long.MIN_VALUE;
    for (int remaining = parents; remaining != 0; remaining &= remaining - 1) {
      int index = Integer.numberOfTrailingZeros(remaining);
      long voteCount = (voteCounts >> (4 * ColouredRule.getColour(nineStates[index]))) & 0xf;
      long score = (voteCount << Integer.SIZE) - RANKS[CELL_COUNT * parents + index];
      if (score > bestScore || (score == bestScore && (generation & 1) != 0)) {
        bestScore = score;
        selectedIndex = index;
      }
    }
    return selectedIndex;
  }

  private static int[] computeRanks() {
    int[] ranks = new int[TransitionTable.SIZE * CELL_COUNT];
    for (int parents = 0; parents < TransitionTable.SIZE; parents++) {
      for (int index = 0; index < CELL_COUNT; index++) {
        int sameKind = (DIAGONAL_CELLS >> index & 1) != 0 ? DIAGONAL_CELLS : ~DIAGONAL_CELLS;
        int oppositeBit = parents >> (CELL_COUNT - 1 - index) & 1;
        ranks[CELL_COUNT * parents + index] =
            (Integer.bitCount(parents & sameKind) << 1 | oppositeBit) << (2 * CELL_COUNT)
                | findLeastCode(parents, 1 << index);
      }
    }
    return ranks;
  }

  private static int findLeastCode(int parents, int parent) {
    int leastCode = Integer.MAX_VALUE;
    for (int i = 0; i < TransitionTable.ORIENTATION_COUNT; i++) {
      parents = TransitionTable.toNextOrientation(parents, i);
      parent = TransitionTable.toNextOrientation(parent, i);
      leastCode = Math.min(leastCode, parents << CELL_COUNT | parent);
    }
    return leastCode;
  }
}
