package lifeboard.server.net.connection;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import io.netty.channel.Channel;
import java.net.InetSocketAddress;
import java.security.MessageDigest;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.ErrorInfo;
import lifeboard.protocol.InviteKeys;
import lifeboard.protocol.Refusal;
import lifeboard.server.auth.ClientPrincipal;
import lifeboard.server.auth.KeylessAccess;
import lifeboard.server.auth.LoopbackOsAccount;
import lifeboard.server.limit.ConnectionLimiter;
import lifeboard.server.limit.ConnectionPriority;
import lifeboard.server.limit.TokenBucket;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The client at the other end of a connection, from when its request has shown its address.
 * Authenticates it, and applies the connection limits.
 */
public final class RemotePeer {
  private static final Logger LOG = LoggerFactory.getLogger(RemotePeer.class);

  /** Keeps a flood of rejected clients from filling the log. */
  private static final TokenBucket LOG_RATE_LIMIT = new TokenBucket(0.2, 20, System.nanoTime());

  private final Channel channel;
  private final AutoReadController autoRead;
  private final EndpointContext endpoint;
  private final String address;
  private final ConnectionLimiter.Connection connection;
  private boolean hasOwnerKey;

  public RemotePeer(
      Channel channel,
      AutoReadController autoRead,
      EndpointContext endpoint,
      String address,
      ConnectionLimiter.Connection connection) {
    this.channel = channel;
    this.autoRead = autoRead;
    this.endpoint = endpoint;
    this.address = address;
    this.connection = connection;
  }

  public Channel getChannel() {
    return channel;
  }

  public AutoReadController getAutoRead() {
    return autoRead;
  }

  public EndpointContext getEndpoint() {
    return endpoint;
  }

  public String getAddress() {
    return address;
  }

  public Executor getEventLoop() {
    return endpoint.workers().getEventLoop(channel);
  }

  /**
   * Authenticates an HTTP request, and admits it with the priority of its invite. Completes
   * immediately, unless the key is wrong.
   */
  public CompletableFuture<ClientPrincipal> authenticateRequest(@Nullable String key) {
    return authenticate(key)
        .thenApply(principal -> {
          admitRequest(
              principal.invite() == null
                  ? ConnectionPriority.ANONYMOUS
                  : ConnectionPriority.of(principal.invite().role(), principal.isServerHost()));
          return principal;
        });
  }

  /** Completes immediately, unless the key is wrong. */
  public CompletableFuture<ClientPrincipal> authenticate(@Nullable String key) {
    if (endpoint.originPolicy().isShared()) {
      return endpoint.authorizer().authService().authenticate(key, address);
    }
    // Any other key is ignored: a client may have saved it while this server was shared.
    hasOwnerKey = key != null && isOwnerKey(key);
    return hasOwnerKey
            || endpoint.originPolicy().keylessAccess() == KeylessAccess.ANYONE
            || isOwnerAccount()
        ? CompletableFuture.completedFuture(ClientPrincipal.ofOwner(address))
        : CompletableFuture.failedFuture(
            new Refusal(
                ErrorCode.NO_KEY,
                "This server admits only the account that runs it, and this connection could not be verified as that account's"));
  }

  /**
   * Returns whether the client was admitted as a host without a key, and so must never be sent one.
   */
  public boolean isKeyless() {
    return !endpoint.originPolicy().isShared() && !hasOwnerKey;
  }

  /** Like {@link #admitConnection}, for an HTTP request, whose connection an eviction closes. */
  public void admitRequest(ConnectionPriority priority) {
    admitConnection(
        priority,
        error -> {
          recordError(error.code());
          Channels.close(channel);
        });
  }

  /**
   * Throws {@link Refusal} if the connection limits leave no slot for {@code priority}.
   *
   * @param onEvict runs on the event loop if a higher priority takes the slot
   */
  public void admitConnection(ConnectionPriority priority, Consumer<ErrorInfo> onEvict) {
    endpoint
        .connectionLimiter()
        .admitConnection(
            connection, priority, error -> getEventLoop().execute(() -> onEvict.accept(error)));
  }

  public void updatePriority(ConnectionPriority priority) {
    endpoint.connectionLimiter().updatePriority(connection, priority);
  }

  /** Counts an error that is sent to the client in the metrics. */
  public void recordError(ErrorCode code) {
    endpoint.metrics().recordRefusal(code);
  }

  /** Logs that a client was denied access. Other errors are only counted in the metrics. */
  public void logRejection(ErrorInfo error) {
    if (error.code().isAccessDenied()
        || error.code() == ErrorCode.FULL
        || error.code() == ErrorCode.FOREIGN) {
      synchronized (LOG_RATE_LIMIT) {
        if (LOG_RATE_LIMIT.tryConsume(1, System.nanoTime())) {
          LOG.info("Rejected {}: {}.", address, error.message());
        }
      }
    }
  }

  private boolean isOwnerKey(String key) {
    return MessageDigest.isEqual(
        requireNonNullElse(InviteKeys.tryParse(key), "").getBytes(UTF_8),
        endpoint.authorizer().authService().getInviteService().getOwnerKey().getBytes(UTF_8));
  }

  private boolean isOwnerAccount() {
    return LoopbackOsAccount.isOwner(
        (InetSocketAddress) channel.remoteAddress(), (InetSocketAddress) channel.localAddress());
  }
}
