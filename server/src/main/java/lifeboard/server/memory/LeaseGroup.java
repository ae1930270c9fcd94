package lifeboard.server.memory;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** The leases and pending requests of one owner. Closing the group releases all that remain. */
public final class LeaseGroup implements AutoCloseable {
  private final MemoryBudget budget;
  private final List<CompletableFuture<Lease>> requests = new ArrayList<>();
  private int sizeAfterPruning;
  private boolean closed;

  public LeaseGroup(MemoryBudget budget) {
    this.budget = budget;
  }

  public Lease createLease(MemoryPool pool) {
    Lease lease = budget.createLease(pool);
    addLease(lease);
    return lease;
  }

  /** Like {@link MemoryBudget#acquireLease}, for a holder that ignores preemption. */
  public CompletableFuture<Lease> acquireLease(long estimatedBytes, LeasePriority priority) {
    CompletableFuture<Lease> request = budget.acquireLease(estimatedBytes, priority, () -> {});
    trackRequest(request);
    return request;
  }

  /** Closes the lease at once if the group is closed. */
  public void addLease(Lease lease) {
    trackRequest(CompletableFuture.completedFuture(lease));
  }

  @Override
  public void close() {
    List<CompletableFuture<Lease>> remaining;
    synchronized (this) {
      closed = true;
      remaining = List.copyOf(requests);
      requests.clear();
    }
    remaining.forEach(MemoryBudget::cancelRequest);
  }

  private void trackRequest(CompletableFuture<Lease> request) {
    synchronized (this) {
      if (!closed) {
        if (requests.size() > 2 * sizeAfterPruning) {
          requests.removeIf(tracked ->
              tracked.isDone()
                  && (tracked.isCompletedExceptionally() || tracked.resultNow().closed));
          sizeAfterPruning = requests.size();
        }
        requests.add(request);
        return;
      }
    }
    MemoryBudget.cancelRequest(request);
  }
}
