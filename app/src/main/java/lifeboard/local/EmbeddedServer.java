package lifeboard.local;

import java.io.IOException;
import java.net.InetAddress;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import lifeboard.client.link.BoardAddress;
import lifeboard.server.Server;
import lifeboard.server.ServerOptions;
import lifeboard.server.storage.DataDirectory;
import org.jspecify.annotations.Nullable;

/**
 * A server that runs in this process. The desktop application starts and stops servers only through
 * this class.
 */
public final class EmbeddedServer implements AutoCloseable {
  private final Server server;

  private EmbeddedServer(Server server) {
    this.server = server;
  }

  /** Starts a server. An exception's message is suitable for display. */
  public static EmbeddedServer start(ServerOptions options) throws IOException {
    return new EmbeddedServer(Server.start(options));
  }

  /**
   * Starts a server on a free loopback port. It admits only the owner's account until sharing is
   * enabled.
   */
  public static EmbeddedServer startLocal(Path dataDirectory) throws IOException {
    return start(new ServerOptions("127.0.0.1", 0, dataDirectory, ServerOptions.Deployment.WINDOW));
  }

  /** Like {@link #startLocal}, but returns null if another server has locked the data directory. */
  static @Nullable EmbeddedServer tryStartLocal(Path dataDirectory) throws IOException {
    try {
      return startLocal(dataDirectory);
    } catch (DataDirectory.InUseException e) {
      return null;
    }
  }

  /**
   * Returns the address that the most recent server recorded in {@code dataDirectory}, or null if
   * there is none.
   */
  public static @Nullable BoardAddress readAdvertisedAddress(Path dataDirectory) {
    try {
      return parseAddress(DataDirectory.readServerAddress(dataDirectory));
    } catch (IOException | IllegalArgumentException e) {
      return null;
    }
  }

  /** Returns this computer's network addresses, ordered by how likely others are to reach them. */
  public static List<InetAddress> listNetworkAddresses() {
    return Server.findLocalAddresses();
  }

  /** Returns the local address, with the owner's key unless the server is keyless. */
  public BoardAddress getAddress() {
    return parseAddress(server.getOwnerAddress());
  }

  /** Returns a future that completes when the server is closed, or exceptionally if it fails. */
  public CompletableFuture<Void> getTerminationFuture() {
    return server.getTerminationFuture();
  }

  @Override
  public void close() {
    server.close();
  }

  private static BoardAddress parseAddress(String address) {
    return BoardAddress.parse(address.replace("127.0.0.1:", "localhost:"));
  }
}
