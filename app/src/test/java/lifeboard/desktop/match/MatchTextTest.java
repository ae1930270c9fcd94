package lifeboard.desktop.match;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import lifeboard.client.link.MatchView;
import lifeboard.engine.rule.StateNames;
import lifeboard.protocol.MatchBank;
import lifeboard.protocol.MatchMode;
import lifeboard.protocol.MatchPhase;
import lifeboard.protocol.MatchScore;
import lifeboard.protocol.MatchSettings;
import lifeboard.protocol.MatchStatus;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MatchTextTest {
  private static final List<MatchStatus.Seat> SEATS =
      List.of(
          new MatchStatus.Seat(1, "Ada", 0, false, true, true),
          new MatchStatus.Seat(2, "Bo", 3, false, true, true),
          new MatchStatus.Seat(3, "Cy", 3, false, true, true));

  @ParameterizedTest
  @CsvSource({"1800, 2:30", "720, 1:00", "1, 0:01", "0, 0:00", "-5, 0:00"})
  void durationIsRoundedUp(long generationCount, String expected) {
    assertThat(MatchText.formatDuration(generationCount, 12)).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource({"1, 0, You win!", "2, 0, Ada wins", "2, 3, Your team wins!"})
  void resultDependsOnOwnSeat(int seatId, int winner, String expected) {
    assertThat(MatchText.describeResult(createFinishedMatch(seatId, List.of(winner))))
        .isEqualTo(expected);
  }

  @Test
  void winningTeamIsNamedByColour() {
    assertThat(MatchText.describeResult(createFinishedMatch(1, List.of(3))))
        .startsWith(StateNames.getColourName(3));
  }

  @Test
  void severalWinnersAreADraw() {
    assertThat(MatchText.describeResult(createFinishedMatch(1, List.of(0, 3)))).contains("draw");
  }

  @Test
  void scoreRanksTeamsWithPlayersOrCells() {
    long[] cellCounts = {0, 0, 0, 5, 0, 9, 0, 0};

    List<TeamScore> teams =
        TeamScore.listTeams(createFinishedMatch(1, List.of(3)), colour -> cellCounts[colour]);

    assertThat(TeamScore.sortByRank(teams))
        .containsExactly(
            new TeamScore(5, "", 9, false),
            new TeamScore(3, "Bo, Cy", 5, false),
            new TeamScore(0, "Ada", 0, true));
  }

  private static MatchView createFinishedMatch(int ownSeatId, List<Integer> winners) {
    return new MatchView(
        new MatchStatus(
            MatchSettings.getDefaults(MatchMode.ROUND),
            MatchPhase.FINISHED,
            List.of(),
            SEATS,
            null,
            0L,
            10L,
            1L,
            11L,
            winners,
            List.of()),
        MatchScore.ZERO,
        new MatchBank(ownSeatId, SEATS.get(ownSeatId - 1).team(), 0, 0, 0, 0));
  }
}
