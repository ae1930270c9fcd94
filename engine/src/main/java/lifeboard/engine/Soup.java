package lifeboard.engine;

import java.util.SplittableRandom;

/** Generates soups: areas of random cells. */
public final class Soup {
  private static final int PROBABILITY_BITS = 30;

  /**
   * Each binary digit of the density costs one random word, so the density is rounded to this many.
   */
  private static final int SIGNIFICANT_BITS = 10;

  private Soup() {}

  /**
   * Returns cells of {@code area} that are each alive with probability {@code density}.
   * Deterministic for a given {@code seed}.
   *
   * @throws ResourceLimitException if they need more than a quarter of the heap
   */
  public static Cells generateCells(Rect area, double density, long seed) {
    if (!(density >= 0 && density <= 1)) {
      throw new IllegalArgumentException("The density must be from 0 to 1, not " + density);
    }
    double quantum =
        Math.max(
            1,
            Math.scalb(1.0, Math.getExponent(density) + 1 + PROBABILITY_BITS - SIGNIFICANT_BITS));
    int probability = (int) (Math.rint(density * (1 << PROBABILITY_BITS) / quantum) * quantum);
    SplittableRandom random = new SplittableRandom(seed);
    Cells.Builder cells = new Cells.Builder();
    for (int y = area.y(); y < area.bottom() && probability > 0; y++) {
      for (long x = area.x(); x < area.right(); x += BlockSource.BLOCK_SIZE) {
        long columnMask = -1L >>> -Math.min(BlockSource.BLOCK_SIZE, area.right() - x);
        cells.addWord(x, y, generateWord(random, probability) & columnMask);
      }
    }
    return cells.build();
  }

  /**
   * OR with a uniformly random word maps a bit probability p to (1 + p) / 2, and AND maps it to p /
   * 2.
   */
  private static long generateWord(SplittableRandom random, int probability) {
    if (probability == 1 << PROBABILITY_BITS) {
      return -1L;
    }
    long word = 0;
    for (int bit = Integer.numberOfTrailingZeros(probability); bit < PROBABILITY_BITS; bit++) {
      word = (probability >> bit & 1) == 0 ? word & random.nextLong() : word | random.nextLong();
    }
    return word;
  }
}
