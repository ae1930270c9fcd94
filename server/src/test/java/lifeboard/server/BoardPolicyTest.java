package lifeboard.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.util.stream.Stream;
import lifeboard.engine.pattern.Rle;
import lifeboard.protocol.BoardPolicy;
import lifeboard.protocol.ClientMessage;
import lifeboard.protocol.Command;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.Permissions;
import lifeboard.protocol.Role;
import lifeboard.protocol.http.CreateBoardResponse;
import lifeboard.protocol.json.MessageCodec;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class BoardPolicyTest extends SharedServerTestBase {
  private static final String TOKEN = "the-token-of-a-student";
  private static final Command TOGGLE = new Command.Toggle(1, 1);

  private String editorKey;
  private JoinedPlayer host;
  private JoinedPlayer student;

  @BeforeEach
  void joinPlayers() {
    editorKey = createInvite(Role.EDITOR, "main").key();
    host = join(getOwnerKey());
    student = join("main", editorKey, TOKEN);
  }

  @Test
  void roleOverrideAppliesImmediatelyAndAfterRestart() throws IOException {
    host.runCommand(new Command.Appoint(student.id(), Role.VIEWER));

    assertThat(student.client().nextMessage(Permissions.class).role()).isEqualTo(Role.VIEWER);
    assertThat(student.tryCommand(TOGGLE)).isEqualTo(ErrorCode.FORBIDDEN);
    restartServer();
    assertThat(join("main", editorKey, TOKEN).permissions().role()).isEqualTo(Role.VIEWER);
    assertThat(join(editorKey).permissions().role()).isEqualTo(Role.EDITOR);
  }

  @Test
  void removedPlayerIsDisconnectedAndCannotRejoin() {
    host.runCommand(new Command.Remove(student.id()));

    assertThat(student.client().nextErrorOrAck()).isEqualTo(ErrorCode.REMOVED);
    assertThat(joinExpectingError("main", editorKey, TOKEN)).isEqualTo(ErrorCode.REMOVED);
  }

  @Test
  void appointedHostCannotRemoveInvitedHost() {
    JoinedPlayer assistant = join(createInvite(Role.HOST, "main").key());
    host.runCommand(new Command.Appoint(student.id(), Role.HOST));

    student.runCommand(new Command.Clear());
    assertThat(student.tryCommand(new Command.Remove(host.id()))).isEqualTo(ErrorCode.FORBIDDEN);
    assertThat(student.tryCommand(new Command.Remove(assistant.id())))
        .isEqualTo(ErrorCode.FORBIDDEN);
    host.runCommand(new Command.Remove(assistant.id()));
  }

  @Test
  void lockAppliesOnlyToEditors() {
    host.runCommand(new Command.Govern(BoardPolicy.Lock.CLOCK, null, null, null));
    assertThat(student.client().nextMessage(Permissions.class).policy().lock())
        .isEqualTo(BoardPolicy.Lock.CLOCK);
    assertThat(student.tryCommand(new Command.Go())).isEqualTo(ErrorCode.LOCKED);
    student.runCommand(TOGGLE);

    host.runCommand(new Command.Govern(BoardPolicy.Lock.BOARD, null, null, null));
    assertThat(Stream.of(TOGGLE, new Command.Undo(), new Command.Reset()).map(student::tryCommand))
        .containsOnly(ErrorCode.LOCKED);
    assertThat(requestStatus("POST /boards/main.rle?x=5&y=5", editorKey)).isEqualTo(403);
    student.runCommand(new Command.Say("Why?"));
    host.runCommand(TOGGLE);
  }

  @Test
  void quotaCountsOnlyChangedCells() {
    host.runCommand(new Command.Govern(null, 2, null, null));
    assertThat(student.tryCommand(createPaste("3o!"))).isEqualTo(ErrorCode.OVER_ALLOWANCE);
    student.runCommand(createPaste("2o!"));
    student.runCommand(createPaste("2o!"));
    assertThat(student.tryCommand(TOGGLE)).isEqualTo(ErrorCode.OVER_ALLOWANCE);
  }

  @Test
  void rejoiningWithoutTokenDoesNotRefillQuota() {
    host.runCommand(new Command.Govern(null, 1, null, null));
    student.runCommand(TOGGLE);
    JoinedPlayer classmate = join("main", new ClientMessage.Hello(1, "classmate", null, editorKey));
    classmate.runCommand(TOGGLE);

    student.client().close();
    await()
        .until(() ->
            TestClient.httpRequest(server, "GET /boards", getOwnerKey(), "")
                .body()
                .contains("\"players\":2"));
    assertThat(join(editorKey).tryCommand(TOGGLE)).isEqualTo(ErrorCode.OVER_ALLOWANCE);
  }

  @Test
  void guestPolicyAppliesOnlyToItsBoard() {
    requestStatus("PUT /boards/private", getOwnerKey());
    host.runCommand(new Command.Govern(null, null, null, BoardPolicy.GuestAccess.EDITOR));
    JoinedPlayer guest = join(null);
    guest.runCommand(TOGGLE);
    assertThat(joinExpectingError("private", null, null)).isEqualTo(ErrorCode.NO_KEY);
    assertThat(TestClient.httpGet(server, "/boards").body())
        .contains("main")
        .doesNotContain("private");
  }

  @Test
  void disablingGuestAccessDisconnectsGuests() {
    host.runCommand(new Command.Govern(null, null, null, BoardPolicy.GuestAccess.EDITOR));
    JoinedPlayer guest = join(null);

    host.runCommand(new Command.Govern(null, null, null, BoardPolicy.GuestAccess.NONE));

    assertThat(guest.client().nextErrorOrAck()).isEqualTo(ErrorCode.NO_KEY);
  }

  @Test
  void editorWhoCopiesBoardIsHostOfCopyOnly() {
    student.runCommand(TOGGLE);
    host.runCommand(new Command.Govern(null, null, true, null));

    String key =
        MessageCodec.fromJson(
                TestClient.httpRequest(server, "PUT /boards/mine?from=main", editorKey, "").body(),
                CreateBoardResponse.class)
            .key();

    assertThat(TestClient.httpRequest(server, "GET /boards/mine.rle", key, "").body())
        .endsWith("o!\n");
    join("mine", key, null).runCommand(new Command.Clear());
    assertThat(joinExpectingError("main", key, null)).isEqualTo(ErrorCode.OTHER_BOARD);
    assertThat(requestStatus("PUT /boards/more", key)).isEqualTo(403);
    assertThat(requestStatus("PUT /boards/more?from=mine", editorKey)).isEqualTo(403);
    assertThat(requestStatus("PUT /boards/more", editorKey)).isEqualTo(200);
  }

  private static Command createPaste(String rle) {
    return new Command.Paste(5, 5, Rle.parse(rle).cells(), null);
  }
}
