package lifeboard.server.session;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Executor;
import lifeboard.protocol.ClientMessage;
import lifeboard.protocol.Denials;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.ErrorInfo;
import lifeboard.protocol.Feature;
import lifeboard.protocol.Futures;
import lifeboard.protocol.Limits;
import lifeboard.protocol.Permissions;
import lifeboard.protocol.Player;
import lifeboard.protocol.Refusal;
import lifeboard.protocol.Role;
import lifeboard.protocol.ServerMessage;
import lifeboard.server.auth.BoardAuthorization;
import lifeboard.server.auth.ClientPrincipal;
import lifeboard.server.board.BoardActor;
import lifeboard.server.board.CommandProperties;
import lifeboard.server.board.CommandRequest;
import lifeboard.server.board.PlayerColours;
import lifeboard.server.broadcast.Subscriber;
import lifeboard.server.memory.LeasePriority;
import lifeboard.server.presence.PresenceTracker;
import org.jspecify.annotations.Nullable;

/**
 * One client's session on a board: handles its hello, and then dispatches its messages. Confined to
 * the connection's event loop.
 */
public final class PlayerSession {
  /** The state of a session that has joined its board. */
  private record Membership(
      BoardActor board,
      Subscriber subscriber,
      BoardAuthorization authorization,
      PlayerColours.Connection colour,
      Set<Feature> features,
      boolean deduplicates,
      Runnable onLeave) {}

  private final BoardAuthorizer authorizer;
  private final MessageRateLimiter rateLimiter;
  private final String boardName;
  private final ClientConnection connection;
  private final Map<Integer, HistorySubscription> historySubscriptions = new HashMap<>();
  private @Nullable Membership membership;
  private @Nullable ShownGroupSubscription shownGroup;

  /** The player with their current name, colour and role; null until they have joined. */
  private @Nullable Player player;

  private Permissions permissions = Permissions.NONE;
  private boolean closed;

  public PlayerSession(BoardAuthorizer authorizer, String boardName, ClientConnection connection) {
    this.authorizer = authorizer;
    rateLimiter = new MessageRateLimiter(authorizer.authService().getScheduler());
    this.boardName = boardName;
    this.connection = connection;
  }

  public boolean isJoined() {
    return membership != null;
  }

  /** Returns the permissions that were last sent to the client. */
  public Permissions getPermissions() {
    return permissions;
  }

  public void handleMessage(ClientMessage message) {
    if (closed) {
      return;
    }
    if (membership == null) {
      handleBeforeJoin(message);
      return;
    }
    ErrorInfo error = permissions.serverHost() ? null : rateLimiter.recordMessage(message);
    if (error == null) {
      dispatchMessage(membership, message);
    } else {
      connection.sendResponse(
          message instanceof ClientMessage.View view
              ? error.toViewErrorMessage(view.getSlotOrDefault())
              : error.toErrorMessage(findCommandId(message)));
    }
  }

  /** Sends the updates that were held back while the connection was not writable. */
  public void sendPendingUpdates() {
    historySubscriptions.values().forEach(HistorySubscription::startReplayIfReady);
    if (membership != null) {
      membership.subscriber().requestUpdate();
    }
    if (shownGroup != null) {
      shownGroup.sendUpdate();
    }
  }

  public void close() {
    closed = true;
    historySubscriptions.values().forEach(HistorySubscription::close);
    if (shownGroup != null) {
      shownGroup.close();
    }
    if (membership != null) {
      // In this order, so that the next player list has the player as absent.
      membership.onLeave().run();
      membership.colour().close();
      membership.subscriber().unsubscribe();
      membership.board().dropQueries(membership.authorization());
    }
  }

  private void handleBeforeJoin(ClientMessage message) {
    if (!(message instanceof ClientMessage.Hello hello)) {
      sendError(
          findCommandId(message), ErrorCode.OUT_OF_ORDER, "The first message must be \"hello\"");
    } else if (hello.protocol() != Limits.PROTOCOL_VERSION) {
      sendError(
          null,
          ErrorCode.WRONG_PROTOCOL,
          "\"protocol\" must be "
              + Limits.PROTOCOL_VERSION
              + " for this server, but was "
              + hello.protocol());
    } else {
      connection.pauseReading();
      Futures.whenDone(
          connection.authenticate(hello),
          connection.getEventLoop(),
          principal -> runOrDisconnect(() -> openBoard(principal, hello)),
          connection::disconnect);
    }
  }

  private void openBoard(ClientPrincipal principal, ClientMessage.Hello hello) {
    BoardAuthorization authorization =
        authorizer.authorizeBoard(
            principal,
            boardName,
            hello.boardId(),
            authorizer.authService().identifyPlayer(hello.token(), hello.name()));
    Futures.whenDone(
        authorizer.registry().openBoard(authorization.getBoardId()),
        connection.getEventLoop(),
        board -> runOrDisconnect(() -> joinBoard(board, authorization, hello)),
        connection::disconnect);
  }

