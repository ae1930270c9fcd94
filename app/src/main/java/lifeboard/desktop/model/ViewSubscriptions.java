package lifeboard.desktop.model;

import java.util.HashMap;
import java.util.Map;
import lifeboard.client.link.BoardClient;
import lifeboard.client.link.Replica;
import lifeboard.client.link.VolumeViews;
import lifeboard.engine.Geometry;
import lifeboard.engine.Rect;
import lifeboard.engine.volume.Slice;
import lifeboard.protocol.ClientMessage.View;
import lifeboard.protocol.Limits;
import lifeboard.protocol.tile.Viewport;
import lifeboard.protocol.tile.ViewportTiles;
import org.jspecify.annotations.Nullable;

/**
 * Assigns the views of the canvas, the placement preview and the volume to the connection's slots.
 */
final class ViewSubscriptions {

  private static final int LIVE_SLOT = 0;

  /** Shared by history and the frozen view, because a client has only one view of the past. */
  private static final int PAST_SLOT = 2;

  private static final int PREVIEW_SLOT = Limits.VIEW_SLOT_COUNT - 1;

  /** Each request of a frozen view costs a replay. The margin saves most of those for a preview. */
  private static final int FROZEN_MARGIN_CELLS = 192;

  private final BoardClient client;
  private final SliceModel slices;

  /** The last view that was sent for each slot. */
  private final Map<Integer, View> sentViews = new HashMap<>();

  private boolean isVolumeSubscribed;
  private boolean hadVolume;
  private Viewport cameraViewport = Viewport.NONE;
  private Rect requiredArea = Rect.EMPTY;

  /** The camera's viewport, or one that covers {@link #requiredArea}. */
  private Viewport canvasViewport = Viewport.NONE;

  private Viewport previewViewport = Viewport.NONE;
  private Viewport frozenViewport = Viewport.NONE;
  private @Nullable Long historyMoment;
  private @Nullable Long frozenGeneration;

  ViewSubscriptions(BoardClient client, SliceModel slices) {
    this.client = client;
    this.slices = slices;
  }

  static ViewportTiles getLivePreviewTiles(Replica replica) {
    return replica.tilesBySlot().get(PREVIEW_SLOT);
  }

  @Nullable Long getHistoryMoment() {
    return historyMoment;
  }

  @Nullable Long getFrozenGeneration() {
    return frozenGeneration;
  }

  /** At most one argument may be non-null. If both are null, only the live board is subscribed. */
  void selectPast(@Nullable Long moment, @Nullable Long generation) {
    historyMoment = moment;
    frozenGeneration = generation;
    requestPastView();
  }

  void setRequiredArea(Rect area) {
    if (!area.equals(requiredArea)) {
      requiredArea = area;
      setCanvasViewport(cameraViewport);
    }
  }

  void setCanvasViewport(Viewport viewport) {
    cameraViewport = viewport;
    canvasViewport =
        requiredArea.isEmpty() || viewport.zoom() > 0
            ? viewport
            : Viewport.createCovering(requiredArea, 0);
    sendIfChanged(createBoardView(slices.getLiveGeometry(), canvasViewport, LIVE_SLOT));
    if (historyMoment != null || isFrozenViewportInsufficient()) {
      requestPastView();
    }
  }

  void setPreviewViewport(Viewport viewport) {
    if (!viewport.equals(previewViewport)) {
      previewViewport = viewport;
      client.setView(createView(viewport, PREVIEW_SLOT));
      if (isFrozenViewportInsufficient()) {
        requestPastView();
      }
    }
  }

  void setVolumeSubscribed(boolean subscribed) {
    isVolumeSubscribed = subscribed;
    requestVolumeView();
  }

  /** Adapts the views to the slice and the geometry, if the board is or has just been 3-D. */
  void updateGeometry() {
    boolean hasVolume = slices.isVolume() || slices.getLiveGeometry().isVolume();
    if (hasVolume || hadVolume) {
      sendIfChanged(createBoardView(slices.getLiveGeometry(), canvasViewport, LIVE_SLOT));
      requestPastView();
      requestVolumeView();
    }
    hadVolume = hasVolume;
  }

  /** Subscribes to the selected moment or generation, or empties the slot. */
  private void requestPastView() {
    if (frozenGeneration == null && historyMoment == null) {
      sendIfChanged(createView(Viewport.NONE, PAST_SLOT));
      return;
    }
    if (frozenGeneration != null) {
      frozenViewport = expandCanvasViewport(FROZEN_MARGIN_CELLS);
    }
    Viewport viewport = frozenGeneration == null ? canvasViewport : frozenViewport;
    sendIfChanged(addPast(createBoardView(slices.getBoardGeometry(), viewport, PAST_SLOT)));
  }

  private boolean isFrozenViewportInsufficient() {
    return frozenGeneration != null
        && (frozenViewport.zoom() != canvasViewport.zoom()
            || !frozenViewport.toCellBounds().contains(expandCanvasViewport(0).toCellBounds()));
  }

  /**
   * Returns a viewport that covers the canvas with a margin, and the preview. Returns the canvas's
   * own if that is zoomed out, or if the result would exceed the tile limit.
   */
  private Viewport expandCanvasViewport(int marginCells) {
    Rect area =
        Areas.union(
            Areas.addMargin(canvasViewport.toCellBounds(), marginCells),
            previewViewport.toCellBounds());
    Viewport expanded = Viewport.createCovering(area, 0);
    return canvasViewport.zoom() == 0 && Limits.findTileLimitError(expanded).isEmpty()
        ? expanded
        : canvasViewport;
  }

  private void requestVolumeView() {
    if (isVolumeSubscribed && slices.isVolume()) {
      sendIfChanged(addPast(VolumeViews.createVolumeView(slices.getBoardGeometry())));
    } else if (sentViews.containsKey(Limits.VOLUME_VIEW_SLOT)) {
      sendIfChanged(createView(Viewport.NONE, Limits.VOLUME_VIEW_SLOT));
    }
  }

  private View addPast(View view) {
    if (frozenGeneration != null) {
      return view.withGeneration(frozenGeneration);
    }
    return historyMoment == null ? view : view.withMoment(historyMoment);
  }

  /**
   * A slice is small enough to subscribe to as a whole, so {@code viewport} applies only in 2-D.
   */
  private View createBoardView(Geometry board, Viewport viewport, int slot) {
    Slice slice = slices.findSliceOf(board);
    return slice == null
        ? createView(viewport, slot)
        : VolumeViews.createSliceView(board, slice, slot);
  }

  private void sendIfChanged(View view) {
    if (!view.equals(sentViews.put(view.getSlotOrDefault(), view))) {
      client.setView(view);
    }
  }

  private static View createView(Viewport viewport, int slot) {
    return new View(viewport.toCellBounds(), viewport.zoom(), slot);
  }
}
