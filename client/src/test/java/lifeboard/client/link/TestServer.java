package lifeboard.client.link;

import java.io.IOException;
import java.nio.file.Path;
import lifeboard.server.Server;
import lifeboard.server.ServerOptions;

/** A real server in the test's process, and the address of its main board with the owner's key. */
final class TestServer implements AutoCloseable {
  private final Server server;

  private TestServer(Server server) {
    this.server = server;
  }

  static TestServer start(ServerOptions options) throws IOException {
    return new TestServer(Server.start(options));
  }

  /** Starts a server as a window does: on a free loopback port, with sharing available. */
  static TestServer startEmbedded(Path dataDirectory) throws IOException {
    return start(new ServerOptions("127.0.0.1", 0, dataDirectory, ServerOptions.Deployment.WINDOW));
  }

  BoardAddress getAddress() {
    return BoardAddress.parse(server.getOwnerAddress());
  }

  @Override
  public void close() {
    server.close();
  }
}
