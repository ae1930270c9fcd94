package lifeboard.engine;

import java.math.BigInteger;
import lifeboard.engine.Universe.Operation;
import lifeboard.engine.hashlife.HashLifeUniverse;
import lifeboard.engine.hashlife.HashLifeWarmUp;
import lifeboard.engine.hashlife.Quadtree;
import lifeboard.engine.rule.Rule;
import lifeboard.engine.tiled.TiledUniverse;

/**
 * A board of Life that can be edited and stepped: the facade of a {@link Universe}.
 *
 * <pre>{@code
 * Life life = new Life();
 * life.add(Rle.parse("b2o$2o$bo!").cells());
 * life.step(1103);
 * life.population(); // 116
 * }</pre>
 *
 * <p>With the tiled {@link Algorithm}, memory is proportional to the occupied area and time to the
 * changing area, whatever the size of the board. Edits are atomic: one that throws {@link
 * OffBoardException} or {@link ResourceLimitException} changes nothing. Not thread-safe.
 */
public final class Life implements BlockSource {
  /** A {@code maxBatchNanos} for when a command may be waiting. */
  public static final long SHORT_BATCH_NANOS = 5_000_000;

  /** A {@code maxBatchNanos} at which a 10,000 x 10,000 soup runs at nearly its full speed. */
  public static final long LONG_BATCH_NANOS = 40_000_000;

  /** An upper bound on the size of {@link #copyCells}, relative to {@link #getMemoryBytes}. */
  public static final double MAX_COPY_SIZE_RATIO = TiledUniverse.MAX_COPY_SIZE_RATIO;

  /**
   * The most blocks of a HashLife board that {@link Cells#copyOf} expands: 18 MB for each plane.
   */
  public static final int MAX_EXPANDED_BLOCKS = 1 << 15;

  private final UniverseHolder holder;
  private long generationCostLimitNanos = Long.MAX_VALUE;

  /** Creates an empty, unbounded board with Conway's rule. */
  public Life() {
    this(Geometry.UNBOUNDED, Rule.CONWAY);
  }

  public Life(Geometry geometry, Rule rule) {
    this(geometry, rule, Universes::createForRule);
  }

  /** Creates an empty board that is stepped by the algorithm of {@code universeFactory}. */
  public Life(Geometry geometry, Rule rule, Universe.Factory universeFactory) {
    holder = new UniverseHolder(geometry, rule, universeFactory);
  }

  /**
   * Starts compiling the fastest kernels for {@code rule} in the background. Stepping does so too;
   * calling this before reading the input makes them available sooner.
   */
  public static void warmUp(Rule rule) {
    Universes.warmUp(rule);
  }

  /** Like {@link #warmUp(Rule)}, for HashLife with any rule. */
  public static void warmUpHashLife() {
    HashLifeWarmUp.startWarmUp();
  }

  /** Calls {@link #warmUp(Rule)} for Conway's rule. */
  public static void warmUp() {
    warmUp(Rule.CONWAY);
  }

  /** Returns about the least memory that a board with {@code blockCount} non-empty blocks takes. */
  public static long estimateMinBytes(long blockCount) {
    return blockCount * TiledUniverse.MIN_BYTES_PER_BLOCK;
  }

  /** Returns an upper bound on the size of a copy of a board that takes {@code memoryBytes}. */
  public static long estimateCopyBytes(long memoryBytes) {
    return (long) ((double) memoryBytes * MAX_COPY_SIZE_RATIO);
  }

  public Geometry getGeometry() {
    return holder.getGeometry();
  }

  public Rule getRule() {
    return holder.getRule();
  }

  public long generation() {
    return holder.getGeneration();
  }

  /** Returns the number of live cells, saturated at {@link Long#MAX_VALUE}. */
  public long population() {
    return holder.getUniverse().getPopulation();
  }

  public BigInteger getExactPopulation() {
    return holder.getUniverse().getExactPopulation();
  }

