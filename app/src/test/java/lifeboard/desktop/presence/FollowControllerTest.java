package lifeboard.desktop.presence;

import static org.assertj.core.api.Assertions.assertThat;

import lifeboard.client.link.BoardClient;
import lifeboard.desktop.canvas.Camera;
import lifeboard.desktop.tool.ToolTestBase;
import lifeboard.engine.Edges;
import lifeboard.engine.Geometry;
import lifeboard.engine.Rect;
import lifeboard.protocol.ClientMessage;
import lifeboard.protocol.Command;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class FollowControllerTest extends ToolTestBase {
  private static final Rect VIEW = new Rect(5_000, 7_000, 200, 100);

  private final Camera camera = new Camera();
  private FollowController followController;
  private BoardClient followedClient;

  @BeforeEach
  void followSecondPlayer() {
    sendAndWait(new Command.Configure(new Geometry(10_000, 10_000, Edges.DEAD), null, false));
    camera.setViewSize(800, 600);
    camera.setGeometry(viewModel.getGeometry());
    camera.fitArea(new Rect(0, 0, 100, 100));
    followController =
        new FollowController(
            viewModel,
            notifier,
            camera,
            change -> {
              change.accept(camera);
              followController.updateCamera();
            });
    viewModel.addListener(followController::updateCamera);
    followedClient =
        BoardClient.open(viewModel.getClient().getAddress(), "Bob").whenJoined().join();
    broadcastView(VIEW);
    followController.followNextPlayer();
  }

  @AfterEach
  void closeFollowedClient() {
    followedClient.close();
  }

  @Test
  void restoresPreviousViewAfterTrackingFollowedView() {
    assertThat(camera.getVisibleArea().contains(VIEW)).isTrue();
    assertThat(followController.getViewToBroadcast()).as("what is passed on").isEqualTo(VIEW);
    Rect next = new Rect(900, 900, 50, 50);
    broadcastView(next);
    assertThat(camera.getVisibleArea().contains(next)).isTrue();
    assertThat(camera.getVisibleArea().width()).isLessThan(100);
    followController.restorePreviousView();
    assertThat(followController.getFollowedPlayer()).isNull();
    assertThat(camera.getVisibleArea().contains(new Rect(0, 0, 100, 100))).isTrue();
  }

  @Test
  void stopsFollowingOnPanButNotOnResize() {
    camera.setViewSize(400, 300);
    followController.updateCamera();
    assertThat(followController.getFollowedPlayer()).isNotNull();
    assertThat(camera.getVisibleArea().contains(VIEW)).isTrue();
    camera.panBy(10, 0);
    followController.updateCamera();
    assertThat(followController.getFollowedPlayer()).isNull();
  }

  @Test
  void stopsFollowingWhenPlayerDisconnects() {
    followedClient.close();
    runUntil(() -> followController.getFollowedPlayer() == null);
    assertThat(messages).containsExactly("Bob has left.");
  }

  private void broadcastView(Rect view) {
    followedClient.sendPresence(new ClientMessage.ViewAndSelection(view, null));
    runUntil(() ->
        viewModel.getReplica().company().poses().values().stream()
            .anyMatch(pose -> view.equals(pose.view())));
  }
}
