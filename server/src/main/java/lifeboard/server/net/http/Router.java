package lifeboard.server.net.http;

import static io.netty.handler.codec.http.HttpResponseStatus.BAD_REQUEST;
import static io.netty.handler.codec.http.HttpResponseStatus.METHOD_NOT_ALLOWED;
import static io.netty.handler.codec.http.HttpResponseStatus.NOT_FOUND;
import static io.netty.handler.codec.http.HttpResponseStatus.OK;
import static java.util.stream.Collectors.joining;

import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpMethod;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.QueryStringDecoder;
import io.netty.handler.codec.http.websocketx.WebSocketHandshakeException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import lifeboard.engine.pattern.PatternFormat;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.ErrorInfo;
import lifeboard.protocol.Futures;
import lifeboard.protocol.TextValidator;
import lifeboard.server.auth.ClientPrincipal;
import lifeboard.server.metrics.ServerMetrics;
import lifeboard.server.net.connection.RemotePeer;
import org.jspecify.annotations.Nullable;

/** The route table, and the dispatch of one HTTP request. Every GET route also serves HEAD. */
final class Router {
  /** Determines the checks that precede a route's handler. */
  enum Kind {
    /**
     * Needs no key, and is served even over the connection limits: a class that opens the page
     * requests thousands of files at once, and a full server is still healthy.
     */
    STATIC,
    /** Needs no key. */
    PUBLIC,
    /** Authenticated by its first message. */
    WEBSOCKET,
    /** Authenticated by the Authorization header. */
    API,
    /** Like {@link #API}, and the only kind that accepts a request body. */
    UPLOAD
  }

  /** In {@code path}, * matches a board name or an ID, and ** a file of the browser page. */
  private record Route(String method, String path, Kind kind, Consumer<Router> handler) {}

  private static final Pattern NAMED_PATH =
      Pattern.compile("(?<before>/(?:ws|b|boards|invites|trash)/)(?<name>[^/.]+)(?<after>.*)");

  private static final String PAGE_PREFIX = "/page/";

