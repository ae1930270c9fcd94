package lifeboard.desktop.model;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import lifeboard.client.link.BoardClient;
import lifeboard.client.link.HistoryView;
import lifeboard.client.link.Replica;
import lifeboard.engine.Geometry;
import lifeboard.engine.Rect;
import lifeboard.engine.rule.Rule;
import lifeboard.protocol.Command;
import lifeboard.protocol.ErrorInfo;
import lifeboard.protocol.Permission;
import lifeboard.protocol.Permissions;
import lifeboard.protocol.Player;
import lifeboard.protocol.ServerMessage;
import lifeboard.protocol.ServerMessage.Ack;
import lifeboard.protocol.tile.Viewport;
import lifeboard.protocol.tile.ViewportTiles;
import lifeboard.text.TextFormats;
import org.jspecify.annotations.Nullable;

/**
 * The displayed state of a board: the latest replica, a frozen generation, or a moment of its
 * history. Updates from the client are coalesced, so listeners see only the latest. Swing thread
 * only.
 */
public final class BoardViewModel {

  private record FrameCallback(BooleanSupplier isReady, Runnable callback) {}

  private final BoardClient client;
  private final Executor swingExecutor;
  private final ViewSubscriptions subscriptions;
  private final SliceModel slices = new SliceModel(this);
  private final SlicePresence slicePresence = new SlicePresence();
  private final AtomicBoolean refreshScheduled = new AtomicBoolean();
  private final List<Runnable> listeners = new ArrayList<>();
  private final List<FrameCallback> frameCallbacks = new ArrayList<>();
  private Replica replica;

  /** The live frame at the time of freezing, until the server sends one. Null unless frozen. */
  private HistoryView.@Nullable HistoricalFrame frozenFrame;

  /** The live moment minus the live generation, at the time of freezing. */
  private long frozenMomentOffset;

  public BoardViewModel(BoardClient client, Executor swingExecutor) {
    this.client = client;
    this.swingExecutor = swingExecutor;
    subscriptions = new ViewSubscriptions(client, slices);
    client.addChangeListener(_ -> scheduleRefresh());
    replica = client.getReplica();
  }

  public BoardClient getClient() {
    return client;
  }

  /** On a 3-D board, the presence is that in the displayed slice. */
  public Replica getReplica() {
    return replica;
  }

  public SliceModel getSlices() {
    return slices;
  }

  public boolean isConnected() {
    return replica.isConnected();
  }

  public Permissions getPermissions() {
    return replica.permissions();
  }

  /** Compares by id, because a player's role can change. */
  public boolean isLocalPlayer(Player player) {
    Player localPlayer = replica.localPlayer();
    return localPlayer != null && localPlayer.id() == player.id();
  }

  /**
   * Returns why {@code permission} is denied. Empty before the first join, when that is unknown.
   */
  public Optional<String> findDenialReason(Permission permission) {
    return findDenialReason(permission, Rect.EMPTY);
  }

  /** Like {@link #findDenialReason(Permission)}, with an editor's limit on {@code editedArea}. */
  public Optional<String> findDenialReason(Permission permission, Rect editedArea) {
    return formatDenial(getPermissions().findDenial(permission, editedArea));
  }

  /** Returns why the server would reject {@code command}. */
  Optional<String> findDenialReason(Command command) {
    return formatDenial(getPermissions().findDenial(command));
  }

  public boolean isAllowed(Permission permission) {
    return findDenialReason(permission).isEmpty();
  }

  /** Returns a new board's status until the server has sent the real one. */
  public ServerMessage.Status getStatus() {
    return requireNonNullElse(replica.status(), ServerMessage.Status.INITIAL);
  }

  /** Returns the geometry of the displayed 2-D board, or of the slice of a 3-D one. */
  public Geometry getGeometry() {
    return slices.getSliceGeometry();
  }

  public long getGeneration() {
    HistoryView.HistoricalFrame frame = getHistoryFrame();
    return frame == null ? replica.generation() : frame.generation();
  }

  public long getPopulation() {
    HistoryView.HistoricalFrame frame = getHistoryFrame();
    return frame == null ? replica.population() : frame.population();
  }

