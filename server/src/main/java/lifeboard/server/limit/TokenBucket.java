package lifeboard.server.limit;

/**
 * Token bucket that holds up to {@code capacity} tokens and refills at {@code tokensPerSecond}.
 * Initially full. Not thread-safe.
 */
public final class TokenBucket {
  private final double tokensPerNano;
  private final double capacity;
  private double tokens;
  private long lastRefillNanos;

  public TokenBucket(double tokensPerSecond, double capacity, long nowNanos) {
    tokensPerNano = tokensPerSecond / 1e9;
    this.capacity = capacity;
    tokens = capacity;
    lastRefillNanos = nowNanos;
  }

  /** Removes {@code tokenCount} tokens if that many are available, and returns whether it did. */
  public boolean tryConsume(double tokenCount, long nowNanos) {
    boolean isAvailable = getAvailableTokens(nowNanos) >= tokenCount;
    tokens -= isAvailable ? tokenCount : 0;
    return isAvailable;
  }

  /**
   * Removes {@code tokenCount} tokens even if the balance becomes negative. Returns the new
   * balance.
   */
  public double forceConsume(double tokenCount, long nowNanos) {
    tokens = getAvailableTokens(nowNanos) - tokenCount;
    return tokens;
  }

  public double getAvailableTokens(long nowNanos) {
    tokens = Math.min(capacity, tokens + (double) (nowNanos - lastRefillNanos) * tokensPerNano);
    lastRefillNanos = nowNanos;
    return tokens;
  }

  public boolean isFull(long nowNanos) {
    return getAvailableTokens(nowNanos) == capacity;
  }
}
