package lifeboard.engine.circuit;

import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * Makes the JIT compile a vector kernel. Until it has, vector code is fifty times slower than
 * scalar code, so callers use a scalar kernel while a background thread runs this.
 */
public final class KernelWarmUp {
  /** An operation takes under a nanosecond when fully compiled, and tens otherwise. */
  private static final int MAX_COMPILED_NANOS_PER_OPERATION = 3;

  private static final int CALLS_PER_TRIAL = 16;

  /** By then the JIT has a full profile, and further spinning would only take a core from it. */
  private static final int TRIALS_BEFORE_BACKOFF = 200;

  private static final int MAX_TRIALS = 10_000;
  private static final long BACKOFF_NANOS = 1_000_000;

  private KernelWarmUp() {}

  /**
   * Repeats {@code kernelCall} until it runs at compiled speed, and returns true. Returns false
   * after ten seconds or more, which happens if the optimizing JIT is disabled.
   *
   * @param kernelCall a short call, of a few loop iterations
   * @param operationCount about how many word operations one call executes; at least 100
   */
  public static boolean repeatUntilCompiled(Runnable kernelCall, int operationCount) {
    return repeatUntilCompiled(kernelCall, operationCount, MAX_TRIALS);
  }

  /**
   * Like {@link #repeatUntilCompiled}, for a kernel of more than about 150 operations. The JIT
   * cannot add profiling to so large a method. If it has compiled it without, as it does while it
   * is busy, it never optimizes it. So this starts again with a new kernel, and waits longer each
   * time.
   *
   * @return the compiled kernel; empty if none was compiled
   */
  public static <T> Optional<T> generateUntilCompiled(
      Supplier<T> generator, Consumer<T> kernelCall, int operationCount) {
    for (int trialCount = MAX_TRIALS / 8; trialCount <= MAX_TRIALS; trialCount *= 2) {
      T kernel = generator.get();
      if (repeatUntilCompiled(() -> kernelCall.accept(kernel), operationCount, trialCount)) {
        return Optional.of(kernel);
      }
    }
    return Optional.empty();
  }

  private static boolean repeatUntilCompiled(
      Runnable kernelCall, int operationCount, int trialCount) {
    long maxTrialNanos = (long) CALLS_PER_TRIAL * operationCount * MAX_COMPILED_NANOS_PER_OPERATION;
    for (int trial = 0; trial < trialCount; trial++) {
      if (measureTrialNanos(kernelCall) < maxTrialNanos) {
        return true;
      }
      if (trial >= TRIALS_BEFORE_BACKOFF) {
        LockSupport.parkNanos(BACKOFF_NANOS);
      }
    }
    return false;
  }

  private static long measureTrialNanos(Runnable kernelCall) {
    long startNanos = System.nanoTime();
    for (int i = 0; i < CALLS_PER_TRIAL; i++) {
      kernelCall.run();
    }
    return System.nanoTime() - startNanos;
  }
}
