package lifeboard.server.board;

import lifeboard.server.scheduling.Scheduler;

/**
 * Decides, after each round of a replay, how it will catch up with a board that may be running. It
 * reads no clock. Not thread-safe.
 */
final class CatchUpPolicy {
  enum Decision {
    CONTINUE,
    /**
     * The board must not step until the replay has caught up, for at most {@link #MAX_HOLD_NANOS}.
     */
    HOLD_BOARD,
    GIVE_UP
  }

  static final long MAX_HOLD_NANOS = 2_000_000_000L;
  static final long TIMEOUT_NANOS = 30_000_000_000L;

  /** A hold starts only if it is estimated to take at most this long. */
  private static final long MAX_ESTIMATED_HOLD_NANOS = MAX_HOLD_NANOS / 2;

  /** A replay runs this long before its speed is judged, because a pattern may settle. */
  private static final long TRIAL_NANOS = 3_000_000_000L;

  private record Sample(long nanos, long replayedGeneration, long lag) {}

  private final long startNanos;
  private Sample first;
  private Sample previous;
  private long holdEndNanos = Scheduler.NEVER;

  CatchUpPolicy(long nowNanos) {
    startNanos = nowNanos;
    first = new Sample(nowNanos, 0, 0);
    previous = first;
  }

  /** Call when the replay starts or starts again. The timeout and a hold keep running. */
  void restart(long nowNanos, long replayedGeneration, long boardGeneration) {
    first = new Sample(nowNanos, replayedGeneration, boardGeneration - replayedGeneration);
    previous = first;
  }

  /** Returns {@link Decision#HOLD_BOARD} at most once. */
  Decision decideNextRound(long nowNanos, long replayedGeneration, long boardGeneration) {
    Sample last = previous;
    long lag = boardGeneration - replayedGeneration;
    previous = new Sample(nowNanos, replayedGeneration, lag);
    long replayedCount = replayedGeneration - last.replayedGeneration();
    if (nowNanos >= holdEndNanos || nowNanos - startNanos >= TIMEOUT_NANOS) {
      return Decision.GIVE_UP;
    } else if (holdEndNanos != Scheduler.NEVER || replayedCount == 0) {
      return Decision.CONTINUE;
    }
    boolean isTwiceAsFast = 2 * (last.lag() - lag) >= replayedCount;
    double holdNanos = (double) lag * (double) (nowNanos - last.nanos()) / (double) replayedCount;
    if (!isTwiceAsFast && holdNanos <= MAX_ESTIMATED_HOLD_NANOS) {
      holdEndNanos = nowNanos + MAX_HOLD_NANOS;
      return Decision.HOLD_BOARD;
    }
    long elapsedNanos = nowNanos - first.nanos();
    boolean isTooSlow =
        (double) lag * (double) elapsedNanos > (double) (first.lag() - lag) * 2 * TIMEOUT_NANOS;
    return elapsedNanos >= TRIAL_NANOS && isTooSlow ? Decision.GIVE_UP : Decision.CONTINUE;
  }
}
