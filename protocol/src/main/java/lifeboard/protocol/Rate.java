package lifeboard.protocol;

/** A board's speed, in generations per second. */
public record Rate(double perSecond) {
  /** Unlimited speed. */
  public static final Rate MAX = new Rate(Double.POSITIVE_INFINITY);

  public static final Rate DEFAULT = new Rate(1);

  public Rate {
    if (!(perSecond >= 0.1 && perSecond <= 1e6) && perSecond != Double.POSITIVE_INFINITY) {
      throw new IllegalArgumentException(
          "The rate must be from 0.1 to 1,000,000, or \"max\", not " + perSecond);
    }
  }

  public boolean isMax() {
    return Double.isInfinite(perSecond);
  }
}
