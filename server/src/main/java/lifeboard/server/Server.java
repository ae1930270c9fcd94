package lifeboard.server;

import static java.util.Objects.requireNonNullElse;
import static java.util.concurrent.TimeUnit.SECONDS;

import java.io.IOException;
import java.net.InetAddress;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeoutException;
import lifeboard.server.auth.AuthService;
import lifeboard.server.board.BoardDependencies;
import lifeboard.server.limit.ConnectionLimiter;
import lifeboard.server.memory.MemoryPool;
import lifeboard.server.metrics.ServerMetrics;
import lifeboard.server.net.NettyServer;
import lifeboard.server.registry.BoardRegistry;
import lifeboard.server.scheduling.SystemScheduler;
import lifeboard.server.session.BoardAuthorizer;
import lifeboard.server.storage.DataDirectory;
import lifeboard.server.storage.DiskUsage;
import lifeboard.server.storage.Store;
import lifeboard.server.storage.sqlite.SqliteStore;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A running server: creates its components, and closes them in reverse order. */
public final class Server implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(Server.class);

  /** How long {@link #close} waits for a failing disk. */
  private static final int SHUTDOWN_STORE_TIMEOUT_SECONDS = 8;

  private final CompletableFuture<Void> terminationFuture = new CompletableFuture<>();

  /** The started components, newest first, which is the order in which they are closed. */
  private final Deque<AutoCloseable> components = new ArrayDeque<>();

  private int port;
  private String ownerAddress = "";

  private Server() {}

  /**
   * Starts a server.
   *
   * @throws DataDirectory.InUseException if another server holds the data directory
   * @throws IOException if the options are invalid or startup fails; its message can be shown to
   *     the user
   */
  public static Server start(ServerOptions options) throws IOException {
    EndpointConfig endpointConfig = new EndpointConfig(options.listen(), options.deployment());
    Server server = new Server();
    try {
      server.startComponents(options, endpointConfig);
    } catch (IOException e) {
      server.close();
      throw e;
    }
    return server;
  }

  public int getPort() {
    return port;
  }

  /**
   * Returns the address at which a local process joins as a host, with {@code #KEY} if it needs
   * one.
   */
  public String getOwnerAddress() {
    return ownerAddress;
  }

  /**
   * Returns the addresses at which other computers can probably reach this one, most likely first.
   */
  public static List<InetAddress> findLocalAddresses() {
    return LocalAddressFinder.findAddresses().toList();
  }

  /**
   * Returns a future that completes when the server has closed. It completes exceptionally if a
   * thread has died or a component failed to close, as when the final state could not be stored.
   */
  public CompletableFuture<Void> getTerminationFuture() {
    return terminationFuture;
  }

  /** Stores the current state of every board, and then releases the data directory. */
  @Override
  public synchronized void close() {
    Exception firstFailure = null;
    while (!components.isEmpty()) {
      try {
        components.pop().close();
      } catch (Exception e) {
        LOG.warn("The server did not stop cleanly: {}", e.toString());
        firstFailure = requireNonNullElse(firstFailure, e);
      }
    }
    // Completed last, because a dependent may exit the process or reopen the data directory.
    if (firstFailure == null) {
      terminationFuture.complete(null);
    } else {
      terminationFuture.completeExceptionally(firstFailure);
    }
  }

  private synchronized void startComponents(ServerOptions options, EndpointConfig endpointConfig)
      throws IOException {
    DataDirectory dataDirectory = registerComponent(DataDirectory.lock(options.dataDirectory()));
    SystemScheduler scheduler = registerComponent(new SystemScheduler(this::onThreadDeath));
    ServerMetrics metrics = new ServerMetrics();
    Store store =
        registerComponent(
            SqliteStore.open(
                dataDirectory,
                requireNonNullElse(options.maxDiskBytes(), DiskUsage.DEFAULT_MAX_BYTES),
                scheduler,
                metrics));
    AuthService authService = new AuthService(store, scheduler, options.guests());
    BoardDependencies dependencies =
        BoardDependencies.create(
            scheduler, store, authService, Runtime.getRuntime().maxMemory(), metrics);
    components.push(dependencies.historyService()::stop);
    BoardRegistry registry = new BoardRegistry(dependencies, authService::removeBoard);
    ConnectionLimiter connectionLimiter =
        new ConnectionLimiter(
            new ConnectionLimiter.ConnectionLimits(
                requireNonNullElse(
                    options.maxConnections(),
                    ConnectionLimiter.ConnectionLimits.DEFAULT.maxTotal()),
                requireNonNullElse(
                    options.maxConnectionsPerAddress(),
                    ConnectionLimiter.ConnectionLimits.DEFAULT.maxPerAddress())),
            scheduler,
            dependencies.budget().createLease(MemoryPool.CONNECTIONS));
    NettyServer nettyServer =
        registerComponent(
            new NettyServer(
                new BoardAuthorizer(registry, authService), connectionLimiter, metrics));
    nettyServer.setThreadDeathListener(this::onThreadDeath);
    // The boards close before the connections, so that their last acks are sent.
    components.push(() -> closeBoards(registry, store));
    EndpointManager endpoints =
        new EndpointManager(
            nettyServer, store, endpointConfig, options.deployment().ownedByWindow());
    endpoints.bindPort(options.port());
    port = endpoints.getPrimaryPort();
    ownerAddress = endpointConfig.formatLocalAddress(port);
    if (endpointConfig.originPolicy.isShared()) {
      authService.getInviteService().createInitialInvites();
    }
    if (endpointConfig.originPolicy.isShared() || options.deployment().ownedByWindow()) {
      ownerAddress += "#" + authService.getInviteService().getOwnerKey();
    }
    dataDirectory.writeServerAddress(ownerAddress);
    store.reserveDiskSpace();
  }

  private static void closeBoards(BoardRegistry registry, Store store)
      throws IOException, InterruptedException {
    try {
      registry.close().get(SHUTDOWN_STORE_TIMEOUT_SECONDS, SECONDS);
    } catch (TimeoutException | ExecutionException e) {
      String cause = requireNonNullElse(store.getLastWriteError(), e.toString());
      throw new IOException(
          "The boards' final state was not stored, but every acknowledged edit was. " + cause, e);
    }
  }

  private <T extends AutoCloseable> T registerComponent(T component) {
    components.push(component);
    return component;
  }

  private void onThreadDeath(Throwable cause) {
    LOG.error("A server thread has terminated unexpectedly", cause);
    terminationFuture.completeExceptionally(cause);
  }
}
