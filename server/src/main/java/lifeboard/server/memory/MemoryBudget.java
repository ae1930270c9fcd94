package lifeboard.server.memory;

import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.Refusal;
import lifeboard.server.scheduling.Scheduler;

/**
 * Divides the heap into leases. All leases together stay within the budget, and those of a {@link
 * MemoryPool} within its capacity. Thread-safe.
 *
 * <p>The last eighth of each capacity is reserved for small leases: a lease may use it only while
 * it is no larger than a sixteenth of the free memory. Large consumers therefore never starve a
 * small board, view or command.
 */
public final class MemoryBudget {
  /** The garbage collector needs the rest of the heap as working space. */
  private static final double USABLE_HEAP_FRACTION = 0.8;

  /** The heap use of an idle server: static data, libraries and the engine's buffers. */
  private static final long BASELINE_BYTES = 10 << 20;

  private static final int RESERVE_DIVISOR = 8;
  private static final int SMALL_LEASE_DIVISOR = 16;

  private final long heapBytes;
  private final long sharedCapacityBytes;
  private final Map<MemoryPool, Long> usedBytes = new EnumMap<>(MemoryPool.class);
  private final LeaseQueue queue;
  private volatile Runnable cacheEvictor = () -> {};
  private volatile Supplier<CompletableFuture<?>> boardEvictor =
      () -> CompletableFuture.completedFuture(null);

  /** The total of all pools except {@link MemoryPool#BOARDS} and {@link MemoryPool#CACHE}. */
  private long sharedUsedBytes;

  public MemoryBudget(long heapBytes, Scheduler scheduler) {
    this.heapBytes = heapBytes;
    long budgetBytes =
        (long) (heapBytes * USABLE_HEAP_FRACTION) - Math.min(BASELINE_BYTES, heapBytes / 9);
    sharedCapacityBytes = budgetBytes - getCapacityBytes(MemoryPool.BOARDS);
    queue = new LeaseQueue(this, scheduler);
  }

  /** Formats a size for an error message, in KB below 10 MB. */
  public static String formatBytes(long bytes) {
    return bytes < 10 << 20
        ? String.format(Locale.ROOT, "%,d KB", Math.ceilDiv(bytes, 1 << 10))
        : String.format(Locale.ROOT, "%,d MB", bytes >> 20);
  }

  /** Returns a lease of size 0. */
  public Lease createLease(MemoryPool pool) {
    return new Lease(this, pool);
  }

  /**
   * Waits for a lease in {@link MemoryPool#WORK}. The future fails with a {@code Refusal} after a
   * timeout.
   *
   * @param estimatedBytes is reduced to {@link #getMaxRequestBytes}, so work whose estimate is
   *     larger runs alone; the work itself must be bounded by other means
   * @param onPreempted is run, on the timer thread, if a request of higher priority needs the
   *     memory. It must make the holder close the lease soon.
   */
  public CompletableFuture<Lease> acquireLease(
      long estimatedBytes, LeasePriority priority, Runnable onPreempted) {
    return queue.enqueueRequest(
        Math.min(estimatedBytes, getMaxRequestBytes()), priority, onPreempted);
  }

  /**
   * Returns the largest size that {@link #acquireLease} waits for: the memory that is free while
   * the other pools are lightly used.
   */
  public long getMaxRequestBytes() {
    return getMaxLeaseBytes(MemoryPool.WORK) / 4 * 3;
  }

  /** Cancels a request for a lease, and closes the lease if it has been granted. */
  public static void cancelRequest(CompletableFuture<Lease> request) {
    request.completeExceptionally(
        new Refusal(ErrorCode.BUSY, "The request for memory was cancelled"));
    var _ = request.thenAccept(Lease::close);
  }

  /**
   * Sets what closes the leases in {@link MemoryPool#CACHE}. It is run on any thread, and must not
   * block.
   */
  public void setCacheEvictor(Runnable evictor) {
    cacheEvictor = evictor;
  }

