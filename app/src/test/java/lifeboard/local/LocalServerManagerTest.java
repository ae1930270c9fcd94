package lifeboard.local;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import lifeboard.client.link.BoardClient;
import lifeboard.client.link.BoardsApi;
import lifeboard.engine.Rect;
import lifeboard.engine.Soup;
import lifeboard.engine.pattern.Pattern;
import lifeboard.engine.pattern.Rle;
import lifeboard.protocol.Command;
import lifeboard.protocol.Limits;
import lifeboard.protocol.http.BoardListResponse;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(60)
class LocalServerManagerTest {
  @TempDir Path dataDirectory;

  @Test
  void secondManagerTakesOverWhenFirstCloses() throws IOException {
    Pattern glider = Rle.parse("#N Conway's glider.rle.gz\nbo$2bo$3o!");
    try (LocalServerManager second = new LocalServerManager(dataDirectory)) {
      BoardClient secondClient;
      try (LocalServerManager first = new LocalServerManager(dataDirectory);
          BoardClient firstClient =
              first.createAndJoinBoard(glider, "Ada", CompletableFuture::join)) {
        secondClient = second.createAndJoinBoard(glider, "Ben", CompletableFuture::join);
        assertThat(firstClient.getAddress().board()).isEqualTo("conways-glider");
        assertThat(secondClient.getAddress().board()).isEqualTo("conways-glider-2");
        assertThat(secondClient.getAddress().port()).isEqualTo(firstClient.getAddress().port());
        secondClient.send(new Command.Next(4L)).join();
      }
      try (secondClient) {
        await()
            .until(() ->
                secondClient.send(new Command.Stop()).handle((ack, failure) -> ack != null).join());
        assertThat(secondClient.download(null, null, bytes -> {}).join().cells())
            .isEqualTo(glider.cells().translate(1, 1));
      }
    }
  }

  @Test
  void purgesBoardWhenLoadIsCancelled() throws IOException {
    Pattern soup = Pattern.of(Soup.generateCells(new Rect(0, 0, 1_000, 1_000), 0.5, 1));
    try (LocalServerManager manager = new LocalServerManager(dataDirectory)) {
      assertThatThrownBy(() ->
              manager.createAndJoinBoard(
                  soup,
                  "Ada",
                  load -> {
                    load.cancel(true);
                    load.join();
                  }))
          .isInstanceOf(CancellationException.class);
      assertThat(new BoardsApi(manager.findOrStartServer(), "Ada").listBoards().join().boards())
          .extracting(BoardListResponse.Entry::name)
          .containsExactly(Limits.MAIN_BOARD_NAME);
      assertThat(
              new BoardsApi(manager.findOrStartServer(), "Ada")
                  .listDeletedBoards()
                  .join()
                  .deleted())
          .isEmpty();
    }
  }
}
