package lifeboard.engine;

import lifeboard.engine.Universe.Operation;
import lifeboard.engine.hashlife.AdaptiveUniverse;
import lifeboard.engine.hashlife.HashLifeUniverse;
import lifeboard.engine.hashlife.Quadtree;
import lifeboard.engine.rule.Rule;
import lifeboard.engine.volume.Volumes;

/**
 * Holds the {@link Universe} of a {@link Life}, and replaces it when the geometry, the rule or all
 * cells change. The settings, the generation and the total cost carry over. Not thread-safe.
 */
final class UniverseHolder {
  private final Universe.Factory universeFactory;
  private Geometry geometry;
  private Rule rule;
  private Universe universe;
  private Algorithm algorithm = Algorithm.TILED;
  private boolean hasCoordinateLimit = true;
  private int threadCount = Runtime.getRuntime().availableProcessors();
  private long memoryLimitBytes = Runtime.getRuntime().maxMemory() / 3 * 2;

  // A universe counts from 0. These offsets carry the totals over when it is replaced.
  private long generationOffset;
  private long costOffsetNanos;

  UniverseHolder(Geometry geometry, Rule rule, Universe.Factory universeFactory) {
    this.geometry = geometry;
    this.rule = rule;
    this.universeFactory = universeFactory;
    universe = createUniverse(geometry, rule, 0);
    universe.setMemoryLimit(memoryLimitBytes);
  }

  Universe getUniverse() {
    return universe;
  }

  Geometry getGeometry() {
    return geometry;
  }

  Rule getRule() {
    return rule;
  }

  long getGeneration() {
    return generationOffset + universe.getStepCount();
  }

  void setGeneration(long generation) {
    boolean changesParity = ((generation ^ getGeneration()) & 1) != 0;
    generationOffset = generation - universe.getStepCount();
    if (changesParity && rule.alternatesByGeneration()) {
      rebuildUniverse(geometry, rule);
    }
  }

  long getTotalCostNanos() {
    return costOffsetNanos + universe.getTotalCostNanos();
  }

  Algorithm getAlgorithm() {
    return algorithm;
  }

  void setAlgorithm(Algorithm algorithm) {
    if (universe instanceof AdaptiveUniverse adaptive) {
      adaptive.setAlgorithm(algorithm);
    }
    this.algorithm = algorithm;
  }

  void setCoordinateLimitEnabled(boolean isEnabled) {
    hasCoordinateLimit = isEnabled;
    if (universe instanceof AdaptiveUniverse adaptive) {
      adaptive.setCoordinateLimitEnabled(isEnabled);
    }
  }

  void setThreadCount(int threadCount) {
    if (threadCount < 1) {
      throw new IllegalArgumentException("threadCount must be >= 1, but was " + threadCount);
    }
    this.threadCount = threadCount;
    universe.setThreadCount(threadCount);
  }

  long getMemoryLimitBytes() {
    return memoryLimitBytes;
  }

  void setMemoryLimit(long limitBytes, long ceilingBytes) {
    memoryLimitBytes = limitBytes;
    if (universe instanceof AdaptiveUniverse adaptive) {
      adaptive.setMemoryLimit(limitBytes, ceilingBytes);
    } else {
      universe.setMemoryLimit(limitBytes);
    }
  }

  /** Makes {@code cells}, which must be on the board, the only nonzero cells. */
  void replaceCells(Cells cells) {
    Universe replacement = createUniverse(geometry, rule, getGeneration());
    replacement.setMemoryLimit(memoryLimitBytes);
    replacement.checkCapacity(cells);
    switchUniverse(replacement, cells);
  }

  void replaceWithTree(Geometry newGeometry, Rule newRule, Quadtree tree) {
    Universe replacement = createUniverse(newGeometry, newRule, getGeneration());
    replacement.setMemoryLimit(memoryLimitBytes);
    UniverseTrees.applyTree(replacement, newGeometry, Operation.ADD, tree, memoryLimitBytes);
    geometry = newGeometry;
    rule = newRule;
    switchUniverse(replacement, Cells.EMPTY);
  }

  /** Moves the cells to a new universe, and converts their positions and states. */
  void rebuildUniverse(Geometry newGeometry, Rule newRule) {
    if (UniverseTrees.getActiveAlgorithm(universe) == Algorithm.HASHLIFE
        && !newGeometry.isVolume()) {
      Quadtree tree =
          UniverseTrees.createTree(universe, rule, memoryLimitBytes)
              .mapStates(StateConversion.createMapping(rule, newRule), memoryLimitBytes);
      replaceWithTree(
          newGeometry,
          newRule,
          newGeometry.equals(Geometry.UNBOUNDED)
              ? tree
              : tree.clip(newGeometry.getExtent(), memoryLimitBytes));
      return;
    }
    Universe replacement = createUniverse(newGeometry, newRule, getGeneration());
    Cells retainedCells =
        StateConversion.convertCells(
            Volumes.convertCells(universe, geometry, newGeometry), rule, newRule);
    geometry = newGeometry;
    rule = newRule;
    switchUniverse(replacement, retainedCells);
    universe.setMemoryLimit(memoryLimitBytes);
  }

  private Universe createUniverse(Geometry geometry, Rule rule, long generation) {
    RuleConstraints.checkGeometry(geometry, rule);
    if (HashLifeUniverse.supports(geometry, rule)) {
      AdaptiveUniverse adaptive =
          new AdaptiveUniverse(universeFactory, rule, generation, threadCount);
      adaptive.setAlgorithm(algorithm);
      adaptive.setCoordinateLimitEnabled(hasCoordinateLimit);
      return adaptive;
    }
    return Universes.createForTopology(universeFactory, geometry, rule, generation, threadCount);
  }

  /** Releases the old universe before it fills the new one, so that both are never in the heap. */
  private void switchUniverse(Universe replacement, Cells cells) {
    generationOffset = getGeneration();
    costOffsetNanos = getTotalCostNanos() - replacement.getTotalCostNanos();
    universe = replacement;
    universe.applyOperation(Operation.ADD, cells);
  }
}
