package lifeboard.bench;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.util.Objects.requireNonNull;

import io.netty.bootstrap.Bootstrap;
import io.netty.buffer.ByteBuf;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.channel.nio.NioIoHandler;
import io.netty.channel.socket.nio.NioSocketChannel;
import io.netty.handler.codec.http.HttpClientCodec;
import io.netty.handler.codec.http.HttpObjectAggregator;
import io.netty.handler.codec.http.websocketx.TextWebSocketFrame;
import io.netty.handler.codec.http.websocketx.WebSocketClientProtocolConfig;
import io.netty.handler.codec.http.websocketx.WebSocketClientProtocolHandler;
import io.netty.handler.codec.http.websocketx.WebSocketClientProtocolHandler.ClientHandshakeStateEvent;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.function.LongConsumer;
import lifeboard.client.link.BoardAddress;
import lifeboard.engine.Rect;
import lifeboard.protocol.ClientMessage;
import lifeboard.protocol.Limits;
import lifeboard.protocol.json.MessageCodec;
import org.jspecify.annotations.Nullable;

/**
 * Simulates many clients on one thread. They parse only a prefix of each message, so that they use
 * less CPU than the server.
 */
final class LoadGenerator implements AutoCloseable {
  /** Enough for a diff's type, generation, population and moment fields. */
  private static final int PREFIX_BYTES = 100;

  private static final int MAX_CONCURRENT_JOINS = 200;

  private final EventLoopGroup eventLoop =
      new MultiThreadIoEventLoopGroup(
          1, new DefaultThreadFactory("load-generator", true), NioIoHandler.newFactory());

  /**
   * Connects {@code count} clients, each subscribed to the view for its index, and waits until all
   * have joined.
   */
  List<SimulatedClient> connectClients(BoardAddress address, int count, IntFunction<Rect> view) {
    List<SimulatedClient> clients = new ArrayList<>();
    for (int index = 0; index < count; index++) {
      clients.add(connectClient(address, view.apply(index)));
      if (index >= MAX_CONCURRENT_JOINS) {
        clients.get(index - MAX_CONCURRENT_JOINS).joined.join();
      }
    }
    clients.forEach(client -> client.joined.join());
    return clients;
  }

  SimulatedClient connectClient(BoardAddress address, Rect view) {
    SimulatedClient client =
        new SimulatedClient(
            new ClientMessage.Hello(
                Limits.PROTOCOL_VERSION,
                "load client",
                UUID.randomUUID().toString(),
                address.key()),
            view);
    var config =
        WebSocketClientProtocolConfig.newBuilder()
            .webSocketUri(
                "ws://" + address.host() + ":" + address.port() + "/ws/" + address.board())
            .maxFramePayloadLength(32 << 20)
            .withUTF8Validator(false)
            .handshakeTimeoutMillis(60_000)
            .build();
    new Bootstrap()
        .group(eventLoop)
        .channel(NioSocketChannel.class)
        .handler(
            new ChannelInitializer<>() {
              @Override
              protected void initChannel(Channel channel) {
                channel
                    .pipeline()
                    .addLast(
                        new HttpClientCodec(),
                        new HttpObjectAggregator(1 << 16),
                        new WebSocketClientProtocolHandler(config),
                        client);
              }
            })
        .connect(address.host(), address.port())
        .addListener(connectFuture -> {
          if (!connectFuture.isSuccess()) {
            client.joined.completeExceptionally(connectFuture.cause());
          }
        });
    return client;
  }

  @Override
  public void close() {
    eventLoop.shutdownGracefully(0, 5, TimeUnit.SECONDS).awaitUninterruptibly();
  }

  /** One connection. Its listeners are called on the generator's event loop. */
  static final class SimulatedClient extends SimpleChannelInboundHandler<TextWebSocketFrame> {
    /** Completes when the first diff arrives. */
    final CompletableFuture<SimulatedClient> joined = new CompletableFuture<>();

    final AtomicLong diffCount = new AtomicLong();
    final AtomicLong diffBytes = new AtomicLong();
    volatile long generation;

    /** Receives the moment of each diff. */
    volatile LongConsumer diffListener = _ -> {};

    /** Receives the prefix of every other message. */
    volatile Consumer<String> messageListener = _ -> {};

    private final ClientMessage.Hello hello;
    private final Rect view;
    private volatile @Nullable Channel channel;

    private SimulatedClient(ClientMessage.Hello hello, Rect view) {
      this.hello = hello;
      this.view = view;
    }

    static long parseNumberField(String prefix, String name) {
      int start = prefix.indexOf('"' + name + '"') + name.length() + 3;
      int end = start;
      while (Character.isDigit(prefix.charAt(end))) {
        end++;
      }
      return Long.parseLong(prefix, start, end, 10);
    }

    void send(ClientMessage message) {
      send(MessageCodec.encode(message));
    }

    void send(String text) {
      var _ = getChannel().writeAndFlush(new TextWebSocketFrame(text));
    }

    void stopReading() {
      getChannel().config().setAutoRead(false);
    }

    /** Closes the socket without a WebSocket close frame. */
    void closeAbruptly() {
      getChannel()
          .eventLoop()
          .execute(() -> {
            if (isConnected()) {
              var _ = getChannel().pipeline().firstContext().close();
            }
          });
    }

    boolean isConnected() {
      return getChannel().isActive();
    }

    @Override
    public void userEventTriggered(ChannelHandlerContext context, Object event) {
      if (event == ClientHandshakeStateEvent.HANDSHAKE_COMPLETE) {
        channel = context.channel();
        send(hello);
        send(new ClientMessage.View(view, 0, 0));
      }
    }

    @Override
    protected void channelRead0(ChannelHandlerContext context, TextWebSocketFrame frame) {
      ByteBuf bytes = frame.content();
      String prefix =
          bytes.toString(
              bytes.readerIndex(), Math.min(PREFIX_BYTES, bytes.readableBytes()), US_ASCII);
      if (prefix.startsWith("{\"type\":\"diff\"")) {
        diffCount.incrementAndGet();
        diffBytes.addAndGet(bytes.readableBytes());
        generation = parseNumberField(prefix, "generation");
        diffListener.accept(parseNumberField(prefix, "moment"));
        joined.complete(this);
      } else {
        messageListener.accept(prefix);
      }
    }

    @Override
    public void channelInactive(ChannelHandlerContext context) {
      joined.completeExceptionally(new IOException("The server closed the connection"));
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
      joined.completeExceptionally(cause);
      var _ = context.close();
    }

    private Channel getChannel() {
      return requireNonNull(channel);
    }
  }
}
