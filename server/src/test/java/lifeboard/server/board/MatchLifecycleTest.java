package lifeboard.server.board;

import static lifeboard.server.board.BoardFixture.ADA;
import static lifeboard.server.board.MatchFixture.ARENA;
import static lifeboard.server.board.MatchFixture.BLUE;
import static lifeboard.server.board.MatchFixture.RED;
import static lifeboard.server.board.MatchFixture.ROUND;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import lifeboard.engine.Cells;
import lifeboard.protocol.Command;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.MatchBank;
import lifeboard.protocol.MatchCommand;
import lifeboard.protocol.MatchMode;
import lifeboard.protocol.MatchPhase;
import lifeboard.protocol.MatchScore;
import lifeboard.protocol.MatchStatus;
import lifeboard.protocol.MatchStatus.Standing;
import lifeboard.protocol.Player;
import lifeboard.protocol.Role;
import lifeboard.protocol.ServerMessage;
import lifeboard.protocol.match.StartLayout;
import org.junit.jupiter.api.Test;

class MatchLifecycleTest {
  private final MatchFixture match = new MatchFixture();
  private final BoardFixture board = match.board;

  @Test
  void countsDownOnceEveryoneIsReady() {
    match.seatPlayers(ROUND);
    match.sendExpectingAck(RED, new MatchCommand.Ready(null));
    assertThat(match.getStatus().phase()).isEqualTo(MatchPhase.LOBBY);

    match.sendExpectingAck(BLUE, new MatchCommand.Ready(null));
    board.runForSeconds(3.05);

    assertThat(
            match.red.sink().getMessages(MatchStatus.class).stream()
                .map(MatchStatus::countdown)
                .filter(Objects::nonNull))
        .containsExactly(3, 2, 1);
    assertThat(match.getStatus().phase()).isEqualTo(MatchPhase.PLAYING);
    assertThat(board.getGeneration()).isZero();
  }

  @Test
  void fastRoundEndsAtExactlyItsLastGeneration() {
    match.seatPlayers(ROUND.withRate(1_000).withGenerations(777));
    match.sendExpectingAck(ADA, new MatchCommand.StartMatch());
    board.runForSeconds(6);

    assertThat(board.getGeneration()).isEqualTo(777);
    assertThat(board.getMainRecord().running()).isFalse();
    assertThat(match.getLatest(MatchScore.class).generation()).isEqualTo(777);
    assertThat(match.getStatus().winners()).containsExactly(0, 1);
  }

  @Test
  void teamWithMostCellsWins() {
    match.playRound();

    List<Long> cells = match.getLatest(MatchScore.class).cells();
    assertThat(cells.get(0)).isEqualTo(cells.get(1) + 4);
    assertThat(match.getStatus().winners()).containsExactly(0);
    assertThat(match.getStatus().leaderboard())
        .containsExactly(
            new Standing(RED.id(), RED.name(), false, 1, 1, cells.get(0)),
            new Standing(BLUE.id(), BLUE.name(), false, 1, 0, cells.get(1)));
  }

  @Test
  void startAndEndMomentsBoundTheReplay() {
    match.playRound();
    MatchStatus status = match.getStatus();
    Cells finalCells = board.getCells();
    match.sendExpectingAck(RED, new MatchCommand.Rematch());

    assertThat(board.copySnapshotAt(status.startMoment()).pattern().cells())
        .isEqualTo(StartLayout.create(ROUND, 2).createStartCells(List.of(0, 1)));
    assertThat(board.copySnapshotAt(status.endMoment()).pattern().cells()).isEqualTo(finalCells);
  }

  @Test
  void rematchReturnsToLobbyWithSameSeats() {
    match.playRound();
    match.sendExpectingAck(BLUE, new MatchCommand.Rematch());
    match.sendExpectingAck(RED, new MatchCommand.Rematch());

    assertThat(match.getStatus().phase()).isEqualTo(MatchPhase.LOBBY);
    assertThat(match.getStatus().seats())
        .containsExactly(
            new MatchStatus.Seat(RED.id(), RED.name(), 0, false, false, true),
            new MatchStatus.Seat(BLUE.id(), BLUE.name(), 1, false, false, true));
  }

  @Test
  void spectatorCannotAskForRematchWhilePlayersAreConnected() {
    match.playRound();

    board.assertRejected(
        new Player(300, "Ed", 2, Role.EDITOR), new MatchCommand.Rematch(), ErrorCode.FORBIDDEN);
  }

  @Test
  void endedMatchLeavesOrdinaryBoardWithColours() {
    match.startRound();
    match.sendExpectingAck(ADA, new MatchCommand.EndMatch());

    assertThat(match.getStatus().phase()).isEqualTo(MatchPhase.ENDED);
    assertThat(match.sendExpectingAck(RED, new Command.Next(500L)).generation()).isEqualTo(500);
    assertThat(board.openMainBoard().getSettings().rule()).isEqualTo(StartLayout.RULE);
  }

