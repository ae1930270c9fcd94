package lifeboard.server.board;

import static lifeboard.server.board.BoardFixture.assertThrowsRefusal;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lifeboard.engine.Cells;
import lifeboard.engine.Rect;
import lifeboard.protocol.Command;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.Limits;
import lifeboard.protocol.Player;
import lifeboard.protocol.Role;
import lifeboard.protocol.ServerMessage;
import lifeboard.server.SimulatedServer;
import lifeboard.server.auth.BoardAuthorization;
import lifeboard.server.auth.ClientPrincipal;
import lifeboard.server.auth.PlayerIdentity;
import lifeboard.server.storage.AccessRepository;
import org.junit.jupiter.api.Test;

class StorageQuotaTest {
  private static final Player EDITOR = new Player(201, "Eve", 2, Role.EDITOR);

  private BoardFixture fixture = new BoardFixture(256 << 20);
  private long lastId;

  @Test
  void thousandsOfResetsKeepEarlyHistory() {
    fixture.sendExpectingAck("main", new Command.Toggle(1, 1));
    for (int i = 0; i < 8_400; i++) {
      fixture.sendExpectingAck("main", new Command.Next(1L));
      fixture.sendExpectingAck("main", new Command.Reset());
    }
    fixture.runForSeconds(1);
    assertThat(fixture.copySnapshotAt(1L).pattern().cells()).isEqualTo(Cells.of(1, 1));
  }

  @Test
  void scatteredEditIsNotStoredAsSnapshot() {
    fixture.sendExpectingAck("main", new Command.Configure(2_000, 2_000, null, null, null));
    Cells.Builder scattered = new Cells.Builder();
    IntStream.range(0, 260).forEach(i -> scattered.add(i % 20 * 64L, i / 20 * 64L));
    Cells cells = scattered.build();
    long snapshotCount = fixture.server.executeSql("SELECT count(*) FROM snapshots WHERE of_edit");
    fixture.sendExpectingAck("main", new Command.Paste(cells, Command.Paste.Mode.ADD));
    fixture.sendExpectingAck("main", new Command.Undo());
    fixture.sendExpectingAck("main", new Command.Redo());
    fixture.server.crashAndRestart();
    assertThat(fixture.server.executeSql("SELECT count(*) FROM snapshots WHERE of_edit"))
        .isEqualTo(snapshotCount);
    assertThat(fixture.getCells()).isEqualTo(cells);
  }

  @Test
  void rejectsEditorBeforeHistoryIsTrimmed() {
    fixture.sendExpectingAck("main", new Command.Toggle(1, 1));
    AccessRepository.StoredInvite invite = createInvite(Role.EDITOR);
    BoardAuthorization flooder = createAuthorization(invite, "192.0.2.1", "main");
    Command fill = prepareLargeEdit("main");

    assertThat(repeatUntilRejected(flooder, fill)).isEqualTo(ErrorCode.OVER_ALLOWANCE);

    assertThat(fixture.copySnapshotAt(1L).pattern().cells()).isEqualTo(Cells.of(1, 1));
    assertThat(sendForErrorCode(flooder, new Command.Toggle(1, 1))).as("a small edit").isNull();
    assertThat(sendForErrorCode(createAuthorization(invite, "192.0.2.2", "main"), fill))
        .as("another address")
        .isNull();
    fixture.runForSeconds(3_600);
    assertThat(sendForErrorCode(flooder, fill)).as("an hour later").isNull();
  }

  @Test
  void forbiddenCommandsWriteNothing() {
    BoardAuthorization viewer = createAuthorization(createInvite(Role.VIEWER), "192.0.2.1", "main");
    fixture.openMainBoard();
    fixture.runForSeconds(1);
    long changeCount = fixture.server.executeSql("SELECT total_changes()");
    for (Command command :
        List.of(new Command.Toggle(1, 1), new Command.Clear(), new Command.Say("a"))) {
      assertThat(sendForErrorCode(viewer, command)).isEqualTo(ErrorCode.FORBIDDEN);
      lastId--;
      assertThat(sendForErrorCode(viewer, command)).as("its resend").isEqualTo(ErrorCode.FORBIDDEN);
    }
    assertThat(fixture.server.executeSql("SELECT total_changes()")).isEqualTo(changeCount);
  }

  @Test
  void boardQuotaOfInviteSurvivesRestartUntilBoardIsPurged() {
    SimulatedServer server = fixture.server;
    long invite = createInvite(Role.EDITOR).id();
    for (int i = 0; i < Limits.MAX_BOARDS_PER_INVITE; i++) {
      server.await(server.registry.createBoard("board-" + i, "Eve", invite));
    }
    long deletedId = server.registry.getBoardId("board-0");
    server.await(server.registry.deleteBoard("board-0"));
    server.crashAndRestart();

    assertThrowsRefusal(
        ErrorCode.TOO_LARGE,
        () -> server.await(server.registry.createBoard("extra", "Eve", invite)));
    server.await(server.registry.createBoard("other-link", "Ben", invite + 1));
    server.await(server.registry.purgeBoard(deletedId));
    assertThat(server.await(server.registry.createBoard("extra", "Eve", invite)))
        .isGreaterThan(deletedId);
  }

