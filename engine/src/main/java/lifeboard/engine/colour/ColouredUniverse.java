package lifeboard.engine.colour;

import java.util.function.Function;
import lifeboard.engine.Cells;
import lifeboard.engine.ColourCounts;
import lifeboard.engine.Geometry;
import lifeboard.engine.colour.ColourKernels.Variant;
import lifeboard.engine.rule.ColouredRule;
import lifeboard.engine.tiled.AbstractTiledUniverse;
import lifeboard.engine.tiled.BlockedStateRule;
import lifeboard.engine.tiled.TileKernel;
import org.jspecify.annotations.Nullable;

/** The tiled algorithm for a {@link ColouredRule}. Not thread-safe. */
public final class ColouredUniverse extends AbstractTiledUniverse {
  private final ColouredRule rule;

  private final long firstGeneration;
  private final Function<Variant, ColourKernels> kernelFactory;

  /** Whether an edit has ever written a cell without an owner, which no step can create. */
  private boolean hasUnownedCells;

  /** Null until a step needs them, so that a board that is only edited compiles nothing. */
  private @Nullable ColourKernels kernels;

  public ColouredUniverse(Geometry geometry, ColouredRule rule, long generation, int threadCount) {
    this(geometry, rule, generation, threadCount, ColourKernels::forVariant);
  }

  ColouredUniverse(
      Geometry geometry,
      ColouredRule rule,
      long generation,
      int threadCount,
      Function<Variant, ColourKernels> kernelFactory) {
    super(geometry, rule, threadCount);
    this.rule = rule;
    this.kernelFactory = kernelFactory;

    firstGeneration = generation;
  }

  @Override
  public void applyOperation(Operation operation, Cells cells) {
    super.applyOperation(operation, cells);
    if (!hasUnownedCells && operation != Operation.ERASE) {
      Cells writtenCells = operation == Operation.ADD ? cells : cells.readStatesFrom(this);
      hasUnownedCells = ColourCounts.countCells(writtenCells).getCount(ColouredRule.NO_OWNER) > 0;
      kernels = hasUnownedCells ? null : kernels;
    }
  }

  @Override
  protected int stepBatch(long maxGenerationCount, long maxBatchNanos) {
    ColourKernels currentKernels = getKernels();
    BlockedStateRule blockedRule = currentKernels.getBlockedRule();
    int passLength =
        blockedRule == null
            ? 0
            : stepBlockedIfCheaper(blockedRule, maxGenerationCount, maxBatchNanos);
    if (passLength > 0) {
      return passLength;
    }
    TileKernel kernel = currentKernels.getTileKernel(firstGeneration + getStepCount());
    currentKernels.recordCost(stepGeneration(kernel, currentKernels.getNanosPerLine()));
    return 1;
  }

  /** Runs one blocked pass regardless of its cost, and returns its length. */
  int stepBlocked(int generationCount) {
    return stepBlocked(getKernels().createBlockedRule(), generationCount);
  }

  private ColourKernels getKernels() {
    if (kernels == null) {
      kernels = kernelFactory.apply(new Variant(rule.base(), hasUnownedCells));
    }
    return kernels;
  }
}
