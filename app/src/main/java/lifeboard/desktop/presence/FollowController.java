package lifeboard.desktop.presence;

import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import lifeboard.desktop.canvas.Camera;
import lifeboard.desktop.model.BoardViewModel;
import lifeboard.desktop.model.Notifier;
import lifeboard.engine.Geometry;
import lifeboard.engine.Rect;
import lifeboard.engine.volume.Slice;
import lifeboard.protocol.Player;
import lifeboard.protocol.Presence;
import org.jspecify.annotations.Nullable;

/** Moves the camera to another player's view, once or continuously while following. */
final class FollowController {
  private final BoardViewModel viewModel;
  private final Notifier notifier;
  private final Camera camera;
  private final Consumer<Consumer<Camera>> cameraUpdater;
  private @Nullable Player followedPlayer;
  private Rect followedView = Rect.EMPTY;
  private Rect fittedArea = Rect.EMPTY;
  private Geometry geometry;
  private Rect previousView = Rect.EMPTY;
  private @Nullable Slice previousSlice;
  private @Nullable Slice followedSlice;

  /** {@code cameraUpdater} applies a change to the camera and notifies its listeners. */
  FollowController(
      BoardViewModel viewModel,
      Notifier notifier,
      Camera camera,
      Consumer<Consumer<Camera>> cameraUpdater) {
    this.viewModel = viewModel;
    this.notifier = notifier;
    this.camera = camera;
    this.cameraUpdater = cameraUpdater;
    geometry = camera.getGeometry();
  }

  @Nullable Player getFollowedPlayer() {
    return followedPlayer;
  }

  /**
   * Returns the view to send to other players. A follower sends the followed view; otherwise two
   * players who follow each other would each fit the other's margins, and zoom out without end.
   */
  Rect getViewToBroadcast() {
    return followedPlayer == null || followedView.isEmpty() ? camera.getFramedArea() : followedView;
  }

  /** Compares ids, because a player's role can change. */
  boolean isFollowing(Player player) {
    return followedPlayer != null && followedPlayer.id() == player.id();
  }

  void jumpTo(Player player) {
    if (checkHasView(player)) {
      jumpTo(getViewOf(player), getSliceOf(player));
    }
  }

  /** Shows {@code area} in the slice that {@code player} views. */
  void jumpTo(Rect area, Player player) {
    jumpTo(area, getSliceOf(player));
  }

  private void jumpTo(Rect area, @Nullable Slice slice) {
    savePreviousView();
    viewModel.getSlices().selectSlice(slice);
    cameraUpdater.accept(target -> target.fitArea(area));
  }

  void toggleFollowing(Player player) {
    if (isFollowing(player)) {
      stopFollowing();
    } else {
      startFollowing(player);
    }
  }

  private void startFollowing(Player player) {
    if (checkHasView(player)) {
      savePreviousView();
      followSliceOf(player);
      followedPlayer = player;
      fitCameraTo(getViewOf(player));
    }
  }

  /** Cycles through the other players, and stops following after the last. */
  void followNextPlayer() {
    List<Player> others =
        RemotePlayer.listFrom(viewModel.getReplica()).stream()
            .map(RemotePlayer::player)
            .filter(player -> !getViewOf(player).isEmpty())
            .toList();
    int nextIndex =
        followedPlayer == null
            ? 0
            : others.stream().map(Player::id).toList().indexOf(followedPlayer.id()) + 1;
    if (nextIndex < others.size()) {
      startFollowing(others.get(nextIndex));
    } else {
      stopFollowing();
    }
  }

  void stopFollowing() {
    if (followedPlayer != null) {
      followedPlayer = null;
      cameraUpdater.accept(unmoved -> {});
    }
  }

  boolean hasPreviousView() {
    return !previousView.isEmpty();
  }

  /** Restores the view from before the last jump, follow or summon. */
  void restorePreviousView() {
    jumpTo(previousView, previousSlice);
  }

  /**
   * Tracks the followed view. Stops following when that player leaves or the user moves the camera
   * or the slice.
   */
  void updateCamera() {
    Player followed = followedPlayer;
    if (followed == null) {
      return;
    }
    if (!viewModel.isConnected()) {
      stopFollowing();
    } else if (viewModel.getReplica().company().findPlayer(followed.id()).isEmpty()) {
      stopFollowing();
      notifier.showInfo(followed.name() + " has left.");
    } else if (!Objects.equals(getSliceOf(followed), followedSlice)) {
      followSliceOf(followed);
    } else if (followedSlice != null
        && viewModel.getSlices().isVolume()
        && !followedSlice.equals(viewModel.getSlices().getSlice())) {
      stopFollowing();
    } else if (!geometry.equals(camera.getGeometry())) {
      fittedArea = Rect.EMPTY;
      fitCameraTo(followedView);
    } else if (!camera.isFittedTo(fittedArea)) {
      stopFollowing();
    } else if (!getViewOf(followed).isEmpty() && !getViewOf(followed).equals(followedView)) {
      fitCameraTo(getViewOf(followed));
    }
  }

  private void followSliceOf(Player player) {
    followedSlice = getSliceOf(player);
    viewModel.getSlices().selectSlice(followedSlice);
  }

  private @Nullable Slice getSliceOf(Player player) {
    Presence.ViewAndSelection pose = viewModel.getReplica().company().poses().get(player.id());
    return pose == null ? null : pose.slice();
  }

  private void savePreviousView() {
    previousSlice = followedPlayer == null ? viewModel.getSlices().getSlice() : previousSlice;
    previousView = followedPlayer == null ? camera.getFramedArea() : previousView;
    followedPlayer = null;
    fittedArea = Rect.EMPTY;
  }

  private void fitCameraTo(Rect view) {
    followedView = view;
    // A view's size varies by one cell as it is panned, which must not make the zoom flicker.
    boolean panned =
        !fittedArea.isEmpty()
            && Math.abs(view.width() - fittedArea.width()) <= 1
            && Math.abs(view.height() - fittedArea.height()) <= 1;
    Rect area =
        panned ? new Rect(view.x(), view.y(), fittedArea.width(), fittedArea.height()) : view;
    fittedArea = area;
    geometry = camera.getGeometry();
    cameraUpdater.accept(target -> target.fitArea(area));
  }

  private boolean checkHasView(Player player) {
    if (getViewOf(player).isEmpty()) {
      notifier.showInfo(player.name() + " is not showing a view of the board.");
    }
    return !getViewOf(player).isEmpty();
  }

  private Rect getViewOf(Player player) {
    Slice slice = getSliceOf(player);
    Geometry board = viewModel.getSlices().getBoardGeometry();
    Geometry geometryOfPlayer =
        slice != null && slice.isWithin(board) ? slice.getGeometry(board) : viewModel.getGeometry();
    return viewModel
        .getReplica()
        .company()
        .getViewArea(player)
        .intersection(geometryOfPlayer.getExtent());
  }
}
