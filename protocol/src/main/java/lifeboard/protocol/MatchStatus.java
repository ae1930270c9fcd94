package lifeboard.protocol;

import java.util.List;
import java.util.Optional;
import lifeboard.engine.Rect;
import org.jspecify.annotations.Nullable;

/**
 * The state of a board's match, but for its score and banks. It replaces the previous one.
 *
 * @param teams the teams that have a home; empty in the lobby
 * @param seats in the order in which they were taken
 * @param countdown the whole seconds until the round starts; null outside the countdown
 * @param startGeneration null in the lobby, as is {@code startMoment}
 * @param endGeneration the round's last generation; null in the lobby and in an arena
 * @param endMoment null until the round has finished
 * @param winners the colours with the most cells at {@code endGeneration}; several in a draw
 * @param leaderboard best first
 */
public record MatchStatus(
    MatchSettings settings,
    MatchPhase phase,
    List<Team> teams,
    List<Seat> seats,
    @Nullable Integer countdown,
    @Nullable Long startGeneration,
    @Nullable Long endGeneration,
    @Nullable Long startMoment,
    @Nullable Long endMoment,
    List<Integer> winners,
    List<Standing> leaderboard)
    implements ServerMessage {
  /** A colour, and the area near which it can always place cells. */
  public record Team(int colour, Rect home) {}

  /**
   * One device's membership of a team.
   *
   * @param id the same for a device in every match of a server
   * @param team the team's colour
   * @param bot a label that the client chose, which changes no rule
   */
  public record Seat(
      long id, String name, int team, boolean bot, boolean ready, boolean connected) {}

  /**
   * A row of the leaderboard.
   *
   * @param id the {@link Seat#id}
   * @param bestScore the most live cells that the player's team had at the end of a match
   */
  public record Standing(
      long id, String name, boolean bot, int matches, int wins, long bestScore) {}

  public Optional<Team> findTeam(int colour) {
    return teams.stream().filter(team -> team.colour() == colour).findAny();
  }

  public Optional<Seat> findSeat(long seatId) {
    return seats.stream().filter(seat -> seat.id() == seatId).findAny();
  }
}
