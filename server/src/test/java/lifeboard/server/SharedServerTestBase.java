package lifeboard.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import lifeboard.protocol.ClientMessage;
import lifeboard.protocol.Command;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.Permissions;
import lifeboard.protocol.Player;
import lifeboard.protocol.Role;
import lifeboard.protocol.ServerMessage;
import lifeboard.protocol.http.Invite;
import lifeboard.protocol.json.MessageCodec;

/** Starts a real server that requires keys for each test, and has helpers to invite and join. */
abstract class SharedServerTestBase extends ServerTestBase {
  @Override
  ServerOptions createOptions() {
    return createSharedOptions(dataDirectory);
  }

  String getOwnerKey() {
    return server.getOwnerAddress().replaceFirst(".*#", "");
  }

  /** {@code board} is null for a server-wide invite. */
  Invite createInvite(Role role, String board) {
    return MessageCodec.fromJson(
        TestClient.httpRequest(
                server,
                "POST /invites?role="
                    + role.getWireName()
                    + (board == null ? "" : "&board=" + board),
                getOwnerKey(),
                "")
            .body(),
        Invite.class);
  }

  int requestStatus(String request, String key) {
    String body = request.contains(".rle") && !request.startsWith("GET") ? "o!" : "";
    return TestClient.httpRequest(server, request, key, body).statusCode();
  }

  JoinedPlayer join(String board, String key, String token) {
    return join(board, new ClientMessage.Hello(1, "someone", token, key));
  }

  JoinedPlayer join(String board, ClientMessage.Hello hello) {
    TestClient client = new TestClient(server, board);
    client.send(hello);
    Player player = client.nextMessage(ServerMessage.Welcome.class).you();
    return new JoinedPlayer(client, player.id(), client.nextMessage(Permissions.class));
  }

  JoinedPlayer join(String key) {
    return join("main", key, null);
  }

  ErrorCode joinExpectingError(String board, String key, String token) {
    TestClient client = new TestClient(server, board);
    ErrorCode code = ((ServerMessage.ErrorMessage) client.sendHello(key, token)).code();
    assertThat(client.closeStatus.join()).isEqualTo(1008);
    return code;
  }

  void restartServer() throws IOException {
    server.close();
    startServer();
  }

  record JoinedPlayer(TestClient client, long id, Permissions permissions) {
    ErrorCode tryCommand(Command command) {
      return client.tryCommand(command);
    }

    void runCommand(Command command) {
      assertThat(tryCommand(command)).isNull();
    }
  }
}
