package lifeboard.engine.volume;

import static lifeboard.engine.circuit.KernelWarmUp.repeatUntilCompiled;

import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import lifeboard.engine.circuit.CompilationCache;
import lifeboard.engine.circuit.WordType;
import lifeboard.engine.rule.VolumeRule;

/**
 * The kernels of one rule, cached per rule. Boards use the scalar kernel until a background thread
 * has had the JIT compile the vector one. Thread-safe.
 */
final class VolumeKernels {
  private static final int MAX_CACHED_RULES = 16;

  /** A rule that is stepped for less is not worth compiling. */
  private static final long WARM_UP_COST_THRESHOLD_NANOS = 500_000;

  private static final int WARM_UP_VECTOR_COUNT = 16;

  private static final CompilationCache<VolumeRule, VolumeKernels> CACHE =
      new CompilationCache<>(MAX_CACHED_RULES, VolumeKernels::new);

  private final VolumeKernelEmitter emitter;
  private final AtomicLong scalarCostNanos = new AtomicLong();
  private final AtomicBoolean isWarmUpStarted = new AtomicBoolean();
  private volatile VolumeKernel fastestKernel;

  private VolumeKernels(VolumeRule rule) {
    emitter = new VolumeKernelEmitter(rule);
    fastestKernel = emitter.generateKernel(WordType.SCALAR);
  }

  static VolumeKernels forRule(VolumeRule rule) {
    return CACHE.getOrCompile(rule);
  }

  int getOperationCount() {
    return emitter.estimateOperationCount();
  }

  /** Returns the currently fastest kernel, and counts {@code costNanos} towards the warm-up. */
  VolumeKernel selectFastest(long costNanos) {
    if (!isWarmUpStarted.get()
        && scalarCostNanos.addAndGet(costNanos) >= WARM_UP_COST_THRESHOLD_NANOS) {
      startWarmUp();
    }
    return fastestKernel;
  }

  void startWarmUp() {
    int laneCount = WordType.VECTOR.getLaneCount();
    if (!isWarmUpStarted.getAndSet(true) && laneCount > 1 && laneCount <= StripGrid.GROUP_ROWS) {
      Thread.ofPlatform().name("life-kernel-warm-up").daemon().start(this::runWarmUp);
    }
  }

  private void runWarmUp() {
    VolumeKernel kernel = emitter.generateKernel(WordType.VECTOR);
    VolumeKernel.LayerPass layerPass = kernel.layerPass();
    long[] in = new long[VolumeKernel.MAX_PLANE_COUNT * VolumeKernel.PLANE_STRIDE];
    long[] out = in.clone();
    int end = 1 + WARM_UP_VECTOR_COUNT * WordType.VECTOR.getLaneCount();
    // Each pass is timed alone, so that a fast one cannot hide one that is still interpreted.
    int operationCount = WARM_UP_VECTOR_COUNT * 16;
    if (repeatUntilCompiled(
            () -> kernel.rowPass().stepRows(in, in, in, 63, 63, out, 1, end), operationCount)
        && (layerPass == null
            || repeatUntilCompiled(() -> layerPass.stepLayer(in, out, 1, end), operationCount))
        && repeatUntilCompiled(
            () -> kernel.rulePass().stepCells(in, in, in, in, out, -1L, 1, end),
            4 * operationCount)) {
      fastestKernel = kernel;
    }
  }
}