  @Test
  void boardsOfOneInviteGetOneTenthOfDiskLimit() {
    fixture = new BoardFixture(new SimulatedServer(256 << 20, 50 << 20));
    AccessRepository.StoredInvite invite = createInvite(Role.EDITOR);
    fixture.server.await(fixture.server.registry.createBoard("own", "Eve", invite.id()));
    Command fill = prepareLargeEdit("own");

    assertThat(repeatUntilRejected(createAuthorization(invite, "192.0.2.1", "own"), fill))
        .isEqualTo(ErrorCode.TOO_LARGE);

    assertThat(
            fixture.server.executeSql(
                "SELECT sum(length(cells)) + (SELECT sum(length(live)) FROM edit_records) FROM pieces"))
        .as("5 MB, and less than one more edit")
        .isBetween(5L << 20, 15L << 19);
    fixture.server.crashAndRestart();
    fixture.runForSeconds(1);
    assertThat(
            sendForErrorCode(
                createAuthorization(createInvite(Role.HOST, "own"), "192.0.2.2", "own"), fill))
        .as("by another link, after a restart")
        .isEqualTo(ErrorCode.TOO_LARGE);
  }

  @Test
  void editorsCannotReachDiskLimit() {
    fixture = new BoardFixture(new SimulatedServer(256 << 20, 20 << 20));
    BoardAuthorization editor = createAuthorization(createInvite(Role.EDITOR), "192.0.2.1", "main");
    assertThat(repeatUntilRejected(editor, prepareLargeEdit("main")))
        .isEqualTo(ErrorCode.TOO_LARGE);
    fixture.sendExpectingAck("main", new Command.Toggle(1, 1));
  }

  @Test
  void purgeAtDiskLimitLetsOtherBoardsContinue() {
    fixture = new BoardFixture(new SimulatedServer(256 << 20, 4 << 20));
    SimulatedServer server = fixture.server;
    fixture.openMainBoard();
    fixture.createBoard("large");
    Command fill = prepareLargeEdit("large");
    var blocked = fixture.sendAsync("large", fill);
    for (fixture.runForSeconds(1); blocked.isDone(); fixture.runForSeconds(1)) {
      blocked = fixture.sendAsync("large", fill);
    }
    assertThat(fixture.sendForErrorCode("main", new Command.Toggle(1, 1)))
        .isEqualTo(ErrorCode.STORAGE);

    long id = server.registry.getBoardId("large");
    server.await(server.registry.deleteBoard("large"));
    server.await(server.registry.purgeBoard(id));
    fixture.runForSeconds(1);

    fixture.sendExpectingAck("main", fill);
    server.crashAndRestart();
    fixture.runForSeconds(1);
    assertThat(server.executeSql("SELECT count(*) FROM snapshots WHERE board = " + id)).isZero();
    assertThat(
            server.executeSql(
                "SELECT count(*) FROM pieces WHERE snapshot NOT IN (SELECT id FROM snapshots)"))
        .isZero();
  }

  private Command prepareLargeEdit(String board) {
    fixture.sendExpectingAck(board, new Command.Configure(2_048, 2_048, null, null, null));
    return Command.Alter.random(new Rect(0, 0, 2_048, 2_048), 0.5);
  }

  private ErrorCode repeatUntilRejected(BoardAuthorization authorization, Command command) {
    return Stream.generate(() -> sendForErrorCode(authorization, command))
        .limit(500)
        .filter(Objects::nonNull)
        .findFirst()
        .orElseThrow();
  }

  private AccessRepository.StoredInvite createInvite(Role role) {
    return fixture.server.await(
        fixture
            .server
            .authService
            .getInviteService()
            .createInvite(ClientPrincipal.ofOwner("here"), null, role, ""));
  }

  private AccessRepository.StoredInvite createInvite(Role role, String board) {
    return fixture.server.await(
        fixture
            .server
            .authService
            .getInviteService()
            .createInvite(
                ClientPrincipal.ofOwner("here"),
                fixture.server.registry.getBoardId(board),
                role,
                ""));
  }

  private BoardAuthorization createAuthorization(
      AccessRepository.StoredInvite invite, String address, String board) {
    return fixture.server.authService.createAuthorization(
        new ClientPrincipal(invite, address),
        fixture.server.registry.getBoardId(board),
        new PlayerIdentity(EDITOR.id(), EDITOR.id(), EDITOR.name()));
  }

  /** Returns null if the command is acknowledged. */
  private ErrorCode sendForErrorCode(BoardAuthorization authorization, Command command) {
    CompletableFuture<ServerMessage> answer = new CompletableFuture<>();
    fixture
        .server
        .await(fixture.server.registry.openBoard(authorization.getBoardId()))
        .submitCommand(
            new CommandRequest(EDITOR, authorization, ++lastId, true, command, answer::complete));
    return fixture.server.await(answer) instanceof ServerMessage.ErrorMessage error
        ? error.code()
        : null;
  }
}
