package lifeboard.server.net;

import io.netty.bootstrap.ServerBootstrap;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.ChannelOption;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.WriteBufferWaterMark;
import io.netty.channel.epoll.Epoll;
import io.netty.channel.epoll.EpollChannelOption;
import io.netty.channel.epoll.EpollIoHandler;
import io.netty.channel.epoll.EpollServerSocketChannel;
import io.netty.channel.group.ChannelGroup;
import io.netty.channel.group.DefaultChannelGroup;
import io.netty.channel.nio.NioIoHandler;
import io.netty.channel.socket.SocketChannel;
import io.netty.channel.socket.nio.NioServerSocketChannel;
import io.netty.handler.ssl.SslContext;
import io.netty.util.ResourceLeakDetector;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import lifeboard.server.limit.ConnectionLimiter;
import lifeboard.server.metrics.ServerMetrics;
import lifeboard.server.net.connection.EndpointContext;
import lifeboard.server.net.connection.RequestOriginPolicy;
import lifeboard.server.net.connection.SharingControl;
import lifeboard.server.net.connection.WorkerPools;
import lifeboard.server.session.BoardAuthorizer;
import org.jspecify.annotations.Nullable;

/** Owns the event loops and the worker pools, and binds listening sockets. */
public final class NettyServer implements AutoCloseable {
  /** Limits the kernel's unsent bytes. More would hide that a subscriber is falling behind. */
  private static final int NOT_SENT_LOW_WATER_BYTES = 16 << 10;

  private static final int SEND_BUFFER_BYTES = 128 << 10;

  static {
    // Leak detection wraps a sample of buffers, which makes the JIT recompile every path they take.
    if (System.getProperty("io.netty.leakDetection.level") == null) {
      ResourceLeakDetector.setLevel(ResourceLeakDetector.Level.DISABLED);
    }
  }

  /** A listening socket, and the connections that it has accepted. */
  public record BoundPort(int number, ChannelGroup channels) implements AutoCloseable {
    @Override
    public void close() {
      channels.close().awaitUninterruptibly();
    }
  }

  private final boolean useEpoll = Epoll.isAvailable();
  private final EventLoopGroup eventLoops =
      new MultiThreadIoEventLoopGroup(
          Runtime.getRuntime().availableProcessors(),
          new DefaultThreadFactory("net", true),
          useEpoll ? EpollIoHandler.newFactory() : NioIoHandler.newFactory());
  private final WorkerPools workers = new WorkerPools();
  private final BoardAuthorizer authorizer;
  private final ConnectionLimiter connectionLimiter;
  private final ServerMetrics metrics;
  private volatile boolean closing;

  public NettyServer(
      BoardAuthorizer authorizer, ConnectionLimiter connectionLimiter, ServerMetrics metrics) {
    this.authorizer = authorizer;
    this.connectionLimiter = connectionLimiter;
    this.metrics = metrics;
  }

  /** Reports an event loop that dies. Netty only logs that, and its connections would hang. */
  public void setThreadDeathListener(Consumer<Throwable> listener) {
    eventLoops.forEach(loop ->
        loop.terminationFuture()
            .addListener(_ -> {
              if (!closing) {
                listener.accept(
                    new IllegalStateException("An event loop has terminated unexpectedly"));
              }
            }));
  }

  /**
   * Binds a listening socket to {@code address}.
   *
   * @throws IOException with a message that can be shown to the user
   */
  public BoundPort bind(
      InetSocketAddress address,
      RequestOriginPolicy originPolicy,
      @Nullable TlsConfig tls,
      SharingControl sharing)
      throws IOException {
    EndpointContext endpoint =
        new EndpointContext(
            authorizer, originPolicy, sharing, connectionLimiter, workers, metrics, tls != null);
    SslContext sslContext = tls == null ? null : tls.createSslContext();
    ChannelGroup channels = new DefaultChannelGroup(eventLoops.next(), true);
    ChannelFuture bindFuture =
        createBootstrap()
            .childHandler(
                new ChannelInitializer<SocketChannel>() {
                  @Override
                  protected void initChannel(SocketChannel channel) {
                    channels.add(channel);
                    new ConnectionPipeline(channel).addHttpStages(endpoint, sslContext);
                  }
                })
            .bind(address)
            .awaitUninterruptibly();
    if (!bindFuture.isSuccess()) {
      throw createBindError(address, bindFuture.cause());
    }
    channels.add(bindFuture.channel());
    return new BoundPort(
        ((InetSocketAddress) bindFuture.channel().localAddress()).getPort(), channels);
  }

  @Override
  public void close() {
    closing = true;
    workers.close();
    eventLoops.shutdownGracefully(0, 2, TimeUnit.SECONDS).awaitUninterruptibly();
  }

  private ServerBootstrap createBootstrap() {
    ServerBootstrap bootstrap =
        new ServerBootstrap()
            .group(eventLoops)
            .option(ChannelOption.SO_BACKLOG, 4096)
            .childOption(
                ChannelOption.WRITE_BUFFER_WATER_MARK, new WriteBufferWaterMark(8 << 10, 16 << 10));
    return useEpoll
        ? bootstrap
            .channel(EpollServerSocketChannel.class)
            .childOption(EpollChannelOption.TCP_NOTSENT_LOWAT, (long) NOT_SENT_LOW_WATER_BYTES)
        : bootstrap
            .channel(NioServerSocketChannel.class)
            .childOption(ChannelOption.SO_SNDBUF, SEND_BUFFER_BYTES);
  }

  private static IOException createBindError(InetSocketAddress address, Throwable cause) {
    String reason = String.valueOf(cause.getMessage());
    return new IOException(
        reason.contains("in use")
            ? "Port %d is in use, perhaps by another Lifeboard server. Stop that, or choose another with --port."
                .formatted(address.getPort())
            : "Cannot listen on %s, port %d: %s"
                .formatted(address.getHostString(), address.getPort(), reason),
        cause);
  }
}
