package lifeboard.server.match;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import lifeboard.protocol.MatchScore;
import lifeboard.protocol.MatchStatus.Standing;

/** The results of all matches on one board, by device: most wins first, and then the best score. */
public record Leaderboard(List<Standing> standings) {
  /** The lowest standings are evicted, but for those of the latest match. */
  public static final int MAX_STORED_COUNT = 500;

  public static final int MAX_PUBLISHED_COUNT = 20;

  private static final Comparator<Standing> RANKING =
      Comparator.comparingInt(Standing::wins)
          .thenComparingLong(Standing::bestScore)
          .reversed()
          .thenComparingInt(Standing::matches)
          .thenComparingLong(Standing::id);

  public static final Leaderboard EMPTY = new Leaderboard(List.of());

  public Leaderboard {
    standings = standings.stream().sorted(RANKING).toList();
  }

  /**
   * Counts one match for each of {@code seats}. A draw, with several {@code winners}, is nobody's
   * win.
   */
  Leaderboard recordResult(List<Seat> seats, MatchScore score, List<Integer> winners) {
    Map<Long, Standing> updated = new HashMap<>();
    for (Seat seat : seats) {
      int wins = winners.equals(List.of(seat.getTeam())) ? 1 : 0;
      updated.put(
          seat.getId(),
          new Standing(
              seat.getId(), seat.name(), seat.bot(), 1, wins, score.cells().get(seat.getTeam())));
    }
    standings.forEach(
        old -> updated.computeIfPresent(old.id(), (_, result) -> addResult(old, result)));
    Stream<Standing> others = standings.stream().filter(old -> !updated.containsKey(old.id()));
    return new Leaderboard(
        Stream.concat(updated.values().stream(), others).limit(MAX_STORED_COUNT).toList());
  }

  List<Standing> listPublished() {
    return standings.subList(0, Math.min(standings.size(), MAX_PUBLISHED_COUNT));
  }

  private static Standing addResult(Standing old, Standing result) {
    return new Standing(
        old.id(),
        result.name(),
        result.bot(),
        old.matches() + result.matches(),
        old.wins() + result.wins(),
        Math.max(old.bestScore(), result.bestScore()));
  }
}
