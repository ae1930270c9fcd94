package lifeboard.client.link;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import io.netty.bootstrap.Bootstrap;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelOption;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.channel.nio.NioIoHandler;
import io.netty.channel.socket.nio.NioSocketChannel;
import io.netty.handler.codec.PrematureChannelClosureException;
import io.netty.handler.codec.http.DefaultHttpContent;
import io.netty.handler.codec.http.HttpClientCodec;
import io.netty.handler.codec.http.HttpContent;
import io.netty.handler.codec.http.HttpObject;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.HttpResponse;
import io.netty.handler.codec.http.LastHttpContent;
import io.netty.handler.ssl.SslHandler;
import io.netty.handler.ssl.SslHandshakeCompletionEvent;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.ProtocolException;
import java.net.SocketTimeoutException;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.time.Duration;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import javax.net.ssl.SSLException;
import org.jspecify.annotations.Nullable;

/**
 * One HTTP request and its response, as blocking streams for one thread.
 *
 * <p>The response is read while the request body is being written, because a server refuses an
 * oversized upload partway through and then closes the connection. {@code java.net.http.HttpClient}
 * in Java 25 sometimes reports only the failed write, and with {@code expectContinue} always does.
 */
final class HttpConnection implements AutoCloseable {
  private static final int CONNECT_TIMEOUT_MS = 5_000;
  private static final int WRITE_POLL_INTERVAL_MS = 100;
  private static final int MAX_QUEUED_CHUNKS = 64;
  private static final EventLoopGroup EVENT_LOOP =
      new MultiThreadIoEventLoopGroup(
          1, new DefaultThreadFactory("http-io", true), NioIoHandler.newFactory());

  /** The request cannot be written further. {@link #readResponse} returns or throws the cause. */
  static final class RequestAbortedException extends IOException {}

  /** An item that the event loop passes to the reading thread. */
  private sealed interface Event {}

  private record Head(HttpResponse response) implements Event {}

  private record Chunk(ByteBuffer bytes, boolean isLast) implements Event {}

  private record Failure(IOException cause) implements Event {}

  private final BlockingQueue<Event> events = new LinkedBlockingQueue<>();
  private final Duration readTimeout;
  private final Channel channel;

  /**
   * Connects to {@code server}. {@code readTimeout} limits each wait for a part of the response.
   */
  HttpConnection(BoardAddress server, Duration readTimeout) throws IOException {
    this.readTimeout = readTimeout;
    ChannelFuture connecting =
        new Bootstrap()
            .group(EVENT_LOOP)
            .channel(NioSocketChannel.class)
            .option(ChannelOption.CONNECT_TIMEOUT_MILLIS, CONNECT_TIMEOUT_MS)
            // A failed write must not discard a response that has already arrived.
            .option(ChannelOption.AUTO_CLOSE, false)
            .handler(new ResponseHandler())
            .connect(InetAddress.getByName(server.host()), server.port())
            .awaitUninterruptibly();
    if (!connecting.isSuccess()) {
      throw toIoException(connecting.cause());
    }
    channel = connecting.channel();
    channel.pipeline().addFirst("http", new HttpClientCodec());
    if (server.secure()) {
      try {
        channel.pipeline().addFirst("tls", new SslHandler(Trust.createSslEngine(server)));
      } catch (GeneralSecurityException e) {
        close();
        throw new SSLException(e);
      }
    }
  }

  /**
   * Writes the request line and headers, and returns the body stream. Closing it completes the
   * request.
   */
  OutputStream writeRequest(HttpRequest request) throws RequestAbortedException {
    writePart(request);
    return new OutputStream() {
      @Override
      public void write(int value) throws IOException {
        write(new byte[] {(byte) value}, 0, 1);
      }

      @Override
      public void write(byte[] bytes, int offset, int length) throws IOException {
        writePart(new DefaultHttpContent(Unpooled.copiedBuffer(bytes, offset, length)));
      }

      @Override
      public void close() throws IOException {
        writePart(LastHttpContent.EMPTY_LAST_CONTENT);
      }
    };
  }

