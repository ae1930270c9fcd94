package lifeboard.server.net.websocket;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import io.netty.buffer.ByteBuf;
import io.netty.channel.embedded.EmbeddedChannel;
import io.netty.handler.codec.http.websocketx.PingWebSocketFrame;
import io.netty.handler.codec.http.websocketx.PongWebSocketFrame;
import lifeboard.server.net.connection.AutoReadController;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class HeartbeatTaskTest {
  private final EmbeddedChannel channel = new EmbeddedChannel();

  @BeforeEach
  void addFrameHandler() {
    channel.freezeTime();
    DirectWriteHandler directWriter = new DirectWriteHandler();
    channel
        .pipeline()
        .addLast(
            directWriter,
            new WebSocketFrameHandler(
                channel,
                directWriter,
                new PartialMessageCounter(),
                new AutoReadController(channel)));
  }

  @AfterEach
  void releaseChannel() {
    channel.finishAndReleaseAll();
  }

  @Test
  void sendsHeartbeatsAndPingsOnIdleConnection() {
    advanceSeconds(15);

    assertThat(channel.outboundMessages()).hasAtLeastOneElementOfType(PingWebSocketFrame.class);
    assertThat(channel.<ByteBuf>readOutbound().toString(UTF_8)).endsWith("{\"type\":\"beat\"}");
  }

  @Test
  void closesIdleConnectionOneMinuteAfterLastPong() {
    for (int pongCount = 0; pongCount < 10; pongCount++) {
      advanceSeconds(15);
      channel.writeInbound(new PongWebSocketFrame());
    }

    advanceSeconds(57);
    assertThat(channel.isOpen()).isTrue();
    advanceSeconds(6);
    assertThat(channel.isOpen()).isFalse();
  }

  private void advanceSeconds(int seconds) {
    for (int second = 0; second < seconds; second++) {
      channel.advanceTimeBy(1, SECONDS);
      channel.runPendingTasks();
    }
  }
}