  /** Returns whether HashLife can step a board of this geometry and rule. */
  public static boolean supportsHashLife(Geometry geometry, Rule rule) {
    return HashLifeUniverse.supports(geometry, rule);
  }

  public Algorithm getAlgorithm() {
    return holder.getAlgorithm();
  }

  /** Returns the algorithm that holds the cells now, which is never {@link Algorithm#AUTO}. */
  public Algorithm getActiveAlgorithm() {
    return UniverseTrees.getActiveAlgorithm(holder.getUniverse());
  }

  /**
   * Selects the algorithm, which is {@link Algorithm#TILED} at first. Whatever is selected, a board
   * is tiled while HashLife does not {@linkplain #supportsHashLife support} it.
   *
   * @throws ResourceLimitException if the cells do not fit that algorithm; nothing changes
   */
  public void setAlgorithm(Algorithm algorithm) {
    holder.setAlgorithm(algorithm);
  }

  /**
   * Sets whether HashLife stops at {@link Geometry#COORDINATE_LIMIT}, as it does at first. Only
   * {@link #createTree} and the population see the cells beyond it.
   */
  public void setCoordinateLimitEnabled(boolean isEnabled) {
    holder.setCoordinateLimitEnabled(isEnabled);
  }

  /** Returns whether HashLife holds the cells, which may then be too many to visit. */
  public boolean holdsTree() {
    return getActiveAlgorithm() == Algorithm.HASHLIFE;
  }

  /**
   * Returns the number of blocks that copying {@code area} would expand from a tree: 0 with the
   * tiled algorithm, and any number above {@link #MAX_EXPANDED_BLOCKS} if there are more.
   */
  public long countExpandedBlocks(Rect area) {
    return UniverseTrees.countTreeBlocks(holder.getUniverse(), area, MAX_EXPANDED_BLOCKS);
  }

  public boolean canExpand(Rect area) {
    return countExpandedBlocks(area) <= MAX_EXPANDED_BLOCKS;
  }

  @Override
  public void checkExpansion(Rect area) {
    if (!canExpand(area)) {
      throw ResourceLimitException.forExpansion(MAX_EXPANDED_BLOCKS);
    }
  }

  /** Returns {@code area} as {@link Cells} if it {@link #canExpand}, and otherwise as a tree. */
  public BlockSource copyArea(Rect area) {
    return canExpand(area)
        ? Cells.copyOf(this, area)
        : createTree().clip(area, holder.getMemoryLimitBytes());
  }

  @Override
  public long countCells(Rect area) {
    return canExpand(area)
        ? BlockSource.super.countCells(area)
        : copyArea(area).countNonzeroCells();
  }

  @Override
  public long countNonzeroCells() {
    return getRule().getStateCount() == 2
        ? population()
        : holdsTree()
            ? UniverseTrees.countSampledCells(holder.getUniverse())
            : BlockSource.super.countNonzeroCells();
  }

  public boolean isAlive(int x, int y) {
    return holder.getUniverse().isAlive(x, y);
  }

  /**
   * Throws {@link ResourceLimitException} if HashLife holds cells that exceed a limit when
   * expanded.
   */
  public Cells copyCells() {
    return holdsTree()
        ? createTree().toCells(holder.getMemoryLimitBytes())
        : Cells.copyOf(this, getGeometry().getExtent());
  }

  /** Returns the cells as a tree. With HashLife, that takes time only for each distinct node. */
  public Quadtree createTree() {
    return UniverseTrees.createTree(holder.getUniverse(), getRule(), holder.getMemoryLimitBytes());
  }

  /**
   * Returns an immutable copy of the cells, which any thread may read. It is much faster than
   * {@link #copyCells}. With HashLife it is a {@link Quadtree}.
   *
   * @param buffer becomes the snapshot's storage, if it has at least {@link #getSnapshotBytes}
   *     bytes. Memory that is new to the process takes ten times as long to allocate as to fill, so
   *     another thread may allocate it in advance.
   */
  public BlockSource createSnapshot(long[] buffer) {
    return holder.getUniverse().createSnapshot(buffer);
  }

