package lifeboard.engine.rule;

import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Whether a cell is alive in the next generation, for each of the 512 configurations of the 3 x 3
 * cells around it. Bit {@code 3 * row + column} of an index is the cell at that offset from the top
 * left.
 */
public final class TransitionTable {
  public static final int SIZE = 512;
  public static final int CENTRE = 1 << 4;
  public static final int ALL_CELLS = SIZE - 1;
  static final int ORIENTATION_COUNT = 8;

  private final long[] words = new long[SIZE / Long.SIZE];

  private TransitionTable(IntPredicate isAliveNext) {
    for (int cells = 0; cells < SIZE; cells++) {
      words[cells / Long.SIZE] |= isAliveNext.test(cells) ? 1L << cells : 0;
    }
  }

  /** Tabulates {@code isAliveNext} for every index. */
  public static TransitionTable of(IntPredicate isAliveNext) {
    return new TransitionTable(isAliveNext);
  }

  public boolean isAliveNext(int cells) {
    return (words[cells / Long.SIZE] >>> cells & 1) != 0;
  }

  /** Returns whether only the centre and the number of live cells among all eight others matter. */
  public boolean isOuterTotalistic() {
    return isOuterTotalistic(Neighbourhood.MOORE);
  }

  /**
   * Returns whether only the centre and the number of live cells in {@code neighbourhood} matter.
   */
  public boolean isOuterTotalistic(Neighbourhood neighbourhood) {
    for (int cells = 0; cells < SIZE; cells++) {
      int count = Integer.bitCount(cells & neighbourhood.getMask());
      if (isAliveNext(cells)
          != isAliveNext(neighbourhood.createIndex((cells & CENTRE) != 0, count))) {
        return false;
      }
    }
    return true;
  }

  /** Returns whether rotating or reflecting a configuration never changes the result. */
  public boolean isIsotropic() {
    return IntStream.range(0, SIZE)
        .allMatch(cells -> isAliveNext(cells) == isAliveNext(findLeastOrientation(cells)));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof TransitionTable table && Arrays.equals(words, table.words);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(words);
  }

  @Override
  public String toString() {
    return MapNotation.format(Neighbourhood.MOORE, this);
  }

  /** Returns the least index among the rotations and reflections of {@code cells}. */
  static int findLeastOrientation(int cells) {
    int least = cells;
    for (int i = 0; i < ORIENTATION_COUNT; i++) {
      cells = toNextOrientation(cells, i);
      least = Math.min(least, cells);
    }
    return least;
  }

  /**
   * Flips {@code cells} vertically if {@code step} is even, and otherwise transposes them. In
   * alternation, the two generate all eight orientations.
   */
  static int toNextOrientation(int cells, int step) {
    return step % 2 == 0
        ? (cells & 0b111) << 6 | (cells & 0b111_000) | cells >> 6
        : (cells & 0b100_010_001)
            | (cells & 0b000_100_010) << 2
            | (cells & 0b010_001_000) >> 2
            | (cells & 0b000_000_100) << 4
            | (cells & 0b001_000_000) >> 4;
  }
}
