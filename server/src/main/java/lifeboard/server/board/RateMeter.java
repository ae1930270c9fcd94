package lifeboard.server.board;

import java.math.BigDecimal;
import java.math.MathContext;
import lifeboard.protocol.Rate;
import org.jspecify.annotations.Nullable;

/** Measures the generation rate that a running board achieves. Not thread-safe. */
final class RateMeter {
  private static final long WINDOW_NANOS = 1_000_000_000;

  private long windowStartNanos;
  private long generationCount;
  private @Nullable Double rateBelowTarget;

  void restart(long nowNanos) {
    windowStartNanos = nowNanos;
    generationCount = 0;
    rateBelowTarget = null;
  }

  /** Call immediately after stepping, so that each window covers a whole number of periods. */
  void recordSteps(long stepCount, Rate targetRate, long nowNanos) {
    generationCount += stepCount;
    if (nowNanos - windowStartNanos >= WINDOW_NANOS) {
      double actualRate = (double) generationCount * 1e9 / (double) (nowNanos - windowStartNanos);
      restart(nowNanos);
      if (actualRate < 0.9 * targetRate.perSecond()) {
        rateBelowTarget = new BigDecimal(actualRate).round(new MathContext(2)).doubleValue();
      }
    }
  }

  /**
   * Returns the measured rate to two significant digits if it is below 90 % of the target;
   * otherwise null.
   */
  @Nullable Double getRateIfBelowTarget() {
    return rateBelowTarget;
  }
}
