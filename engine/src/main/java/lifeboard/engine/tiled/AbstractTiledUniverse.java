package lifeboard.engine.tiled;

import lifeboard.engine.BlockSource;
import lifeboard.engine.Cells;
import lifeboard.engine.Geometry;
import lifeboard.engine.Rect;
import lifeboard.engine.ResourceLimitException;
import lifeboard.engine.Universe;
import lifeboard.engine.rule.Rule;
import org.jspecify.annotations.Nullable;

/**
 * A {@link Universe} of range 1 on a {@link TileGrid}, whose subclass supplies the kernels. It
 * converts bytes to tile counts, and enforces the limits. Not thread-safe.
 */
public abstract class AbstractTiledUniverse implements Universe {
  final TileGrid grid;
  TileStepper stepper;
  long totalCostNanos;

  private final Rule rule;
  private final int tileBytes;
  private long memoryLimitBytes = Long.MAX_VALUE;
  private long maxTileCount = Long.MAX_VALUE;

  /** {@code rule} must not have B0. */
  protected AbstractTiledUniverse(Geometry geometry, Rule rule, int threadCount) {
    this(geometry, rule, 0, new TileStepper(threadCount));
  }

  AbstractTiledUniverse(Geometry geometry, Rule rule, long firstGeneration, TileStepper stepper) {
    this.rule = rule;
    this.stepper = stepper;
    TileFormat format = TileFormat.forRule(rule);
    tileBytes = format.getHeapBytes();
    grid = new TileGrid(geometry, format, firstGeneration);
  }

  @Override
  public final long getPopulation() {
    return grid.getPopulation();
  }

  @Override
  public final boolean isAlive(int x, int y) {
    return rule.isAlive(getState(x, y));
  }

  @Override
  public final int getState(int x, int y) {
    return grid.getState(x, y);
  }

  @Override
  public final void forEachBlock(Rect area, Visitor visitor) {
    grid.forEachBlock(area, visitor);
  }

  @Override
  public void applyOperation(Operation operation, Cells cells) {
    // The tiles of the cells themselves take priority over their neighbours.
    grid.setMaxTileCount(maxTileCount - ensureCapacity(cells));
    grid.mergeCells(cells, operation);
  }

  @Override
  public final void stepGenerations(long generationCount, long budgetNanos, long maxBatchNanos) {
    long initialCostNanos = totalCostNanos;
    long remaining = generationCount;
    while (remaining > 0 && totalCostNanos - initialCostNanos <= budgetNanos) {
      checkLimits();
      if (grid.isStable()) {
        grid.skipGenerations(remaining);
        return;
      }
      remaining -= stepBatch(remaining, maxBatchNanos);
    }
  }

  @Override
  public final long getStepCount() {
    return grid.getStepCount();
  }

  @Override
  public final long getTotalCostNanos() {
    return totalCostNanos;
  }

  @Override
  public final void setThreadCount(int threadCount) {
    stepper = new TileStepper(threadCount);
  }

  @Override
  public final long getMemoryBytes() {
    return (long) grid.getTileCount() * tileBytes;
  }

  @Override
  public final void setMemoryLimit(long limitBytes) {
    memoryLimitBytes = limitBytes;
    maxTileCount = limitBytes / tileBytes;
  }

  @Override
  public final void checkCapacity(Rect area) {
    checkTileCount(Tile.toTileRange(area).area());
  }

  @Override
  public final void checkCapacity(Cells cells) {
    ensureCapacity(cells);
  }

  @Override
  public final long getSnapshotBytes() {
    return (long) grid.getSnapshotWordCount() * Long.BYTES;
  }

  @Override
  public final BlockSource createSnapshot(long[] buffer) {
    return grid.createSnapshot(buffer);
  }

  /** Steps from 1 to {@code maxGenerationCount} generations, and returns their number. */
  protected abstract int stepBatch(long maxGenerationCount, long maxBatchNanos);

  /**
   * Steps one generation with {@code kernel}, which takes about {@code nanosPerLine}, and returns
   * the estimated cost.
   */
  protected final long stepGeneration(TileKernel kernel, long nanosPerLine) {
    long costNanos = grid.step(stepper, kernel) * nanosPerLine;
    totalCostNanos += costNanos;
    return costNanos;
  }

  /**
   * Runs a blocked pass of a multi-state rule if that is cheaper than single steps, and returns its
   * length, or else 0.
   */
  protected final int stepBlockedIfCheaper(
      BlockedStateRule stateRule, long maxGenerationCount, long maxBatchNanos) {
    return stateRule.baseKernels.isReadyForTemporalBlocking()
        ? runStatePass(
            stateRule,
            grid.planIfCheaper(
                maxGenerationCount,
                maxBatchNanos / stateRule.costModel.getNanosPerUnit(),
                stateRule.costModel,
                stepper.threadCount,
                maxTileCount))
        : 0;
  }

  /**
   * Like {@link #stepBlockedIfCheaper}, regardless of cost. {@code generationCount} must be odd.
   */
  protected final int stepBlocked(BlockedStateRule stateRule, int generationCount) {
    return runStatePass(
        stateRule, grid.planBlockedPass(generationCount, stepper.threadCount, maxTileCount));
  }

  final long getMaxTileCount() {
    return maxTileCount;
  }

  private int runStatePass(BlockedStateRule stateRule, @Nullable TemporalBlockingPlan plan) {
    if (plan == null) {
      return 0;
    }
    grid.runBlockedPass(plan, stepper, stateRule.baseKernels, stateRule);
    totalCostNanos +=
        plan.estimateCost(stateRule.costModel) * stateRule.costModel.getNanosPerUnit();
    return plan.generationCount;
  }

  /** Frees empty tiles if necessary, and returns the number of new tiles that the cells need. */
  private int ensureCapacity(Cells cells) {
    int missingCount = grid.countMissingTiles(cells);
    if (missingCount > 0 && (long) grid.getTileCount() + missingCount > maxTileCount) {
      grid.pruneTiles();
      missingCount = grid.countMissingTiles(cells);
    }
    if (missingCount > 0) {
      checkTileCount((long) grid.getTileCount() + missingCount);
    }
    return missingCount;
  }

  private void checkTileCount(long tileCount) {
    if (tileCount > maxTileCount) {
      throw ResourceLimitException.forMemory("The board would need", memoryLimitBytes);
    }
  }

  private void checkLimits() {
    if (!grid.prepareStep(maxTileCount)) {
      grid.pruneTiles();
      if (!grid.prepareStep(maxTileCount)) {
        throw ResourceLimitException.forMemory("The pattern has grown to need", memoryLimitBytes);
      }
    }
    if (grid.touchesCoordinateLimit()) {
      throw ResourceLimitException.forCoordinateLimit();
    }
  }
}
