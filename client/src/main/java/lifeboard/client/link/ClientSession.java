package lifeboard.client.link;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import lifeboard.engine.Geometry;
import lifeboard.engine.Rect;
import lifeboard.protocol.ClientMessage;
import lifeboard.protocol.ClientMessage.View;
import lifeboard.protocol.Command;
import lifeboard.protocol.Denials;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.ErrorInfo;
import lifeboard.protocol.Limits;
import lifeboard.protocol.MatchBank;
import lifeboard.protocol.MatchScore;
import lifeboard.protocol.MatchStatus;
import lifeboard.protocol.Permissions;
import lifeboard.protocol.Player;
import lifeboard.protocol.Presence;
import lifeboard.protocol.Refusal;
import lifeboard.protocol.ServerMessage;
import lifeboard.protocol.ServerMessage.Ack;
import lifeboard.protocol.ShownGroup;
import lifeboard.protocol.tile.ViewportTiles;
import org.jspecify.annotations.Nullable;

/**
 * The client's protocol state machine, which persists across connections. It has no socket, thread
 * or clock, so that it can be simulated. Confined to one thread, except where stated.
 */
final class ClientSession {

  private final Consumer<Replica> changeListener;
  private final Map<Integer, View> views = new HashMap<>();
  private final Map<Class<?>, ClientMessage> presenceMessages = new HashMap<>();
  private final CommandOutbox outbox = new CommandOutbox();

  /** The slots that failed a checksum, whose diffs are ignored until the next reset. */
  private final Set<Integer> corruptSlots = new HashSet<>();

  private final AtomicLong checksumMismatchCount = new AtomicLong();
  private Replica replica = Replica.EMPTY;
  private @Nullable Consumer<ClientMessage> sink;
  private @Nullable Player localPlayer;
  private ServerMessage.@Nullable Status status;
  private Permissions permissions = Permissions.NONE;
  private boolean awaitsInitialPresence;

  /** The last {@code welcome}, whose board ID selects the board on the next connection. */
  private volatile ServerMessage.@Nullable Welcome lastWelcome;

  /**
   * The last message, if it was an error without an ID. It is the reason for a close that follows
   * it.
   */
  private ServerMessage.@Nullable ErrorMessage closeReason;

  ClientSession(Consumer<Replica> changeListener) {
    this.changeListener = changeListener;
  }

  void onConnected(ClientMessage.Hello hello, Consumer<ClientMessage> sink) {
    this.sink = sink;
    awaitsInitialPresence = true;
    sink.accept(withBoardId(hello));
    views.values().forEach(sink);
    presenceMessages.values().forEach(sink);
    outbox.resendAll(sink);
  }

  /** Returns {@code hello} with the ID of the board last joined, if any. Thread-safe. */
  ClientMessage.Hello withBoardId(ClientMessage.Hello hello) {
    ServerMessage.Welcome welcome = lastWelcome;
    return new ClientMessage.Hello(
        hello.protocol(),
        hello.name(),
        hello.token(),
        hello.key(),
        welcome == null ? null : welcome.boardId(),
        hello.features());
  }

  /** Keeps unanswered commands for resending, unless the server's error was terminal. */
  void onDisconnected(String reason) {
    ServerMessage.ErrorMessage serverError = closeReason;
    closeReason = null;
    sink = null;
    localPlayer = null;
    status = null;
    corruptSlots.clear();
    replica = replica.withViewErrors(Map.of());
    publishReplica(
        serverError == null
            ? replica.withConnectionError(reason, null)
            : replica.withConnectionError(serverError.message() + ".", serverError.code()));
    if (serverError != null && serverError.code().isTerminal()) {
      failPendingCommands(serverError.toErrorInfo());
      // The main board is never renamed or deleted, so the server has another data directory. Join
      // its main board.
      if (lastWelcome != null && lastWelcome.board().equals(Limits.MAIN_BOARD_NAME)) {
        lastWelcome = null;
      }
    }
  }

  void skipCommandIdsTo(long lastId) {
    outbox.skipIdsTo(lastId);
  }

  boolean hasPendingCommands() {
    return !outbox.isEmpty();
  }

  void failPendingCommands(ErrorInfo cause) {
    outbox.failAll(cause);
  }

  /**
   * Replaces the view in a slot. Besides {@link Limits#VOLUME_VIEW_SLOT}, at most one slot at a
   * time may show a past moment or generation.
   */
  void setView(View view) {
    View previous = views.put(view.getSlotOrDefault(), view);
    HistoryView historyView = replica.historyView();
    if (isHistoryView(view)) {
      publishReplica(
          replica.withHistoryView(
              new HistoryView(view, historyView == null ? null : historyView.frame(), null, "")));
    } else if (previous != null
        && previous.isHistorical()
        && historyView != null
        && historyView.request().equals(previous)) {
      publishReplica(replica.withHistoryView(null));
    }
    sendIfConnected(view);
  }

