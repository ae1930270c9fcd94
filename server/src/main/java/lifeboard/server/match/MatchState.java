package lifeboard.server.match;

import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import lifeboard.engine.BlockSource;
import lifeboard.engine.Cells;
import lifeboard.engine.Geometry;
import lifeboard.engine.pattern.Pattern;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.MatchCommand;
import lifeboard.protocol.MatchMode;
import lifeboard.protocol.MatchPhase;
import lifeboard.protocol.MatchScore;
import lifeboard.protocol.MatchSettings;
import lifeboard.protocol.MatchStatus;
import lifeboard.protocol.Player;
import lifeboard.protocol.Refusal;
import lifeboard.protocol.match.PlacementRule;
import lifeboard.protocol.match.StartLayout;
import org.jspecify.annotations.Nullable;

/**
 * All that is stored of a board's match. A transition returns the next state, or throws {@link
 * Refusal}. Every match starts at generation 0.
 */
public record MatchState(
    MatchSettings settings, MatchProgress progress, Seats seats, Leaderboard leaderboard) {
  /** The state of a board that has never had a match. It is neither stored nor published. */
  public static final MatchState NONE =
      new MatchState(
          MatchSettings.getDefaults(MatchMode.ROUND),
          MatchProgress.createWithoutTeams(MatchPhase.ENDED),
          Seats.NONE,
          Leaderboard.EMPTY);

  /** An arena records a result on the leaderboard after this much running time. */
  static final int ARENA_PERIOD_SECONDS = 60;

  public MatchPhase getPhase() {
    return progress.phase();
  }

  public boolean isActive() {
    return getPhase() != MatchPhase.ENDED;
  }

  /** Returns whether a round is counting down or being played, during which nobody can join. */
  public boolean isRoundInProgress() {
    return !isArena() && isInProgress();
  }

  /** Returns whether the seat of an absent player is freed after a grace period. */
  public boolean freesAbsentSeats() {
    return getPhase() == MatchPhase.LOBBY || (isArena() && isActive());
  }

  /** Returns the generation that the board must not pass. */
  public long getGenerationLimit() {
    return isRoundInProgress() ? settings.generations() : Long.MAX_VALUE;
  }

  /**
   * Returns a new match with these seats and this leaderboard, whose board is created at {@code
   * moment}.
   */
  public MatchState createMatch(MatchSettings newSettings, long moment) {
    if (isInProgress()) {
      throw new Refusal(
          ErrorCode.LOCKED, "A game is in progress. End it before starting a new one");
    }
    Seats resetSeats = seats.mapSeats(Seat::reset);
    return switch (newSettings.mode()) {
      case ROUND ->
          new MatchState(
              newSettings,
              MatchProgress.createWithoutTeams(MatchPhase.LOBBY),
              resetSeats,
              leaderboard);
      case ARENA -> {
        List<Integer> colours = IntStream.range(0, StartLayout.MAX_TEAM_COUNT).boxed().toList();
        StartLayout layout = StartLayout.create(newSettings, colours.size());
        yield new MatchState(
            newSettings,
            MatchProgress.createStarted(MatchPhase.PLAYING, layout, colours, moment),
            resetSeats.openBanks(newSettings),
            leaderboard);
      }
    };
  }

  /** Returns the board with which this lobby, countdown or arena begins. */
  public Pattern createBoard() {
    StartLayout layout =
        StartLayout.create(settings, Math.max(StartLayout.MIN_TEAM_COUNT, progress.teams().size()));
    Cells cells =
        isRoundInProgress() ? layout.createStartCells(progress.listColours()) : Cells.EMPTY;
    return new Pattern(cells, layout.geometry(), StartLayout.RULE, "", "", List.of());
  }

  public MatchState join(
      long seatId, Player player, MatchCommand.JoinMatch command, long generation) {
    Integer team = command.team();
    boolean keepsTeam =
        seats.findSeat(seatId).filter(seat -> team == null || team == seat.getTeam()).isPresent();
    if (!keepsTeam && !freesAbsentSeats()) {
      throw new Refusal(
          ErrorCode.LOCKED,
          isRoundInProgress()
              ? "The round has started. You can join a team in the next one"
              : "The round is over. You can join a team when a rematch begins");
    }
    return withSeats(
        seats.join(seatId, player, team, Boolean.TRUE.equals(command.bot()), generation),
        generation);
  }

  /** Frees seats. Leaving a round that is in progress counts as a match without a win. */
  public MatchState leave(Set<Long> seatIds, long generation) {
    List<Seat> leavers =
        seats.list().stream().filter(seat -> seatIds.contains(seat.getId())).toList();
    Leaderboard updated =
        isRoundInProgress()
            ? leaderboard.recordResult(leavers, MatchScore.ZERO, List.of())
            : leaderboard;
    return new MatchState(settings, progress, seats, updated)
        .withSeats(seats.removeSeats(seatIds), generation);
  }

  /**
   * Changes nothing outside the lobby, which the round may have left while the command was on its
   * way.
   */
  public MatchState setReady(long seatId, boolean ready) {
    Seat seat = requireSeat(seatId);
    return getPhase() == MatchPhase.LOBBY
        ? new MatchState(settings, progress, seats.replaceSeat(seat.withReady(ready)), leaderboard)
        : this;
  }

  /** Returns whether two teams of a lobby have a ready seat, and every connected seat is ready. */
  public boolean isEveryoneReady(Set<Long> connectedSeatIds) {
    return getPhase() == MatchPhase.LOBBY
        && seats.list().stream().filter(Seat::ready).map(Seat::getTeam).distinct().count()
            >= StartLayout.MIN_TEAM_COUNT
        && seats.list().stream()
            .allMatch(seat -> seat.ready() || !connectedSeatIds.contains(seat.getId()));
  }

  /** Lays out the homes and fills the banks. The round's board is created at {@code moment}. */
  public MatchState startCountdown(long moment) {
    if (getPhase() != MatchPhase.LOBBY) {
      throw new Refusal(
          ErrorCode.LOCKED,
          isInProgress() ? "The game has already started" : "The round is over. Ask for a rematch");
    }
    List<Integer> colours = seats.listTeams();
    if (colours.size() < StartLayout.MIN_TEAM_COUNT) {
      throw new Refusal(
          ErrorCode.INVALID_VALUE,
          "A round needs at least two teams, but has "
              + colours.size()
              + ". Invite a player or add a bot");
    }
    StartLayout layout = StartLayout.create(settings, colours.size());
    return new MatchState(
        settings,
        MatchProgress.createStarted(MatchPhase.COUNTDOWN, layout, colours, moment),
        seats.openBanks(settings),
        leaderboard);
  }

  public MatchState endCountdown() {
    return new MatchState(settings, progress.toPlaying(0), seats, leaderboard);
  }

  /**
   * Checks the placement of {@code cells} on {@code board}, and deducts their count from the seat's
   * bank.
   */
  public MatchState chargePlacement(
      long seatId, Cells cells, BlockSource board, Geometry geometry, long generation) {
    Seat seat = requireSeat(seatId);
    if (getPhase() != MatchPhase.PLAYING || generation >= getGenerationLimit()) {
      throw new Refusal(ErrorCode.LOCKED, "The round is not being played");
    }
    MatchStatus.Team team = progress.teams().get(progress.listColours().indexOf(seat.getTeam()));
    double balance = seat.computeBalance(generation);
    new PlacementRule(geometry, team.colour(), team.home(), settings.reach())
        .findError(board, cells, balance)
        .ifPresent(error -> {
          throw error.toException();
        });
    Seat charged =
        seat.withBalance(generation, Math.max(0, balance - (double) cells.getPopulation()));
    return new MatchState(settings, progress, seats.replaceSeat(charged), leaderboard);
  }

  /** Returns whether the round, or an arena's period, has ended at {@code generation}. */
  public boolean isResultDue(long generation) {
    return getPhase() == MatchPhase.PLAYING
        && (isArena()
            ? !seats.list().isEmpty()
                && generation - progress.periodStartGeneration() >= getArenaPeriod()
            : generation >= getGenerationLimit());
  }

  /**
   * Finishes a round, or begins an arena's next period. A period counts for the seats that were in
   * their team for at least half of it, and has a winner only if two teams are seated.
   */
  public MatchState recordResult(MatchScore score, long moment) {
    if (!isArena()) {
      List<Integer> winners = findLeaders(progress.listColours(), score);
      return new MatchState(
          settings,
          progress.toFinished(moment, winners),
          seats,
          leaderboard.recordResult(seats.list(), score, winners));
    }
    List<Seat> eligible =
        seats.list().stream()
            .filter(seat -> score.generation() - seat.joinGeneration() >= getArenaPeriod() / 2)
            .toList();
    List<Integer> teams = seats.listTeams();
    List<Integer> winners =
        teams.size() < StartLayout.MIN_TEAM_COUNT ? List.of() : findLeaders(teams, score);
    return new MatchState(
        settings,
        progress.toPlaying(score.generation()),
        seats,
        leaderboard.recordResult(eligible, score, winners));
  }

  /** Leaves only the settings and the leaderboard. */
  public MatchState endMatch() {
    return new MatchState(
        settings, MatchProgress.createWithoutTeams(MatchPhase.ENDED), Seats.NONE, leaderboard);
  }

  public MatchStatus toStatus(Set<Long> connectedSeatIds, @Nullable Integer countdownSeconds) {
    boolean hasStarted = progress.startMoment() != null;
    return new MatchStatus(
        settings,
        getPhase(),
        progress.teams(),
        seats.list().stream()
            .map(seat -> seat.toMessage(connectedSeatIds.contains(seat.getId())))
            .toList(),
        countdownSeconds,
        hasStarted ? Long.valueOf(0) : null,
        hasStarted && !isArena() ? Long.valueOf(settings.generations()) : null,
        progress.startMoment(),
        progress.endMoment(),
        progress.winners(),
        leaderboard.listPublished());
  }

  public Seat requireSeat(long seatId) {
    return seats
        .findSeat(seatId)
        .orElseThrow(() -> new Refusal(ErrorCode.LOCKED, "You have not joined the game"));
  }

  private boolean isArena() {
    return settings.mode() == MatchMode.ARENA;
  }

  private boolean isInProgress() {
    return getPhase() == MatchPhase.COUNTDOWN || getPhase() == MatchPhase.PLAYING;
  }

  private long getArenaPeriod() {
    return (long) settings.rate() * ARENA_PERIOD_SECONDS;
  }

  private MatchState withSeats(Seats newSeats, long generation) {
    return new MatchState(
        settings,
        progress,
        isInProgress() ? newSeats.shareRefill(settings, generation) : newSeats,
        leaderboard);
  }

  private static List<Integer> findLeaders(List<Integer> colours, MatchScore score) {
    long highestCount = colours.stream().mapToLong(score.cells()::get).max().orElseThrow();
    return colours.stream().filter(colour -> score.cells().get(colour) == highestCount).toList();
  }
}
