package lifeboard.server.history;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import lifeboard.server.memory.Lease;
import lifeboard.server.memory.LeasedValue;
import lifeboard.server.memory.MemoryBudget;
import lifeboard.server.memory.MemoryPool;

/**
 * The most recently finished replays, kept because the next request is usually for the same moment
 * or a slightly later one. Thread-safe.
 */
final class ReplayCache {
  private static final int MAX_ENTRIES = 4;

  private final MemoryBudget budget;
  private final List<LeasedValue<Replay>> entries = new ArrayList<>();

  ReplayCache(MemoryBudget budget) {
    this.budget = budget;
    budget.setCacheEvictor(this::clear);
  }

  synchronized void put(Replay replay) {
    if (entries.size() == MAX_ENTRIES) {
      entries.removeFirst().close();
    }
    Lease lease = budget.createLease(MemoryPool.CACHE);
    entries.add(new LeasedValue<>(replay, lease));
    // Resize last, because it clears the cache if the budget is exceeded.
    lease.resize(replay.getLife().getMemoryBytes());
  }

  /**
   * Removes the board's latest replay from {@code minMoment} to {@code maxMoment} inclusive, and
   * releases its lease.
   */
  synchronized Optional<Replay> removeLatest(long boardId, long minMoment, long maxMoment) {
    Optional<LeasedValue<Replay>> latest =
        entries.stream()
            .filter(entry -> entry.value().getBoardId() == boardId)
            .filter(entry ->
                entry.value().getMoment() >= minMoment && entry.value().getMoment() <= maxMoment)
            .max(Comparator.comparingLong(entry -> entry.value().getMoment()));
    latest.ifPresent(entries::remove);
    latest.ifPresent(LeasedValue::close);
    return latest.map(LeasedValue::value);
  }

  synchronized boolean isEmpty() {
    return entries.isEmpty();
  }

  synchronized void clear() {
    entries.forEach(LeasedValue::close);
    entries.clear();
  }
}
