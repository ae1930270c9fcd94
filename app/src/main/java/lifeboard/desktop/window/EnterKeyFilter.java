package lifeboard.desktop.window;

/**
 * Decides whether a press of Enter may run or stop the board. Enter also places cells and confirms
 * dialogs, and a surplus press must not change the clock for every player.
 */
final class EnterKeyFilter {
  /** Longer than the usual initial delay of keyboard auto-repeat. */
  static final long REPEAT_INTERVAL_MILLIS = 1_000;

  private long repeatDeadlineMillis = Long.MIN_VALUE;
  private boolean lastPressAccepted;

  /** Records a press that has another function than running or stopping the board. */
  void recordOtherPress(long timeMillis) {
    repeatDeadlineMillis = timeMillis + REPEAT_INTERVAL_MILLIS;
    lastPressAccepted = false;
  }

  /**
   * Records a press that would run or stop the board. Returns false if it is an auto-repeat, or
   * follows a press that did neither within {@link #REPEAT_INTERVAL_MILLIS}.
   */
  boolean acceptRunPress(long timeMillis) {
    lastPressAccepted = timeMillis >= repeatDeadlineMillis;
    repeatDeadlineMillis = timeMillis + REPEAT_INTERVAL_MILLIS;
    return lastPressAccepted;
  }

  void recordRelease() {
    if (lastPressAccepted) {
      repeatDeadlineMillis = Long.MIN_VALUE;
    }
  }
}