  /** Waits for the response's status and headers. */
  HttpResponse readResponse() throws IOException {
    return takeEvent(Head.class).response();
  }

  /** Returns the response's body, which throws an {@link IOException} if it is truncated. */
  InputStream openResponseBody() {
    return new InputStream() {
      private Chunk chunk = new Chunk(ByteBuffer.allocate(0), false);

      @Override
      public int read() throws IOException {
        byte[] value = new byte[1];
        return read(value, 0, 1) < 0 ? -1 : value[0] & 0xff;
      }

      @Override
      public int read(byte[] bytes, int offset, int length) throws IOException {
        while (!chunk.bytes().hasRemaining()) {
          if (chunk.isLast()) {
            return -1;
          }
          chunk = takeEvent(Chunk.class);
        }
        int count = Math.min(length, chunk.bytes().remaining());
        chunk.bytes().get(bytes, offset, count);
        return count;
      }
    };
  }

  /** Makes a blocked read or write fail. Thread-safe. */
  void abort() {
    var _ = channel.close();
  }

  @Override
  public void close() {
    abort();
  }

  private void writePart(HttpObject part) throws RequestAbortedException {
    ChannelFuture writing = channel.writeAndFlush(part);
    boolean isDone;
    do {
      isDone = writing.awaitUninterruptibly(WRITE_POLL_INTERVAL_MS);
    } while (!isDone && events.isEmpty());
    if (!writing.isSuccess() || !events.isEmpty()) {
      throw new RequestAbortedException();
    }
  }

  private <E extends Event> E takeEvent(Class<E> expectedType) throws IOException {
    if (events.isEmpty()) {
      channel.eventLoop().execute(this::updateAutoRead);
    }
    Event event;
    try {
      event = events.poll(readTimeout.toNanos(), NANOSECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException();
    }
    if (event == null) {
      throw new SocketTimeoutException("No response within " + readTimeout);
    } else if (event instanceof Failure(IOException cause)) {
      throw cause;
    }
    return expectedType.cast(event);
  }

  private void updateAutoRead() {
    channel.config().setAutoRead(events.size() < MAX_QUEUED_CHUNKS);
  }

  private static IOException toIoException(@Nullable Throwable failure) {
    return switch (failure) {
      case IOException io -> io;
      case PrematureChannelClosureException closed -> new EOFException(closed.getMessage());
      case Throwable wrapper when wrapper.getCause() instanceof IOException io -> io;
      case null, default -> new ProtocolException("The response is not HTTP: " + failure);
    };
  }

  private final class ResponseHandler extends SimpleChannelInboundHandler<Object> {
    @Override
    protected void channelRead0(ChannelHandlerContext context, Object message) {
      switch (message) {
        case HttpObject part when part.decoderResult().isFailure() ->
            exceptionCaught(context, part.decoderResult().cause());
        case HttpResponse response -> events.add(new Head(response));
        case HttpContent content -> {
          ByteBuffer bytes = ByteBuffer.wrap(ByteBufUtil.getBytes(content.content()));
          events.add(new Chunk(bytes, content instanceof LastHttpContent));
          updateAutoRead();
        }
        default ->
            exceptionCaught(context, new ProtocolException("Data arrived before the request"));
      }
    }

    @Override
    public void userEventTriggered(ChannelHandlerContext context, Object event) {
      if (event instanceof SslHandshakeCompletionEvent handshake && !handshake.isSuccess()) {
        exceptionCaught(context, handshake.cause());
      }
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
      events.add(new Failure(toIoException(cause)));
      var _ = context.close();
    }

    @Override
    public void channelInactive(ChannelHandlerContext context) {
      events.add(new Failure(new EOFException("The connection was closed")));
    }
  }
}
