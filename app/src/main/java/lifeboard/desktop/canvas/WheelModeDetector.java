package lifeboard.desktop.canvas;

/** Decides whether a mouse wheel event zooms or scrolls, by detecting trackpad gestures. */
public final class WheelModeDetector {
  /** The user's setting. With Control held, the wheel zooms in every mode. */
  public enum Mode {
    AUTOMATIC("Automatic (wheel zooms, trackpad scrolls)"),
    ZOOMS("Always zoom"),
    SCROLLS("Always scroll");

    private final String label;

    Mode(String label) {
      this.label = label;
    }

    @Override
    public String toString() {
      return label;
    }
  }

  private static final int GESTURE_TIMEOUT_MILLIS = 400;

  private Mode mode = Mode.AUTOMATIC;
  private long gestureEndMillis = Long.MIN_VALUE;

  public void setMode(Mode mode) {
    this.mode = mode;
  }

  /**
   * A trackpad is detected by fractional {@code notches}. Some events of a gesture are integral,
   * hence the timeout.
   */
  boolean shouldZoom(double notches, long eventMillis) {
    if (notches != Math.rint(notches) || eventMillis < gestureEndMillis) {
      gestureEndMillis = eventMillis + GESTURE_TIMEOUT_MILLIS;
    }
    return mode == Mode.ZOOMS || (mode == Mode.AUTOMATIC && eventMillis >= gestureEndMillis);
  }
}
