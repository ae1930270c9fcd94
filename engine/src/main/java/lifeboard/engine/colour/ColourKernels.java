package lifeboard.engine.colour;

import static lifeboard.engine.colour.ThreeParentCircuit.OPERATIONS_PER_PLANE;

import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.Supplier;
import lifeboard.engine.circuit.Circuit;
import lifeboard.engine.circuit.CircuitCompiler;
import lifeboard.engine.circuit.CompilationCache;
import lifeboard.engine.circuit.KernelWarmUp;
import lifeboard.engine.circuit.WordType;
import lifeboard.engine.colour.ColourKernelEmitter.TilePass;
import lifeboard.engine.rule.ColouredRule;
import lifeboard.engine.rule.TransitionTable;
import lifeboard.engine.rule.TwoStateRule;
import lifeboard.engine.tiled.BlockedStateRule;
import lifeboard.engine.tiled.BlockedStateRule.InheritanceKernel;
import lifeboard.engine.tiled.Tile;
import lifeboard.engine.tiled.TileKernel;
import org.jspecify.annotations.Nullable;

/**
 * The kernels of a coloured rule. They start as scalar code, and each is replaced once a background
 * thread has made the JIT compile its vector version. Thread-safe.
 */
final class ColourKernels {
  private static final int NANOS_PER_LINE = 30;

  /** With {@link OtherBirths} in most words. It is less for a rule that has few of them. */
  private static final int OTHER_BIRTHS_NANOS_PER_LINE = 100 * Tile.BANDS;

  private static final int MAX_CACHED_VARIANTS = 32;

  /**
   * About 1 % of the cost of compiling. A rule that is used only briefly is not worth compiling.
   */
  private static final long WARM_UP_THRESHOLD_NANOS = 5_000_000;

  private static final int WARM_UP_LINE_COUNT = 8;

  /** While every live cell has an owner, the owner plane is a copy of the first. */
  record Variant(TwoStateRule base, boolean hasUnownedCells) {}

  private static final CompilationCache<Variant, ColourKernels> CACHE =
      new CompilationCache<>(
          MAX_CACHED_VARIANTS, variant -> new ColourKernels(variant, WordType.SCALAR));

  private static final ThreadLocal<long[]> SCRATCH =
      ThreadLocal.withInitial(() -> new long[ScratchLayout.WORD_COUNT]);

  private final TwoStateRule base;
  private final Circuit circuit;

  /** Null if every birth has three parents, as in Conway's rule. */
  private final @Nullable Circuit otherBirthsCircuit;

  private final WordType initialWordType;
  private final int inheritedPlaneCount;
  private final AtomicBoolean isWarmUpStarted = new AtomicBoolean();
  private final AtomicLong scalarCostNanos = new AtomicLong();

  /** Indexed by the number of inherited planes, less one. */
  private final AtomicReferenceArray<InheritanceKernel> stripKernels;

  private volatile TilePass shiftPass;
  private volatile TilePass colourPass;
  private volatile @Nullable BlockedStateRule blockedRule;

  /** Generates kernels of {@code wordType}, outside the cache. */
  ColourKernels(Variant variant, WordType wordType) {
    base = variant.base();
    circuit = CircuitCompiler.compile(base.table());
    TransitionTable otherBirths = OtherBirths.createTable(base);
    otherBirthsCircuit =
        otherBirths.equals(TransitionTable.of(_ -> false))
            ? null
            : CircuitCompiler.compile(otherBirths);
    initialWordType = wordType;
    inheritedPlaneCount =
        ColouredRule.PLANE_COUNT
            - (variant.hasUnownedCells()
                ? ColouredRule.OWNER_PLANE
                : ColouredRule.FIRST_COLOUR_PLANE);
    stripKernels = new AtomicReferenceArray<>(inheritedPlaneCount);
    shiftPass = generateShiftPass(wordType);
    colourPass = generateColourPass(wordType);
  }

  static ColourKernels forVariant(Variant variant) {
    return CACHE.getOrCompile(variant);
  }

  /**
   * Returns null until the warm-up has compiled the kernel for all planes, and for a rule with
   * {@link OtherBirths}.
   */
  @Nullable BlockedStateRule getBlockedRule() {
    return blockedRule;
  }

  /** Counts {@code costNanos} of stepping towards starting the warm-up. */
  void recordCost(long costNanos) {
    if (!isWarmUpStarted.get()
        && scalarCostNanos.addAndGet(costNanos) >= WARM_UP_THRESHOLD_NANOS
        && !isWarmUpStarted.getAndSet(true)) {
      Thread.ofPlatform().name("life-kernel-warm-up").daemon().start(this::runWarmUp);
    }
  }

