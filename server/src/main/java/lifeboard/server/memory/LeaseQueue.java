package lifeboard.server.memory;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.Refusal;
import lifeboard.server.scheduling.Scheduler;

/**
 * The pending requests for a lease in {@link MemoryPool#WORK}, ordered by priority and then by
 * arrival. Only a small request may overtake one that does not fit. Futures complete outside the
 * lock.
 */
final class LeaseQueue {
  private static final Duration POLL_INTERVAL = Duration.ofMillis(50);
  private static final Duration PREEMPTION_DELAY = Duration.ofMillis(500);
  private static final Duration TIMEOUT = Duration.ofSeconds(20);

  private record Request(
      Lease lease,
      long bytes,
      LeasePriority priority,
      Runnable onPreempted,
      long arrivalNanos,
      CompletableFuture<Lease> granted) {}

  private final MemoryBudget budget;
  private final Scheduler scheduler;
  private final List<Request> pendingRequests = new ArrayList<>();

  /** The granted requests that are neither closed nor preempted yet. */
  private final Map<Lease, Request> grantedRequests = new LinkedHashMap<>();

  private boolean pollScheduled;

  LeaseQueue(MemoryBudget budget, Scheduler scheduler) {
    this.budget = budget;
    this.scheduler = scheduler;
  }

  CompletableFuture<Lease> enqueueRequest(
      long bytes, LeasePriority priority, Runnable onPreempted) {
    Request request =
        new Request(
            budget.createLease(MemoryPool.WORK),
            bytes,
            priority,
            onPreempted,
            scheduler.getNanoTime(),
            new CompletableFuture<>());
    synchronized (this) {
      pendingRequests.add(request);
      pendingRequests.sort(Comparator.comparing(Request::priority).reversed());
    }
    grantPendingRequests();
    return request.granted();
  }

  void onReleased(Lease lease) {
    if (lease.pool == MemoryPool.WORK) {
      synchronized (this) {
        if (lease.closed) {
          grantedRequests.remove(lease);
        }
      }
      // On the timer thread, because the caller may hold locks or be a holder's callback.
      schedulePoll(Duration.ZERO);
    }
  }

  private void grantPendingRequests() {
    for (Request request : removeGrantable()) {
      if (!request.granted().complete(request.lease())) {
        request.lease().close();
      }
    }
    schedulePoll(POLL_INTERVAL);
  }

  private synchronized List<Request> removeGrantable() {
    List<Request> grantable = new ArrayList<>();
    boolean blocked = false;
    for (Iterator<Request> requests = pendingRequests.iterator(); requests.hasNext(); ) {
      Request request = requests.next();
      if (request.granted().isDone()) {
        requests.remove();
      } else if ((!blocked || budget.isSmallLease(request.bytes()))
          && request.lease().tryResize(Math.max(1, request.bytes()))) {
        requests.remove();
        grantedRequests.put(request.lease(), request);
        grantable.add(request);
      } else {
        blocked |= canFitWhenHoldersFinish(request);
      }
    }
    return grantable;
  }

  /** A request that must wait for another pool to shrink does not block the requests behind it. */
  private boolean canFitWhenHoldersFinish(Request request) {
    return request.bytes()
        <= request.lease().getLimitBytes() + budget.getUsedBytes(MemoryPool.WORK);
  }

  private synchronized void schedulePoll(Duration delay) {
    if (pendingRequests.isEmpty()) {
      return;
    }
    if (delay.isZero()) {
      scheduler.schedule(this::grantPendingRequests, delay);
    } else if (!pollScheduled) {
      pollScheduled = true;
      scheduler.schedule(this::preemptAndExpire, delay);
    }
  }

  private void preemptAndExpire() {
    List<Request> blocked;
    synchronized (this) {
      pollScheduled = false;
      blocked = List.copyOf(pendingRequests);
    }
    long now = scheduler.getNanoTime();
    blocked.stream()
        .filter(this::canFitWhenHoldersFinish)
        .findFirst()
        .filter(first -> now - first.arrivalNanos() >= PREEMPTION_DELAY.toNanos())
        .ifPresent(first -> selectVictims(first).forEach(victim -> victim.onPreempted().run()));
    for (Request request : blocked) {
      if (now - request.arrivalNanos() >= TIMEOUT.toNanos()) {
        request
            .granted()
            .completeExceptionally(
                new Refusal(
                    ErrorCode.BUSY,
                    "The request needs "
                        + MemoryBudget.formatBytes(request.bytes())
                        + " of memory, which the server did not have free within "
                        + TIMEOUT.toSeconds()
                        + " seconds; try again"));
      }
    }
    grantPendingRequests();
  }

  /** Selects holders of lower priority whose leases cover the shortfall, or none if none do. */
  private synchronized List<Request> selectVictims(Request request) {
    List<Request> candidates =
        grantedRequests.values().stream()
            .filter(holder -> holder.priority().compareTo(request.priority()) < 0)
            .sorted(Comparator.comparing(Request::priority))
            .toList();
    long shortfall = request.bytes() - request.lease().getLimitBytes();
    int count = 0;
    while (shortfall > 0 && count < candidates.size()) {
      shortfall -= candidates.get(count++).lease().getBytes();
    }
    List<Request> victims = shortfall > 0 ? List.of() : candidates.subList(0, count);
    victims.forEach(victim -> grantedRequests.remove(victim.lease()));
    return victims;
  }
}
