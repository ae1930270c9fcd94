package lifeboard.server.net.websocket;

import static java.util.Objects.requireNonNull;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufAllocatorMetricProvider;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelHandlerAdapter;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelOutboundBuffer;
import io.netty.channel.unix.Socket;
import io.netty.channel.unix.UnixChannel;
import java.io.IOException;
import lifeboard.server.net.connection.Channels;
import org.jspecify.annotations.Nullable;

/**
 * Writes frames that are already encoded, bypassing the pipeline's encoders and, when possible,
 * Netty's outbound queue. Confined to the event loop.
 */
public final class DirectWriteHandler extends ChannelHandlerAdapter {
  /** A connection with more unsent bytes than this is closed when direct memory is low. */
  private static final int LARGE_BACKLOG_BYTES = 64 << 10;

  /** By default, the JVM's limit on direct memory equals the maximum heap size. */
  private static final long MAX_DIRECT_MEMORY_BYTES = Runtime.getRuntime().maxMemory() / 2;

  private @Nullable ChannelHandlerContext context;
  private @Nullable Socket rawSocket;
  private boolean needsFlush;

  /** Must be added before every stage except TLS. */
  @Override
  public void handlerAdded(ChannelHandlerContext context) {
    this.context = context;
    boolean usesTls = context.pipeline().first() != this;
    rawSocket =
        !usesTls
                && context.channel() instanceof UnixChannel unix
                && unix.fd() instanceof Socket socket
            ? socket
            : null;
  }

  /** Neither modifies nor releases {@code frame}. */
  void write(ByteBuf frame) {
    int sentBytes = writeToSocket(frame);
    if (sentBytes < frame.writerIndex()) {
      var _ =
          getContext()
              .write(
                  frame.retainedSlice(sentBytes, frame.writerIndex() - sentBytes),
                  getContext().voidPromise());
      needsFlush = true;
    }
  }

  ChannelFuture writeAndFlush(ByteBuf frame) {
    ChannelFuture written = getContext().writeAndFlush(frame);
    closeIfBackloggedAndMemoryIsLow();
    return written;
  }

  void flush() {
    if (!needsFlush) {
      return;
    }
    needsFlush = false;
    getContext().flush();
    closeIfBackloggedAndMemoryIsLow();
  }

  private void closeIfBackloggedAndMemoryIsLow() {
    Channel channel = getContext().channel();
    if (channel.bytesBeforeWritable() > LARGE_BACKLOG_BYTES
        && channel.alloc() instanceof ByteBufAllocatorMetricProvider allocator
        && allocator.metric().usedDirectMemory() > MAX_DIRECT_MEMORY_BYTES) {
      Channels.close(channel);
    }
  }

  /**
   * Writes as much as the kernel accepts, if nothing is queued and there is no TLS. Netty's queue
   * would add 50 % to the cost of sending a diff. Returns the number of bytes written.
   */
  private int writeToSocket(ByteBuf frame) {
    ChannelOutboundBuffer outboundBuffer = getContext().channel().unsafe().outboundBuffer();
    if (rawSocket == null
        || outboundBuffer == null
        || outboundBuffer.totalPendingWriteBytes() > 0
        || !frame.hasMemoryAddress()) {
      return 0;
    }
    try {
      return rawSocket.sendAddress(frame.memoryAddress(), 0, frame.writerIndex());
    } catch (IOException _) {
      // Netty's own write will fail in the same way, and close the connection.
      return 0;
    }
  }

  private ChannelHandlerContext getContext() {
    return requireNonNull(context);
  }
}
