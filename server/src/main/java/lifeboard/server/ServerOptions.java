package lifeboard.server;

import java.nio.file.Path;
import lifeboard.protocol.BoardPolicy;
import org.jspecify.annotations.Nullable;

/**
 * The configuration of a {@link Server}.
 *
 * @param listen the host name or IP address to bind
 * @param port 0 for any free port
 * @param guests the role that clients without an invite have on every board
 * @param maxConnections null for the default
 * @param maxConnectionsPerAddress null for the default
 * @param maxDiskBytes the maximum size of the stored data; null for the default
 */
public record ServerOptions(
    String listen,
    int port,
    Path dataDirectory,
    Deployment deployment,
    BoardPolicy.GuestAccess guests,
    @Nullable Integer maxConnections,
    @Nullable Integer maxConnectionsPerAddress,
    @Nullable Long maxDiskBytes) {
  /**
   * Where the server runs, and what is between it and its clients.
   *
   * @param ownedByWindow whether the server runs inside a window's process, which may share it
   *     later
   * @param inContainer whether the local addresses are a container's, which others cannot reach
   * @param publishedAddress where a container's port is published, as {@code ADDRESS:PORT}
   * @param publicUrl the URL at which others reach the server, such as {@code https://life.example}
   * @param behindProxy whether only a proxy can connect, and it reports each client's address
   * @param certificateFile the PEM file of the TLS certificate chain
   * @param keyFile the PEM file of the certificate's private key
   */
  public record Deployment(
      boolean ownedByWindow,
      boolean inContainer,
      @Nullable String publishedAddress,
      @Nullable String publicUrl,
      boolean behindProxy,
      @Nullable Path certificateFile,
      @Nullable Path keyFile) {
    public static final Deployment STANDALONE =
        new Deployment(false, false, null, null, false, null, null);
    public static final Deployment WINDOW =
        new Deployment(true, false, null, null, false, null, null);
  }

  /** Uses the default {@code maxDiskBytes}. */
  public ServerOptions(
      String listen,
      int port,
      Path dataDirectory,
      Deployment deployment,
      BoardPolicy.GuestAccess guests,
      @Nullable Integer maxConnections,
      @Nullable Integer maxConnectionsPerAddress) {
    this(
        listen,
        port,
        dataDirectory,
        deployment,
        guests,
        maxConnections,
        maxConnectionsPerAddress,
        null);
  }

  /** Admits no guests, and uses the default limits. */
  public ServerOptions(String listen, int port, Path dataDirectory, Deployment deployment) {
    this(listen, port, dataDirectory, deployment, BoardPolicy.GuestAccess.NONE, null, null);
  }

  /** Returns the options of a server that only this computer can reach. */
  public static ServerOptions ofLoopback(int port, Path dataDirectory) {
    return new ServerOptions("127.0.0.1", port, dataDirectory, Deployment.STANDALONE);
  }
}
