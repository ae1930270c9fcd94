package lifeboard.server.net.connection;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.verifyNoInteractions;

import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.embedded.EmbeddedChannel;
import org.junit.jupiter.api.Test;

class AutoReadControllerTest {
  private final EmbeddedChannel channel = new EmbeddedChannel();
  private final AutoReadController controller = new AutoReadController(channel);

  @Test
  void forwardsReadRequestsOnlyWhileNotPaused() {
    ChannelHandlerContext context = mock();

    controller.setPaused(true);
    controller.read(context);
    verifyNoInteractions(context);

    controller.setPaused(false);
    controller.read(context);
    verify(context).read();
  }

  @Test
  void drainingOverridesEarlierAndLaterPauses() {
    controller.setPaused(true);

    controller.startDraining();
    assertThat(channel.config().isAutoRead()).isTrue();

    controller.setPaused(true);
    assertThat(channel.config().isAutoRead()).isTrue();
  }
}
