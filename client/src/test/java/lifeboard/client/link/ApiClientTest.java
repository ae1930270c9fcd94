package lifeboard.client.link;

import static java.nio.charset.StandardCharsets.UTF_8;
import static lifeboard.client.link.RefusalAssertions.assertRefused;
import static lifeboard.client.link.RefusalAssertions.assertThrowsRefusal;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Writer;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import lifeboard.engine.Cells;
import lifeboard.engine.pattern.Pattern;
import lifeboard.protocol.ClientMessage;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.Limits;
import lifeboard.protocol.Role;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs the client against a mock server that sends one fixed response. */
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ApiClientTest {
  private final List<String> requestLines = new CopyOnWriteArrayList<>();
  private ServerSocket listener;
  private BoardAddress address;

  @BeforeEach
  void openListener() throws IOException {
    listener = new ServerSocket(0, 50, InetAddress.getLoopbackAddress());
    address = BoardAddress.ofLocalhost(listener.getLocalPort());
  }

  @AfterEach
  void closeListener() throws IOException {
    listener.close();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"", "ok\n", "{}", "[]", "null", "<html>Hi</html>", "3o!", "{\"type\":\"pong\"}"})
  void rejectsAnotherServersStatus200(String body) {
    respondWith(formatResponse("200 OK", body), true);
    BoardsApi boards = new BoardsApi(address, "Ada");
    InvitesApi invites = new InvitesApi(address);
    List.of(
            boards.listBoards(),
            boards.createBoard("a"),
            boards.copyBoard("a", null, "b"),
            boards.renameBoard("a", "b"),
            boards.deleteBoard("a"),
            boards.downloadPattern("a", null, null),
            boards.loadPattern("a", Pattern.of(Cells.of(0, 0))),
            invites.listInvites(),
            invites.createBoardInvite(Role.EDITOR, ""),
            invites.revokeInvite(1),
            invites.setSharing(true))
        .forEach(request -> assertRefused(request, ErrorCode.DISCONNECTED));
    assertThrowsRefusal(() -> BotLink.join(address, "Ada"), ErrorCode.DISCONNECTED);
    assertThat(ServerProbe.isServerRunning(address)).isFalse();
    assertThat(requestLines).noneMatch(line -> line.startsWith("DELETE"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "HTTP/1.1 401 Unauthorized\r\nContent-Length: 0\r\n\r\n",
        "HTTP/1.1 204 No Content\r\n\r\n",
        "HTTP/1.1 100 Continue\r\n\r\n",
        "SSH-2.0-OpenSSH\r\n",
        "HTTP/1.1 200 OK\r\nContent-Length: 99\r\n\r\nx = 1, y = 1, rule = B3/S23\no!",
        "HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n1e\r\nx = 1, y = 1, rule = B3/S23\no!\r\n"
      })
  void rejectsAForeignOrTruncatedResponse(String response) {
    respondWith(response, true);
    assertRefused(
        new BoardsApi(address, "Ada").downloadPattern("a", null, null), ErrorCode.DISCONNECTED);
  }

  @Test
  void rejectsAnUnexpectedResponseAfterAValidListing() {
    respondWith(formatResponse("200 OK", "{\"boards\":[]}"), true);
    assertRefused(new BoardsApi(address, "Ada").deleteBoard("a"), ErrorCode.DISCONNECTED);
  }

  @Test
  void reportsARefusalThatInterruptsAnUpload() {
    respondWith(formatResponse("413 Too Large\r\nLifeboard-Code: too_large", "Too large"), false);
    ApiClient http =
        new ApiClient(address, new ClientMessage.Hello(Limits.PROTOCOL_VERSION, "Ada"));
    ApiClient.BodyWriter endlessBody =
        body -> {
          while (true) {
            body.write(new byte[64 << 10]);
          }
        };
    for (int attempt = 0; attempt < 20; attempt++) {
      assertRefused(
          http.sendRequest("PUT", "/boards/a.rle", endlessBody, _ -> 0), ErrorCode.TOO_LARGE);
    }
  }

  @Test
  void probeFindsAServerThatRefusesIt() {
    respondWith(formatResponse("503 Unavailable\r\nLifeboard-Code: storage", "Disk full"), true);
    assertThat(ServerProbe.isServerRunning(address)).isTrue();
  }

  private static String formatResponse(String status, String body) {
    return "HTTP/1.1 %s\r\nContent-Type: text/plain\r\nConnection: close\r\nContent-Length: %d\r\n\r\n%s"
        .formatted(status, body.length(), body);
  }

  /**
   * Serves {@code response} to every request. Unless {@code readsBody}, the close resets the
   * connection.
   */
  private void respondWith(String response, boolean readsBody) {
    Thread.startVirtualThread(() -> {
      while (!listener.isClosed()) {
        try (Socket socket = listener.accept()) {
          var request = new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8));
          request.lines().takeWhile(line -> !line.isEmpty()).forEach(requestLines::add);
          socket.getOutputStream().write(response.getBytes(UTF_8));
          socket.shutdownOutput();
          if (readsBody) {
            request.transferTo(Writer.nullWriter());
          }
        } catch (IOException _) {
          // The client or the test has closed the socket.
        }
      }
    });
  }
}
