package lifeboard.server.session;

import static java.util.Objects.requireNonNull;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.LongConsumer;
import lifeboard.engine.Life;
import lifeboard.protocol.ClientMessage.View;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.Feature;
import lifeboard.protocol.Futures;
import lifeboard.protocol.Limits;
import lifeboard.protocol.Refusal;
import lifeboard.protocol.ServerMessage;
import lifeboard.protocol.tile.TileDiff;
import lifeboard.protocol.tile.TileExtractor;
import lifeboard.protocol.tile.ViewTile;
import lifeboard.protocol.tile.Viewport;
import lifeboard.server.board.BoardActor;
import lifeboard.server.broadcast.EncodedMessage;
import lifeboard.server.history.ListReplayPlan;
import lifeboard.server.history.ReplayRequest;
import lifeboard.server.memory.Lease;
import lifeboard.server.memory.LeasePriority;
import lifeboard.server.memory.LeasedValue;
import org.jspecify.annotations.Nullable;

/**
 * A view slot that shows an earlier moment, or a generation as the edit list has it. It replays one
 * moment at a time, and then the latest one requested meanwhile, so that dragging along the
 * timeline shows as many moments as time allows. It starts no replay while the connection is not
 * writable. Confined to the connection's event loop.
 */
final class HistorySubscription {
  /** A tile, its diff in base64, and a copy of that in the encoded message. */
  private static final int BYTES_PER_TILE_BYTE = 4;

  private final BoardActor board;
  private final ClientConnection connection;
  private final Set<Feature> features;
  private LeasePriority priority = LeasePriority.LOW;
  private @Nullable View requestedView;
  private @Nullable CompletableFuture<LeasedValue<EncodedMessage>> activeReplay;

  /** Whether the active replay has reported progress, so that a newer request should cancel it. */
  private boolean activeReplaySlow;

  /**
   * The latest view by generation, which is sent again whenever an edit changes that generation.
   */
  private volatile @Nullable View watchedView;

  /** Set on the tick thread, and cleared when a replay starts. */
  private final AtomicBoolean stale = new AtomicBoolean();

  private final LongConsumer editListener = this::onEditListChanged;

  HistorySubscription(BoardActor board, ClientConnection connection, Set<Feature> features) {
    this.features = features;
    this.board = board;
    this.connection = connection;
  }

  void requestView(View view, LeasePriority requestPriority) {
    requestedView = view;
    priority = requestPriority;
    watchedView = view.generation() == null ? null : view;
    if (view.generation() != null) {
      board.addEditListListener(editListener);
    }
    startReplayIfReady();
  }

  void startReplayIfReady() {
    // An edit does not cancel a slow replay, or a busy board would never be shown.
    if (requestedView == null && activeReplay == null && stale.get()) {
      requestedView = watchedView;
    }
    if (requestedView != null
        && connection.isWritable()
        && (activeReplay == null || activeReplaySlow)) {
      View view = requestedView;
      cancelReplay();
      startReplay(view);
    }
  }

  void close() {
    watchedView = null;
    board.removeEditListListener(editListener);
    cancelReplay();
  }

  private void cancelReplay() {
    if (activeReplay != null) {
      activeReplay.cancel(false);
      var _ = activeReplay.thenAccept(LeasedValue::close);
    }
    activeReplay = null;
    requestedView = null;
    activeReplaySlow = false;
  }

  /** Runs on the tick thread. */
  private void onEditListChanged(long firstChangedGeneration) {
    View view = watchedView;
    if (view != null
        && firstChangedGeneration <= requireNonNull(view.generation())
        && !stale.getAndSet(true)) {
      connection.getEventLoop().execute(this::startReplayIfReady);
    }
  }

