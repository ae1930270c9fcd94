package lifeboard.server.memory;

/**
 * A large value and the lease that accounts for it. The receiver closes it when it discards the
 * value.
 */
public record LeasedValue<T>(T value, Lease lease) implements AutoCloseable {
  @Override
  public void close() {
    lease.close();
  }
}
