package lifeboard.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import lifeboard.protocol.BoardPolicy;
import lifeboard.protocol.ClientMessage;
import lifeboard.protocol.Command;
import lifeboard.protocol.DeviceTokens;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.Permissions;
import lifeboard.protocol.Role;
import lifeboard.protocol.ServerMessage;
import lifeboard.protocol.ServerMessage.Players.AbsentPlayer;
import lifeboard.protocol.http.Invite;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class RoleOverrideTest extends SharedServerTestBase {
  private static final String TOKEN = "the-token-of-a-student";
  private static final byte[] DEVICE_SECRET = new byte[16];

  private Invite editorInvite;
  private JoinedPlayer host;

  @BeforeEach
  void joinAsHost() {
    editorInvite = createInvite(Role.EDITOR, "main");
    host = join("main", new ClientMessage.Hello(1, "Ada", null, getOwnerKey()));
  }

  @Test
  void promotionEndsWhenInviteIsRevoked() throws IOException {
    host.runCommand(new Command.Govern(null, null, null, BoardPolicy.GuestAccess.VIEWER));
    host.runCommand(new Command.Appoint(join("main", editorInvite.key(), TOKEN).id(), Role.HOST));
    assertThat(getRole(editorInvite.key(), TOKEN)).isEqualTo(Role.HOST);

    assertThat(requestStatus("DELETE /invites/" + editorInvite.id(), getOwnerKey())).isEqualTo(200);
    assertThat(getRole(null, TOKEN)).isEqualTo(Role.VIEWER);
    restartServer();
    assertThat(getRole(null, TOKEN)).isEqualTo(Role.VIEWER);
    assertThat(getRole(createInvite(Role.VIEWER, "main").key(), TOKEN)).isEqualTo(Role.VIEWER);
  }

  @Test
  void promotionOfGuestSurvivesRestart() throws IOException {
    host.runCommand(new Command.Govern(null, null, null, BoardPolicy.GuestAccess.VIEWER));
    host.runCommand(new Command.Appoint(join("main", null, TOKEN).id(), Role.EDITOR));
    restartServer();
    assertThat(getRole(null, TOKEN)).isEqualTo(Role.EDITOR);
  }

  @Test
  void demotionIsLiftedOnlyByNewerOrHigherInvite() throws IOException {
    String olderEditorKey = createInvite(Role.EDITOR, null).key();
    String olderHostKey = createInvite(Role.HOST, "main").key();
    host.runCommand(new Command.Govern(null, null, null, BoardPolicy.GuestAccess.EDITOR));
    host.runCommand(new Command.Appoint(join("main", editorInvite.key(), TOKEN).id(), Role.VIEWER));
    restartServer();

    assertThat(getRole(createInvite(Role.EDITOR, "main").key(), TOKEN)).isEqualTo(Role.EDITOR);
    assertThat(getRole(olderHostKey, TOKEN)).isEqualTo(Role.HOST);
    assertThat(getRole(createInvite(Role.VIEWER, "main").key(), TOKEN)).isEqualTo(Role.VIEWER);
    assertThat(getRole(olderEditorKey, TOKEN)).isEqualTo(Role.VIEWER);
    assertThat(getRole(editorInvite.key(), TOKEN)).isEqualTo(Role.VIEWER);
    assertThat(getRole(null, TOKEN)).isEqualTo(Role.VIEWER);
  }

  @Test
  void removalIsLiftedByNewerInvite() {
    host.runCommand(new Command.Remove(join("main", editorInvite.key(), TOKEN).id()));
    assertThat(getRole(createInvite(Role.VIEWER, "main").key(), TOKEN)).isEqualTo(Role.VIEWER);
    assertThat(joinExpectingError("main", editorInvite.key(), TOKEN)).isEqualTo(ErrorCode.REMOVED);
  }

  @Test
  void overrideAppliesToEveryTokenOfDevice() throws IOException {
    JoinedPlayer first = join("main", editorInvite.key(), DeviceTokens.createToken(DEVICE_SECRET));
    JoinedPlayer second = join("main", editorInvite.key(), DeviceTokens.createToken(DEVICE_SECRET));
    assertThat(second.id()).isNotEqualTo(first.id());
    first.runCommand(new Command.Toggle(1, 1));

    host.runCommand(new Command.Appoint(first.id(), Role.VIEWER));
    assertThat(second.client().nextMessage(Permissions.class).role()).isEqualTo(Role.VIEWER);
    restartServer();
    assertThat(getRole(editorInvite.key(), DeviceTokens.createToken(DEVICE_SECRET)))
        .isEqualTo(Role.VIEWER);
    assertThat(getRole(editorInvite.key(), TOKEN)).isEqualTo(Role.EDITOR);
  }

  @Test
  void departedPlayerCanBeRemoved() {
    JoinedPlayer student = join("main", editorInvite.key(), TOKEN);
    student.client().close();
    assertThat(waitForAbsent(host))
        .containsExactly(new AbsentPlayer(student.id(), "someone", Role.EDITOR));

    host.client().send(new ClientMessage.Request(1, new Command.Remove(student.id())));
    assertThat(waitForAbsent(host))
        .containsExactly(new AbsentPlayer(student.id(), "someone", null));
    assertThat(joinExpectingError("main", editorInvite.key(), TOKEN)).isEqualTo(ErrorCode.REMOVED);
  }

  @Test
  void removedPlayerCanBeReadmittedAfterRestart() throws IOException {
    host.runCommand(
        new Command.Remove(
            join("main", editorInvite.key(), DeviceTokens.createToken(DEVICE_SECRET)).id()));
    restartServer();
    host = join(getOwnerKey());
    AbsentPlayer removed = waitForAbsent(host).getFirst();
    assertThat(removed)
        .extracting(AbsentPlayer::name, AbsentPlayer::role)
        .containsExactly("someone", null);

    host.runCommand(new Command.Appoint(removed.id(), Role.EDITOR));
    assertThat(getRole(editorInvite.key(), DeviceTokens.createToken(DEVICE_SECRET)))
        .isEqualTo(Role.EDITOR);
  }

  @Test
  void appointedHostCannotRemoveDepartedHost() {
    JoinedPlayer student = join("main", editorInvite.key(), TOKEN);
    host.runCommand(new Command.Appoint(student.id(), Role.HOST));
    JoinedPlayer assistant =
        join("main", createInvite(Role.HOST, "main").key(), "the-token-of-an-assistant");
    assistant.client().close();
    waitForAbsent(student);
    assertThat(student.tryCommand(new Command.Remove(assistant.id())))
        .isEqualTo(ErrorCode.FORBIDDEN);
    assertThat(student.tryCommand(new Command.Remove(12345))).isEqualTo(ErrorCode.INVALID_VALUE);
  }

  @Test
  void revokedInviteIdIsNotReusedAfterRestart() throws IOException {
    assertThat(requestStatus("DELETE /invites/" + editorInvite.id(), getOwnerKey())).isEqualTo(200);
    restartServer();
    assertThat(createInvite(Role.EDITOR, "main").id()).isEqualTo(editorInvite.id() + 1);
  }

  private Role getRole(String key, String token) {
    return join("main", key, token).permissions().role();
  }

  private static List<AbsentPlayer> waitForAbsent(JoinedPlayer observer) {
    while (true) {
      List<AbsentPlayer> absent =
          observer.client().nextMessage(ServerMessage.Players.class).listAbsent();
      if (!absent.isEmpty()) {
        return absent;
      }
    }
  }
}
