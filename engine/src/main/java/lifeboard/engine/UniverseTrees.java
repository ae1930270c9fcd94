package lifeboard.engine;

import lifeboard.engine.Universe.Operation;
import lifeboard.engine.hashlife.AdaptiveUniverse;
import lifeboard.engine.hashlife.Quadtree;
import lifeboard.engine.rule.Rule;

/** The operations of {@link Life} that depend on whether its universe can hold a quadtree. */
final class UniverseTrees {
  private UniverseTrees() {}

  static Algorithm getActiveAlgorithm(Universe universe) {
    return universe instanceof AdaptiveUniverse adaptive
        ? adaptive.getActiveAlgorithm()
        : Algorithm.TILED;
  }

  /** Returns any number above {@code maxCount} if there are more. */
  static long countTreeBlocks(Universe universe, Rect area, long maxCount) {
    return universe instanceof AdaptiveUniverse adaptive
        ? adaptive.countTreeBlocks(area, maxCount)
        : 0;
  }

  static Quadtree createTree(Universe universe, Rule rule, long memoryLimitBytes) {
    return universe instanceof AdaptiveUniverse adaptive
        ? adaptive.createTree()
        : Quadtree.copyOf(universe, rule.getPlaneCount(), memoryLimitBytes);
  }

  static void applyTree(
      Universe universe,
      Geometry geometry,
      Operation operation,
      Quadtree tree,
      long memoryLimitBytes) {
    if (universe instanceof AdaptiveUniverse adaptive) {
      adaptive.applyTree(operation, tree);
    } else {
      universe.applyOperation(
          operation, geometry.getTopology().mapCells(tree.toCells(memoryLimitBytes), 0, 0));
    }
  }

  static void releaseCache(Universe universe) {
    if (universe instanceof AdaptiveUniverse adaptive) {
      adaptive.releaseCache();
    }
  }

  /**
   * Counts the nonzero cells without expanding a tree: four samples of the highest zoom cover the
   * plane.
   */
  static long countSampledCells(Universe universe) {
    long[] cellCount = {0};
    universe.forEachSample(
        Geometry.UNBOUNDED.getExtent(),
        Integer.numberOfTrailingZeros(Geometry.COORDINATE_LIMIT),
        (_, _, count, _) -> cellCount[0] += count);
    return cellCount[0];
  }
}
