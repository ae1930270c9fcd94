package lifeboard.server.memory;

/**
 * A reservation of heap in one {@link MemoryPool}. Once closed, it holds nothing and cannot grow.
 */
public final class Lease implements AutoCloseable {
  final MemoryPool pool;
  private final MemoryBudget budget;

  // Written under the budget's lock.
  volatile long bytes;
  volatile boolean closed;

  Lease(MemoryBudget budget, MemoryPool pool) {
    this.budget = budget;
    this.pool = pool;
  }

  public long getBytes() {
    return bytes;
  }

  /**
   * Returns the maximum size that this lease may have now. It is below the current size if other
   * leases have grown since.
   */
  public long getLimitBytes() {
    return budget.getLimitBytes(this);
  }

  /** Returns false, and changes nothing, if the lease would grow past its limit. */
  public boolean tryResize(long newBytes) {
    return budget.tryResize(this, newBytes);
  }

  /**
   * Sets the size regardless of the limit: to shrink, or to account for memory that is already
   * allocated.
   */
  public void resize(long newBytes) {
    budget.resizeLease(this, newBytes);
  }

  @Override
  public void close() {
    closed = true;
    budget.resizeLease(this, 0);
  }
}
