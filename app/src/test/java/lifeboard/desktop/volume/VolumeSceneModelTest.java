package lifeboard.desktop.volume;

import static org.assertj.core.api.Assertions.assertThat;

import lifeboard.client.link.BoardClient;
import lifeboard.client.link.VolumeViews;
import lifeboard.desktop.volume.render.VolumeScene;
import lifeboard.desktop.volume.render.VolumeScene.CursorMarker;
import lifeboard.engine.volume.Axis;
import lifeboard.engine.volume.Slice;
import lifeboard.engine.volume.Voxel;
import lifeboard.engine.volume.Voxels;
import lifeboard.protocol.ClientMessage;
import lifeboard.protocol.Command;
import lifeboard.protocol.Presence;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class VolumeSceneModelTest extends VolumeTestBase {
  private VolumeSceneModel model;

  @BeforeEach
  void createModel() {
    model = new VolumeSceneModel(viewModel, tools, tasks, () -> {});
    addVoxel(1, 2, 3);
    model.setEnabled(true);
    runUntilVoxelCountIs(1);
  }

  @Test
  void disabledModelHasNoSubscription() {
    model.setEnabled(false);
    runUntil(() -> VolumeViews.findVolume(viewModel.getReplica()) == null);

    addVoxel(2, 2, 2);

    assertThat(VolumeViews.findVolume(viewModel.getReplica())).isNull();
    assertThat(model.createScene(null)).isNull();
  }

  @Test
  void showsPastMoment() {
    long moment = viewModel.getReplica().moment();
    addVoxel(2, 2, 2);
    runUntilVoxelCountIs(2);

    viewModel.setHistoryMoment(moment);
    runUntilVoxelCountIs(1);

    assertThat(VolumeViews.findVolume(viewModel.getReplica()).moment()).isEqualTo(moment);
  }

  @Test
  void showsFrozenGeneration() {
    sendAndWait(new Command.Next(1L));
    runUntilVoxelCountIs(0);

    viewModel.freezeAt(0);
    runUntilVoxelCountIs(1);

    assertThat(VolumeViews.findVolume(viewModel.getReplica()).generation()).isZero();
  }

  @Test
  void hasNoSceneAfterBoardBecomesTwoDimensional() {
    makeBoardTwoDimensional();

    assertThat(model.createScene(null)).isNull();
  }

  @Test
  void ghostHasCellsOfDraft() {
    tools.setDrafting(true);

    click(4, 5);

    assertThat(model.createScene(null).ghost()).containsExactly(new Voxel(4, 5, 6));
  }

  @Test
  void remoteCursorIsInVolumeAlwaysAndOnCanvasOnlyInItsSlice() {
    try (BoardClient other =
        BoardClient.open(viewModel.getClient().getAddress(), "Bob").whenJoined().join()) {
      long otherId = other.getReplica().localPlayer().id();
      other.sendPresence(new ClientMessage.CursorPosition(7, 8, new Slice(Axis.X, 9)));
      runUntil(() ->
          viewModel.getReplica().company().cursors().containsKey(otherId)
              && !model.createScene(null).cursors().isEmpty());

      assertThat(model.createScene(null).cursors())
          .extracting(CursorMarker::position)
          .containsExactly(new Voxel(9, 8, 7));
      assertThat(viewModel.getReplica().company().cursors().get(otherId).x()).isNull();
      selectSlice(Axis.Z, 7);
      assertThat(viewModel.getReplica().company().cursors().get(otherId))
          .isEqualTo(new Presence.Cursor(otherId, 9, 8));
    }
  }

  @Test
  void ghostHasStampOfOtherPlayer() {
    try (BoardClient other =
        BoardClient.open(viewModel.getClient().getAddress(), "Bob").whenJoined().join()) {
      other.sendPresence(
          ClientMessage.Draft.ofVoxels(7, 8, new Slice(Axis.X, 9), Voxels.parseBody("o/o!")));
      runUntil(() -> !model.createScene(null).ghost().isEmpty());

      assertThat(model.createScene(null).ghost())
          .containsExactly(new Voxel(9, 8, 7), new Voxel(10, 8, 7));
    }
  }

  private void runUntilVoxelCountIs(int expectedCount) {
    runUntil(() -> {
      VolumeScene scene = model.createScene(null);
      return scene != null && scene.cells().getVoxelCount() == expectedCount;
    });
  }
}
