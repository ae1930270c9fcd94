package lifeboard.server.storage;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import lifeboard.protocol.MatchStatus.Standing;
import lifeboard.server.match.MatchState;
import lifeboard.server.match.Seat;
import org.jspecify.annotations.Nullable;

/**
 * The rows that differ between two states of a board's match, so that a placement writes one.
 *
 * @param isFirst whether no earlier match could be read, in which case any rows of one are deleted
 * @param header the new state if its settings or progress have changed; otherwise null
 */
public record MatchChange(
    boolean isFirst, @Nullable MatchState header, Rows<Seat> seats, Rows<Standing> standings) {
  /** The rows of one table to insert or replace, and the ids of those to delete. */
  public record Rows<T>(List<T> changed, List<Long> removedIds) {
    private static <T> Rows<T> compare(List<T> before, List<T> after, Function<T, Long> getId) {
      if (before.equals(after)) {
        return new Rows<>(List.of(), List.of());
      }
      Map<Long, T> remaining = new HashMap<>();
      before.forEach(row -> remaining.put(getId.apply(row), row));
      List<T> changed = new ArrayList<>();
      for (T row : after) {
        if (!row.equals(remaining.remove(getId.apply(row)))) {
          changed.add(row);
        }
      }
      return new Rows<>(changed, List.copyOf(remaining.keySet()));
    }

    private int countRows() {
      return changed.size() + removedIds.size();
    }
  }

  static MatchChange compare(MatchState before, MatchState after) {
    boolean hasSameHeader =
        before.settings().equals(after.settings()) && before.progress().equals(after.progress());
    return new MatchChange(
        before.equals(MatchState.NONE),
        hasSameHeader ? null : after,
        Rows.compare(before.seats().list(), after.seats().list(), Seat::getId),
        Rows.compare(
            before.leaderboard().standings(), after.leaderboard().standings(), Standing::id));
  }

  /** Counts the rows of seats and standings. */
  int countRows() {
    return seats.countRows() + standings.countRows();
  }
}