  /** Returns the rule of the displayed cells, which includes their colours. */
  public Rule getRule() {
    HistoryView.HistoricalFrame frame = getHistoryFrame();
    return frame == null ? getStatus().getCellRule() : frame.rule();
  }

  /**
   * False for a paused board, whose cells may have failed to load, and for one that may have
   * History marks, which the population omits.
   */
  public boolean isKnownToBeEmpty() {
    Rule rule = getStatus().rule();
    ViewportTiles tiles = replica.getPrimaryTiles();
    boolean mayHaveMarks =
        rule.getStateCount() > 2
            && !rule.isAlive(2)
            && !(tiles.getTiles().isEmpty()
                && tiles
                    .getViewport()
                    .toCellBounds()
                    .contains(getStatus().toGeometry().getExtent()));
    return replica.population() == 0 && getStatus().pausedBecause() == null && !mayHaveMarks;
  }

  /**
   * Returns the frame that is displayed in place of the live board, whether of history or of the
   * frozen generation, or null.
   */
  public HistoryView.@Nullable HistoricalFrame getHistoryFrame() {
    return isFrozen() ? frozenFrame : isLive() ? null : getReceivedPastFrame();
  }

  public ViewportTiles getDisplayedTiles() {
    return slices.getSliceTiles();
  }

  /**
   * Returns the tiles for the placement preview, which may not cover its viewport yet. Those of a
   * frozen view have the zoom of the canvas.
   */
  public ViewportTiles getPreviewTiles() {
    return isFrozen() ? getDisplayedTiles() : ViewSubscriptions.getLivePreviewTiles(replica);
  }

  /** Whether the view is neither in history nor frozen. */
  public boolean isLive() {
    return getHistoryMoment() == null && !isFrozen();
  }

  /** Whether the view is held on one generation, to which edits then apply. */
  public boolean isFrozen() {
    return getFrozenGeneration() != null;
  }

  /** Returns the selected history moment, or null if the view is live or frozen. */
  public @Nullable Long getHistoryMoment() {
    return subscriptions.getHistoryMoment();
  }

  /**
   * Returns the requested generation, or null unless the view is frozen. {@link #getGeneration}
   * differs from it until its frame arrives.
   */
  public @Nullable Long getFrozenGeneration() {
    return subscriptions.getFrozenGeneration();
  }

  /**
   * Returns the timeline position of the view. For a frozen view it is an estimate, which ignores
   * the edits between its generation and the one that was live at the time of freezing.
   */
  public long getTimelineMoment() {
    return isFrozen()
        ? Math.max(0, getGeneration() + frozenMomentOffset)
        : requireNonNullElse(getHistoryMoment(), replica.moment());
  }

  /** Returns why the selected moment or frozen generation cannot be shown; empty if it can. */
  public String getPastViewError() {
    HistoryView history = replica.historyView();
    return history == null ? "" : history.errorMessage();
  }

  /** Displays {@code moment}, or the live board if it is null. Either unfreezes the view. */
  public void setHistoryMoment(@Nullable Long moment) {
    if (isFrozen() || !Objects.equals(moment, getHistoryMoment())) {
      subscriptions.selectPast(moment, null);
      frozenFrame = null;
      refreshState();
    }
  }

  public void returnToLive() {
    setHistoryMoment(null);
  }

  /** Holds the view on {@code generation}, while the board runs on for the other players. */
  public void freezeAt(long generation) {
    if (Objects.equals(getFrozenGeneration(), generation)) {
      return;
    }
    if (!isFrozen()) {
      // Discards the frame of a history moment.
      subscriptions.selectPast(null, null);
      frozenMomentOffset = replica.moment() - replica.generation();
      frozenFrame =
          new HistoryView.HistoricalFrame(
              replica.moment(),
              replica.generation(),
              replica.population(),
              getStatus().toGeometry(),
              getStatus().getCellRule(),
              replica.getPrimaryTiles());
    }
    subscriptions.selectPast(null, generation);
    refreshState();
  }