  private static final List<Route> ROUTES =
      List.of(
          new Route("GET", "/", Kind.STATIC, Router::serveIndexPage),
          new Route("GET", "/b/*", Kind.STATIC, Router::serveIndexPage),
          new Route("GET", "/page/**", Kind.STATIC, Router::servePageFile),
          new Route("GET", "/match.json", Kind.STATIC, Router::serveMatchCatalog),
          new Route("GET", "/healthz", Kind.STATIC, Router::serveHealth),
          new Route("GET", "/lifeboard.jar", Kind.PUBLIC, Router::serveJar),
          new Route("GET", "/ws/*", Kind.WEBSOCKET, Router::upgradeToWebSocket),
          createApiRoute("GET", "/metrics", (context, _) -> serveMetrics(context)),
          createApiRoute("GET", "/boards", (context, _) -> BoardController.listBoards(context)),
          createApiRoute("PUT", "/boards/*", BoardController::createBoard),
          createApiRoute("DELETE", "/boards/*", BoardController::deleteBoard),
          createApiRoute("POST", "/boards/*/rename", BoardController::renameBoard),
          createApiRoute("GET", "/boards/*/library", CatalogueController::searchLibrary),
          createApiRoute("GET", "/boards/*/settings", CatalogueController::describeSettings),
          createApiRoute(
              "GET",
              "/boards/*.rle",
              (context, name) ->
                  PatternDownload.start(context, context.authorizeBoard(name), PatternFormat.RLE)),
          createApiRoute(
              "GET",
              "/boards/*.mc",
              (context, name) ->
                  PatternDownload.start(
                      context, context.authorizeBoard(name), PatternFormat.MACROCELL)),
          createUploadRoute(
              "PUT",
              "/boards/*.mc",
              (context, name) -> PatternUpload.loadPattern(context, context.authorizeBoard(name))),
          createUploadRoute(
              "PUT",
              "/boards/*.rle",
              (context, name) -> PatternUpload.loadPattern(context, context.authorizeBoard(name))),
          createUploadRoute(
              "POST",
              "/boards/*.rle",
              (context, name) -> PatternUpload.pastePattern(context, context.authorizeBoard(name))),
          createUploadRoute(
              "POST",
              "/boards/*/parse",
              (context, name) -> PatternUpload.parsePattern(context, context.authorizeBoard(name))),
          createApiRoute(
              "GET",
              "/boards/*.rle3",
              (context, name) ->
                  PatternDownload.start(context, context.authorizeBoard(name), PatternFormat.RLE3)),
          createUploadRoute(
              "PUT",
              "/boards/*.rle3",
              (context, name) -> PatternUpload.loadPattern(context, context.authorizeBoard(name))),
          createUploadRoute(
              "POST",
              "/boards/*.rle3",
              (context, name) -> PatternUpload.pastePattern(context, context.authorizeBoard(name))),
          createGroupRoute("GET", "", GroupController::listGroups),
          createGroupRoute("POST", "", GroupController::createGroups),
          createGroupRoute("DELETE", "", GroupController::deleteGroups),
          createGroupRoute("GET", "/thumbnails", GroupController::listThumbnails),
          createGroupRoute("POST", "/stop", GroupController::stopGroups),
          createGroupRoute("PUT", "/shown", GroupController::showGroup),
          createGroupRoute("DELETE", "/shown", GroupController::stopShowing),
          createApiRoute("GET", "/trash", (context, _) -> TrashController.listTrash(context)),
          createApiRoute("POST", "/trash/*/recover", TrashController::recoverBoard),
          createApiRoute("DELETE", "/trash/*", TrashController::purgeBoard),
          createApiRoute("GET", "/invites", (context, _) -> InviteController.listInvites(context)),
          createApiRoute(
              "POST", "/invites", (context, _) -> InviteController.createInvite(context)),
          createApiRoute("GET", "/invites/*/qr", InviteController::sendQrCode),
          createApiRoute("DELETE", "/invites/*", InviteController::revokeInvite),
          createApiRoute(
              "PUT", "/sharing", (context, _) -> InviteController.setSharing(context, true)),
          createApiRoute(
              "DELETE", "/sharing", (context, _) -> InviteController.setSharing(context, false)));

  private final RemotePeer peer;
  private final HttpPipeline pipeline;
  private final HttpResponder responder;
  private final HttpRequest request;
  private final Route route;

  /** What the wildcard in the route's path matched; empty if it has none. */
  private final String pathParameter;

  /**
   * @throws HttpException if no route matches
   * @throws IllegalArgumentException if the name in the path is invalid
   */
  Router(RemotePeer peer, HttpPipeline pipeline, HttpResponder responder, HttpRequest request) {
    this.peer = peer;
    this.pipeline = pipeline;
    this.responder = responder;
    this.request = request;
    String path = new QueryStringDecoder(request.uri()).rawPath();
    Matcher matcher = NAMED_PATH.matcher(path);
    if (isPageAddress(request, path)) {
      route = findRoute(request.method(), "/");
      pathParameter = "";
    } else if (matcher.matches()) {
      route = findRoute(request.method(), matcher.group("before") + "*" + matcher.group("after"));
      pathParameter = TextValidator.validateBoardName(matcher.group("name"));
    } else if (path.startsWith(PAGE_PREFIX)) {
      pathParameter = path.substring(PAGE_PREFIX.length());
      route =
          findRoute(
              request.method(), StaticFileHandler.hasFile(pathParameter) ? PAGE_PREFIX + "**" : "");
    } else {
      route = findRoute(request.method(), path);
      pathParameter = "";
    }
  }

  Kind getKind() {
    return route.kind();
  }

  /** Runs the route's handler. The caller responds to whatever it throws. */
  void dispatchRequest() {
    route.handler().accept(this);
  }

  private static Route createApiRoute(
      String method, String path, BiConsumer<RequestContext, String> handler) {
    return new Route(method, path, Kind.API, router -> router.dispatchAuthenticated(handler));
  }

