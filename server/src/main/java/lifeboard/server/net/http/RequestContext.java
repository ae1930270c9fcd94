package lifeboard.server.net.http;

import static java.util.Objects.requireNonNullElse;

import io.netty.channel.Channel;
import io.netty.handler.codec.http.HttpHeaders;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.QueryStringDecoder;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Consumer;
import lifeboard.protocol.ClientMessage;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.ErrorInfo;
import lifeboard.protocol.Futures;
import lifeboard.protocol.Limits;
import lifeboard.protocol.Permission;
import lifeboard.protocol.Permissions;
import lifeboard.protocol.Refusal;
import lifeboard.protocol.TextValidator;
import lifeboard.protocol.http.LifeboardHeaders;
import lifeboard.protocol.json.MessageCodec;
import lifeboard.server.auth.AuthService;
import lifeboard.server.auth.BoardAuthorization;
import lifeboard.server.auth.ClientPrincipal;
import lifeboard.server.auth.PlayerIdentity;
import lifeboard.server.board.BoardActor;
import lifeboard.server.net.connection.EndpointContext;
import lifeboard.server.net.connection.RemotePeer;
import lifeboard.server.registry.BoardRegistry;
import lifeboard.server.storage.StorageException;
import org.jspecify.annotations.Nullable;

/**
 * An authenticated HTTP request. An invalid query parameter causes an {@link
 * IllegalArgumentException}.
 */
