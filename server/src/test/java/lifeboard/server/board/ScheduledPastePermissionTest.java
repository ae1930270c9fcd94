package lifeboard.server.board;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.CompletableFuture;
import lifeboard.engine.Cells;
import lifeboard.engine.Rect;
import lifeboard.protocol.BoardPolicy.GuestAccess;
import lifeboard.protocol.BoardPolicy.Lock;
import lifeboard.protocol.Command;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.Player;
import lifeboard.protocol.Role;
import lifeboard.protocol.ServerMessage;
import lifeboard.server.auth.BoardAuthorization;
import lifeboard.server.auth.ClientPrincipal;
import lifeboard.server.auth.PlayerIdentity;
import lifeboard.server.storage.StoredPaste;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ScheduledPastePermissionTest {
  private static final Player EDITOR = new Player(7, "Cy", 2, Role.EDITOR);
  private static final Cells BLOCK = Cells.createFilled(new Rect(3, 3, 2, 2));
  private static final Command.Paste PASTE =
      new Command.Paste(BLOCK, Command.Paste.Mode.ADD).withGeneration(10);

  private final BoardFixture fixture = new BoardFixture();
  private long lastId;

  @BeforeEach
  void admitGuestsAsEditors() {
    fixture.send(new Command.Govern(null, null, null, GuestAccess.EDITOR));
  }

  @Test
  void lockRefusesScheduling() {
    lockBoard();

    assertRefused(sendAsEditor(PASTE), ErrorCode.LOCKED);
  }

  @Test
  void laterLockRefusesPasteAtItsGeneration() {
    var paste = sendAsEditor(PASTE);
    lockBoard();

    fixture.send(new Command.Next(20L));

    assertRefused(paste, ErrorCode.LOCKED);
  }

  @Test
  void lockAppliesToRestoredPaste() {
    var _ = sendAsEditor(PASTE);
    fixture.server.crashAndRestart();
    lockBoard();

    fixture.send(new Command.Next(20L));

    assertThat(fixture.getCells()).isEqualTo(Cells.EMPTY);
  }

  @Test
  void restoredPasteOfEditorIsApplied() {
    var _ = sendAsEditor(PASTE);
    fixture.server.crashAndRestart();

    fixture.send(new Command.Next(20L));

    assertThat(fixture.getCells()).isEqualTo(BLOCK);
  }

  @Test
  void revokedInviteIsNotRestored() {
    var author = new StoredPaste.Author(7, 7, 99L, "Cy", 2);

    assertThat(
            fixture
                .server
                .authService
                .restoreAuthorization(getBoardId(), author)
                .hasRole(Role.VIEWER))
        .isFalse();
  }

  @Test
  void quotaRefusesScheduling() {
    setQuota(3);

    assertRefused(sendAsEditor(PASTE), ErrorCode.OVER_ALLOWANCE);
  }

  @Test
  void quotaIsChargedOnlyOnce() {
    setQuota(4);
    var _ = sendAsEditor(PASTE);

    fixture.send(new Command.Next(20L));

    assertThat(fixture.getCells()).isEqualTo(BLOCK);
  }

  @Test
  void quotaSpentMeanwhileRefusesPaste() {
    setQuota(4);
    var paste = sendAsEditor(PASTE);
    var _ = sendAsEditor(new Command.Toggle(20, 20));

    fixture.send(new Command.Next(20L));

    assertRefused(paste, ErrorCode.OVER_ALLOWANCE);
  }

  @Test
  void demotionRefusesPasteAtOnce() {
    var _ = createEditorAuthorization().registerPlayer(() -> {});
    var paste = sendAsEditor(PASTE);

    fixture.send(new Command.Appoint(EDITOR.id(), Role.VIEWER));

    assertRefused(paste, ErrorCode.FORBIDDEN);
  }

  @Test
  void editorCannotCancelPasteOfAnotherPlayer() {
    var _ = fixture.sendAsync(PASTE);

    assertRefused(sendAsEditor(createCancel()), ErrorCode.FORBIDDEN);
  }

  @Test
  void hostCancelsPasteOfAnotherPlayer() {
    var paste = sendAsEditor(PASTE);

    fixture.send(createCancel());

    assertRefused(paste, ErrorCode.MOVED_ON);
  }

  @Test
  void editorCancelsOwnPasteUnderLock() {
    var paste = sendAsEditor(PASTE);
    lockBoard();

    var _ = sendAsEditor(createCancel());

    assertRefused(paste, ErrorCode.MOVED_ON);
  }

  @Test
  void lockRefusesRelease() {
    var _ = fixture.sendAsync(PASTE.withHold());
    lockBoard();

    assertRefused(sendAsEditor(new Command.Release()), ErrorCode.LOCKED);
  }

  private void lockBoard() {
    fixture.send(new Command.Govern(Lock.BOARD, null, null, null));
  }

  private void setQuota(int cellsPerMinute) {
    fixture.send(new Command.Govern(null, cellsPerMinute, null, null));
  }

  private Command.Cancel createCancel() {
    return new Command.Cancel(
        fixture
            .subscribe(Rect.EMPTY)
            .getMessages(ServerMessage.Scheduled.class)
            .getLast()
            .edits()
            .getFirst()
            .id());
  }

  private long getBoardId() {
    return fixture.server.registry.getBoardId("main");
  }

  private BoardAuthorization createEditorAuthorization() {
    return fixture.server.authService.createAuthorization(
        new ClientPrincipal(null, "here"),
        getBoardId(),
        new PlayerIdentity(EDITOR.id(), EDITOR.id(), EDITOR.name()));
  }

  /** Returns once the server has processed {@code command}. */
  private CompletableFuture<ServerMessage> sendAsEditor(Command command) {
    CompletableFuture<ServerMessage> reply = new CompletableFuture<>();
    fixture
        .openMainBoard()
        .submitCommand(
            new CommandRequest(
                EDITOR, createEditorAuthorization(), ++lastId, true, command, reply::complete));
    fixture.runForSeconds(0.5);
    return reply;
  }

  private void assertRefused(CompletableFuture<ServerMessage> reply, ErrorCode expected) {
    assertThat(fixture.server.await(reply))
        .isInstanceOfSatisfying(
            ServerMessage.ErrorMessage.class,
            error -> assertThat(error.code()).isEqualTo(expected));
    assertThat(fixture.getCells()).isEqualTo(Cells.EMPTY);
  }
}
