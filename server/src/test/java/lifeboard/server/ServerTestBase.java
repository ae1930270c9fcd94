package lifeboard.server;

import java.io.IOException;
import java.nio.file.Path;
import lifeboard.engine.Cells;
import lifeboard.engine.pattern.Rle;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Starts a real server on a free loopback port for each test. */
@Timeout(120)
public abstract class ServerTestBase {
  @TempDir Path dataDirectory;
  Server server;

  @BeforeEach
  void startServer() throws IOException {
    server = Server.start(createOptions());
  }

  @AfterEach
  void stopServer() {
    server.close();
  }

  ServerOptions createOptions() {
    return ServerOptions.ofLoopback(0, dataDirectory);
  }

  /** Returns the options of a loopback server that requires a key from every client. */
  public static ServerOptions createSharedOptions(Path dataDirectory) {
    return new ServerOptions(
        "127.0.0.1",
        0,
        dataDirectory,
        new ServerOptions.Deployment(false, false, null, "http://life.example", false, null, null));
  }

  Cells downloadCells() {
    return Rle.parse(TestClient.httpGet(server, "/boards/main.rle").body()).cells();
  }
}
