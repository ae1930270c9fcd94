package lifeboard.server.net.websocket;

import io.netty.buffer.ByteBuf;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.handler.codec.http.websocketx.PingWebSocketFrame;
import io.netty.handler.codec.http.websocketx.PongWebSocketFrame;
import io.netty.handler.codec.http.websocketx.WebSocketFrame;

/**
 * Counts the bytes that the decoders have buffered for an incomplete message. Confined to the event
 * loop.
 */
public final class PartialMessageCounter extends ChannelInboundHandlerAdapter {
  /** A two-byte header and a four-byte mask. */
  private static final int CONTROL_HEADER_BYTES = 6;

  private long byteCount;
  private Runnable readListener = () -> {};

  @Override
  public void channelRead(ChannelHandlerContext context, Object bytes) {
    byteCount += ((ByteBuf) bytes).readableBytes();
    context.fireChannelRead(bytes);
    readListener.run();
  }

  /** Sets the listener that runs after each read has been decoded. */
  void setReadListener(Runnable listener) {
    readListener = listener;
  }

  long getByteCount() {
    return byteCount;
  }

  /** A ping or pong may arrive between the fragments of a message, and so does not end it. */
  void onFrameDecoded(WebSocketFrame frame) {
    boolean isControlFrame =
        frame instanceof PingWebSocketFrame || frame instanceof PongWebSocketFrame;
    byteCount =
        isControlFrame
            ? Math.max(0, byteCount - CONTROL_HEADER_BYTES - frame.content().readableBytes())
            : 0;
  }
}
