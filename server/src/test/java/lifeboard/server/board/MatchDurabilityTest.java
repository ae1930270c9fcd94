package lifeboard.server.board;

import static lifeboard.server.board.BoardFixture.ADA;
import static lifeboard.server.board.MatchFixture.BLUE;
import static lifeboard.server.board.MatchFixture.RED;
import static lifeboard.server.board.MatchFixture.ROUND;
import static org.assertj.core.api.Assertions.assertThat;

import lifeboard.protocol.Command;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.MatchBank;
import lifeboard.protocol.MatchCommand;
import lifeboard.protocol.MatchPhase;
import lifeboard.protocol.MatchScore;
import lifeboard.protocol.MatchStatus;
import lifeboard.protocol.MatchStatus.Standing;
import org.junit.jupiter.api.Test;

class MatchDurabilityTest {
  private final MatchFixture match = new MatchFixture();
  private final BoardFixture board = match.board;

  @Test
  void lobbySurvivesCrash() {
    match.seatPlayers(ROUND);
    match.sendExpectingAck(RED, new MatchCommand.Ready(true));
    MatchStatus before = match.getStatus();
    match.crashAndReconnect();

    assertThat(match.getStatus()).isEqualTo(before);
  }

  @Test
  void countdownRestartsAfterCrash() {
    match.seatPlayers(ROUND);
    match.sendExpectingAck(ADA, new MatchCommand.StartMatch());
    board.runForSeconds(2.5);
    match.crashAndReconnect();

    assertThat(match.getStatus().countdown()).isEqualTo(3);
    board.runForSeconds(14);
    assertThat(match.getStatus().phase()).isEqualTo(MatchPhase.FINISHED);
  }

  @Test
  void bankSurvivesCrashWithItsPlacement() {
    match.startRound();
    board.runForSeconds(1);
    long generation = match.sendExpectingAck(RED, match.createBlockAtHome(0)).generation();
    match.crashAndReconnect();

    assertThat(match.getLatest(MatchBank.class))
        .isEqualTo(new MatchBank(RED.id(), 0, generation, 16 + generation * 0.5, 0.5, 50));
    assertThat(match.sendForErrorCode(ADA, new Command.Stop())).isEqualTo(ErrorCode.LOCKED);
    board.runForSeconds(11);
    assertThat(match.getStatus().winners()).containsExactly(0);
  }

  @Test
  void resultThatWasNotCommittedIsRecordedOnce() {
    match.startRound();
    board.runForSeconds(9);
    board.server.scheduler.stallWorkers("store", 10);
    board.runForSeconds(2);
    assertThat(match.getStatus().phase()).isEqualTo(MatchPhase.FINISHED);
    match.crashAndReconnect();
    assertThat(match.getStatus().phase()).isEqualTo(MatchPhase.PLAYING);
    board.runForSeconds(3);
    match.crashAndReconnect();

    assertThat(match.getStatus().leaderboard()).extracting(Standing::matches).containsExactly(1, 1);
  }

  @Test
  void resultSurvivesCrash() {
    match.playRound();
    MatchStatus before = match.getStatus();
    MatchScore score = match.getLatest(MatchScore.class);
    match.crashAndReconnect();
    board.runForSeconds(2);

    assertThat(match.getStatus()).isEqualTo(before);
    assertThat(match.getLatest(MatchScore.class)).isEqualTo(score);
  }

  @Test
  void leaderboardOutlivesItsMatch() {
    match.playRound();
    match.sendExpectingAck(ADA, new MatchCommand.EndMatch());
    match.crashAndReconnect();
    match.playRound();

    assertThat(match.getStatus().leaderboard()).extracting(Standing::wins).containsExactly(2, 0);
  }

  @Test
  void damagedSeatIsDropped() {
    match.startRound();
    board.server.executeSql("UPDATE match_seats SET balance = 999 WHERE subject = " + BLUE.id());
    match.crashAndReconnect();

    assertThat(match.listSeatIds()).containsExactly(RED.id());
  }

  @Test
  void damagedMatchLeavesOrdinaryBoard() {
    match.startRound();
    board.server.executeSql("UPDATE matches SET progress = '{}'");
    match.crashAndReconnect();
    match.sendExpectingAck(ADA, new MatchCommand.NewMatch(ROUND));
    match.crashAndReconnect();

    assertThat(match.listSeatIds()).isEmpty();
  }
}
