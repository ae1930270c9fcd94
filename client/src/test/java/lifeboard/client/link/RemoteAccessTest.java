package lifeboard.client.link;

import static lifeboard.client.link.RefusalAssertions.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyStore;
import java.util.Base64;
import javax.net.ssl.SSLContext;
import lifeboard.engine.Cells;
import lifeboard.engine.Rect;
import lifeboard.protocol.Command;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.Refusal;
import lifeboard.protocol.Role;
import lifeboard.protocol.http.Invite;
import lifeboard.protocol.http.InviteListResponse;
import lifeboard.server.ServerOptions;
import lifeboard.server.ServerTestBase;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class RemoteAccessTest {
  @TempDir Path dataDirectory;

  @Test
  void sharedPortStaysOpenAcrossRestartUntilSharingIsDisabled() throws IOException {
    BoardAddress guest;
    try (TestServer server = TestServer.startEmbedded(dataDirectory)) {
      InvitesApi invites = new InvitesApi(server.getAddress());
      assertThat(invites.listInvites().join().reach())
          .isEqualTo(InviteListResponse.Reachability.SHAREABLE);
      invites.setSharing(true).join();
      Invite invite = invites.createBoardInvite(Role.VIEWER, "").join();
      assumeFalse(
          invites.listInvites().join().addresses().isEmpty(), "This computer is on no network");
      guest =
          BoardAddress.ofLocalhost(BoardAddress.parse(invite.link()).port()).withKey(invite.key());

      assertJoinRefused(guest.withKey(null), ErrorCode.NO_KEY);
    }
    try (TestServer server = TestServer.startEmbedded(dataDirectory);
        BoardClient client = BoardClient.open(guest, "Ben")) {
      assertThat(client.whenJoined().join().getReplica().permissions().role())
          .isEqualTo(Role.VIEWER);

      new InvitesApi(server.getAddress()).setSharing(false).join();

      await().until(() -> client.getReplica().connectionError().startsWith("No server is running"));
    }
  }

  @Test
  void reportsWrongKeyOverWebSocketAndHttp() throws IOException {
    try (TestServer server = TestServer.start(ServerTestBase.createSharedOptions(dataDirectory))) {
      BoardAddress wrongKeyAddress = server.getAddress().withKey("AAAA-AAAA-AAAA");

      BoardsApi boards = new BoardsApi(wrongKeyAddress, "Ben");

      assertJoinRefused(wrongKeyAddress, ErrorCode.WRONG_KEY);
      assertRefused(boards.listBoards(), ErrorCode.WRONG_KEY);
      assertRefused(boards.createBoard("mine"), ErrorCode.WRONG_KEY);
    }
  }

  @Test
  void requiresTrustedCertificateThatMatchesHostName() throws Exception {
    Path chain = dataDirectory.resolve("chain.pem");
    Path key = dataDirectory.resolve("key.pem");
    writeCertificateForLocalhost(chain, key);
    SSLContext defaultContext = SSLContext.getDefault();
    try (TestServer server =
        TestServer.start(
            new ServerOptions(
                "127.0.0.1",
                0,
                dataDirectory,
                new ServerOptions.Deployment(
                    false, false, null, "https://localhost", false, chain, key)))) {
      BoardAddress secure =
          new BoardAddress(
              "localhost", server.getAddress().port(), "main", true, server.getAddress().key());
      assertUntrusted(secure);

      Trust.only(chain);

      assertUntrusted(new BoardAddress("127.0.0.1", secure.port(), "main", true, secure.key()));
      try (BoardClient client = BoardClient.open(secure, "Ada").whenJoined().join()) {
        client.setView(new Rect(0, 0, 40, 25));
        client
            .uploadPaste(new Command.Paste(Cells.of(3, 4), Command.Paste.Mode.ADD), _ -> {})
            .join();
        await().until(() -> client.getReplica().population() == 1);
        assertThat(client.download(null, null, _ -> {}).join().cells()).isEqualTo(Cells.of(3, 4));
      }
    } finally {
      SSLContext.setDefault(defaultContext);
    }
  }

  private static void assertUntrusted(BoardAddress address) {
    assertThatThrownBy(new BoardsApi(address, "Ada").listBoards()::join)
        .hasCauseInstanceOf(Refusal.class)
        .hasMessageContaining("cannot be trusted");
    try (BoardClient client = BoardClient.open(address, "Ada")) {
      await()
          .untilAsserted(() ->
              assertThat(client.getReplica().connectionError()).contains("cannot be trusted"));
    }
  }

  private static void assertJoinRefused(BoardAddress address, ErrorCode expectedCode) {
    try (BoardClient client = BoardClient.open(address, "Ben")) {
      assertRefused(client.whenJoined(), expectedCode);
    }
  }

  private void writeCertificateForLocalhost(Path chain, Path key) throws Exception {
    Path store = dataDirectory.resolve("store.p12");
    char[] password = "password".toCharArray();
    new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "keytool").toString(),
            "-genkeypair",
            "-keyalg",
            "EC",
            "-alias",
            "own",
            "-dname",
            "CN=localhost",
            "-ext",
            "san=dns:localhost",
            "-keystore",
            store.toString(),
            "-storepass",
            "password")
        .start()
        .waitFor();
    KeyStore keys = KeyStore.getInstance(store.toFile(), password);
    Files.writeString(chain, formatPem("CERTIFICATE", keys.getCertificate("own").getEncoded()));
    Files.writeString(key, formatPem("PRIVATE KEY", keys.getKey("own", password).getEncoded()));
  }

  private static String formatPem(String label, byte[] bytes) {
    return "-----BEGIN %s-----\n%s\n-----END %s-----\n"
        .formatted(label, Base64.getMimeEncoder().encodeToString(bytes), label);
  }
}