  public long getSnapshotBytes() {
    return holder.getUniverse().getSnapshotBytes();
  }

  @Override
  public void forEachBlock(Rect area, Visitor visitor) {
    holder.getUniverse().forEachBlock(area, visitor);
  }

  @Override
  public void forEachSample(Rect area, int zoom, SampleVisitor visitor) {
    holder.getUniverse().forEachSample(area, zoom, visitor);
  }

  @Override
  public boolean tryForEachSquare(Rect area, int level, SquareVisitor visitor) {
    return holder.getUniverse().tryForEachSquare(area, level, visitor);
  }

  @Override
  public Rect computeBounds() {
    return holder.getUniverse().computeBounds();
  }

  /**
   * Sets {@code cells} to their states.
   *
   * @throws IllegalArgumentException if the rule does not have one of them
   */
  public void add(Cells cells) {
    RuleConstraints.checkStates(cells, getRule());
    holder.getUniverse().applyOperation(Operation.ADD, mapToBoard(cells));
  }

  /** Sets {@code cells} to state 0. */
  public void erase(Cells cells) {
    holder.getUniverse().applyOperation(Operation.ERASE, mapToBoard(cells));
  }

  /**
   * XORs the board's states with those of {@code cells}. The results must be states of the rule.
   */
  public void toggle(Cells cells) {
    holder.getUniverse().applyOperation(Operation.TOGGLE, mapToBoard(cells));
  }

  /**
   * Like {@link #add}, {@link #erase} or {@link #toggle}. The tree is expanded only if the board
   * cannot move to HashLife.
   */
  public void applyTree(Operation operation, Quadtree tree) {
    if (operation == Operation.ADD) {
      RuleConstraints.checkState(tree.findMaxState(), getRule());
    }
    UniverseTrees.applyTree(
        holder.getUniverse(), getGeometry(), operation, tree, holder.getMemoryLimitBytes());
  }

  /**
   * Makes the cells of {@code tree} the only nonzero cells, as {@link #applyTree} would add them.
   */
  public void replace(Quadtree tree) {
    RuleConstraints.checkState(tree.findMaxState(), getRule());
    holder.replaceWithTree(getGeometry(), getRule(), tree);
  }

  /** Makes {@code cells} the only nonzero cells. */
  public void replace(Cells cells) {
    RuleConstraints.checkStates(cells, getRule());
    holder.replaceCells(mapToBoard(cells));
  }

  public void setGeneration(long generation) {
    holder.setGeneration(generation);
  }

  /** Changes the rule, and converts the cells by {@link StateConversion}. */
  public void setRule(Rule rule) {
    configure(getGeometry(), rule);
  }

  /**
   * Changes the board's size and edges. Cells keep their coordinates, and those outside the new
   * extent are removed. The memory limit is not checked until the next edit or step.
   */
  public void setGeometry(Geometry geometry) {
    configure(geometry, getRule());
  }

  /**
   * Like {@link #setGeometry} and {@link #setRule} at once, which a change between two and three
   * dimensions requires. A 2-D board corresponds to the middle layer of a volume.
   */
  public void configure(Geometry geometry, Rule rule) {
    holder.rebuildUniverse(geometry, rule);
  }

  /** Limits {@link #getMemoryBytes}. The default is two thirds of the maximum heap size. */
  public void setMemoryLimit(long limitBytes) {
    setMemoryLimit(limitBytes, limitBytes);
  }

  /**
   * Like {@link #setMemoryLimit(long)}, for a caller that raises the limit on demand, up to {@code
   * ceilingBytes}. Only at the ceiling does a lack of memory change the algorithm. The new
   * algorithm may use up to the ceiling until the limit is next set.
   */
  public void setMemoryLimit(long limitBytes, long ceilingBytes) {
    holder.setMemoryLimit(limitBytes, ceilingBytes);
  }