  /** Sends again each view that was refused for a transient reason. */
  void retryViews() {
    replica
        .viewErrors()
        .forEach((slot, error) -> {
          if (error.code().isTransient()) {
            sendIfConnected(getView(slot));
          }
        });
  }

  /**
   * Sends a {@code point}, {@code pose} or {@code draft} if it differs from the last one of its
   * type.
   */
  void sendPresence(ClientMessage message) {
    if (!message.equals(presenceMessages.put(message.getClass(), message))) {
      sendIfConnected(message);
    }
  }

  /** Fails {@code response} if there is no connection. The command is then not queued. */
  void sendCommand(Command command, CompletableFuture<Ack> response) {
    if (sink == null) {
      response.completeExceptionally(
          new Refusal(ErrorCode.DISCONNECTED, "There is no connection to the board"));
    } else {
      outbox.enqueue(command, response);
      outbox.sendQueued(sink);
    }
  }

  /** Throws {@link Refusal} if the server refuses the {@code hello}. */
  void handleMessage(ServerMessage message) {
    closeReason = null;
    switch (message) {
      case ServerMessage.Diff diff -> applyDiff(diff);
      case Ack ack -> takeResponseFuture(ack.id()).complete(ack);
      case ServerMessage.ErrorMessage error -> handleError(error);
      case ServerMessage.Welcome welcome -> {
        localPlayer = welcome.you();
        lastWelcome = welcome;
      }
      case ServerMessage.BoardMetadata metadata -> publishReplica(replica.withMetadata(metadata));
      case ServerMessage.Players players -> updatePlayers(players);
      case ServerMessage.ColourPopulations counts ->
          publishReplica(replica.withColourCounts(counts));
      case ServerMessage.Scheduled scheduled ->
          publishReplica(
              replica.withPresence(replica.company().withScheduledEdits(scheduled.edits())));
      case MatchStatus match -> updateMatch(match);
      case MatchScore score -> updateMatch(view -> view.withScore(score));
      case MatchBank bank -> updateMatch(view -> view.withBank(bank));
      case Presence presence -> {
        publishReplica(
            replica.withPresence(replica.company().withUpdate(presence, awaitsInitialPresence)));
        awaitsInitialPresence = false;
      }
      case ServerMessage.HistoryProgress progress
          when progress.slot() == Limits.VOLUME_VIEW_SLOT -> {}
      case ServerMessage.HistoryProgress progress ->
          updateHistoryView(
              view -> new HistoryView(view.request(), view.frame(), progress.share(), ""));
      case ServerMessage.Status newStatus -> {
        status = newStatus;
        publishConnectionState();
      }
      case Permissions newPermissions -> updatePermissions(newPermissions);
      case ShownGroup shown -> publishReplica(replica.withShownGroup(shown));
      case Denials _ -> {}
      case ServerMessage.Heartbeat _ -> {
        // A scheduled paste can be pending for days on an idle board. The listener measures the
        // age of a resend from the last update.
        if (hasPendingCommands()) {
          publishReplica(replica);
        }
      }
    }
  }

  long getChecksumMismatchCount() {
    return checksumMismatchCount.get();
  }

  private void updatePlayers(ServerMessage.Players players) {
    replica = replica.withPresence(replica.company().withPlayers(players));
    for (Player listed : players.players()) {
      if (localPlayer != null && listed.id() == localPlayer.id()) {
        localPlayer = localPlayer.withColour(listed.colour());
      }
    }
    publishReplica(
        replica.isConnected() && localPlayer != null && status != null
            ? replica.withConnection(localPlayer, permissions, status)
            : replica);
  }

  private void updateMatch(MatchStatus matchStatus) {
    MatchView view = replica.latestMatch();
    publishReplica(
        replica.withMatch(
            view == null
                ? new MatchView(matchStatus, MatchScore.ZERO, null)
                : view.withStatus(matchStatus)));
  }

  private void updateMatch(UnaryOperator<MatchView> change) {
    MatchView view = replica.latestMatch();
    if (view != null) {
      publishReplica(replica.withMatch(change.apply(view)));
    }
  }

  private void updatePermissions(Permissions newPermissions) {
    if (localPlayer != null) {
      // After a reconnection the board may have no match, about which the server says nothing.
      if (awaitsInitialPresence && newPermissions.match() == null && replica.match() != null) {
        publishReplica(replica.withMatch(null));
      }
      permissions = newPermissions;
      localPlayer = localPlayer.withRole(newPermissions.role());
      publishConnectionState();
    }
  }