  @Test
  void endOfDefaultMatchIsPublished() {
    match.sendExpectingAck(ADA, new MatchCommand.NewMatch(MatchMode.ROUND));
    match.sendExpectingAck(ADA, new MatchCommand.EndMatch());

    assertThat(match.getStatus().phase()).isEqualTo(MatchPhase.ENDED);
  }

  @Test
  void copyOfBoardHasNoMatch() {
    match.startRound();
    board.server.await(
        board.server.registry.copyBoard(board.openMainBoard(), null, "copy", "Ada", 0));

    assertThat(board.copyCells("copy", null)).isEqualTo(board.getCells());
    assertThat(board.sendForErrorCode("copy", new Command.Clear())).isNull();
  }

  @Test
  void lobbyFreesSeatAfterGracePeriod() {
    match.seatPlayers(ROUND);
    match.blue.close();
    board.runForSeconds(59);
    assertThat(match.getStatus().seats())
        .extracting(MatchStatus.Seat::connected)
        .containsExactly(true, false);

    board.runForSeconds(2);

    assertThat(match.listSeatIds()).containsExactly(RED.id());
  }

  @Test
  void reconnectionCancelsGracePeriod() {
    match.seatPlayers(ARENA);
    match.blue.close();
    board.runForSeconds(50);
    match.connect(BLUE);
    board.runForSeconds(50);

    assertThat(match.listSeatIds()).containsExactly(RED.id(), BLUE.id());
  }

  @Test
  void seatOfPlayerWhoBecameViewerCountsAsDisconnected() {
    match.seatPlayers(ROUND);
    match.sendExpectingAck(ADA, new Command.Appoint(BLUE.id(), Role.VIEWER));
    board.runForSeconds(61);

    assertThat(match.listSeatIds()).containsExactly(RED.id());
  }

  @Test
  void hostFreesAnotherPlayersSeat() {
    match.seatPlayers(ROUND);
    board.assertRejected(RED, new MatchCommand.LeaveMatch(BLUE.id()), ErrorCode.FORBIDDEN);
    match.sendExpectingAck(ADA, new MatchCommand.LeaveMatch(BLUE.id()));

    assertThat(match.listSeatIds()).containsExactly(RED.id());
  }

  @Test
  void roundOutlastsIdleTimeoutWithAllSeats() {
    match.seatPlayers(ROUND.withRate(1).withGenerations(600));
    match.sendExpectingAck(ADA, new MatchCommand.StartMatch());
    match.red.close();
    match.blue.close();
    board.runForSeconds(610);
    match.red = match.connect(RED);

    assertThat(match.getStatus().phase()).isEqualTo(MatchPhase.FINISHED);
    assertThat(match.listSeatIds()).containsExactly(RED.id(), BLUE.id());
  }

  @Test
  void idleLobbyParksItsThread() {
    match.seatPlayers(ROUND);
    board.runForSeconds(2);

    assertThat(board.server.scheduler.getWorkerNamesWithDeadlines()).doesNotContain("tick-main");
  }

  @Test
  void arenaRecordsResultEachMinute() {
    match.seatPlayers(ARENA);
    board.runForSeconds(2);
    match.sendExpectingAck(BLUE, match.createBlockAtHome(1));
    board.runForSeconds(120);

    assertThat(match.getStatus().leaderboard())
        .extracting(Standing::id, Standing::matches, Standing::wins, Standing::bestScore)
        .containsExactly(tuple(BLUE.id(), 2, 2, 4L), tuple(RED.id(), 2, 0, 0L));
  }

  @Test
  void placementSendsOtherSeatsNoStatusOrBank() {
    match.seatPlayers(ARENA);
    board.runForSeconds(2);
    Command.Paste block = match.createBlockAtHome(0);
    match.red.sink().messages.clear();
    match.blue.sink().messages.clear();
    match.sendExpectingAck(RED, block);
    board.runForSeconds(1);

    assertThat(match.red.sink().getMessages(MatchBank.class)).hasSize(1);
    assertThat(match.blue.sink().getMessages(MatchBank.class)).isEmpty();
    assertThat(match.blue.sink().getMessages(MatchStatus.class)).isEmpty();
  }

  @Test
  void manyJoinsShareFewStatuses() {
    match.seatPlayers(ARENA);
    IntStream.range(0, 198)
        .forEach(index -> {
          match.sendExpectingAck(
              new Player(1_000 + index, "Player " + index, 0, Role.EDITOR),
              new MatchCommand.JoinMatch());
          board.runForSeconds(0.01);
        });
    board.runForSeconds(1);

    assertThat(match.listSeatIds()).hasSize(200);
    assertThat(match.red.sink().getMessages(MatchStatus.class)).hasSizeLessThan(25);
  }

  @Test
  void finalScoreArrivesBeforeFinishedStatus() {
    match.playRound();

    assertThat(match.red.sink().getMessages(ServerMessage.class))
        .filteredOn(message ->
            (message instanceof MatchScore score
                    && score.generation() == MatchFixture.ROUND.generations())
                || (message instanceof MatchStatus status && status.phase() == MatchPhase.FINISHED))
        .hasExactlyElementsOfTypes(MatchScore.class, MatchStatus.class);
  }
}
