package lifeboard.server.match;

import static lifeboard.server.board.BoardFixture.assertThrowsRefusal;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.MatchBank;
import lifeboard.protocol.MatchCommand;
import lifeboard.protocol.MatchMode;
import lifeboard.protocol.MatchScore;
import lifeboard.protocol.MatchSettings;
import lifeboard.protocol.MatchStatus.Standing;
import lifeboard.protocol.Player;
import lifeboard.protocol.Role;
import org.junit.jupiter.api.Test;

class MatchStateTest {
  private static final MatchState LOBBY = createMatch(MatchMode.ROUND);
  private static final MatchState ARENA = createMatch(MatchMode.ARENA);

  @Test
  void defaultTeamIsOwnColourAndThenUnusedOne() {
    Player green = new Player(1, "Ada", 2, Role.EDITOR);
    MatchState state =
        LOBBY
            .join(1, green, new MatchCommand.JoinMatch(), 0)
            .join(2, green, new MatchCommand.JoinMatch(), 0);

    assertThat(state.seats().list()).extracting(Seat::getTeam).containsExactly(2, 0);
  }

  @Test
  void changingTeamClearsReadyMark() {
    MatchState ready = seatTeams(LOBBY, 0).setReady(1, true);

    assertThat(join(ready, 1, 0, 0).requireSeat(1).ready()).isTrue();
    assertThat(join(ready, 1, 1, 0).requireSeat(1).ready()).isFalse();
  }

  @Test
  void refusesSeatBeyondMaximum() {
    MatchState full = seatTeams(LOBBY, new int[Seats.MAX_COUNT]);

    assertThrowsRefusal(ErrorCode.FULL, () -> join(full, 1_000, 1, 0));
  }

  @Test
  void roundNeedsTwoTeams() {
    MatchState state = seatTeams(LOBBY, 3, 3).setReady(1, true).setReady(2, true);

    assertThat(state.isEveryoneReady(Set.of(1L, 2L))).isFalse();
    assertThrowsRefusal(ErrorCode.INVALID_VALUE, () -> state.startCountdown(1));
  }

  @Test
  void onlyConnectedSeatDelaysStart() {
    MatchState state = seatTeams(LOBBY, 0, 1, 2).setReady(1, true).setReady(2, true);

    assertThat(state.isEveryoneReady(Set.of(1L, 2L, 3L))).isFalse();
    assertThat(state.isEveryoneReady(Set.of(1L, 2L))).isTrue();
  }

  @Test
  void teamsOfDifferentSizesGetSameTotals() {
    assertThat(seatTeams(LOBBY, 0, 0, 1).startCountdown(1).seats().list())
        .extracting(Seat::bank)
        .extracting(MatchBank::balance, MatchBank::refill, MatchBank::capacity)
        .containsExactly(tuple(20.0, 0.5, 50.0), tuple(20.0, 0.5, 50.0), tuple(40.0, 1.0, 100.0));
  }

  @Test
  void newShareAppliesFromGenerationOfChange() {
    MatchState state = join(seatTeams(ARENA, 0, 1), 3, 1, 10);

    assertThat(state.requireSeat(1).computeBalance(20)).isEqualTo(10 * 0.5 + 10 * 1.0);
  }

  @Test
  void joiningAgainNeverRefills() {
    MatchState state = seatTeams(ARENA, 0);

    assertThat(join(state, 1, 0, 10).requireSeat(1).computeBalance(10)).isEqualTo(5);
    assertThat(join(state, 1, 1, 10).requireSeat(1).computeBalance(10)).isZero();
    assertThat(join(state.leave(Set.of(1L), 10), 1, 0, 10).requireSeat(1).computeBalance(10))
        .isZero();
  }

  @Test
  void seatCannotChangeTeamDuringRound() {
    MatchState state = seatTeams(LOBBY, 0, 1).startCountdown(1);

    assertThrowsRefusal(ErrorCode.LOCKED, () -> join(state, 1, 1, 0));
  }

  @Test
  void drawIsNobodysWin() {
    MatchState state = startRound(0, 1, 2).recordResult(createScore(100, 7, 7, 3), 200);

    assertThat(state.progress().winners()).containsExactly(0, 1);
    assertThat(state.leaderboard().standings()).extracting(Standing::wins).containsOnly(0);
  }

  @Test
  void leavingRoundCountsAsMatchWithoutWin() {
    MatchState state =
        startRound(0, 1).leave(Set.of(1L), 50).recordResult(createScore(100, 9, 3), 200);

    assertThat(state.leaderboard().standings())
        .extracting(Standing::id, Standing::matches, Standing::wins)
        .containsExactly(tuple(2L, 1, 0), tuple(1L, 1, 0));
  }

  @Test
  void arenaPeriodSkipsSeatThatJoinedLate() {
    MatchState state =
        join(seatTeams(ARENA, 0, 1), 3, 0, 301).recordResult(createScore(600, 9, 3), 700);

    assertThat(state.leaderboard().standings())
        .extracting(Standing::id, Standing::wins)
        .containsExactly(tuple(1L, 1), tuple(2L, 0));
  }

  @Test
  void arenaPeriodWithoutOpponentHasNoWinner() {
    MatchState state = seatTeams(ARENA, 0).recordResult(createScore(600, 9), 700);

    assertThat(state.leaderboard().standings())
        .extracting(Standing::wins, Standing::bestScore)
        .containsExactly(tuple(0, 9L));
  }

  @Test
  void fullLeaderboardEvictsLowestStandingForNewcomer() {
    Leaderboard full =
        new Leaderboard(
            IntStream.rangeClosed(1, Leaderboard.MAX_STORED_COUNT)
                .mapToObj(wins -> new Standing(1_000 + wins, "Ada", false, wins, wins, 5))
                .toList());

    assertThat(
            full.recordResult(seatTeams(LOBBY, 0).seats().list(), MatchScore.ZERO, List.of())
                .standings())
        .hasSize(Leaderboard.MAX_STORED_COUNT)
        .extracting(Standing::id)
        .contains(1L)
        .doesNotContain(1_001L);
  }

  private static MatchState createMatch(MatchMode mode) {
    return MatchState.NONE.createMatch(new MatchSettings(mode, 100, 10, 96, 10, 20, 50, 0.5), 1);
  }

  private static MatchState startRound(int... teams) {
    return seatTeams(LOBBY, teams).startCountdown(2).endCountdown();
  }

  /** The seats have the ids 1, 2 and so on. */
  private static MatchState seatTeams(MatchState initial, int... teams) {
    MatchState state = initial;
    for (int index = 0; index < teams.length; index++) {
      state = join(state, index + 1, teams[index], 0);
    }
    return state;
  }

  private static MatchState join(MatchState state, long seatId, int team, long generation) {
    return state.join(
        seatId,
        new Player(seatId, "Ada", 0, Role.EDITOR),
        new MatchCommand.JoinMatch(team, null),
        generation);
  }

  private static MatchScore createScore(long generation, long... cellCounts) {
    return new MatchScore(
        generation,
        LongStream.concat(LongStream.of(cellCounts), LongStream.generate(() -> 0))
            .limit(Player.COLOUR_COUNT)
            .boxed()
            .toList());
  }
}
