package lifeboard.desktop.overview;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Dimension;
import lifeboard.client.link.BoardClient;
import lifeboard.desktop.tool.ToolTestBase;
import lifeboard.engine.Geometry;
import lifeboard.engine.Rect;
import lifeboard.protocol.ClientMessage;
import lifeboard.protocol.Command;
import org.junit.jupiter.api.Test;

class MinimapModelTest extends ToolTestBase {
  private static final Dimension SIZE_IN_PIXELS = new Dimension(160, 120);
  private static final Rect VIEW = new Rect(0, 0, 50, 50);

  @Test
  void showsDistantCellWithoutStayingSubscribed() {
    sendAndWait(new Command.Configure(Geometry.UNBOUNDED, null, false));
    sendAndWait(new Command.Toggle(5, 5));
    MinimapModel model = new MinimapModel(viewModel, commandSender, Runnable::run, () -> {});
    viewModel.addListener(() -> model.updateView(true, VIEW, SIZE_IN_PIXELS));
    runUntil(() -> model.getPicture().getShade(5, 5) != 0);
    assertThat(model.extendsBeyond(VIEW)).isFalse();

    sendAndWait(new Command.Toggle(90_000, -4_000));
    runUntil(() -> model.getPicture().getShade(90_000, -4_000) != 0);
    assertThat(model.extendsBeyond(VIEW)).isTrue();
    assertThat(model.getCamera().getVisibleArea().contains(VIEW)).isTrue();
    runUntil(() -> viewModel.getReplica().tilesBySlot().get(1).getViewport().getTileCount() == 0);
  }

  @Test
  void includesOtherPlayersViewOnUnboundedBoard() {
    sendAndWait(new Command.Configure(Geometry.UNBOUNDED, null, false));
    MinimapModel model = new MinimapModel(viewModel, commandSender, Runnable::run, () -> {});
    Rect distantView = new Rect(7_000, 7_000, 80, 60);
    try (BoardClient other =
        BoardClient.open(viewModel.getClient().getAddress(), "Bo").whenJoined().join()) {
      other.sendPresence(new ClientMessage.ViewAndSelection(distantView, null));
      runUntil(() -> !model.getOtherPlayerViews().isEmpty());
      model.updateView(true, VIEW, SIZE_IN_PIXELS);
      assertThat(model.getOtherPlayerViews())
          .extracting(MinimapModel.PlayerView::view)
          .containsExactly(distantView);
      assertThat(model.getCamera().getVisibleArea().contains(distantView)).isTrue();
    }
  }
}
