package lifeboard.server.net.http;

import static java.util.Objects.requireNonNull;

import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.handler.codec.http.HttpContent;
import io.netty.handler.codec.http.HttpObject;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.HttpUtil;
import io.netty.handler.codec.http.LastHttpContent;
import io.netty.handler.ssl.SslHandler;
import io.netty.util.concurrent.Future;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.concurrent.TimeUnit;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.ErrorInfo;
import lifeboard.protocol.Refusal;
import lifeboard.server.limit.ConnectionLimiter;
import lifeboard.server.limit.ConnectionPriority;
import lifeboard.server.net.connection.AutoReadController;
import lifeboard.server.net.connection.Channels;
import lifeboard.server.net.connection.EndpointContext;
import lifeboard.server.net.connection.RemotePeer;
import lifeboard.server.storage.StorageException;
import org.jspecify.annotations.Nullable;

/**
 * Registers a new connection with the limiter, waits for its single HTTP request, validates that,
 * and routes it. Confined to the event loop.
 */
public final class HttpRequestHandler extends SimpleChannelInboundHandler<HttpObject> {

  private static final int REQUEST_TIMEOUT_SECONDS = 10;

  /** A request that takes no body, and is dispatched once its chunked body has proved empty. */
  private record PendingRequest(HttpResponder responder, Router router) {}

  private final EndpointContext endpoint;
  private final InetAddress remoteAddress;
  private final HttpPipeline pipeline;
  private final AutoReadController autoRead;
  private @Nullable Future<?> timeout;
  private ConnectionLimiter.@Nullable Connection connection;
  private boolean hasRequest;
  private @Nullable PendingRequest pendingRequest;

  public HttpRequestHandler(
      EndpointContext endpoint,
      InetAddress remoteAddress,
      HttpPipeline pipeline,
      AutoReadController autoRead) {
    this.endpoint = endpoint;
    this.remoteAddress = remoteAddress;
    this.pipeline = pipeline;
    this.autoRead = autoRead;
  }

  @Override
  public void handlerAdded(ChannelHandlerContext context) {
    Channel channel = context.channel();
    timeout =
        context
            .executor()
            .schedule(() -> Channels.close(channel), REQUEST_TIMEOUT_SECONDS, TimeUnit.SECONDS);
    boolean isLimitedByRemoteAddress =
        endpoint.originPolicy().isShared() && !endpoint.originPolicy().behindProxy();
    ConnectionLimiter.Connection registered =
        endpoint
            .connectionLimiter()
            .registerConnection(
                isLimitedByRemoteAddress ? ConnectionLimiter.toAddressKey(remoteAddress) : "",
                () ->
                    endpoint
                        .workers()
                        .getEventLoop(channel)
                        .execute(() -> dropConnection(channel)));
    channel
        .closeFuture()
        .addListener(_ -> endpoint.connectionLimiter().removeConnection(registered));
    connection = registered;
  }

  @Override
  public void handlerRemoved(ChannelHandlerContext context) {
    cancelTimeout();
  }

  @Override
  protected void channelRead0(ChannelHandlerContext context, HttpObject message) {
    switch (message) {
      case HttpRequest request when !hasRequest -> {
        hasRequest = true;
        RemotePeer peer = identifyPeer(context.channel(), request);
        HttpResponder responder = new HttpResponder(peer, pipeline);
        runOrReject(responder, () -> handleRequest(peer, responder, request));
      }
      case HttpContent content when pendingRequest != null -> {
        PendingRequest pending = requireNonNull(pendingRequest);
        runOrReject(pending.responder(), () -> requireEmptyBody(pending.router(), content));
      }
      // A pipelined request, or the body of a request that needs none or was rejected.
      default -> {}
    }
  }

  @Override
  public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
    Channels.closeOnError(context.channel(), cause);
  }

  private RemotePeer identifyPeer(Channel channel, HttpRequest request) {
    String address =
        ConnectionLimiter.toAddressKey(
            endpoint.originPolicy().resolveClientAddress(request.headers(), remoteAddress));
    if (endpoint.originPolicy().behindProxy()) {
      endpoint.connectionLimiter().setAddress(requireNonNull(connection), address);
    }
    return new RemotePeer(channel, autoRead, endpoint, address, requireNonNull(connection));
  }

  private void handleRequest(RemotePeer peer, HttpResponder responder, HttpRequest request) {
    checkRequest(peer.getChannel(), request);
    Router router = new Router(peer, pipeline, responder, request);
    boolean acceptsBody = router.getKind() == Router.Kind.UPLOAD;
    RequestValidator.validateRequest(request, acceptsBody);
    if (router.getKind() == Router.Kind.PUBLIC) {
      peer.admitRequest(ConnectionPriority.ANONYMOUS);
    }
    if (!acceptsBody && HttpUtil.isTransferEncodingChunked(request)) {
      pendingRequest = new PendingRequest(responder, router);
    } else {
      router.dispatchRequest();
    }
  }

  private void requireEmptyBody(Router router, HttpContent content) {
    pendingRequest = null;
    // The decoder emits no empty chunk but the last.
    if (!(content instanceof LastHttpContent)
        || content.content().isReadable()
        || content.decoderResult().isFailure()) {
      throw RequestValidator.createUnexpectedBodyError();
    }
    router.dispatchRequest();
  }

  private void runOrReject(HttpResponder responder, Runnable step) {
    try {
      step.run();
    } catch (HttpException e) {
      responder.sendHttpError(e);
    } catch (Refusal | StorageException e) {
      responder.sendError(ErrorInfo.from(e));
    } catch (IllegalArgumentException e) {
      responder.sendError(ErrorInfo.of(ErrorCode.INVALID_VALUE, e.getMessage()));
    }
    if (pendingRequest == null) {
      cancelTimeout();
    }
  }

  private void checkRequest(Channel channel, HttpRequest request) {
    if (request.decoderResult().isFailure()) {
      throw new Refusal(ErrorCode.MALFORMED, "Malformed HTTP request");
    }
    if (endpoint.usesTls()
        && channel.pipeline().get(SslHandler.class) == null
        && !isLocalConnection(channel)) {
      throw new Refusal(
          ErrorCode.FOREIGN, "This server requires TLS. Use an address that begins with https://");
    }
    String rejectionReason = endpoint.originPolicy().findRejectionReason(request.headers());
    if (rejectionReason != null) {
      throw new Refusal(ErrorCode.FOREIGN, rejectionReason);
    }
  }

  private boolean isLocalConnection(Channel channel) {
    return remoteAddress.isLoopbackAddress()
        || remoteAddress.equals(((InetSocketAddress) channel.localAddress()).getAddress());
  }

  private void dropConnection(Channel channel) {
    endpoint.metrics().recordRefusal(ErrorCode.FULL);
    Channels.close(channel);
  }

  private void cancelTimeout() {
    if (timeout != null) {
      timeout.cancel(false);
    }
  }
}
