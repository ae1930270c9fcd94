package lifeboard.engine.volume;

import static lifeboard.engine.volume.StripGrid.FIRST_ROW;

import java.util.BitSet;
import java.util.function.IntConsumer;
import java.util.function.LongFunction;
import lifeboard.engine.BlockSource;
import lifeboard.engine.Cells;
import lifeboard.engine.Geometry;
import lifeboard.engine.Rect;
import lifeboard.engine.ResourceLimitException;
import lifeboard.engine.Universe;
import lifeboard.engine.parallel.SpinWaitWorkerPool;
import lifeboard.engine.rule.VolumeRule;

/**
 * Steps a {@link VolumeRule}. Its cells are those of the volume's stack. Memory is proportional to
 * the non-empty {@linkplain StripGrid strips}, and time to their rows that are next to a change.
 */
public final class VolumeUniverse implements Universe {
  /** The elements of {@link StripStore}'s arrays for one strip. */
  private static final int TABLE_BYTES_PER_STRIP = 40;

  /**
   * Both generations. A row counts as 9 bytes, so that a copy as {@link Cells} takes at most half.
   */
  private static final int BYTES_PER_ROW = 18;

  private static final int ARRAY_HEADER_BYTES = 2 * 16;

  // The cost of a generation on one thread, with 256-bit vectors.
  private static final int NANOS_PER_GENERATION = 150;
  private static final int NANOS_PER_STRIP = 80;
  private static final int OPERATIONS_PER_NANO = 32;

  private static final int MIN_PARALLEL_COST_NANOS = 30_000;

  /** A slab also computes the planes of the two layers around it, so thinner ones waste more. */
  private static final int MIN_SLAB_LAYERS = 8;

  /** A thicker slab would leave the cache before its next column reads it again. */
  private static final int MAX_SLAB_LAYERS = 32;

  private final StripGrid grid;
  private final StripStore store;
  private final LongFunction<VolumeKernel> kernelSelector;
  private final int operationCount;

  /** The first layer and the end of each slab of the current step. */
  private final int[] slabBounds;

  private int threadCount;
  private SpinWaitWorkerPool workers;
  private long memoryLimitBytes = Long.MAX_VALUE;
  private long stepCount;
  private long totalCostNanos;

  public VolumeUniverse(Geometry volume, VolumeRule rule, int threadCount) {
    this(volume, rule, threadCount, VolumeKernels.forRule(rule)::selectFastest);
  }

  /** {@code kernelSelector} gets the cost of a generation, and returns the kernel that steps it. */
  VolumeUniverse(
      Geometry volume,
      VolumeRule rule,
      int threadCount,
      LongFunction<VolumeKernel> kernelSelector) {
    this.kernelSelector = kernelSelector;
    this.threadCount = threadCount;
    grid = new StripGrid(volume);
    store = new StripStore(grid);
    operationCount = VolumeKernels.forRule(rule).getOperationCount();
    slabBounds = new int[2 * grid.depth];
    workers = new SpinWaitWorkerPool(threadCount);
  }

  /** Starts compiling the vector kernel of {@code rule} in the background. */
  public static void warmUp(VolumeRule rule) {
    VolumeKernels.forRule(rule).startWarmUp();
  }

  @Override
  public long getPopulation() {
    return store.countPopulation();
  }

  @Override
  public boolean isAlive(int x, int y) {
    return grid.extent.contains(x, y)
        && (store.current[getStripIndex(x, y / grid.height)][FIRST_ROW + y % grid.height] >>> x & 1)
            != 0;
  }

  @Override
  public void forEachBlock(Rect area, Visitor visitor) {
    grid.forEachBlock(this::copyRows, area, visitor);
  }

  @Override
  public void applyOperation(Operation operation, Cells cells) {
    if (operation != Operation.ERASE) {
      checkCapacity(cells);
    }
    BitSet layers = new BitSet();
    Volumes.forEachWord(
        cells,
        grid.extent,
        grid.height,
        (x, y, z, word) -> {
          int index = getStripIndex(x, z);
          long oldWord = store.current[index][FIRST_ROW + y];
          store.flipCells(
              index,
              y,
              switch (operation) {
                case ADD -> word & ~oldWord;
                case ERASE -> word & oldWord;
                case TOGGLE -> word;
              });
          layers.set(z);
        });
    store.finishEdit(layers);
  }

  @Override
  public void stepGenerations(long generationCount, long budgetNanos, long maxBatchNanos) {
    long initialCostNanos = totalCostNanos;
    for (long remaining = generationCount; remaining > 0; remaining--) {
      if (store.dirtyLayers.isEmpty()) {
        stepCount += remaining;
        totalCostNanos += NANOS_PER_GENERATION;
        return;
      }
      stepOnce();
      if (totalCostNanos - initialCostNanos > budgetNanos) {
        return;
      }
    }
  }

  @Override
  public long getStepCount() {
    return stepCount;
  }

  @Override
  public long getTotalCostNanos() {
    return totalCostNanos;
  }