record RequestContext(
    RemotePeer peer,
    HttpPipeline pipeline,
    HttpResponder responder,
    HttpRequest request,
    ClientPrincipal principal,
    PlayerIdentity identity) {
  static RequestContext of(
      RemotePeer peer,
      HttpPipeline pipeline,
      HttpResponder responder,
      HttpRequest request,
      ClientPrincipal principal) {
    HttpHeaders headers = request.headers();
    var hello =
        new ClientMessage.Hello(
            Limits.PROTOCOL_VERSION,
            QueryStringDecoder.decodeComponent(
                headers.get(LifeboardHeaders.PLAYER_NAME, "Someone")),
            headers.get(LifeboardHeaders.TOKEN));
    return new RequestContext(
        peer,
        pipeline,
        responder,
        request,
        principal,
        peer.getEndpoint().authorizer().authService().identifyPlayer(hello.token(), hello.name()));
  }

  Channel getChannel() {
    return peer.getChannel();
  }

  EndpointContext getEndpoint() {
    return peer.getEndpoint();
  }

  BoardRegistry getRegistry() {
    return getEndpoint().authorizer().registry();
  }

  AuthService getAuthService() {
    return getEndpoint().authorizer().authService();
  }

  /** Throws {@link Refusal} unless the client has access to the board. */
  BoardAuthorization authorizeBoard(String boardName) {
    return getEndpoint()
        .authorizer()
        .authorizeBoard(
            principal, boardName, request.headers().get(LifeboardHeaders.BOARD_ID), identity);
  }

  boolean isGranted(Permission permission, long boardId) {
    return getAuthService().createAuthorization(principal, boardId, identity).isGranted(permission);
  }

  /**
   * Authorizes for the board that {@code parameter} names, or else the invite's, or else the main
   * board.
   */
  BoardAuthorization authorizeFromParameter(String parameter) {
    String requestedName = findParameter(parameter);

    return authorizeBoard(
        requestedName != null
            ? TextValidator.validateBoardName(requestedName)
            : requireNonNullElse(findInvitedBoardName(), Limits.MAIN_BOARD_NAME));
  }

  /** Returns null unless the client's invite is for one board, and that board exists. */
  @Nullable String findInvitedBoardName() {
    return principal.getBoardId() == null
        ? null
        : getRegistry().findBoardName(principal.getBoardId());
  }

  void requireServerHost() {
    if (!principal.isServerHost()) {
      throw principal.invite() == null
          ? new Refusal(ErrorCode.NO_KEY, "This request requires a server host's key")
          : new Refusal(ErrorCode.FORBIDDEN, "Only a server host can do that");
    }
  }

  /**
   * Rejects unknown and repeated parameters, since ignoring one would change the request's meaning.
   */
  RequestContext allowParameters(String... names) {
    decodeParameters()
        .forEach((name, values) -> {
          if (!List.of(names).contains(name) || values.size() > 1) {
            throw new IllegalArgumentException(
                "Unknown or repeated parameter \""
                    + name
                    + "\". This request takes "
                    + (names.length == 0 ? "none" : String.join(", ", names)));
          }
        });
    return this;
  }

  @Nullable String findParameter(String name) {
    List<String> values = decodeParameters().get(name);
    return values == null ? null : values.getFirst();
  }

  String requireParameter(String name) {
    String text = findParameter(name);
    if (text == null) {
      throw new IllegalArgumentException("\"" + name + "\" is missing");
    }
    return text;
  }

  /** Parses the name of an enum constant, ignoring case. */
  <E extends Enum<E>> E getEnumParameter(String name, E defaultValue) {
    String value = requireNonNullElse(findParameter(name), defaultValue.name());
    List<E> choices = List.of(defaultValue.getDeclaringClass().getEnumConstants());
    return choices.stream()
        .filter(choice -> choice.name().equalsIgnoreCase(value))
        .findAny()
        .orElseThrow(() ->
            new IllegalArgumentException(
                "\""
                    + name
                    + "\" must be one of "
                    + choices.toString().toLowerCase(Locale.ROOT)
                    + ", but was "
                    + value));
  }

  @Nullable Boolean findBooleanParameter(String name) {
    return switch (findParameter(name)) {
      case null -> null;
      case "true" -> true;
      case "false" -> false;
      case String text ->
          throw new IllegalArgumentException(
              "\"" + name + "\" must be true or false, but was " + text);
    };
  }

  @Nullable Long findLongParameter(String name) {
    return findParameter(name) == null
        ? null
        : parseLongParameter(name, Long.MIN_VALUE, Long.MAX_VALUE);
  }

  int requireIntParameter(String name) {
    return (int) parseLongParameter(name, Integer.MIN_VALUE, Integer.MAX_VALUE);
  }

  /**
   * Passes the result to {@code action} on the event loop. If the future fails, responds with its
   * error.
   */
  <T> void whenComplete(CompletableFuture<T> future, Consumer<T> action) {
    Futures.whenDone(future, peer.getEventLoop(), action, responder::sendError);
  }

  void respondWithJson(CompletableFuture<? extends Record> body) {
    whenComplete(body, result -> responder.sendJson(MessageCodec.toJson(result)));
  }

  /** Runs {@code action} on a worker thread, once there is a permit to copy the board. */
  void runBoardTransfer(BoardAuthorization authorization, Consumer<BoardActor> action) {
    Permissions permissions = authorization.getPermissions();
    whenComplete(
        getRegistry().openBoard(authorization.getBoardId()),
        board -> {
          try {
            getEndpoint()
                .workers()
                .submitTransfer(
                    peer,
                    permissions,
                    board.getLifeBytes() / 2,
                    () -> reopenBoard(authorization, action));
          } catch (Refusal e) {
            responder.sendError(e.getErrorInfo());
          }
        });
  }

  void respondWithOk(CompletableFuture<?> future) {
    whenComplete(future, _ -> responder.sendText(HttpResponseStatus.OK, "ok"));
  }

  /** The board may have been unloaded while the request waited for its permit. */
  private void reopenBoard(BoardAuthorization authorization, Consumer<BoardActor> action) {
    try {
      action.accept(getRegistry().openBoard(authorization.getBoardId()).join());
    } catch (CompletionException | StorageException e) {
      responder.sendError(ErrorInfo.from(e));
    }
  }

  private long parseLongParameter(String name, long min, long max) {
    String text = requireParameter(name);
    if (!text.matches("-?\\d{1,18}") || Long.parseLong(text) < min || Long.parseLong(text) > max) {
      throw new IllegalArgumentException(
          "\"" + name + "\" must be an integer from " + min + " to " + max + ", but was " + text);
    }
    return Long.parseLong(text);
  }

  private Map<String, List<String>> decodeParameters() {
    return new QueryStringDecoder(request.uri()).parameters();
  }
}
