package lifeboard.server.net.websocket;

import io.netty.channel.Channel;
import io.netty.handler.codec.http.websocketx.PingWebSocketFrame;
import java.time.Duration;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import lifeboard.protocol.Limits;
import lifeboard.protocol.ServerMessage;
import lifeboard.server.broadcast.EncodedMessage;
import lifeboard.server.net.connection.Channels;

/**
 * Sends heartbeats and pings on an idle connection, and closes it if the client stops responding.
 * Confined to the event loop.
 */
final class HeartbeatTask implements Runnable {
  private static final int HEARTBEATS_PER_PING = 5;
  private static final long MAX_IDLE_HEARTBEATS =
      Duration.ofSeconds(60).dividedBy(Limits.HEARTBEAT_INTERVAL);

  /**
   * Heartbeats are aligned to multiples of this, so that an event loop wakes once for many
   * connections.
   */
  private static final long TIMER_GRANULARITY_NANOS = 500_000_000;

  private static final EncodedMessage HEARTBEAT = new EncodedMessage(new ServerMessage.Heartbeat());

  private final WebSocketFrameHandler frameHandler;
  private boolean hasSent;
  private int idleHeartbeatCount;

  HeartbeatTask(WebSocketFrameHandler frameHandler) {
    this.frameHandler = frameHandler;
  }

  void start(Channel channel) {
    long periodNanos = Limits.HEARTBEAT_INTERVAL.toNanos();
    long initialDelayNanos =
        periodNanos
            - Math.floorMod(channel.eventLoop().ticker().nanoTime(), TIMER_GRANULARITY_NANOS);
    Future<?> task =
        channel
            .eventLoop()
            .scheduleAtFixedRate(this, initialDelayNanos, periodNanos, TimeUnit.NANOSECONDS);
    channel.closeFuture().addListener(_ -> task.cancel(false));
  }

  void recordSend() {
    hasSent = true;
  }

  void recordReceive() {
    idleHeartbeatCount = 0;
  }

  @Override
  public void run() {
    if (!hasSent && frameHandler.isWritable()) {
      frameHandler.write(HEARTBEAT);
      frameHandler.flush();
    }
    hasSent = false;
    if (++idleHeartbeatCount > MAX_IDLE_HEARTBEATS) {
      Channels.close(frameHandler.getChannel());
    } else if (idleHeartbeatCount % HEARTBEATS_PER_PING == 0 && !frameHandler.isClosing()) {
      var _ = frameHandler.getChannel().writeAndFlush(new PingWebSocketFrame());
    }
  }
}
