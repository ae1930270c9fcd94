package lifeboard.server.net.http;

import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.Permission;
import lifeboard.protocol.Refusal;
import lifeboard.protocol.http.CreateBoardResponse;
import lifeboard.protocol.http.DeletedBoardListResponse;
import lifeboard.protocol.json.MessageCodec;
import lifeboard.server.auth.AuthService;

/** Handles the HTTP requests that list, recover and purge deleted boards. */
final class TrashController {
  private TrashController() {}

  static void listTrash(RequestContext context) {
    if (context.allowParameters().principal().invite() == null) {
      throw AuthService.createNotInvitedError(context.principal()).toException();
    }
    context.responder().sendJson(MessageCodec.toJson(listHostedBoards(context)));
  }

  static void recoverBoard(RequestContext context, String id) {
    String name = context.allowParameters("to").findParameter("to");
    context.respondWithJson(
        context
            .getRegistry()
            .recoverBoard(findHostedBoardId(context, id), name)
            .thenApply(recoveredName -> new CreateBoardResponse(recoveredName, null)));
  }

  static void purgeBoard(RequestContext context, String id) {
    context.respondWithOk(
        context.allowParameters().getRegistry().purgeBoard(findHostedBoardId(context, id)));
  }

  private static DeletedBoardListResponse listHostedBoards(RequestContext context) {
    return context
        .getRegistry()
        .listDeletedBoards(boardId -> context.isGranted(Permission.MANAGE_BOARD, boardId));
  }

  /** Only a server host is told whether a deleted board with {@code id} exists. */
  private static long findHostedBoardId(RequestContext context, String id) {
    for (DeletedBoardListResponse.Entry entry : listHostedBoards(context).deleted()) {
      if (id.equals(Long.toString(entry.id()))) {
        return entry.id();
      }
    }
    context.requireServerHost();
    throw new Refusal(ErrorCode.NO_BOARD, "There is no deleted board with the ID " + id);
  }
}
