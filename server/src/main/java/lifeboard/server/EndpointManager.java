package lifeboard.server;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.Limits;
import lifeboard.protocol.Refusal;
import lifeboard.protocol.http.InviteListResponse;
import lifeboard.server.net.NettyServer;
import lifeboard.server.net.connection.SharingControl;
import lifeboard.server.storage.AccessRepository;
import lifeboard.server.storage.StorageException;
import lifeboard.server.storage.Store;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Manages a server's listening sockets: the primary one and, while a window shares its boards, a
 * second one for other computers. Thread-safe.
 */
final class EndpointManager implements SharingControl {
  private static final Logger LOG = LoggerFactory.getLogger(EndpointManager.class);

  private record Endpoint(EndpointConfig config, NettyServer.BoundPort boundPort) {}

  private final NettyServer nettyServer;
  private final Store store;
  private final EndpointConfig primaryConfig;
  private final boolean isShareable;
  private volatile int primaryPort;
  private volatile @Nullable Endpoint sharedEndpoint;
  private int lastSharedPort;

  EndpointManager(
      NettyServer nettyServer, Store store, EndpointConfig primaryConfig, boolean isShareable) {
    this.nettyServer = nettyServer;
    this.store = store;
    this.primaryConfig = primaryConfig;
    this.isShareable = isShareable;
    lastSharedPort = store.getAccessRepository().getSharingState().port();
  }

  /**
   * Binds the primary socket. Resumes sharing if it was enabled at the last shutdown, on the same
   * port if possible, so that existing links still work.
   */
  synchronized void bindPort(int port) throws IOException {
    primaryPort =
        nettyServer
            .bind(
                new InetSocketAddress(primaryConfig.bindAddress, port),
                primaryConfig.originPolicy,
                primaryConfig.tls,
                this)
            .number();
    if (isShareable && store.getAccessRepository().getSharingState().enabled()) {
      try {
        setSharing(true);
      } catch (Refusal | StorageException e) {
        LOG.warn("Cannot resume sharing: {}", e.getMessage());
      }
    }
  }

  int getPrimaryPort() {
    return primaryPort;
  }

  @Override
  public InviteListResponse.Reachability getReachability() {
    return primaryConfig.originPolicy.isShared()
        ? InviteListResponse.Reachability.SHARED
        : !isShareable
            ? InviteListResponse.Reachability.LOCAL
            : sharedEndpoint == null
                ? InviteListResponse.Reachability.SHAREABLE
                : InviteListResponse.Reachability.SHARING;
  }

  @Override
  public List<String> listPublicUrls() {
    Endpoint endpoint = sharedEndpoint;
    return endpoint != null
        ? endpoint.config().listPublicUrls(endpoint.boundPort().number())
        : primaryConfig.originPolicy.isShared()
            ? primaryConfig.listPublicUrls(primaryPort)
            : List.of();
  }

  @Override
  public synchronized void setSharing(boolean enabled) {
    if (!isShareable) {
      throw new Refusal(
          ErrorCode.INVALID_VALUE,
          "Sharing cannot be changed on this server. Restart it with --listen instead");
    }
    Endpoint previous = sharedEndpoint;
    if (enabled && previous == null) {
      store.checkWritable();
      Endpoint endpoint = bindSharedEndpoint();
      lastSharedPort = endpoint.boundPort().number();
      sharedEndpoint = endpoint;
    } else if (!enabled && previous != null) {
      sharedEndpoint = null;
      previous.boundPort().close();
    }
    CompletableFuture<?> stored =
        store
            .getAccessRepository()
            .setSharingState(new AccessRepository.SharingState(enabled, lastSharedPort));
    store.checkWritable();
    stored.join();
  }

  private Endpoint bindSharedEndpoint() {
    String errorMessage = "";
    for (int port : new int[] {lastSharedPort != 0 ? lastSharedPort : Limits.DEFAULT_PORT, 0}) {
      try {
        EndpointConfig config = new EndpointConfig("0.0.0.0", ServerOptions.Deployment.STANDALONE);
        return new Endpoint(
            config,
            nettyServer.bind(
                new InetSocketAddress(config.bindAddress, port), config.originPolicy, null, this));
      } catch (IOException e) {
        errorMessage = String.valueOf(e.getMessage());
      }
    }
    throw new Refusal(ErrorCode.BUSY, errorMessage);
  }
}
