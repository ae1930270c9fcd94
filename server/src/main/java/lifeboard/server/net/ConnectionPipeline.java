package lifeboard.server.net;

import io.netty.channel.ChannelHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelPipeline;
import io.netty.channel.socket.SocketChannel;
import io.netty.handler.codec.http.DefaultFullHttpRequest;
import io.netty.handler.codec.http.FullHttpRequest;
import io.netty.handler.codec.http.HttpDecoderConfig;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.HttpServerCodec;
import io.netty.handler.codec.http.websocketx.WebSocketDecoderConfig;
import io.netty.handler.codec.http.websocketx.WebSocketFrameAggregator;
import io.netty.handler.codec.http.websocketx.WebSocketHandshakeException;
import io.netty.handler.codec.http.websocketx.WebSocketServerHandshaker13;
import io.netty.handler.flow.FlowControlHandler;
import io.netty.handler.ssl.OptionalSslHandler;
import io.netty.handler.ssl.SslContext;
import io.netty.handler.stream.ChunkedWriteHandler;
import io.netty.handler.timeout.ReadTimeoutHandler;
import io.netty.handler.timeout.WriteTimeoutHandler;
import lifeboard.protocol.Limits;
import lifeboard.server.net.connection.AutoReadController;
import lifeboard.server.net.connection.Channels;
import lifeboard.server.net.connection.EndpointContext;
import lifeboard.server.net.connection.RemotePeer;
import lifeboard.server.net.http.HttpPipeline;
import lifeboard.server.net.http.HttpRequestHandler;
import lifeboard.server.net.websocket.DirectWriteHandler;
import lifeboard.server.net.websocket.MessageHandler;
import lifeboard.server.net.websocket.PartialMessageCounter;
import lifeboard.server.net.websocket.WebSocketFrameHandler;
import org.jspecify.annotations.Nullable;

/**
 * Builds one connection's Netty pipeline, and makes every later change to it. Confined to the event
 * loop.
 *
 * <pre>
 * From the socket inwards:
 *
 * HTTP       [tls] auto-read http-codec http-request
 * Upload     [tls] auto-read http-codec request-body
 * WebSocket  [tls] direct-write partial-message auto-read wsencoder wsdecoder
 *            frame-aggregator frame-handler flow-control message-handler
 * </pre>
 */
final class ConnectionPipeline implements HttpPipeline {
  private static final String AUTO_READ = "auto-read";
  private static final String HTTP_REQUEST = "http-request";

  private static final int MAX_HTTP_CHUNK_BYTES = 64 << 10;
  private static final int CHUNK_WRITE_TIMEOUT_SECONDS = 30;
  private static final int INPUT_IDLE_TIMEOUT_SECONDS = 5;
  private static final WebSocketDecoderConfig DECODER_CONFIG =
      WebSocketDecoderConfig.newBuilder()
          .maxFramePayloadLength(Limits.MAX_MESSAGE_BYTES)
          .closeOnProtocolViolation(false)
          .build();

  private final SocketChannel channel;
  private final AutoReadController autoRead;

  ConnectionPipeline(SocketChannel channel) {
    this.channel = channel;
    autoRead = new AutoReadController(channel);
  }

  /** Adds the stages that every connection starts with. */
  void addHttpStages(EndpointContext endpoint, @Nullable SslContext sslContext) {
    if (sslContext != null) {
      // Optional, so that a plain HTTP request can be answered with an error.
      getPipeline().addLast("tls", new OptionalSslHandler(sslContext));
    }
    getPipeline()
        .addLast(AUTO_READ, autoRead)
        .addLast(
            "http-codec",
            new HttpServerCodec(new HttpDecoderConfig().setMaxChunkSize(MAX_HTTP_CHUNK_BYTES)))
        .addLast(
            HTTP_REQUEST,
            new HttpRequestHandler(endpoint, channel.remoteAddress().getAddress(), this, autoRead));
  }

  @Override
  public void upgradeToWebSocket(RemotePeer peer, HttpRequest request, String boardName) {
    performHandshake(request);

    DirectWriteHandler directWriter = new DirectWriteHandler();
    PartialMessageCounter partialMessage = new PartialMessageCounter();
    WebSocketFrameHandler frameHandler =
        new WebSocketFrameHandler(channel, directWriter, partialMessage, autoRead);
    getPipeline().remove(HTTP_REQUEST);
    getPipeline()
        .addBefore(AUTO_READ, "direct-write", directWriter)
        .addBefore(AUTO_READ, "partial-message", partialMessage)
        .addLast("frame-aggregator", new WebSocketFrameAggregator(Limits.MAX_MESSAGE_BYTES))
        .addLast("frame-handler", frameHandler)
        // Holds the messages that were already decoded when reading paused.
        .addLast("flow-control", new FlowControlHandler())
        .addLast(
            "message-handler", new MessageHandler(frameHandler, partialMessage, peer, boardName));
  }

  @Override
  public void streamRequestBody(ChannelHandler bodyHandler) {
    getPipeline().replace(HTTP_REQUEST, "request-body", bodyHandler);
  }

  @Override
  public void enableChunkedWrites() {
    getPipeline()
        .addLast("write-timeout", new SilentWriteTimeoutHandler())
        .addLast("chunked-write", new ChunkedWriteHandler());
  }

  @Override
  public void closeWhenInputIsIdle() {
    getPipeline().addFirst("read-timeout", new SilentReadTimeoutHandler());
  }

  /** Netty's handshaker replaces http-codec with wsencoder and wsdecoder. */
  private void performHandshake(HttpRequest request) {
    String version = request.headers().get(HttpHeaderNames.SEC_WEBSOCKET_VERSION);
    if (!"13".equals(version)) {
      throw new WebSocketHandshakeException(
          "Sec-WebSocket-Version must be 13, but was " + (version == null ? "missing" : version));
    }
    FullHttpRequest fullRequest =
        new DefaultFullHttpRequest(request.protocolVersion(), request.method(), request.uri());
    fullRequest.headers().set(request.headers());
    try {
      var _ =
          new WebSocketServerHandshaker13(request.uri(), null, DECODER_CONFIG)
              .handshake(channel, fullRequest);
    } finally {
      fullRequest.release();
    }
  }

  private ChannelPipeline getPipeline() {
    Channels.assertInEventLoop(channel);
    return channel.pipeline();
  }

  /** Closes the connection without an exception, which would be logged. */
  private static final class SilentWriteTimeoutHandler extends WriteTimeoutHandler {
    SilentWriteTimeoutHandler() {
      super(CHUNK_WRITE_TIMEOUT_SECONDS);
    }

    @Override
    protected void writeTimedOut(ChannelHandlerContext context) {
      Channels.close(context.channel());
    }
  }

  /** Closes the connection without an exception, which would be logged. */
  private static final class SilentReadTimeoutHandler extends ReadTimeoutHandler {
    SilentReadTimeoutHandler() {
      super(INPUT_IDLE_TIMEOUT_SECONDS);
    }

    @Override
    protected void readTimedOut(ChannelHandlerContext context) {
      Channels.close(context.channel());
    }
  }
}
