package lifeboard.server.net.http;

import static java.util.concurrent.TimeUnit.SECONDS;

import io.netty.buffer.ByteBufUtil;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.handler.codec.http.DefaultFullHttpResponse;
import io.netty.handler.codec.http.HttpContent;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.HttpUtil;
import io.netty.handler.codec.http.HttpVersion;
import io.netty.handler.codec.http.LastHttpContent;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.nio.ByteBuffer;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.Refusal;
import lifeboard.server.net.connection.Channels;
import lifeboard.server.net.connection.RemotePeer;
import org.jspecify.annotations.Nullable;

/**
 * Exposes a request body as a blocking stream for a worker thread. The socket is read no faster
 * than the stream.
 */
final class RequestBodyInputStream extends InputStream {
  static final long MAX_BYTES = 2L << 30;
  private static final int CHUNK_TIMEOUT_SECONDS = 30;
  private static final int MAX_BUFFERED_CHUNKS = 16;
  private static final ByteBuffer END_MARKER = ByteBuffer.allocate(0);
  private static final ByteBuffer ERROR_MARKER = ByteBuffer.allocate(0);

  private final RemotePeer peer;
  private final BlockingQueue<ByteBuffer> chunks = new LinkedBlockingQueue<>();
  private ByteBuffer currentChunk = ByteBuffer.allocate(0);
  private long totalBytes;
  private volatile boolean closed;

  /**
   * Stays 1 until the first read, so that an upload that waits for a permit buffers almost nothing.
   */
  private volatile int readAheadChunks = 1;

  private RequestBodyInputStream(RemotePeer peer) {
    this.peer = peer;
  }

  /** Must be called on the event loop, before any of the body has been read. */
  static RequestBodyInputStream of(RequestContext context) {
    checkLength(HttpUtil.getContentLength(context.request(), 0L));
    RequestBodyInputStream body = new RequestBodyInputStream(context.peer());
    context.pipeline().streamRequestBody(body.new ContentHandler());
    if (HttpUtil.is100ContinueExpected(context.request())) {
      var _ =
          context
              .getChannel()
              .writeAndFlush(
                  new DefaultFullHttpResponse(HttpVersion.HTTP_1_1, HttpResponseStatus.CONTINUE));
    }
    return body;
  }

  @Override
  public int read() throws IOException {
    byte[] buffer = new byte[1];
    return read(buffer, 0, 1) < 0 ? -1 : buffer[0] & 0xff;
  }

  @Override
  @SuppressWarnings("ReferenceEquality") // Empty buffers are all equal.
  public int read(byte[] bytes, int offset, int length) throws IOException {
    while (!currentChunk.hasRemaining() && currentChunk != END_MARKER) {
      ByteBuffer next = pollChunk();
      if (next == null || next == ERROR_MARKER) {
        throw new IOException("The client stopped sending the request body");
      }
      currentChunk = next;
      totalBytes += currentChunk.remaining();
      checkLength(totalBytes);
    }
    int count = Math.min(length, currentChunk.remaining());
    currentChunk.get(bytes, offset, count);
    return currentChunk == END_MARKER ? -1 : count;
  }

  /** Discards the rest of the body. */
  @Override
  public void close() {
    closed = true;
    chunks.clear();
    peer.getEventLoop().execute(this::updateAutoRead);
  }

  private @Nullable ByteBuffer pollChunk() throws InterruptedIOException {
    readAheadChunks = MAX_BUFFERED_CHUNKS;
    if (chunks.size() < MAX_BUFFERED_CHUNKS / 2) {
      peer.getEventLoop().execute(this::updateAutoRead);
    }
    try {
      return chunks.poll(CHUNK_TIMEOUT_SECONDS, SECONDS);
    } catch (InterruptedException _) {
      throw new InterruptedIOException();
    }
  }

  private void updateAutoRead() {
    peer.getAutoRead().setPaused(!closed && chunks.size() >= readAheadChunks);
  }

  private static void checkLength(long byteCount) {
    if (byteCount > MAX_BYTES) {
      throw new Refusal(
          ErrorCode.TOO_LARGE, "A pattern file may have at most " + MAX_BYTES + " bytes");
    }
  }

  private final class ContentHandler extends SimpleChannelInboundHandler<HttpContent> {
    @Override
    protected void channelRead0(ChannelHandlerContext context, HttpContent content) {
      if (content.decoderResult().isFailure()) {
        chunks.add(ERROR_MARKER);
      } else if (!closed) {
        chunks.add(ByteBuffer.wrap(ByteBufUtil.getBytes(content.content())));
        if (content instanceof LastHttpContent) {
          chunks.add(END_MARKER);
        }
        updateAutoRead();
      }
    }

    @Override
    public void channelInactive(ChannelHandlerContext context) {
      chunks.add(ERROR_MARKER);
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
      Channels.closeOnError(context.channel(), cause);
    }
  }
}
