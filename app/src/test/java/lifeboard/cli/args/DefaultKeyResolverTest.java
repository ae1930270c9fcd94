package lifeboard.cli.args;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import lifeboard.client.link.BoardAddress;
import lifeboard.local.EmbeddedServer;
import lifeboard.server.ServerTestBase;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(60)
class DefaultKeyResolverTest {
  @TempDir Path dataDirectory;

  @Test
  void findsAWindowServersKeyOnlyForItsOwnAddress() throws IOException {
    try (EmbeddedServer server = EmbeddedServer.startLocal(dataDirectory)) {
      int port = server.getAddress().port();
      assertThat(
              DefaultKeyResolver.findWindowServerKey(BoardAddress.ofLocalhost(port), dataDirectory))
          .isNotNull()
          .isEqualTo(server.getAddress().key());
      assertThat(
              DefaultKeyResolver.findWindowServerKey(
                  BoardAddress.ofLocalhost(port - 1), dataDirectory))
          .isNull();
      assertThat(
              DefaultKeyResolver.findWindowServerKey(
                  new BoardAddress("life.example", port, "main"), dataDirectory))
          .isNull();
    }
  }

  @Test
  void ignoresASharedServersKey() throws IOException {
    try (EmbeddedServer server =
        EmbeddedServer.start(ServerTestBase.createSharedOptions(dataDirectory))) {
      assertThat(
              DefaultKeyResolver.findWindowServerKey(
                  server.getAddress().withKey(null), dataDirectory))
          .isNull();
    }
  }
}
