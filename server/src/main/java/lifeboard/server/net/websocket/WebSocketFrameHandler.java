package lifeboard.server.net.websocket;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.handler.codec.TooLongFrameException;
import io.netty.handler.codec.http.websocketx.BinaryWebSocketFrame;
import io.netty.handler.codec.http.websocketx.CloseWebSocketFrame;
import io.netty.handler.codec.http.websocketx.CorruptedWebSocketFrameException;
import io.netty.handler.codec.http.websocketx.PingWebSocketFrame;
import io.netty.handler.codec.http.websocketx.PongWebSocketFrame;
import io.netty.handler.codec.http.websocketx.TextWebSocketFrame;
import io.netty.handler.codec.http.websocketx.WebSocketCloseStatus;
import io.netty.handler.codec.http.websocketx.WebSocketFrame;
import java.nio.channels.ClosedChannelException;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.ErrorInfo;
import lifeboard.protocol.Limits;
import lifeboard.protocol.ServerMessage;
import lifeboard.server.broadcast.EncodedMessage;
import lifeboard.server.net.connection.AutoReadController;
import lifeboard.server.net.connection.Channels;

/**
 * Handles one connection's WebSocket frames: answers control frames, passes text to the next stage,
 * and sends messages. Confined to the event loop.
 */
public final class WebSocketFrameHandler extends SimpleChannelInboundHandler<WebSocketFrame> {
  private static final int LINGER_SECONDS = 2;
  private static final ErrorInfo TOO_LARGE_ERROR =
      new ErrorInfo(
          ErrorCode.TOO_LARGE, "A message may have at most " + Limits.MAX_MESSAGE_BYTES + " bytes");

  private final Channel channel;
  private final DirectWriteHandler directWriter;
  private final PartialMessageCounter partialMessage;
  private final AutoReadController autoRead;
  private final HeartbeatTask heartbeat = new HeartbeatTask(this);
  private boolean closing;

  public WebSocketFrameHandler(
      Channel channel,
      DirectWriteHandler directWriter,
      PartialMessageCounter partialMessage,
      AutoReadController autoRead) {
    this.channel = channel;
    this.directWriter = directWriter;
    this.partialMessage = partialMessage;
    this.autoRead = autoRead;
  }

  @Override
  public void handlerAdded(ChannelHandlerContext context) {
    heartbeat.start(channel);
  }

  Channel getChannel() {
    return channel;
  }

  boolean isClosing() {
    return closing;
  }

  boolean isWritable() {
    return !closing && channel.isWritable();
  }

  void write(EncodedMessage message) {
    Channels.assertInEventLoop(channel);
    heartbeat.recordSend();
    if (message.isShared()) {
      directWriter.write(SharedFrameEncoder.getSharedFrame(message, channel));
    } else {
      ByteBuf frame = SharedFrameEncoder.encodeFrame(message, channel);
      directWriter.write(frame);
      frame.release();
    }
  }

  void flush() {
    directWriter.flush();
  }

  /** Sends a message that is not shared with other connections. */
  ChannelFuture send(ServerMessage message) {
    Channels.assertInEventLoop(channel);
    heartbeat.recordSend();
    return closing
        ? channel.newFailedFuture(new ClosedChannelException())
        : directWriter.writeAndFlush(
            SharedFrameEncoder.encodeFrame(EncodedMessage.createUnshared(message), channel));
  }

  /** Sends the error, and closes the connection. */
  void disconnect(WebSocketCloseStatus status, ErrorInfo error) {
    var _ = send(error.toErrorMessage(null));
    close(status);
  }

  @Override
  protected void channelRead0(ChannelHandlerContext context, WebSocketFrame frame) {
    heartbeat.recordReceive();
    partialMessage.onFrameDecoded(frame);
    if (closing) {
      return;
    }
    switch (frame) {
      case TextWebSocketFrame text -> context.fireChannelRead(decodeText(text));
      case BinaryWebSocketFrame _ ->
          context.fireChannelRead(
              new InboundMessage.Invalid(
                  new ErrorInfo(ErrorCode.MALFORMED, "A message must be text, not binary")));
      case PingWebSocketFrame ping when channel.isWritable() -> {
        var _ = context.writeAndFlush(new PongWebSocketFrame(ping.content().retain()));
      }
      case CloseWebSocketFrame _ -> close(WebSocketCloseStatus.NORMAL_CLOSURE);
      default -> {}
    }
  }

  @Override
  public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
    switch (cause) {
      // The aggregator discards the remaining fragments, so the connection stays usable.
      case TooLongFrameException _ ->
          context.fireChannelRead(new InboundMessage.Invalid(TOO_LARGE_ERROR));
      case CorruptedWebSocketFrameException corrupted ->
          disconnect(
              corrupted.closeStatus(),
              corrupted.closeStatus().equals(WebSocketCloseStatus.MESSAGE_TOO_BIG)
                  ? TOO_LARGE_ERROR
                  : new ErrorInfo(
                      ErrorCode.MALFORMED, "Invalid WebSocket frame: " + corrupted.getMessage()));
      default -> Channels.closeOnError(channel, cause);
    }
  }

  private static InboundMessage decodeText(TextWebSocketFrame frame) {
    String text = frame.text();
    // Invalid bytes decode to U+FFFD, so only then is the slow check of each byte needed.
    return text.indexOf('\uFFFD') < 0 || ByteBufUtil.isText(frame.content(), UTF_8)
        ? new InboundMessage.Text(text)
        : new InboundMessage.Invalid(new ErrorInfo(ErrorCode.MALFORMED, "A message must be UTF-8"));
  }

  private void close(WebSocketCloseStatus status) {
    if (!closing) {
      closing = true;
      autoRead.startDraining();
      Channels.writeAndHalfClose(
          channel,
          new CloseWebSocketFrame(status),
          () -> {
            var _ = Channels.closeAfter(channel, LINGER_SECONDS);
          });
    }
  }
}