  /** Subscribes to {@code viewport}, of the live board and of the displayed past. */
  public void setViewport(Viewport viewport) {
    subscriptions.setCanvasViewport(viewport);
  }

  /**
   * Subscribes to {@code area} instead of the canvas's viewport, unless it is empty or the canvas
   * is zoomed out.
   */
  public void setRequiredArea(Rect area) {
    subscriptions.setRequiredArea(area);
  }

  /** Subscribes to {@code viewport} for {@link #getPreviewTiles}. Its zoom must be 0. */
  public void setPreviewViewport(Viewport viewport) {
    subscriptions.setPreviewViewport(viewport);
  }

  /** Subscribes to the whole of the displayed board while it is 3-D, or ends that subscription. */
  public void setVolumeSubscribed(boolean subscribed) {
    subscriptions.setVolumeSubscribed(subscribed);
  }

  /** Calls {@code listener} now, and after every refresh. */
  public void addListener(Runnable listener) {
    listeners.add(listener);
    listener.run();
  }

  /** Calls {@code listener} with the supplier's value now, and whenever that value changes. */
  public <T> void observeValue(Supplier<T> value, Consumer<T> listener) {
    AtomicReference<@Nullable T> previous = new AtomicReference<>();
    addListener(() -> {
      T current = value.get();
      if (!current.equals(previous.getAndSet(current))) {
        listener.accept(current);
      }
    });
  }

  /**
   * Runs {@code callback} after the listeners have seen a live frame that includes {@code ack}'s
   * moment, or the connection is lost.
   */
  public void runWhenDisplayed(Ack ack, Runnable callback) {
    frameCallbacks.add(new FrameCallback(() -> ack.moment() <= replica.moment(), callback));
    refreshState();
  }

  /** Returns the area whose individual cells are subscribed to; empty when zoomed out. */
  public Rect getKnownArea() {
    Viewport view = getDisplayedTiles().getViewport();
    return view.zoom() == 0
        ? view.toCellBounds().intersection(getGeometry().getExtent())
        : Rect.EMPTY;
  }

  /** Reads the latest replica, and notifies the listeners immediately. */
  public void refreshState() {
    refreshScheduled.set(false);
    replica = client.getReplica();
    updateFrozenFrame();
    subscriptions.updateGeometry();
    replica = slicePresence.projectReplica(replica, slices.getBoardGeometry(), slices.getSlice());
    List<FrameCallback> readyCallbacks =
        frameCallbacks.stream()
            .filter(pending -> pending.isReady.getAsBoolean() || !isConnected())
            .toList();
    frameCallbacks.removeAll(readyCallbacks);
    listeners.forEach(Runnable::run);
    readyCallbacks.forEach(pending -> pending.callback.run());
  }

  /** Schedules one {@link #refreshState} on the Swing thread. Callable from any thread. */
  void scheduleRefresh() {
    if (!refreshScheduled.getAndSet(true)) {
      swingExecutor.execute(this::refreshState);
    }
  }

  /**
   * Like {@link #runWhenDisplayed}, but a frozen view waits for its own frame. The moment of that
   * frame is the live moment at which the server computed it.
   */
  void runWhenEditDisplayed(Ack ack, Runnable callback) {
    frameCallbacks.add(
        new FrameCallback(
            () -> ack.moment() <= (frozenFrame == null ? replica.moment() : frozenFrame.moment()),
            callback));
    refreshState();
  }

  /** The client changes views asynchronously, so it may still have the frame of an earlier one. */
  private void updateFrozenFrame() {
    HistoryView history = replica.historyView();
    if (frozenFrame != null
        && history != null
        && history.frame() != null
        && Objects.equals(history.request().generation(), getFrozenGeneration())
        && history.frame().moment() >= frozenFrame.moment()) {
      frozenFrame = history.frame();
    }
  }

  private HistoryView.@Nullable HistoricalFrame getReceivedPastFrame() {
    HistoryView history = replica.historyView();
    return history == null ? null : history.frame();
  }

  private Optional<String> formatDenial(Optional<ErrorInfo> denial) {
    return denial
        .filter(_ -> replica.status() != null)
        .map(error -> TextFormats.toSentence(error.message()));
  }
}