  private void startReplay(View view) {
    CompletableFuture<LeasedValue<EncodedMessage>> result = new CompletableFuture<>();
    activeReplay = result;
    stale.set(false);
    Long generation = view.generation();
    if (generation == null) {
      requestReplay(view, requireNonNull(view.at()), null, result);
    } else {
      Futures.whenDone(
          board.planReplayOfGeneration(generation),
          connection.getEventLoop(),
          plan -> requestReplay(view, plan.start().id(), plan, result),
          error -> result.completeExceptionally(error.toException()));
    }
    Futures.whenDone(
        result,
        connection.getEventLoop(),
        message -> {
          try (message) {
            onReplayFinished(result, message.value());
          }
        },
        error ->
            onReplayFinished(
                result,
                EncodedMessage.createUnshared(error.toViewErrorMessage(view.getSlotOrDefault()))));
  }

  private void requestReplay(
      View view,
      long moment,
      @Nullable ListReplayPlan plan,
      CompletableFuture<LeasedValue<EncodedMessage>> result) {
    long frameMoment = plan == null ? moment : plan.boardMoment();
    board.requestReplay(
        new ReplayRequest<>(
            moment,
            plan,
            priority,
            fractionDone ->
                connection.getEventLoop().execute(() -> sendProgress(view, fractionDone)),
            (replay, lease) -> encodeView(view, replay.getLife(), frameMoment, lease),
            () -> {},
            result));
  }

  private void sendProgress(View view, double fractionDone) {
    if (activeReplay != null) {
      activeReplaySlow = true;
      if (connection.isWritable()) {
        sendMessage(
            EncodedMessage.createUnshared(
                new ServerMessage.HistoryProgress(
                    view.getSlotOrDefault(), Math.floor(fractionDone * 1000) / 1000)));
      }
      startReplayIfReady();
    }
  }

  @SuppressWarnings("ReferenceEquality") // Compares the identity of two requests.
  private void onReplayFinished(
      CompletableFuture<LeasedValue<EncodedMessage>> finished, EncodedMessage message) {
    if (finished == activeReplay) {
      activeReplay = null;
      sendMessage(message);
      startReplayIfReady();
    }
  }

  private void sendMessage(EncodedMessage message) {
    connection.write(message);
    connection.flush();
  }

  private EncodedMessage encodeView(View view, Life life, long moment, Lease lease) {
    Viewport viewport = view.toViewport(life.getGeometry());
    Feature.findMissingFeatureError(features, life.getGeometry(), life.getRule())
        .or(() -> Limits.findTileLimitError(viewport))
        .ifPresent(error -> {
          throw error.toException();
        });
    long maxBytes =
        (Math.max(lease.getBytes(), lease.getLimitBytes()) - life.getMemoryBytes())
            / BYTES_PER_TILE_BYTE;
    TileExtractor capture =
        TileExtractor.tryExtract(
            viewport.selectCells(life.getGeometry(), life),
            life.getRule(),
            List.of(viewport.flattenLayers()),
            Map.of(),
            maxBytes);
    if (capture == null
        || !lease.tryResize(life.getMemoryBytes() + capture.getHeapBytes() * BYTES_PER_TILE_BYTE)) {
      throw new Refusal(
          ErrorCode.BUSY,
          "The server does not have enough free memory for this view; request a smaller one, or try again");
    }
    Collection<ViewTile> tiles = capture.getTiles().values();
    List<TileDiff> diffs = tiles.stream().map(ViewTile::getFullDiff).toList();
    boolean omitsColours = Feature.omitsColours(features, life.getRule());
    return EncodedMessage.createUnshared(
        new ServerMessage.Diff(
            life.generation(),
            life.population(),
            moment,
            view.getSlotOrDefault(),
            new ServerMessage.Diff.HistoricalSettings(life.getGeometry(), life.getRule()),
            viewport,
            tiles.stream()
                .mapToInt(omitsColours ? ViewTile::getBaseChecksum : ViewTile::getChecksum)
                .sum(),
            omitsColours ? TileDiff.removeStateLayers(diffs) : diffs));
  }
}
