package lifeboard.server.net.http;

import java.util.concurrent.CompletableFuture;
import lifeboard.protocol.Permission;
import lifeboard.protocol.Role;
import lifeboard.protocol.TextValidator;
import lifeboard.protocol.http.BoardListResponse;
import lifeboard.protocol.http.CreateBoardResponse;
import lifeboard.protocol.json.MessageCodec;
import lifeboard.server.auth.AuthService;
import lifeboard.server.auth.BoardAuthorization;
import lifeboard.server.storage.CatalogEntry;

/** Handles the HTTP requests that list, create, rename and delete boards. */
final class BoardController {
  private BoardController() {}

  static void listBoards(RequestContext context) {
    context
        .allowParameters()
        .whenComplete(
            context
                .getRegistry()
                .listBoards(boardId -> context.isGranted(Permission.QUERY, boardId)),
            listing -> {
              if (listing.boards().isEmpty()) {
                context
                    .responder()
                    .sendError(AuthService.createNotInvitedError(context.principal()));
              } else {
                context
                    .responder()
                    .sendJson(
                        MessageCodec.toJson(
                            new BoardListResponse(
                                listing.boards(), context.findInvitedBoardName())));
              }
            });
  }

  /**
   * An editor needs permission on the board named by the {@code from} or {@code beside} parameter.
   */
  static void createBoard(RequestContext context, String name) {
    String sourceName = context.allowParameters("from", "at", "beside").findParameter("from");
    Long moment = context.findLongParameter("at");
    if (sourceName == null && moment != null) {
      throw new IllegalArgumentException("\"at\" requires \"from\", the name of the board to copy");
    }
    long creatorInviteId = authorizeCreation(context, sourceName != null ? "from" : "beside");
    if (sourceName == null) {
      var _ =
          respondCreated(
              context,
              name,
              context
                  .getRegistry()
                  .createBoard(name, context.identity().requestedName(), creatorInviteId));
      return;
    }
    BoardAuthorization source = context.authorizeBoard(TextValidator.validateBoardName(sourceName));
    // A copy needs as much memory as a download, until it is stored.
    context.runBoardTransfer(
        source,
        board ->
            respondCreated(
                    context,
                    name,
                    context
                        .getRegistry()
                        .copyBoard(
                            board,
                            moment,
                            name,
                            context.identity().requestedName(),
                            creatorInviteId))
                .exceptionally(_ -> null)
                .join());
  }

  static void renameBoard(RequestContext context, String name) {
    context.authorizeBoard(name).getPermissions().requirePermission(Permission.MANAGE_BOARD);
    context.respondWithOk(
        context
            .getRegistry()
            .renameBoard(name, context.allowParameters("to").requireParameter("to")));
  }

  static void deleteBoard(RequestContext context, String name) {
    context
        .allowParameters()
        .authorizeBoard(name)
        .getPermissions()
        .requirePermission(Permission.MANAGE_BOARD);
    context.respondWithOk(context.getRegistry().deleteBoard(name));
  }

  /** Returns the ID of the invite whose quota the new board counts against. */
  private static long authorizeCreation(RequestContext context, String boardParameter) {
    if (context.principal().isServerHost()) {
      return CatalogEntry.NO_CREATOR;
    }
    BoardAuthorization authorization = context.authorizeFromParameter(boardParameter);
    authorization.getPermissions().requirePermission(Permission.CREATE_BOARDS);
    context.getAuthService().getInviteService().checkCanCreate(context.principal());
    return context.getRegistry().getDependencies().quota().findChargedInviteId(authorization);
  }

  private static CompletableFuture<CreateBoardResponse> respondCreated(
      RequestContext context, String name, CompletableFuture<Long> boardIdFuture) {
    CompletableFuture<CreateBoardResponse> created =
        context.principal().isServerHost()
            ? boardIdFuture.thenApply(_ -> new CreateBoardResponse(name, null))
            : boardIdFuture
                .thenCompose(boardId ->
                    context
                        .getAuthService()
                        .getInviteService()
                        .createInvite(
                            context.principal(),
                            boardId,
                            Role.HOST,
                            context.identity().requestedName()))
                .thenApply(invite -> new CreateBoardResponse(name, invite.key()));
    context.respondWithJson(created);
    return created;
  }
}
