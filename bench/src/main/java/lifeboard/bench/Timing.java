package lifeboard.bench;

import java.time.Duration;
import java.util.Locale;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.stream.DoubleStream;
import org.HdrHistogram.Histogram;

/** Helpers for waiting and for measuring elapsed time. */
final class Timing {
  private static final Duration TIMEOUT = Duration.ofMinutes(2);

  private Timing() {}

  static void sleep(Duration duration) {
    for (long deadlineNanos = System.nanoTime() + duration.toNanos();
        System.nanoTime() < deadlineNanos; ) {
      LockSupport.parkNanos(deadlineNanos - System.nanoTime());
    }
  }

  static void waitUntil(BooleanSupplier condition) {
    for (long deadlineNanos = System.nanoTime() + TIMEOUT.toNanos();
        !condition.getAsBoolean();
        sleep(Duration.ofNanos(200_000))) {
      if (System.nanoTime() > deadlineNanos) {
        throw new IllegalStateException("The condition was still false after " + TIMEOUT);
      }
    }
  }

  static double getSecondsSince(long startNanos) {
    return (double) (System.nanoTime() - startNanos) / 1e9;
  }

  static long measureNanos(Runnable action) {
    long startNanos = System.nanoTime();
    action.run();
    return System.nanoTime() - startNanos;
  }

  static double computeMedian(DoubleStream values) {
    double[] sorted = values.sorted().toArray();
    return sorted[sorted.length / 2];
  }

  /** {@code latencies} are in nanoseconds. */
  static String formatLatencies(Histogram latencies) {
    return String.format(
        Locale.ROOT,
        "median %.1f ms, p99 %.1f ms, max %.1f ms (n = %,d)",
        (double) latencies.getValueAtPercentile(50) / 1e6,
        (double) latencies.getValueAtPercentile(99) / 1e6,
        (double) latencies.getMaxValue() / 1e6,
        latencies.getTotalCount());
  }
}
