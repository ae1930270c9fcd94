package lifeboard.server.registry;

import static lifeboard.server.board.BoardFixture.assertThrowsRefusal;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import lifeboard.engine.Geometry;
import lifeboard.engine.Rect;
import lifeboard.protocol.Command;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.Role;
import lifeboard.protocol.ServerMessage;
import lifeboard.server.SimulatedServer;
import lifeboard.server.board.BoardActor;
import lifeboard.server.board.BoardFixture;
import lifeboard.server.board.CommandRequest;
import lifeboard.server.memory.LeasePriority;
import org.junit.jupiter.api.Test;

class BoardRegistryTest {
  private final BoardFixture fixture = new BoardFixture();
  private final SimulatedServer server = fixture.server;

  @Test
  void idleBoardIsClosedWithItsStateStored() {
    fixture.send(new Command.Go());
    BoardFixture.RecordingSink sink = fixture.subscribe(Rect.EMPTY);
    fixture.runForSeconds(600);
    sink.subscriber.unsubscribe();
    fixture.runForSeconds(280);
    assertThat(server.scheduler.getWorkerNames()).contains("tick-main");
    fixture.runForSeconds(1_000);
    assertThat(server.scheduler.getWorkerNames()).doesNotContain("tick-main");
    assertThat(fixture.getGeneration()).isBetween(880L, 910L);
    assertThat(fixture.getMainRecord().running()).isTrue();
  }

  @Test
  void keepRunningBoardStepsWithoutSubscribers() {
    fixture.send(new Command.Keep(true));
    fixture.send(new Command.Go());
    fixture.runForSeconds(1_000.5);
    assertThat(fixture.getGeneration()).isEqualTo(1_000);
  }

  @Test
  void catalogChangesSurviveCrash() {
    fixture.send(new Command.Toggle(1, 1));
    fixture.send(new Command.Toggle(2, 2));
    server.await(server.registry.createBoard("Blank", "Ada", 0));
    server.await(server.registry.copyBoard(fixture.openMainBoard(), null, "copy", "Ada", 0));
    server.await(server.registry.copyBoard(fixture.openMainBoard(), 1L, "branch", "Ada", 0));
    server.await(server.registry.renameBoard("copy", "kept"));
    long blank = server.registry.getBoardId("blank");
    server.await(server.registry.deleteBoard("blank"));
    server.await(server.registry.purgeBoard(blank));
    server.crashAndRestart();
    fixture.runForSeconds(1);
    assertThat(server.await(server.registry.listBoards(board -> true)).boards())
        .extracting(entry -> entry.name() + ":" + entry.population())
        .containsExactly("branch:1", "kept:2", "main:2");
    assertThat(server.executeSql("SELECT count(*) FROM boards")).isEqualTo(3);
    assertThat(server.executeSql("SELECT count(*) FROM pieces")).isEqualTo(3);
  }

  @Test
  void rejectsUnknownBoardName() {
    assertThrowsRefusal(ErrorCode.NO_BOARD, () -> server.registry.getBoardId("mian"))
        .hasMessageContaining("mian");
  }

  @Test
  void rejectsTakenNameIgnoringCase() {
    assertThrowsRefusal(
        ErrorCode.NAME_TAKEN, () -> server.await(server.registry.createBoard("MAIN", "Ada", 0)));
  }

  @Test
  void rejectsNameWithInvalidCharacters() {
    assertThrowsRefusal(
        ErrorCode.INVALID_VALUE,
        () -> server.await(server.registry.createBoard("../up", "Ada", 0)));
  }

  @Test
  void rejectsDeletionOfMainBoard() {
    assertThrowsRefusal(
        ErrorCode.INVALID_VALUE, () -> server.await(server.registry.deleteBoard("main")));
  }

  @Test
  void boardsShareOneMemoryBudget() {
    Command fill = new Command.Randomize(0.5, new Rect(0, 0, 4_000, 4_000), 1L);
    List<ServerMessage> replies = new ArrayList<>();
    for (String name : List.of("one", "two", "three")) {
      server.await(server.registry.createBoard(name, "Ada", 0));
      BoardActor board = server.await(server.registry.openBoard(server.registry.getBoardId(name)));
      fixture.subscribe(name, Role.HOST, Rect.EMPTY);
      board.submitCommand(
          new CommandRequest(
              BoardFixture.ADA,
              fixture.createAuthorization(BoardFixture.ADA),
              1,
              false,
              new Command.Configure(Geometry.UNBOUNDED, null, false),
              reply -> {}));
      board.submitCommand(
          new CommandRequest(
              BoardFixture.ADA,
              fixture.createAuthorization(BoardFixture.ADA),
              2,
              false,
              fill,
              replies::add));
      fixture.runForSeconds(1);
    }
    assertThat(replies.get(0)).isInstanceOf(ServerMessage.Ack.class);
    assertThat(replies.get(2))
        .isInstanceOfSatisfying(
            ServerMessage.ErrorMessage.class,
            failure -> assertThat(failure.code()).isEqualTo(ErrorCode.OVER_BUDGET));

    server.await(server.registry.deleteBoard("one"));
    server
        .await(server.registry.openBoard(server.registry.getBoardId("three")))
        .submitCommand(
            new CommandRequest(
                BoardFixture.ADA,
                fixture.createAuthorization(BoardFixture.ADA),
                3,
                false,
                fill,
                replies::add));
    fixture.runForSeconds(1);
    assertThat(replies.get(3)).isInstanceOf(ServerMessage.Ack.class);
  }

  @Test
  void closingBoardFailsPendingFutures() {
    fixture.server.await(fixture.server.registry.createBoard("closing", "Ada", 0));
    BoardActor board =
        fixture.server.await(
            fixture.server.registry.openBoard(fixture.server.registry.getBoardId("closing")));
    List<CompletableFuture<?>> pendingFutures =
        List.of(
            board.copySnapshot(null, null, LeasePriority.HIGH, () -> {}),
            board.submitCommand(
                BoardFixture.ADA,
                fixture.createAuthorization(BoardFixture.ADA),
                new Command.Clear()));

    board.close();
    fixture.runForSeconds(1);

    assertThat(pendingFutures).allMatch(CompletableFuture::isCompletedExceptionally);
  }
}
