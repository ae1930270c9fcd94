package lifeboard.client.link;

import static lifeboard.client.link.RefusalAssertions.assertThrowsRefusal;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import lifeboard.engine.Cells;
import lifeboard.engine.Geometry;
import lifeboard.engine.Rect;
import lifeboard.protocol.Command;
import lifeboard.protocol.ErrorCode;
import lifeboard.server.ServerOptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(60)
class BotLinkTest {
  private static final Rect VIEW_AREA = new Rect(0, 0, 10, 10);

  @TempDir Path dataDirectory;

  @Test
  void sendReturnsAfterReplicaShowsEdit() throws IOException {
    try (TestServer server = TestServer.startEmbedded(dataDirectory);
        BotLink bot = BotLink.join(server.getAddress(), "Bot")) {
      assertThat(bot.look(VIEW_AREA).cells(VIEW_AREA).isEmpty()).isTrue();
      bot.send(new Command.Toggle(3, 4));
      assertThat(bot.replica().cells(VIEW_AREA)).isEqualTo(Cells.of(3, 4));
      assertThat(bot.nextFrame().population()).isEqualTo(1);
      assertThat(bot.nextFrame(Duration.ZERO)).isEmpty();
    }
  }

  @Test
  void lookRejectsViewThatExceedsTileLimit() throws IOException {
    try (TestServer server = TestServer.startEmbedded(dataDirectory);
        BotLink bot = BotLink.join(server.getAddress(), "Bot")) {
      bot.send(new Command.Configure(Geometry.UNBOUNDED, null, false));
      assertThrowsRefusal(() -> bot.look(new Rect(0, 0, 9_000, 9_000)), ErrorCode.TOO_LARGE);
    }
  }

  @Test
  void sendSucceedsAcrossServerRestart() throws IOException {
    TestServer first = TestServer.startEmbedded(dataDirectory);
    BoardAddress address = first.getAddress();
    try (BotLink bot = BotLink.join(address, "Bot")) {
      first.close();
      await().until(() -> !bot.replica().isConnected());
      var edit = CompletableFuture.supplyAsync(() -> bot.send(new Command.Toggle(1, 1)));
      try (TestServer second =
          TestServer.start(ServerOptions.ofLoopback(address.port(), dataDirectory))) {
        edit.join();
        assertThat(
                BotLink.awaitResult(
                        new BoardsApi(second.getAddress(), "Ada")
                            .downloadPattern("main", null, null))
                    .cells())
            .isEqualTo(Cells.of(1, 1));
      }
    }
  }

  @Test
  void sendWaitsUntilFuturePasteIsApplied() throws IOException {
    try (TestServer server = TestServer.startEmbedded(dataDirectory);
        BotLink bot = BotLink.join(server.getAddress(), "Bot");
        BotLink host = BotLink.join(server.getAddress(), "Host")) {
      Cells block = Cells.createFilled(new Rect(1, 1, 2, 2));
      bot.look(VIEW_AREA);
      var ack =
          CompletableFuture.supplyAsync(
              () -> bot.send(new Command.Paste(block, Command.Paste.Mode.ADD).withGeneration(5)));
      host.await(replica -> !replica.scheduledEdits().isEmpty());
      host.send(new Command.Next(4L));
      assertThat(ack).isNotDone();

      host.send(new Command.Next(3L));
      assertThat(ack.join().generation()).isEqualTo(5);
      assertThat(bot.replica().cells(VIEW_AREA)).isEqualTo(block);
    }
  }
}
