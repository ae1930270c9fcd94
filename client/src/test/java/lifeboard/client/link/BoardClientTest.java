package lifeboard.client.link;

import static lifeboard.client.link.RefusalAssertions.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Path;
import lifeboard.engine.Rect;
import lifeboard.protocol.Command;
import lifeboard.protocol.ErrorCode;
import lifeboard.server.ServerOptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(60)
class BoardClientTest {
  @TempDir Path dataDirectory;

  @Test
  void reconnectsAfterEachServerRestart() throws IOException {
    TestServer first = TestServer.start(ServerOptions.ofLoopback(0, dataDirectory));
    BoardAddress address = first.getAddress();
    first.close();
    try (BoardClient client = BoardClient.open(address, "Ada")) {
      client.setView(new Rect(0, 0, 40, 25));
      await().until(() -> client.getReplica().connectionError().contains(address.toString()));
      assertRefused(client.send(new Command.Go()), ErrorCode.DISCONNECTED);
      for (int x = 0; x < 2; x++) {
        try (TestServer server =
            TestServer.start(ServerOptions.ofLoopback(address.port(), dataDirectory))) {
          await().until(() -> client.getReplica().isConnected());
          assertThat(server.getAddress()).isEqualTo(client.getAddress());
          int column = x;
          client.send(new Command.Toggle(column, 4)).join();
          await().until(() -> client.getReplica().getPrimaryTiles().getShade(column, 4) > 0);
        }
        await().until(() -> !client.getReplica().isConnected());
      }
      assertThat(client.getChecksumMismatchCount()).isZero();
    }
  }

  @Test
  void reportsNoBoardForUnknownName() throws IOException {
    try (TestServer server = TestServer.startEmbedded(dataDirectory);
        BoardClient client =
            BoardClient.open(
                new BoardAddress("localhost", server.getAddress().port(), "mian"), "Ada")) {
      await().until(() -> client.getReplica().connectionErrorCode() == ErrorCode.NO_BOARD);
      assertThat(client.getReplica().connectionError()).contains("mian");
    }
  }

  @Test
  void probeFindsRunningServer() throws IOException {
    try (TestServer server = TestServer.startEmbedded(dataDirectory)) {
      assertThat(ServerProbe.isServerRunning(server.getAddress())).isTrue();
    }
  }
}