  /** Returns {@link #getMemoryBytes} plus the scratch memory that HashLife's tables may need. */
  public long getReservedBytes() {
    return holder.getUniverse().getReservedBytes();
  }

  /** Frees HashLife's cached results and garbage. The cells do not change. */
  public void releaseCache() {
    UniverseTrees.releaseCache(holder.getUniverse());
  }

  /**
   * Limits the estimated cost of one generation of a Larger than Life rule, beyond which stepping
   * throws {@link GenerationCostException}. A generation cannot be interrupted, and at a large
   * range the memory limit does not bound its time. There is no limit by default.
   */
  public void setGenerationCostLimit(long limitNanos) {
    generationCostLimitNanos = limitNanos;
  }

  /** Sets the maximum number of threads per step. The default is one per core. */
  public void setThreadCount(int threadCount) {
    holder.setThreadCount(threadCount);
  }

  /** Returns the estimated cost of all steps so far, as {@link #stepWithinBudget} counts it. */
  public long getTotalCostNanos() {
    return holder.getTotalCostNanos();
  }

  /** Returns the approximate heap size of the cells. */
  public long getMemoryBytes() {
    return holder.getUniverse().getMemoryBytes();
  }

  /**
   * Checks, without allocating cells, that a board could hold {@code area} filled.
   *
   * @throws ResourceLimitException if that would exceed the memory limit
   */
  public void checkCapacity(Rect area) {
    holder.getUniverse().checkCapacity(area);
  }

  /**
   * Checks that {@code cells} could be added, without adding them.
   *
   * @throws ResourceLimitException if that would exceed the memory limit
   */
  public void checkCapacity(Cells cells) {
    holder.getUniverse().checkCapacity(mapToBoard(cells));
  }

  /**
   * Steps {@code generationCount} generations.
   *
   * @throws ResourceLimitException if the pattern reaches the memory limit or the coordinate limit;
   *     the board is then at an earlier, complete generation
   */
  public void step(long generationCount) {
    stepWithinBudget(generationCount, Long.MAX_VALUE);
  }

  /**
   * Like {@link #step}, but returns at a complete generation once the estimated cost exceeds {@code
   * budgetNanos}. The estimate is a count of operations, so a caller can bound the time without a
   * clock.
   *
   * @return the number of generations stepped. The tiled algorithm steps at least one. HashLife may
   *     return 0 in the middle of a long step, and keeps its work for the next call, also across
   *     edits.
   */
  public long stepWithinBudget(long generationCount, long budgetNanos) {
    return stepWithinBudget(generationCount, budgetNanos, budgetNanos);
  }

  /**
   * Like {@link #stepWithinBudget(long, long)}, with a separate limit for batches. A large, busy
   * board runs several times as fast in batches of dozens of generations, but a batch cannot be
   * interrupted.
   *
   * @param maxBatchNanos the approximate cost limit of one batch. From 100 ms, HashLife uses
   *     several threads, and its cost then varies from run to run.
   */
  public long stepWithinBudget(long generationCount, long budgetNanos, long maxBatchNanos) {
    long initialGeneration = generation();
    if (generationCount < 0) {
      throw new IllegalArgumentException(
          "generationCount must be >= 0, but was " + generationCount);
    }
    // Throws before any step if the final generation would overflow.
    var _ = Math.addExact(initialGeneration, generationCount);
    holder.getUniverse().setGenerationCostLimit(generationCostLimitNanos);
    holder.getUniverse().stepGenerations(generationCount, budgetNanos, maxBatchNanos);
    return generation() - initialGeneration;
  }

  private Cells mapToBoard(Cells cells) {
    return getGeometry().getTopology().mapCells(cells, 0, 0);
  }
}