  private static Route createGroupRoute(
      String method, String pathSuffix, Consumer<GroupController> handler) {
    return createApiRoute(
        method,
        "/boards/*/groups" + pathSuffix,
        (context, name) -> handler.accept(new GroupController(context, name)));
  }

  private static Route createUploadRoute(
      String method, String path, BiConsumer<RequestContext, String> handler) {
    return new Route(method, path, Kind.UPLOAD, router -> router.dispatchAuthenticated(handler));
  }

  /**
   * Returns whether a browser is opening an address that a person may have typed, such as /lab2 or
   * /b/main/. The page then finds the board or the invite code in it.
   */
  private static boolean isPageAddress(HttpRequest request, String path) {
    return request.headers().get(HttpHeaderNames.ACCEPT, "").contains("text/html")
        && (path.startsWith("/b/")
            || (path.matches("/[^/.]+/?")
                && ROUTES.stream().noneMatch(route -> route.path().equals(path))));
  }

  private static Route findRoute(HttpMethod method, String path) {
    List<Route> candidates = ROUTES.stream().filter(route -> route.path().equals(path)).toList();
    if (candidates.isEmpty()) {
      throw new HttpException(NOT_FOUND, "This server has no such path");
    }
    String routedMethod = method.equals(HttpMethod.HEAD) ? "GET" : method.name();
    for (Route route : candidates) {
      if (route.method().equals(routedMethod)) {
        return route;
      }
    }
    String allowedMethods =
        candidates.stream().map(Route::method).collect(joining(", ")).replace("GET", "GET, HEAD");
    throw new HttpException(
        METHOD_NOT_ALLOWED,
        "The method must be one of " + allowedMethods + ", but was " + method,
        allowedMethods);
  }

  private void dispatchAuthenticated(BiConsumer<RequestContext, String> handler) {
    CompletableFuture<ClientPrincipal> principal = peer.authenticateRequest(readBearerKey());
    if (principal.isDone() && !principal.isCompletedExceptionally()) {
      // Synchronously, before any of the request body is read.
      handler.accept(
          RequestContext.of(peer, pipeline, responder, request, principal.join()), pathParameter);
    } else {
      Futures.whenDone(principal, peer.getEventLoop(), _ -> {}, responder::sendError);
    }
  }

  private @Nullable String readBearerKey() {
    String header = request.headers().get(HttpHeaderNames.AUTHORIZATION);
    return header == null ? null : header.replaceFirst("(?i)^Bearer ", "");
  }

  private void serveIndexPage() {
    StaticFileHandler.serveFile(responder, StaticFileHandler.INDEX_FILE);
  }

  private void servePageFile() {
    StaticFileHandler.serveFile(responder, pathParameter);
  }

  private void serveMatchCatalog() {
    responder.sendJson(MatchCatalog.JSON);
  }

  private void serveHealth() {
    String writeError =
        peer.getEndpoint().authorizer().registry().getDependencies().store().getLastWriteError();
    if (writeError == null) {
      responder.sendText(OK, "ok");
    } else {
      responder.sendUnrecordedError(new ErrorInfo(ErrorCode.STORAGE, writeError));
    }
  }

  private void serveJar() {
    JarDownloadHandler.sendJar(responder, request.method());
  }

  private void upgradeToWebSocket() {
    try {
      pipeline.upgradeToWebSocket(peer, request, pathParameter);
    } catch (WebSocketHandshakeException e) {
      responder.sendText(
          BAD_REQUEST, "This path requires a WebSocket handshake: " + e.getMessage());
    }
  }

  private static void serveMetrics(RequestContext context) {
    context.requireServerHost();
    context.whenComplete(
        context.getRegistry().collectMetrics(),
        boards ->
            context
                .responder()
                .sendContent(
                    ServerMetrics.CONTENT_TYPE,
                    context
                        .getEndpoint()
                        .metrics()
                        .formatReport(
                            boards,
                            context.getEndpoint().connectionLimiter().getConnectionCount(),
                            context
                                .getRegistry()
                                .getDependencies()
                                .budget()
                                .getUsedBytesByPoolName())));
  }
}
