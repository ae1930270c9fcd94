package lifeboard.desktop.overview;

import java.awt.Dimension;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import lifeboard.client.link.PresenceState;
import lifeboard.desktop.canvas.Camera;
import lifeboard.desktop.model.Areas;
import lifeboard.desktop.model.BoardViewModel;
import lifeboard.desktop.model.CommandSender;
import lifeboard.engine.Geometry;
import lifeboard.engine.Rect;
import lifeboard.protocol.ClientMessage;
import lifeboard.protocol.Player;
import lifeboard.protocol.tile.Viewport;
import lifeboard.protocol.tile.ViewportTiles;
import org.jspecify.annotations.Nullable;

/**
 * The minimap's content: the whole board or, along an unbounded axis, the live cells and the
 * players' views. It requests a few single pictures per second, because a permanent subscription
 * would make the server downsample the whole board for every frame.
 */
final class MinimapModel {
  private static final int VIEW_SLOT = 1;

  record PlayerView(Player player, Rect view) {}

  private final BoardViewModel viewModel;
  private final BoundsPoller boundsPoller;
  private final Runnable onChange;
  private final Camera camera = new Camera();
  private Rect liveBounds = Rect.EMPTY;
  private Rect mappedArea = Rect.EMPTY;
  private @Nullable Viewport requestedViewport;
  private ViewportTiles picture = ViewportTiles.NONE;

  MinimapModel(
      BoardViewModel viewModel,
      CommandSender commandSender,
      Consumer<Runnable> delayedExecutor,
      Runnable onChange) {
    this.viewModel = viewModel;
    this.onChange = onChange;
    boundsPoller =
        new BoundsPoller(viewModel, commandSender, delayedExecutor, this::requestPicture);
    viewModel.addListener(this::acceptPictureIfReady);
  }

  /** Returns whether the minimap would show anything outside {@code view}. */
  boolean extendsBeyond(Rect view) {
    return !view.isEmpty() && !view.contains(computeAreaOfInterest(view));
  }

  /**
   * Sets whether the minimap is enabled, the local player's {@code view}, and the minimap's size.
   */
  void updateView(boolean enabled, Rect view, Dimension sizeInPixels) {
    Geometry geometry = viewModel.getGeometry();
    boundsPoller.setEnabled(enabled && (!geometry.isBounded() || extendsBeyond(view)));
    Viewport previousViewport = camera.computeViewport();
    Rect areaOfInterest = Areas.union(computeAreaOfInterest(view), view);
    mappedArea =
        geometry.isBounded()
            ? geometry.getExtent()
            : FitArea.computeArea(areaOfInterest, mappedArea);
    camera.setGeometry(geometry);
    camera.setHexagonal(viewModel.getRule().isHexagonal());
    camera.setViewSize(sizeInPixels.width, sizeInPixels.height);
    if (!mappedArea.isEmpty()) {
      camera.fitArea(mappedArea);
    }
    if (!camera.computeViewport().equals(previousViewport)) {
      boundsPoller.forcePoll();
    }
  }

  Camera getCamera() {
    return camera;
  }

  ViewportTiles getPicture() {
    return picture;
  }

  List<PlayerView> getOtherPlayerViews() {
    PresenceState presence = viewModel.getReplica().company();
    return presence.players().players().stream()
        .filter(player -> !viewModel.isLocalPlayer(player))
        .map(player -> new PlayerView(player, presence.getViewArea(player)))
        .filter(other -> !other.view.isEmpty())
        .toList();
  }

  private Rect computeAreaOfInterest(Rect view) {
    Geometry geometry = viewModel.getGeometry();
    if (geometry.isBounded()) {
      return geometry.getExtent();
    }
    Stream<Rect> disjointViews =
        getOtherPlayerViews().stream()
            .map(PlayerView::view)
            .filter(other -> other.intersection(view).isEmpty());
    return disjointViews.reduce(liveBounds, Areas::union).intersection(geometry.getExtent());
  }

  private void requestPicture(Rect bounds) {
    liveBounds = bounds;
    onChange.run();
    Viewport viewport = camera.computeViewport();
    requestedViewport = viewport;
    viewModel
        .getClient()
        .setView(new ClientMessage.View(viewport.toCellBounds(), viewport.zoom(), VIEW_SLOT));
  }

  private void acceptPictureIfReady() {
    ViewportTiles latest = viewModel.getReplica().tilesBySlot().get(VIEW_SLOT);
    // A board that has become 3-D refuses the view, so the request must end without a picture.
    boolean isRefused = requestedViewport != null && viewModel.getStatus().toGeometry().isVolume();
    if (isRefused || (latest.getViewport().equals(requestedViewport) && !latest.equals(picture))) {
      picture = latest;
      requestedViewport = null;
      viewModel.getClient().setView(new ClientMessage.View(Rect.EMPTY, 0, VIEW_SLOT));
      onChange.run();
    }
  }
}