  private void joinBoard(
      BoardActor board, BoardAuthorization authorization, ClientMessage.Hello hello) {
    Set<Feature> features = hello.getFeatures();
    // Before the subscription, so that no command that follows the hello is executed.
    BoardActor.Settings settings = board.getSettings();
    Feature.findMissingFeatureError(features, settings.geometry(), settings.rule())
        .ifPresent(error -> {
          throw error.toException();
        });
    permissions = authorization.getPermissions();
    board.getPublisher().getPresence().setAbsentSupplier(authorization.getAcl()::listAbsent);
    Runnable refresh = () -> runOrDisconnect(this::refreshPermissions);
    Runnable requestRefresh = () -> connection.getEventLoop().execute(refresh);
    String name = authorization.claimName();
    PlayerColours.Connection colour =
        board
            .getColours()
            .connectPlayer(authorization.getIdentity(), permissions.role(), requestRefresh);
    Subscriber subscriber =
        board
            .getPublisher()
            .subscribe(
                new Player(
                    authorization.getPlayerId(), name, colour.getColour(), permissions.role()),
                features,
                connection.getEventLoop(),
                connection);
    subscriber.subscribeToMatch(authorization.getIdentity().subjectId());
    player = subscriber.getPlayer();

    membership =
        new Membership(
            board,
            subscriber,
            authorization,
            colour,
            features,
            hello.token() != null,
            authorization.registerPlayer(requestRefresh));
    connection.sendResponse(
        new ServerMessage.Welcome(
            Limits.PROTOCOL_VERSION,
            requireNonNullElse(
                authorizer.registry().findBoardName(authorization.getBoardId()), boardName),
            authorizer.authService().getIdGenerator().formatBoardId(authorization.getBoardId()),
            subscriber.getPlayer()));
    sendPermissions(features);
    if (features.contains(Feature.GROUPS)) {
      shownGroup =
          new ShownGroupSubscription(
              authorizer.registry().getGroupService().getPresenter(),
              authorization.getBoardId(),
              connection,
              () -> permissions.role());
      shownGroup.sendUpdate();
    }
    // The permissions may have changed before the listener was registered.
    refresh.run();
    connection.resumeReading();
  }

  private void refreshPermissions() {
    Membership current = requireNonNull(membership);
    Permissions latest = current.authorization().getPermissions();
    Player updated =
        new Player(
            current.authorization().getPlayerId(),
            current.authorization().resolveName(),
            current.colour().getColour(),
            latest.role());
    if (!updated.equals(player)) {
      player = updated;
      current.board().getPublisher().getPresence().updatePlayer(updated);
    }
    if (!latest.equals(permissions)) {
      permissions = latest;
      sendPermissions(current.features());
    }
  }

  private void sendPermissions(Set<Feature> features) {
    connection.sendResponse(permissions);
    if (features.contains(Feature.DENIALS)) {
      connection.sendResponse(Denials.of(permissions));
    }
  }

  /** Runs {@code step} unless the session is closed. A {@link Refusal} disconnects the client. */
  private void runOrDisconnect(Runnable step) {
    try {
      if (!closed) {
        step.run();
      }
    } catch (Refusal e) {
      connection.disconnect(e.getErrorInfo());
    }
  }

  private void dispatchMessage(Membership membership, ClientMessage message) {
    PresenceTracker presence = membership.board().getPublisher().getPresence();
    long playerId = membership.authorization().getPlayerId();
    switch (message) {
      case ClientMessage.Hello _ ->
          sendError(null, ErrorCode.OUT_OF_ORDER, "This connection has already sent \"hello\"");
      case ClientMessage.View view -> handleView(membership, view);
      case ClientMessage.Request request -> submitCommand(membership, request);
      case ClientMessage.CursorPosition position -> presence.updateCursor(playerId, position);
      case ClientMessage.ViewAndSelection update ->
          presence.updateViewAndSelection(playerId, update);
      case ClientMessage.Draft draft -> {
        if (permissions.role().includes(Role.EDITOR)) {
          presence.updateDraft(playerId, draft, membership.board().getSettings().rule());
        }
      }
    }
  }

  private void handleView(Membership membership, ClientMessage.View view) {
    int slot = view.getSlotOrDefault();
    if (view.isHistorical()) {
      membership.subscriber().removeView(slot);
      historySubscriptions
          .computeIfAbsent(
              slot,
              _ -> new HistorySubscription(membership.board(), connection, membership.features()))
          .requestView(view, LeasePriority.of(permissions.role()));
    } else {
      Optional.ofNullable(historySubscriptions.remove(slot)).ifPresent(HistorySubscription::close);
      membership.subscriber().setView(view);
    }
  }

  private void submitCommand(Membership membership, ClientMessage.Request request) {
    Executor eventLoop = connection.getEventLoop();
    // A large paste holds memory until it is applied, so a connection has one in flight at a time.
    boolean isLargePaste = CommandProperties.isLargePaste(request.command());
    if (isLargePaste) {
      connection.pauseReading();
    }
    boolean isAccepted =
        membership
            .board()
            .submitCommand(
                new CommandRequest(
                    requireNonNull(player).withColour(membership.colour().getColour()),
                    membership.authorization(),
                    request.id(),
                    membership.deduplicates(),
                    request.command(),
                    response ->
                        eventLoop.execute(() -> {
                          deliverResponse(response);
                          if (isLargePaste) {
                            connection.resumeReading();
                          }
                        })));
    if (!isAccepted && membership.deduplicates()) {
      // The connection is about to be closed. A later command would make this one's resend expire.
      closed = true;
    }
  }

  private void deliverResponse(ServerMessage response) {
    if (response instanceof ServerMessage.ErrorMessage error && error.id() == null) {
      connection.disconnect(new ErrorInfo(error.code(), error.message()));
    } else {
      connection.sendResponse(response);
    }
  }

  private void sendError(@Nullable Long commandId, ErrorCode code, String message) {
    connection.sendResponse(new ErrorInfo(code, message).toErrorMessage(commandId));
  }

  private static @Nullable Long findCommandId(ClientMessage message) {
    return message instanceof ClientMessage.Request request ? request.id() : null;
  }
}
