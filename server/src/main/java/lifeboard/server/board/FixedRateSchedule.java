package lifeboard.server.board;

/**
 * Computes deadlines at a fixed rate. Each deadline follows from the previous deadline, not from
 * when that was met, so small delays do not accumulate. Lag beyond {@code maxLagNanos} is dropped
 * instead of being caught up in a burst. Not thread-safe.
 */
final class FixedRateSchedule {
  private final long maxLagNanos;
  private double periodNanos;

  /** Scheduled time of the last event; the next field holds its fraction of a nanosecond. */
  private long lastEventNanos;

  private double lastEventFractionNanos;

  FixedRateSchedule(double eventsPerSecond, long maxLagNanos, long nowNanos) {
    this.maxLagNanos = maxLagNanos;
    periodNanos = 1e9 / eventsPerSecond;
    lastEventNanos = nowNanos;
  }

  /**
   * Schedules the next event one new period after the last, or at {@code nowNanos} if that is
   * later.
   */
  void setRate(double eventsPerSecond, long nowNanos) {
    periodNanos = 1e9 / eventsPerSecond;
    lastEventNanos = Math.max(lastEventNanos, nowNanos - (long) periodNanos);
  }

  /** Schedules the next event one full period after {@code nowNanos}. */
  void restart(long nowNanos) {
    lastEventNanos = nowNanos;
    lastEventFractionNanos = 0;
  }

  long countDueEvents(long nowNanos) {
    lastEventNanos = Math.max(lastEventNanos, nowNanos - maxLagNanos - (long) periodNanos);
    return Math.max(
        0, (long) (((double) (nowNanos - lastEventNanos) - lastEventFractionNanos) / periodNanos));
  }

  void consumeEvents(long eventCount) {
    double elapsedNanos = lastEventFractionNanos + (double) eventCount * periodNanos;
    lastEventNanos += (long) elapsedNanos;
    lastEventFractionNanos = elapsedNanos % 1;
  }

  long getNextDeadlineNanos() {
    return lastEventNanos + (long) Math.ceil(lastEventFractionNanos + periodNanos);
  }
}
