package lifeboard.engine.analysis;

import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import lifeboard.engine.Cells;
import lifeboard.engine.Geometry;
import lifeboard.engine.Life;
import lifeboard.engine.OffBoardException;
import lifeboard.engine.ResourceLimitException;
import lifeboard.engine.StateConversion;
import lifeboard.engine.rule.HistoryRule;
import lifeboard.engine.rule.Rule;
import lifeboard.engine.rule.VolumeRule;

/**
 * Steps and copies cells for one analysis, and charges all of its work to one budget of estimated
 * nanoseconds. Every board starts at the same parity, which B0 rules depend on, so callers only
 * start from cells that are an even number of generations from the first. Not thread-safe.
 */
final class Simulator {
  private static final long MEMORY_LIMIT_BYTES =
      Math.min(256L << 20, Runtime.getRuntime().maxMemory() / 8);
  private static final long BOARD_COST_NANOS = 10_000;
  private static final long STEP_COST_NANOS = 500;

  /** Callers read the population after each step, which a board's own cost does not include. */
  private static final long BYTES_PER_POPULATION_NANO = 24;

  /** Includes what callers do with a copy, such as translating and hashing it. */
  private static final long BLOCK_COPY_COST_NANOS = 4_000;

  /** Thrown when the budget is spent, or the analysis is cancelled. */
  static final class StoppedException extends RuntimeException {
    StoppedException() {
      super(null, null, false, false);
    }
  }

  final Rule rule;
  final int firstParity;
  private final BooleanSupplier isCancelled;
  private long remainingNanos;

  Simulator(Rule rule, long firstGeneration, long budgetNanos, BooleanSupplier isCancelled) {
    if (rule instanceof VolumeRule) {
      throw new IllegalArgumentException(
          "Only 2-D patterns can be identified, and the rule " + rule + " is 3-D");
    }
    this.rule = rule;
    this.isCancelled = isCancelled;
    firstParity = (int) firstGeneration & 1;
    remainingNanos = budgetNanos;
  }

  /**
   * Returns the base of a History or Super rule, unless {@code cells} have a boundary cell, and
   * otherwise {@code rule}. With its trail, no spaceship would ever repeat.
   */
  static Rule selectRule(Cells cells, Rule rule) {
    Rule base = StateConversion.removeMarkStates(rule);
    return base.equals(rule)
            || cells.mapStates(state -> state == HistoryRule.BOUNDARY ? 1 : 0).isEmpty()
        ? base
        : rule;
  }

  /** Returns a board with {@code cells}, stepped {@code generationCount} generations. */
  Life createLife(Cells cells, Geometry geometry, int generationCount) {
    chargeCost(BOARD_COST_NANOS);
    chargeCopy(cells);
    Life life = new Life(geometry, rule);
    life.setGeneration(firstParity);
    life.setMemoryLimit(MEMORY_LIMIT_BYTES);
    life.add(cells);
    stepLife(life, generationCount);
    return life;
  }

  void stepLife(Life life, int generationCount) {
    for (long remaining = generationCount; remaining > 0; ) {
      if (isCancelled.getAsBoolean()) {
        throw new StoppedException();
      }
      long initialCostNanos = life.getTotalCostNanos();
      remaining -= life.stepWithinBudget(remaining, Life.LONG_BATCH_NANOS);
      chargeCost(
          STEP_COST_NANOS
              + life.getMemoryBytes() / BYTES_PER_POPULATION_NANO
              + life.getTotalCostNanos()
              - initialCostNanos);
    }
  }

  Cells copyCells(Life life) {
    Cells cells = life.copyCells();
    chargeCopy(cells);
    return cells;
  }

  /** Steps one generation, and returns it. */
  Cells stepAndCopy(Life life) {
    stepLife(life, 1);
    return copyCells(life);
  }

  void chargeCopy(Cells cells) {
    chargeCost(cells.getBlockCount() * BLOCK_COPY_COST_NANOS);
  }

  void chargeCost(long costNanos) {
    remainingNanos -= costNanos;
    if (remainingNanos < 0) {
      throw new StoppedException();
    }
  }

  /** Returns the result of {@code computation}, or empty if it is stopped or reaches a limit. */
  static <T> Optional<T> computeUnlessStopped(Supplier<T> computation) {
    try {
      return Optional.of(computation.get());
    } catch (StoppedException | ResourceLimitException | OffBoardException _) {
      return Optional.empty();
    }
  }
}
