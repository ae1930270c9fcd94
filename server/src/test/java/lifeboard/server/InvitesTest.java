package lifeboard.server;

import static org.assertj.core.api.Assertions.assertThat;

import io.nayuki.qrcodegen.QrCode;
import java.io.IOException;
import java.sql.SQLException;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import lifeboard.engine.Rect;
import lifeboard.protocol.BoardPolicy;
import lifeboard.protocol.ClientMessage;
import lifeboard.protocol.Command;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.InviteKeys;
import lifeboard.protocol.Role;
import lifeboard.protocol.ServerMessage;
import lifeboard.protocol.http.BoardListResponse;
import lifeboard.protocol.http.Invite;
import lifeboard.protocol.http.InviteListResponse;
import lifeboard.protocol.json.MessageCodec;
import lifeboard.server.auth.ClientPrincipal;
import org.junit.jupiter.api.Test;

class InvitesTest extends SharedServerTestBase {
  @Test
  void linkUsesPublicUrl() {
    Invite invite = createInvite(Role.EDITOR, "main");

    assertThat(invite.link()).isEqualTo("http://life.example/b/main#" + invite.key());
  }

  @Test
  void servesQrCodeOfLink() {
    Invite invite = createInvite(Role.EDITOR, "main");
    QrCode expected = QrCode.encodeText(invite.link(), QrCode.Ecc.MEDIUM);

    List<String> rows =
        TestClient.httpRequest(server, "GET /invites/" + invite.id() + "/qr", getOwnerKey(), "")
            .body()
            .lines()
            .toList();

    assertThat(rows).hasSize(expected.size);
    for (int y = 0; y < expected.size; y++) {
      for (int x = 0; x < expected.size; x++) {
        assertThat(rows.get(y).charAt(x)).isEqualTo(expected.getModule(x, y) ? '1' : '0');
      }
    }
  }

  @Test
  void refusesQrCodeUnlessHostManagesInvite() {
    requestStatus("PUT /boards/class", getOwnerKey());
    String request = "GET /invites/" + createInvite(Role.HOST, "main").id() + "/qr";

    assertThat(requestStatus(request, createInvite(Role.HOST, "main").key())).isEqualTo(200);
    assertThat(requestStatus(request, createInvite(Role.EDITOR, "main").key())).isEqualTo(403);
    assertThat(requestStatus(request, createInvite(Role.HOST, "class").key())).isEqualTo(403);
    assertThat(requestStatus(request, null)).isEqualTo(401);
  }

  @Test
  void inviteSurvivesRestart() throws IOException {
    Invite invite = createInvite(Role.EDITOR, "main");

    restartServer();

    assertThat(listInvites(getOwnerKey())).hasSize(4).contains(invite);
    assertThat(join(invite.key()).permissions().role()).isEqualTo(Role.EDITOR);
  }

  @Test
  void normalizesTypedKey() {
    assertThat(
            join(createInvite(Role.VIEWER, null)
                    .key()
                    .toLowerCase(Locale.ROOT)
                    .replace('-', ' ')
                    .replace('0', 'o')
                    .replace('1', 'l'))
                .permissions()
                .role())
        .isEqualTo(Role.VIEWER);
    assertThat(InviteKeys.tryParse(" o1il–abcd efgh ")).isEqualTo("0111-ABCD-EFGH");
    assertThat(InviteKeys.tryParse("ABCD-EFGH-JKM")).isNull();
  }

  @Test
  void distinguishesWrongKeyFromKeyForOtherBoard() {
    requestStatus("PUT /boards/class", getOwnerKey());
    String key = createInvite(Role.HOST, "class").key();

    assertThat(joinExpectingError("main", "AAAA-AAAA-AAAA", null)).isEqualTo(ErrorCode.WRONG_KEY);
    assertThat(requestStatus("GET /boards", "nonsense")).isEqualTo(401);
    assertThat(joinExpectingError("main", key, null)).isEqualTo(ErrorCode.OTHER_BOARD);
    assertThat(joinExpectingError("none", key, null)).isEqualTo(ErrorCode.OTHER_BOARD);
    assertThat(joinExpectingError("none", getOwnerKey(), null)).isEqualTo(ErrorCode.NO_BOARD);
  }

  @Test
  void boardInviteListsOnlyItsOwnBoardAndInvites() {
    requestStatus("PUT /boards/class", getOwnerKey());
    String key = createInvite(Role.HOST, "class").key();

    assertThat(listBoardNames(key)).containsExactly("class");
    assertThat(listInvites(key)).extracting(Invite::key).containsExactly(key);
  }