  @Override
  public void setThreadCount(int threadCount) {
    this.threadCount = threadCount;
    workers = new SpinWaitWorkerPool(threadCount);
  }

  @Override
  public long getMemoryBytes() {
    return computeBytes(store.getOccupiedCount());
  }

  @Override
  public void setMemoryLimit(long limitBytes) {
    memoryLimitBytes = limitBytes;
  }

  @Override
  public void checkCapacity(Rect area) {
    Rect clipped = area.intersection(grid.extent);
    int layerCount = Math.ceilDiv(clipped.bottom(), grid.height) - clipped.y() / grid.height;
    checkStripCount(layerCount * clipped.toGridCoordinates(BLOCK_SHIFT).width());
  }

  @Override
  public void checkCapacity(Cells cells) {
    if (computeBytes(grid.stripCount) <= memoryLimitBytes) {
      return;
    }
    BitSet newStrips = new BitSet();
    Volumes.forEachWord(
        cells,
        grid.extent,
        grid.height,
        (x, _, z, _) -> {
          int index = getStripIndex(x, z);
          newStrips.set(index, !store.isOccupied(index));
        });
    checkGrowth(newStrips.cardinality());
  }

  @Override
  public long getSnapshotBytes() {
    return (long) store.getOccupiedCount() * grid.height * Long.BYTES;
  }

  @Override
  public BlockSource createSnapshot(long[] buffer) {
    int length = store.getOccupiedCount() * grid.height;
    return new VolumeSnapshot(
        grid, store.current, buffer.length >= length ? buffer : new long[length]);
  }

  private void stepOnce() {
    BitSet layers = store.dirtyLayers;
    int dirtyStripCount = 0;
    int newStripCount = 0;
    long rowCount = 0;
    for (int z = layers.nextSetBit(0); z >= 0; z = layers.nextSetBit(z + 1)) {
      for (int index = z * grid.columnCount; index < (z + 1) * grid.columnCount; index++) {
        long rowMask = store.dirtyRows[index];
        if (rowMask != 0) {
          dirtyStripCount++;
          newStripCount += store.isOccupied(index) ? 0 : 1;
          rowCount += StripGrid.getEndIndex(rowMask) - StripGrid.getStartIndex(rowMask);
        }
      }
    }
    // A step cannot be undone, so every strip in which a cell could be born must fit.
    checkGrowth(newStripCount);
    long costNanos =
        NANOS_PER_GENERATION
            + (long) dirtyStripCount * NANOS_PER_STRIP
            + rowCount * operationCount / OPERATIONS_PER_NANO;
    stepSlabs(
        kernelSelector.apply(costNanos), threadCount > 1 && costNanos >= MIN_PARALLEL_COST_NANOS);
    store.finishStep();
    stepCount++;
    totalCostNanos += costNanos;
  }

  private void stepSlabs(VolumeKernel kernel, boolean isParallel) {
    BitSet layers = store.dirtyLayers;
    int maxLayerCount =
        isParallel
            ? Math.clamp(
                layers.cardinality() / (2L * threadCount), MIN_SLAB_LAYERS, MAX_SLAB_LAYERS)
            : MAX_SLAB_LAYERS;
    int slabCount = 0;
    for (int z = layers.nextSetBit(0); z >= 0; slabCount++) {
      int endZ = Math.min(z + maxLayerCount, layers.nextClearBit(z));
      slabBounds[2 * slabCount] = z;
      slabBounds[2 * slabCount + 1] = endZ;
      z = layers.nextSetBit(endZ);
    }
    IntConsumer task =
        slab -> SlabStepper.stepSlab(store, kernel, slabBounds[2 * slab], slabBounds[2 * slab + 1]);
    if (isParallel) {
      workers.runTasks(slabCount, task);
    } else {
      for (int slab = 0; slab < slabCount; slab++) {
        task.accept(slab);
      }
    }
  }

  private boolean copyRows(int stripIndex, int y, long[] target, int targetIndex, int length) {
    long[] strip = store.current[stripIndex];
    if (StripGrid.isAbsent(strip)) {
      return false;
    }
    System.arraycopy(strip, FIRST_ROW + y, target, targetIndex, length);
    return true;
  }

  private int getStripIndex(int x, int z) {
    return z * grid.columnCount + (x >> BLOCK_SHIFT);
  }

  private void checkGrowth(int newStripCount) {
    if (newStripCount > 0) {
      checkStripCount(store.getOccupiedCount() + newStripCount);
    }
  }

  private void checkStripCount(int occupiedCount) {
    if (computeBytes(occupiedCount) > memoryLimitBytes) {
      throw ResourceLimitException.forMemory("The board would need", memoryLimitBytes);
    }
  }

  private long computeBytes(int occupiedCount) {
    return (long) grid.stripCount * TABLE_BYTES_PER_STRIP
        + (long) occupiedCount * (grid.stripLength * BYTES_PER_ROW + ARRAY_HEADER_BYTES);
  }
}