  /** Generates the strip kernels that are missing, without waiting for the JIT. */
  BlockedStateRule createBlockedRule() {
    for (int index = 0; index < inheritedPlaneCount; index++) {
      if (stripKernels.get(index) == null) {
        stripKernels.set(
            index, ColourKernelEmitter.generateStripKernel(index + 1, initialWordType));
      }
    }
    return new BlockedStateRule(
        base, ColouredRule.PLANE_COUNT, planeCount -> stripKernels.get(planeCount - 1));
  }

  int getNanosPerLine() {
    return otherBirthsCircuit == null ? NANOS_PER_LINE : OTHER_BIRTHS_NANOS_PER_LINE;
  }

  /** Returns the kernel that steps {@code generation}. */
  TileKernel getTileKernel(long generation) {
    return (west,
        words,
        east,
        cellMasks,
        westLastColumn,
        lastColumn,
        bandCount,
        sourceOffset,
        firstLine,
        endLine,
        columnsByBand) -> {
      long[] scratch = SCRATCH.get();
      shiftPass.stepLines(
          west,
          words,
          east,
          cellMasks,
          westLastColumn,
          lastColumn,
          bandCount,
          sourceOffset,
          firstLine,
          endLine,
          columnsByBand,
          scratch);
      if (otherBirthsCircuit != null) {
        new OtherBirths(
                base.neighbourhood(),
                generation,
                ColouredRule.PLANE_COUNT - inheritedPlaneCount,
                scratch)
            .computeLines(words, cellMasks, sourceOffset, firstLine, endLine);
      }
      return colourPass.stepLines(
          west,
          words,
          east,
          cellMasks,
          westLastColumn,
          lastColumn,
          bandCount,
          sourceOffset,
          firstLine,
          endLine,
          columnsByBand,
          scratch);
    };
  }

  private TilePass generateShiftPass(WordType wordType) {
    return ColourKernelEmitter.generateShiftPass(
        circuit, otherBirthsCircuit, inheritedPlaneCount, wordType);
  }

  private TilePass generateColourPass(WordType wordType) {
    return ColourKernelEmitter.generateColourPass(
        inheritedPlaneCount, otherBirthsCircuit != null, wordType);
  }

  private void runWarmUp() {
    int otherGateCount = otherBirthsCircuit == null ? 0 : otherBirthsCircuit.getGateCount();
    warmUpPass(
            () -> generateColourPass(WordType.VECTOR),
            OPERATIONS_PER_PLANE * (inheritedPlaneCount + 1))
        .ifPresent(pass -> colourPass = pass);
    warmUpPass(
            () -> generateShiftPass(WordType.VECTOR),
            circuit.getGateCount() + otherGateCount + 2 * OPERATIONS_PER_PLANE)
        .ifPresent(pass -> shiftPass = pass);
    if (otherBirthsCircuit == null) {
      warmUpStripKernels();
    }
  }

  /**
   * Blocked passes start after the largest kernel, because the others are tolerable as scalar code.
   */
  private void warmUpStripKernels() {
    BlockedStateRule newBlockedRule = createBlockedRule();
    for (int planeCount = inheritedPlaneCount; planeCount > 0; planeCount--) {
      Optional<InheritanceKernel> kernel = warmUpStripKernel(planeCount);
      if (kernel.isEmpty()) {
        return;
      }
      stripKernels.set(planeCount - 1, kernel.get());
      blockedRule = newBlockedRule;
    }
  }

  private static Optional<TilePass> warmUpPass(
      Supplier<TilePass> generator, int operationsPerLine) {
    long[] words = new long[ColouredRule.PLANE_COUNT * Tile.WORDS_PER_PLANE];
    long[] scratch = SCRATCH.get();
    return KernelWarmUp.generateUntilCompiled(
        generator,
        pass ->
            pass.stepLines(
                words,
                words,
                words,
                words,
                0,
                0,
                Tile.BANDS,
                0,
                0,
                WARM_UP_LINE_COUNT,
                words,
                scratch),
        WARM_UP_LINE_COUNT * operationsPerLine);
  }

  private static Optional<InheritanceKernel> warmUpStripKernel(int planeCount) {
    long[][] strips = new long[3 * (planeCount + 1)][Tile.WORDS_PER_BUFFER];
    return KernelWarmUp.generateUntilCompiled(
        () -> ColourKernelEmitter.generateStripKernel(planeCount, WordType.VECTOR),
        kernel -> kernel.stepStrips(strips, strips, WARM_UP_LINE_COUNT),
        WARM_UP_LINE_COUNT * OPERATIONS_PER_PLANE * (planeCount + 1));
  }
}
