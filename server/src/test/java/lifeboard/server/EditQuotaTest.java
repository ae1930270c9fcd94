package lifeboard.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.util.Arrays;
import lifeboard.engine.Rect;
import lifeboard.protocol.ClientMessage;
import lifeboard.protocol.Command;
import lifeboard.protocol.DeviceTokens;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.Role;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** All connections come from one address, with one invite. */
class EditQuotaTest extends SharedServerTestBase {
  private static final Command TOGGLE = new Command.Toggle(1, 1);

  private String editorKey;

  @BeforeEach
  void allowOneCellPerMinute() {
    editorKey = createInvite(Role.EDITOR, "main").key();
    join(getOwnerKey()).runCommand(new Command.Govern(null, 1, null, null));
  }

  @Test
  void connectionsOfOneDeviceShareQuota() {
    JoinedPlayer first = joinAs("Ben", createToken(1));
    JoinedPlayer second = joinAs("Other name", createToken(1));
    first.runCommand(TOGGLE);
    assertThat(second.tryCommand(TOGGLE)).isEqualTo(ErrorCode.OVER_ALLOWANCE);
  }

  @Test
  void clearOfAllLiveCellsIsCharged() {
    JoinedPlayer editor = joinAs("Ben", createToken(1));
    editor.runCommand(TOGGLE);
    assertThat(editor.tryCommand(Command.Alter.of(new Rect(0, 0, 9, 9), Command.Alter.Op.CLEAR)))
        .isEqualTo(ErrorCode.OVER_ALLOWANCE);
  }

  @Test
  void connectionsWithoutDeviceShareQuotaByName() {
    JoinedPlayer first = joinAs("Ben", "the-first-token-of-ben");
    JoinedPlayer second = joinAs("ben\u200B", "the-second-token-of-ben");
    first.runCommand(TOGGLE);
    assertThat(second.tryCommand(TOGGLE)).isEqualTo(ErrorCode.OVER_ALLOWANCE);
    assertThat(joinAs("Cy", null).tryCommand(TOGGLE)).isNull();
  }

  @Test
  void changingNameDoesNotRefillQuota() {
    joinAs("Ben", "the-first-token-of-ben").runCommand(TOGGLE);
    assertThat(joinAs("Cy", "the-first-token-of-ben").tryCommand(TOGGLE))
        .isEqualTo(ErrorCode.OVER_ALLOWANCE);
  }

  @Test
  void classmateWithSameNameIsNotCharged() {
    joinAs("Alex", createToken(1)).runCommand(TOGGLE);
    assertThat(joinAs("Alex", createToken(2)).tryCommand(TOGGLE)).isNull();
  }

  @Test
  void classmateDoesNotInheritFromDepartedEditor() {
    spendAndLeave("Ben", 1, 1);
    assertThat(joinAs("Cy", createToken(2)).tryCommand(TOGGLE)).isNull();
    assertThat(joinAs("Ben", createToken(3)).tryCommand(TOGGLE))
        .isEqualTo(ErrorCode.OVER_ALLOWANCE);
  }

  @Test
  void repeatedlyChangingIdentityStopsRefillingWithoutChargingConnectedClassmate() {
    JoinedPlayer classmate = joinAs("Cy", createToken(100));
    for (int index = 0; index < 8; index++) {
      spendAndLeave("Ben " + index, index, 2);
    }
    assertThat(joinAs("Ben again", createToken(8)).tryCommand(TOGGLE))
        .isEqualTo(ErrorCode.OVER_ALLOWANCE);
    assertThat(classmate.tryCommand(TOGGLE)).isNull();
  }

  @Test
  void redoIsChargedAndUndoIsNot() {
    JoinedPlayer editor = joinAs("Ben", createToken(1));
    editor.runCommand(TOGGLE);
    editor.runCommand(new Command.Undo());
    assertThat(editor.tryCommand(new Command.Redo())).isEqualTo(ErrorCode.OVER_ALLOWANCE);
  }

  private void spendAndLeave(String name, int deviceIndex, int remainingPlayerCount) {
    JoinedPlayer editor = joinAs(name, createToken(deviceIndex));
    editor.runCommand(TOGGLE);
    editor.client().close();
    await()
        .until(() ->
            TestClient.httpRequest(server, "GET /boards", getOwnerKey(), "")
                .body()
                .contains("\"players\":" + remainingPlayerCount));
  }

  private JoinedPlayer joinAs(String name, String token) {
    return join("main", new ClientMessage.Hello(1, name, token, editorKey));
  }

  private static String createToken(int deviceIndex) {
    byte[] secret = new byte[16];
    Arrays.fill(secret, (byte) deviceIndex);
    return DeviceTokens.createToken(secret);
  }
}