  /** Sets what implements {@link #evictIdleBoards}. */
  public void setBoardEvictor(Supplier<CompletableFuture<?>> evictor) {
    boardEvictor = evictor;
  }

  /** Closes the idle boards. The future completes when their memory has been released. */
  public CompletableFuture<?> evictIdleBoards() {
    return boardEvictor.get();
  }

  public long getCapacityBytes(MemoryPool pool) {
    return (long) (heapBytes * pool.heapFraction);
  }

  public synchronized long getUsedBytes(MemoryPool pool) {
    return usedBytes.getOrDefault(pool, 0L);
  }

  public synchronized Map<String, Long> getUsedBytesByPoolName() {
    return Stream.of(MemoryPool.values())
        .collect(
            Collectors.toMap(pool -> pool.name().toLowerCase(Locale.ROOT), this::getUsedBytes));
  }

  /** Returns the limit of a lease that is the only one in {@code pool}. */
  public long getMaxLeaseBytes(MemoryPool pool) {
    return computeLimit(pool, getCapacityBytes(pool), sharedCapacityBytes);
  }

  synchronized long getLimitBytes(Lease lease) {
    return computeLimit(
        lease.pool,
        getCapacityBytes(lease.pool) - getUsedBytes(lease.pool) + lease.bytes,
        sharedCapacityBytes - sharedUsedBytes + lease.bytes);
  }

  /** Returns whether a lease of {@code bytes} is too small to delay other requests noticeably. */
  boolean isSmallLease(long bytes) {
    return bytes <= getCapacityBytes(MemoryPool.WORK) / RESERVE_DIVISOR / SMALL_LEASE_DIVISOR;
  }

  boolean tryResize(Lease lease, long bytes) {
    if (bytes <= lease.bytes) {
      resizeLease(lease, bytes);
      return true;
    }
    synchronized (this) {
      if (lease.closed || bytes > getLimitBytes(lease)) {
        return false;
      }
      setLeaseBytes(lease, bytes);
    }
    evictCacheIfOverBudget();
    return true;
  }

  void resizeLease(Lease lease, long bytes) {
    long deltaBytes = setLeaseBytes(lease, bytes);
    if (deltaBytes < 0 || lease.closed) {
      queue.onReleased(lease);
    } else if (deltaBytes > 0) {
      evictCacheIfOverBudget();
    }
  }

  private void evictCacheIfOverBudget() {
    boolean overBudget;
    synchronized (this) {
      long cacheBytes = getUsedBytes(MemoryPool.CACHE);
      overBudget =
          cacheBytes > 0
              && cacheBytes
                  > Math.min(
                      getCapacityBytes(MemoryPool.CACHE), sharedCapacityBytes - sharedUsedBytes);
    }
    if (overBudget) {
      cacheEvictor.run();
    }
  }

  /** Returns the change in size. */
  private synchronized long setLeaseBytes(Lease lease, long bytes) {
    long deltaBytes = (lease.closed ? 0 : bytes) - lease.bytes;
    lease.bytes += deltaBytes;
    usedBytes.merge(lease.pool, deltaBytes, Long::sum);
    sharedUsedBytes +=
        lease.pool == MemoryPool.BOARDS || lease.pool == MemoryPool.CACHE ? 0 : deltaBytes;
    return deltaBytes;
  }

  /** {@code freeInPool} and {@code freeInShared} are the bytes that all other leases leave free. */
  private long computeLimit(MemoryPool pool, long freeInPool, long freeInShared) {
    long free = freeInPool;
    long unreserved = freeInPool - getCapacityBytes(pool) / RESERVE_DIVISOR;
    if (pool != MemoryPool.BOARDS) {
      free = Math.min(free, freeInShared);
      unreserved = Math.min(unreserved, freeInShared - sharedCapacityBytes / RESERVE_DIVISOR);
    }
    long largeLimit = Math.min(unreserved, (long) (free * pool.leaseFraction));
    return Math.max(0, Math.max(largeLimit, free / SMALL_LEASE_DIVISOR));
  }
}
