package lifeboard.server.net.connection;

import io.netty.channel.Channel;
import io.netty.channel.socket.DuplexChannel;
import io.netty.handler.codec.CodecException;
import java.io.IOException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Closes channels, immediately or gracefully. Any thread may call these methods. */
public final class Channels {
  private static final Logger LOG = LoggerFactory.getLogger(Channels.class);
  private static final int LAST_WRITE_TIMEOUT_SECONDS = 30;

  private Channels() {}

  /** Has no effect, and no cost, unless assertions are enabled, as they are in tests. */
  public static void assertInEventLoop(Channel channel) {
    assert channel.eventLoop().inEventLoop()
        : "Expected the event loop of " + channel + ", but was on " + Thread.currentThread();
  }

  public static void close(Channel channel) {
    var _ = channel.close();
  }

  /** Returns the timer, which the caller may cancel. */
  public static Future<?> closeAfter(Channel channel, int delaySeconds) {
    Future<?> timer =
        channel.eventLoop().schedule(() -> close(channel), delaySeconds, TimeUnit.SECONDS);
    channel.closeFuture().addListener(_ -> timer.cancel(false));
    return timer;
  }

  /** I/O and codec errors are caused by the peer. Any other exception is a bug, and is logged. */
  public static void closeOnError(Channel channel, Throwable cause) {
    if (!(cause instanceof IOException || cause instanceof CodecException)) {
      LOG.warn("Closing the connection from {}", channel.remoteAddress(), cause);
    }
    close(channel);
  }

  /**
   * Writes the last message and shuts down the output. A full close while the peer is still sending
   * would reset the connection, and the peer might never read the message.
   *
   * @param scheduleClose runs on the event loop after the write, and must limit how long the input
   *     stays open
   */
  public static void writeAndHalfClose(Channel channel, Object message, Runnable scheduleClose) {
    Future<?> writeTimeout = closeAfter(channel, LAST_WRITE_TIMEOUT_SECONDS);
    channel
        .writeAndFlush(message)
        .addListener(_ -> {
          writeTimeout.cancel(false);
          if (channel instanceof DuplexChannel duplex) {
            var _ = duplex.shutdownOutput();
          }
          scheduleClose.run();
        });
  }
}