  private void publishConnectionState() {
    if (replica.isConnected() && localPlayer != null && status != null) {
      publishReplica(replica.withConnection(localPlayer, permissions, status));
    }
  }

  private void handleError(ServerMessage.ErrorMessage error) {

    if (localPlayer != null && error.id() != null) {
      takeResponseFuture(error.id()).completeExceptionally(error.toErrorInfo().toException());
      return;
    }
    if (localPlayer != null && error.slot() != null) {
      recordViewError(error.slot(), error);
    } else if (error.code() != ErrorCode.TOO_FAST) {
      closeReason = error;
      if (localPlayer == null) {
        throw error.toErrorInfo().toException();
      }
    }
  }

  private void applyDiff(ServerMessage.Diff diff) {
    if (diff.reset() != null) {
      corruptSlots.remove(diff.slot());
    }
    if (corruptSlots.contains(diff.slot()) || localPlayer == null || status == null) {
      return;
    }
    ViewportTiles before =
        diff.reset() == null
            ? replica.tilesBySlot().get(diff.slot())
            : ViewportTiles.empty(diff.reset());
    ViewportTiles after = before.withDiffs(diff.tiles());
    ServerMessage.Diff.HistoricalSettings historicalSettings = diff.past();
    clearViewError(diff, status.toGeometry());
    if (after.computeChecksum() != diff.checksum()) {
      checksumMismatchCount.incrementAndGet();
      corruptSlots.add(diff.slot());
      sendIfConnected(getView(diff.slot()));
    } else if (diff.slot() == Limits.VOLUME_VIEW_SLOT) {
      publishReplica(
          replica.withVolumeFrame(
              diff,
              historicalSettings == null ? status.toGeometry() : historicalSettings.geometry(),
              after));
    } else if (historicalSettings == null) {
      publishReplica(
          replica.withConnection(localPlayer, permissions, status).withFrame(diff, after));
    } else {
      var frame =
          new HistoryView.HistoricalFrame(
              diff.moment(),
              diff.generation(),
              diff.population(),
              historicalSettings.geometry(),
              historicalSettings.getCellRule(),
              after);
      updateHistoryView(view -> new HistoryView(view.request(), frame, null, ""));
    }
  }

  private static boolean isHistoryView(View view) {
    return view.isHistorical() && view.getSlotOrDefault() != Limits.VOLUME_VIEW_SLOT;
  }

  private View getView(int slot) {
    return views.getOrDefault(slot, new View(Rect.EMPTY, 0, slot));
  }

  private void recordViewError(int slot, ServerMessage.ErrorMessage error) {
    Map<Integer, ServerMessage.ErrorMessage> errors = new HashMap<>(replica.viewErrors());
    errors.put(slot, error);
    publishReplica(replica.withViewErrors(errors));
    if (isHistoryView(getView(slot)) && error.code() != ErrorCode.TOO_FAST) {
      updateHistoryView(
          view -> new HistoryView(view.request(), view.frame(), null, error.message()));
    }
  }

  /**
   * Clears the slot's error if {@code diff} is the response to its current view, not to an earlier
   * one.
   */
  private void clearViewError(ServerMessage.Diff diff, Geometry liveGeometry) {
    if (!replica.viewErrors().containsKey(diff.slot())) {
      return;
    }
    View view = getView(diff.slot());
    ServerMessage.Diff.HistoricalSettings historical = diff.past();
    if ((historical == null
            ? !view.isHistorical()
            : view.matchesFrame(diff.moment(), diff.generation()))
        && view.toViewport(historical == null ? liveGeometry : historical.geometry())
            .equals(diff.reset())) {
      Map<Integer, ServerMessage.ErrorMessage> errors = new HashMap<>(replica.viewErrors());
      errors.remove(diff.slot());
      replica = replica.withViewErrors(errors);
    }
  }

  private void updateHistoryView(UnaryOperator<HistoryView> change) {
    HistoryView historyView = replica.historyView();
    if (historyView != null) {
      publishReplica(replica.withHistoryView(change.apply(historyView)));
    }
  }

  private CompletableFuture<Ack> takeResponseFuture(long id) {
    CompletableFuture<Ack> response = outbox.removeResponseFuture(id);
    outbox.sendQueued(this::sendIfConnected);
    return response;
  }

  private void sendIfConnected(ClientMessage message) {
    if (sink != null) {
      sink.accept(message);
    }
  }

  private void publishReplica(Replica next) {
    replica = next;
    changeListener.accept(next);
  }
}
