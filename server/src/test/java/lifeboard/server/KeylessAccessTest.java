package lifeboard.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import lifeboard.protocol.ClientMessage;
import lifeboard.protocol.Role;
import lifeboard.protocol.http.Invite;
import lifeboard.protocol.http.InviteListResponse;
import lifeboard.protocol.json.MessageCodec;
import lifeboard.server.storage.DataDirectory;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each test restarts the server as loopback-only, on a data directory that has invites. */
class KeylessAccessTest extends SharedServerTestBase {
  private static final int NOBODY_UID = 65_534;

  private Invite storedInvite;

  @BeforeEach
  void createInviteAndBoard() {
    storedInvite = createInvite(Role.HOST, null);
    TestClient.httpRequest(server, "PUT /boards/other", getOwnerKey(), "");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void returnsNoKeyToKeylessRequest(boolean isWindow) throws IOException {
    restartLocally("127.0.0.1", isWindow);
    for (String key : new String[] {null, "", "AAAA-AAAA-AAAA"}) {
      for (String request : List.of("GET /invites", "POST /invites", "POST /invites?board=main")) {
        assertThat(TestClient.httpRequest(server, request, key, "").body())
            .as("%s with key %s", request, key)
            .doesNotContainPattern("\\w{4}-\\w{4}-\\w{4}");
      }
      assertThat(requestStatus("GET /invites/" + storedInvite.id() + "/qr", key)).isEqualTo(401);
    }
  }

  @Test
  void windowServerReturnsKeysForKeyInAddressFile() throws IOException {
    restartLocally("127.0.0.1", true);
    String key = DataDirectory.readServerAddress(dataDirectory).replaceFirst(".*#", "");

    assertThat(
            MessageCodec.fromJson(
                    TestClient.httpRequest(server, "GET /invites", key, "").body(),
                    InviteListResponse.class)
                .invites())
        .extracting(Invite::key)
        .contains(storedInvite.key());
    assertThat(TestClient.httpRequest(server, "POST /invites", key, "").statusCode())
        .isEqualTo(200);
  }

  @ParameterizedTest
  @EnabledOnOs(OS.LINUX)
  @CsvSource({"127.0.0.1, false", "127.0.0.1, true", "::1, false"})
  void admitsOnlyOwnersAccount(String listen, boolean isWindow) throws Exception {
    restartLocally(listen, isWindow);
    String delete = "DELETE /boards/other HTTP/1.1\r\nHost: localhost\r\n";
    String bearer = "Authorization: Bearer " + storedInvite.key() + "\r\n";

    assertThat(sendAs(NOBODY_UID, listen, delete + "\r\n")).startsWith("HTTP/1.1 401");
    assertThat(sendAs(NOBODY_UID, listen, delete + bearer + "\r\n")).startsWith("HTTP/1.1 401");
    assertThat(sendAs(NOBODY_UID, listen, "GET /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n"))
        .startsWith("HTTP/1.1 200");
    assertThat(sendAs(0, listen, delete + "\r\n")).startsWith("HTTP/1.1 200");
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void rejectsHelloFromAnotherAccount() throws Exception {
    restartLocally("127.0.0.1", false);
    String hello = MessageCodec.encode(new ClientMessage.Hello(1, "Ben"));
    // A text frame with a mask of zeros follows the handshake's response.
    String script =
        "cat >&3; while read -r line <&3 && [ ${#line} -gt 1 ]; do :; done; printf '\\x81\\x%x\\0\\0\\0\\0%s' >&3; timeout 5 cat <&3"
            .formatted(0x80 | hello.length(), hello);

    assertThat(runAs(NOBODY_UID, "127.0.0.1", script, RawSocket.formatUpgrade()))
        .contains("\"code\":\"no_key\"")
        .doesNotContain("welcome");
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void windowServerAdmitsOwnerKeyFromAnyAccount() throws Exception {
    restartLocally("127.0.0.1", true);
    String request =
        "GET /boards HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer "
            + getOwnerKey()
            + "\r\n\r\n";

    assertThat(sendAs(NOBODY_UID, "127.0.0.1", request)).startsWith("HTTP/1.1 200");
  }

  private void restartLocally(String listen, boolean isWindow) throws IOException {
    server.close();
    server =
        Server.start(
            new ServerOptions(
                listen,
                0,
                dataDirectory,
                isWindow ? ServerOptions.Deployment.WINDOW : ServerOptions.Deployment.STANDALONE));
  }

  private String sendAs(int uid, String host, String request) throws Exception {
    return runAs(uid, host, "cat >&3; cat <&3", request);
  }

  /** Runs a script as {@code uid}, with descriptor 3 connected to the server. */
  private String runAs(int uid, String host, String script, String input) throws Exception {
    assumeTrue(
        Files.getAttribute(Path.of("/proc/self"), "unix:uid").equals(0),
        "Only root can start a process as another user");
    Process process =
        new ProcessBuilder(
                "setpriv",
                "--reuid=" + uid,
                "--regid=" + uid,
                "--clear-groups",
                "bash",
                "-c",
                "exec 3<>/dev/tcp/" + host + "/" + server.getPort() + "; " + script)
            .redirectErrorStream(true)
            .start();
    try (OutputStream stdin = process.getOutputStream()) {
      stdin.write(input.getBytes(UTF_8));
    }
    return new String(process.getInputStream().readAllBytes(), UTF_8);
  }
}
