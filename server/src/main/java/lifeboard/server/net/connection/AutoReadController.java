package lifeboard.server.net.connection;

import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelOutboundHandlerAdapter;

/**
 * Decides whether a connection's socket is read, for HTTP uploads and WebSocket messages alike. No
 * other class reads or changes the channel's auto-read setting. Confined to the event loop, except
 * for {@link #startDraining}.
 */
public final class AutoReadController extends ChannelOutboundHandlerAdapter {
  private final Channel channel;
  private boolean draining;

  public AutoReadController(Channel channel) {
    this.channel = channel;
  }

  public boolean isPaused() {
    return !channel.config().isAutoRead();
  }

  /** Has no effect while draining. Resuming may deliver buffered messages before it returns. */
  public void setPaused(boolean paused) {
    Channels.assertInEventLoop(channel);
    channel.config().setAutoRead(draining || !paused);
  }

  /**
   * Reads until the connection closes, so that a peer that is still sending can finish and read the
   * last message. The handlers must discard that input. Any thread may call this.
   */
  public void startDraining() {
    if (channel.eventLoop().inEventLoop()) {
      draining = true;
      setPaused(false);
    } else {
      channel.eventLoop().execute(this::startDraining);
    }
  }

  /** Netty's decoders would otherwise read to the end of a message of any size while paused. */
  @Override
  public void read(ChannelHandlerContext context) {
    if (!isPaused()) {
      context.read();
    }
  }
}