  @Test
  void delaysAuthenticationOnlyForWrongKey() throws SQLException {
    try (SimulatedServer simulated = new SimulatedServer(1 << 24)) {
      CompletableFuture<ClientPrincipal> wrongKeyResult =
          simulated.authService.authenticate("AAAA-AAAA-AAAA", "here");
      simulated.scheduler.runForSeconds(0.9);
      assertThat(wrongKeyResult).isNotDone();
      assertThat(
              simulated.authService.authenticate(
                  simulated.authService.getInviteService().getOwnerKey(), "here"))
          .isCompleted();
      simulated.scheduler.runForSeconds(0.2);
      assertThat(wrongKeyResult).isCompletedExceptionally();
    }
  }

  @Test
  void revocationDisconnectsOnlyUsersOfThatInvite() throws IOException {
    Invite revoked = createInvite(Role.EDITOR, null);
    JoinedPlayer revokedPlayer = join(revoked.key());
    JoinedPlayer otherPlayer = join(createInvite(Role.EDITOR, null).key());

    assertThat(requestStatus("DELETE /invites/" + revoked.id(), getOwnerKey())).isEqualTo(200);

    assertThat(revokedPlayer.client().nextErrorOrAck()).isEqualTo(ErrorCode.WRONG_KEY);
    otherPlayer.runCommand(new Command.Toggle(1, 1));
    restartServer();
    assertThat(joinExpectingError("main", revoked.key(), null)).isEqualTo(ErrorCode.WRONG_KEY);
  }

  @Test
  void hostCannotRevokeOwnInvite() {
    Invite own = createInvite(Role.HOST, null);
    assertThat(requestStatus("DELETE /invites/" + own.id(), own.key())).isEqualTo(403);
  }

  @Test
  void inviteIsBoundToBoardRatherThanName() throws IOException {
    requestStatus("PUT /boards/class", getOwnerKey());
    String key = createInvite(Role.EDITOR, "class").key();
    requestStatus("POST /boards/class/rename?to=year-9", getOwnerKey());
    requestStatus("PUT /boards/class", getOwnerKey());
    assertThat(listBoardNames(key)).containsExactly("year-9");

    requestStatus("DELETE /boards/class", getOwnerKey());
    requestStatus("DELETE /boards/year-9", getOwnerKey());
    restartServer();
    requestStatus("PUT /boards/year-9", getOwnerKey());

    assertThat(joinExpectingError("year-9", key, null)).isEqualTo(ErrorCode.OTHER_BOARD);
    assertThat(requestStatus("DELETE /trash/2", getOwnerKey())).isEqualTo(200);
    assertThat(joinExpectingError("year-9", key, null)).isEqualTo(ErrorCode.WRONG_KEY);
  }

  @Test
  void serverGuestPolicyAdmitsKeylessViewer() throws IOException {
    server.close();
    server =
        Server.start(
            new ServerOptions(
                "127.0.0.1",
                0,
                dataDirectory,
                createOptions().deployment(),
                BoardPolicy.GuestAccess.VIEWER,
                null,
                null));

    assertThat(join(null).tryCommand(new Command.Toggle(1, 1))).isEqualTo(ErrorCode.FORBIDDEN);
    assertThat(requestStatus("GET /boards/main.rle", null)).isEqualTo(200);
    assertThat(requestStatus("GET /metrics", null)).isEqualTo(401);
    assertThat(requestStatus("GET /invites", null)).isEqualTo(403);
  }

  @Test
  void metricsReflectServerActivity() {
    JoinedPlayer host = join(getOwnerKey());
    host.runCommand(new Command.Next(3L));
    host.client().send(new ClientMessage.View(new Rect(0, 0, 9, 9), 0, 0));
    host.client().nextMessage(ServerMessage.Diff.class);
    host.tryCommand(new Command.Toggle(-1, 0));

    assertThat(TestClient.httpRequest(server, "GET /metrics", getOwnerKey(), "").body())
        .contains(
            "lifeboard_players{board=\"main\"} 1.0",
            "lifeboard_tick_rate{board=\"main\"} 0.0",
            "lifeboard_refusals_total{code=\"off_board\"} 1.0",
            "lifeboard_frames_skipped_total 0.0")
        .containsPattern("lifeboard_step_seconds_count [1-9]")
        .containsPattern("lifeboard_commit_seconds_count [1-9]")
        .containsPattern("lifeboard_frames_sent_total [1-9]");
  }

  private List<Invite> listInvites(String key) {
    return MessageCodec.fromJson(
            TestClient.httpRequest(server, "GET /invites", key, "").body(),
            InviteListResponse.class)
        .invites();
  }

  private List<String> listBoardNames(String key) {
    return MessageCodec.fromJson(
            TestClient.httpRequest(server, "GET /boards", key, "").body(), BoardListResponse.class)
        .boards()
        .stream()
        .map(BoardListResponse.Entry::name)
        .toList();
  }
}
