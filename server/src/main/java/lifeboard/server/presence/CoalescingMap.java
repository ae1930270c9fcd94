package lifeboard.server.presence;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The latest value for each player, with the changes that have not been published yet. Not
 * thread-safe.
 */
final class CoalescingMap<T> {
  private final int maxSize;
  private final Map<Long, T> values = new LinkedHashMap<>();
  private final Map<Long, T> pendingChanges = new LinkedHashMap<>();

  /** {@code maxSize} is the player count beyond which the least recently updated is evicted. */
  CoalescingMap(int maxSize) {
    this.maxSize = maxSize;
  }

  void put(long playerId, T value) {
    values.remove(playerId);
    values.put(playerId, value);
    pendingChanges.put(playerId, value);
    if (values.size() > maxSize) {
      remove(values.keySet().iterator().next());
    }
  }

  /**
   * Removes the player's value and queues {@code tombstone}, which does not count toward the size.
   */
  void putTombstone(long playerId, T tombstone) {
    values.remove(playerId);
    pendingChanges.put(playerId, tombstone);
  }

  void remove(long playerId) {
    values.remove(playerId);
    pendingChanges.remove(playerId);
  }

  boolean hasPendingChanges() {
    return !pendingChanges.isEmpty();
  }

  /** Removes and returns up to {@code maxCount} pending changes, oldest first. */
  List<T> drainChanges(int maxCount) {
    return pendingChanges.keySet().stream().limit(maxCount).toList().stream()
        .map(pendingChanges::remove)
        .toList();
  }

  List<T> getValues() {
    return List.copyOf(values.values());
  }
}
