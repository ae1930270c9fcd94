package lifeboard.server.board;

import static java.util.Objects.requireNonNullElse;

import lifeboard.engine.Algorithm;
import lifeboard.engine.BlockSource;
import lifeboard.engine.Cells;
import lifeboard.engine.Life;
import lifeboard.engine.Rect;
import lifeboard.engine.ResourceLimitException;
import lifeboard.engine.Universe;
import lifeboard.engine.hashlife.Quadtree;
import lifeboard.engine.pattern.Pattern;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.Limits;
import lifeboard.protocol.Refusal;
import lifeboard.server.memory.Lease;
import lifeboard.server.memory.LifeMemoryTracker;
import lifeboard.server.memory.MemoryBudget;
import lifeboard.server.memory.MemoryPool;
import lifeboard.server.storage.Snapshot;
import org.jspecify.annotations.Nullable;

/**
 * A board's cells and pattern metadata, and the leases that cover them. Every change stays within
 * the memory budget. Confined to the board's tick thread.
 */
final class BoardCells {
  /**
   * Estimated stepping time after which a slice ends, so that queued commands can run. A slice also
   * ends after one batch of generations.
   */
  private static final long SLICE_BUDGET_NANOS = 1_000_000;

  /** Maximum size of one board, as a fraction of {@link MemoryPool#BOARDS}. */
  private static final double MAX_POOL_FRACTION = 0.75;

  /** Heap used by an open board, excluding its cells and metadata. */
  private static final int OVERHEAD_BYTES = 16 << 10;

  private final long maxBytes;
  private final LifeMemoryTracker memoryTracker;
  private final Lease overheadLease;
  private Life life;
  private Pattern metadata;

  /** Throws {@link Refusal} if there is no memory even for an empty board. */
  BoardCells(
      BoardLoader.Result loaded, Lease cellsLease, Lease overheadLease, MemoryBudget budget) {
    this.overheadLease = overheadLease;
    maxBytes = (long) (budget.getCapacityBytes(MemoryPool.BOARDS) * MAX_POOL_FRACTION);
    memoryTracker = LifeMemoryTracker.of(cellsLease, maxBytes);
    life = loaded.life();
    metadata = loaded.metadata();
    reserveOverhead(metadata);
  }

  /**
   * Returns the cells for reading only, with their memory limit set to the board's maximum size.
   */
  Life getLife() {
    life.setMemoryLimit(maxBytes);
    return life;
  }

  /** Returns the name, author and comments of the loaded pattern, without cells. */
  Pattern getMetadata() {
    return metadata;
  }

  Algorithm getActiveAlgorithm() {
    return life.getActiveAlgorithm();
  }

  long getGeneration() {
    return life.generation();
  }

  /** If it throws, the cells are unchanged. */
  void toggleCells(Cells delta) {
    memoryTracker.runWithinLimit(life, () -> life.toggle(delta));
  }

  /** If it throws, the cells are unchanged. */
  void toggleTree(Quadtree delta) {
    memoryTracker.runWithinLimit(life, () -> life.applyTree(Universe.Operation.TOGGLE, delta));
  }

  /** If it throws, the cells are unchanged. */
  void replaceCells(Snapshot snapshot, Algorithm algorithm) {
    Pattern pattern = snapshot.pattern();
    Life replacement = snapshot.toEmptyLife();
    replacement.setAlgorithm(algorithm);
    reserveOverhead(pattern);
    memoryTracker.runWithinLimit(
        limitBytes -> {
          memoryTracker.applyLimit(replacement, limitBytes);
          if (pattern.content() instanceof Quadtree tree) {
            replacement.applyTree(Universe.Operation.ADD, tree);
            life = replacement;
            return;
          }
          replacement.checkCapacity(pattern.cells());
          // Assign first, so that the old cells can be collected before the new ones are allocated.
          life = replacement;
          life.add(pattern.cells());
        },
        this::getLifeBytes);
    memoryTracker.adjustLease(getLifeBytes());
    metadata = pattern.withoutCells();
  }

  /**
   * Steps toward {@code endGeneration} for one slice.
   *
   * @throws ResourceLimitException if the next generation does not fit, or costs too much
   */
  void stepSlice(long endGeneration, long maxBatchNanos) {
    if (life.holdsTree()) {
      memoryTracker.growLeaseForCache(life);
    } else {
      memoryTracker.adjustLease(getLifeBytes());
    }
    life.setGenerationCostLimit(Limits.MAX_GENERATION_COST_NANOS);
    memoryTracker.runWithinLimit(
        limitBytes ->
            applyMemoryLimit(limitBytes)
                .stepWithinBudget(
                    endGeneration - life.generation(), SLICE_BUDGET_NANOS, maxBatchNanos),
        this::getLifeBytes);
  }

  /** If it throws, the cells are unchanged. */
  void setAlgorithm(Algorithm algorithm) {
    memoryTracker.runWithinLimit(
        limitBytes -> applyMemoryLimit(limitBytes).setAlgorithm(algorithm), this::getLifeBytes);
  }

  /** Frees HashLife's node cache for another use of the memory. */
  void releaseCache() {
    memoryTracker.releaseCache(getLife());
  }

  /**
   * Returns whether {@link Cells} of {@code cellBytes} can be added without evicting other boards.
   */
  boolean canAddCells(long cellBytes) {
    long addedBytes = Life.estimateMinBytes(cellBytes / Cells.BLOCK_BYTES) * 5 / 4;
    return getLifeBytes() + addedBytes <= memoryTracker.getLimitBytes();
  }

  /**
   * Returns an upper bound on the size of a copy of {@code area}, or of the whole board if null.
   */
  long estimateCopyBytes(@Nullable Rect area) {
    if (life.holdsTree()) {
      return area != null && life.canExpand(area)
          ? life.countExpandedBlocks(area) * life.getRule().getPlaneCount() * Cells.BLOCK_BYTES
          : life.getMemoryBytes();
    }
    long maxBlockCount = Life.estimateCopyBytes(getLifeBytes()) / Cells.BLOCK_BYTES;
    long blockCount = countCoveredBlocks(requireNonNullElse(area, life.getGeometry().getExtent()));
    return Math.min(blockCount * life.getRule().getPlaneCount(), maxBlockCount) * Cells.BLOCK_BYTES;
  }

  /** Counts the blocks of the board that {@code area} covers, also across joined edges. */
  long countCoveredBlocks(Rect area) {
    return life.getGeometry().getTopology().mapArea(area).stream()
        .mapToLong(part -> part.toGridCoordinates(BlockSource.BLOCK_SHIFT).area())
        .sum();
  }

  private void reserveOverhead(Pattern pattern) {
    // The metadata is held as strings, and partly again in the encoded metadata message.
    long metadataBytes =
        3L * (pattern.name().length() + pattern.author().length())
            + pattern.comments().stream().mapToLong(line -> 3L * line.length() + 48).sum();
    if (!overheadLease.tryResize(
        Math.max(overheadLease.getBytes(), OVERHEAD_BYTES + metadataBytes))) {
      throw new Refusal(
          ErrorCode.OVER_BUDGET, "The server does not have enough free memory for this board");
    }
  }

  private Life applyMemoryLimit(long limitBytes) {
    memoryTracker.applyLimit(life, limitBytes);
    return life;
  }

  private long getLifeBytes() {
    return life.getReservedBytes();
  }
}
