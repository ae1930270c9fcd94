package lifeboard.engine.volume;

import org.jspecify.annotations.Nullable;

/**
 * The generated passes that step the rows of a {@linkplain StripGrid strip} from index {@code
 * start} to {@code end}, rounded up to whole vectors.
 *
 * <p>They exchange scratch arrays of bit planes, which are {@link #PLANE_STRIDE} apart and indexed
 * like a strip. The Moore sum is separable: {@code rowPass} adds along x into two planes, {@code
 * layerPass} along y into four, and {@code rulePass} along z. For the other neighbourhoods, {@code
 * rowPass} stores the west, centre and east cells, and {@code rulePass} adds the neighbours.
 *
 * @param layerPass null unless the sum is separable
 */
record VolumeKernel(RowPass rowPass, @Nullable LayerPass layerPass, RulePass rulePass) {
  /** At least the length of any strip, and not a multiple of a page, to spread the cache sets. */
  static final int PLANE_STRIDE = 536;

  static final int MAX_PLANE_COUNT = 4;

  /** Combines each cell with its neighbours along x. */
  interface RowPass {
    /**
     * Writes the planes of the rows.
     *
     * @param westShift the highest bit that the strip {@code west} uses
     * @param eastShift the highest bit that the strip {@code cells} uses
     */
    void stepRows(
        long[] west,
        long[] cells,
        long[] east,
        int westShift,
        int eastShift,
        long[] planes,
        int start,
        int end);
  }

  /** Adds the sums of three adjacent rows. */
  interface LayerPass {
    void stepLayer(long[] rowSums, long[] planes, int start, int end);
  }

  /**
   * Applies the rule to the planes of three adjacent layers. If the sum is separable, this includes
   * the layer pass: {@code after} has row sums, and their layer sums replace those in {@code
   * before}. That saves loads, and keeps the planes within the first-level cache.
   */
  interface RulePass {
    /**
     * Writes the bits of {@code mask} to {@code next}, and returns those that changed in any row.
     */
    long stepCells(
        long[] before,
        long[] middle,
        long[] after,
        long[] cells,
        long[] next,
        long mask,
        int start,
        int end);
  }
}
