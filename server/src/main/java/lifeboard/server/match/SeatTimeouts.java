package lifeboard.server.match;

import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Tracks when the grace period of each disconnected seat ends. Not thread-safe. */
public final class SeatTimeouts {
  public static final Duration GRACE_PERIOD = Duration.ofSeconds(60);

  private final Map<Long, Long> deadlineNanosBySeat = new HashMap<>();

  /** Starts a timeout for each of {@code seatIds} that has none, and cancels all others. */
  public void setAbsentSeats(Set<Long> seatIds, long nowNanos) {
    deadlineNanosBySeat.keySet().retainAll(seatIds);
    seatIds.forEach(
        seatId -> deadlineNanosBySeat.putIfAbsent(seatId, nowNanos + GRACE_PERIOD.toNanos()));
  }

  /** Restarts the timeout of a seat that has acted without staying connected, as over HTTP. */
  public void restartTimeout(long seatId, long nowNanos) {
    deadlineNanosBySeat.replace(seatId, nowNanos + GRACE_PERIOD.toNanos());
  }

  public Set<Long> findExpiredSeats(long nowNanos) {
    return deadlineNanosBySeat.entrySet().stream()
        .filter(entry -> entry.getValue() <= nowNanos)
        .map(Map.Entry::getKey)
        .collect(Collectors.toSet());
  }

  /** Returns {@link Long#MAX_VALUE} if no seat is absent. */
  public long getNextDeadlineNanos() {
    return deadlineNanosBySeat.values().stream().min(Long::compare).orElse(Long.MAX_VALUE);
  }
}
