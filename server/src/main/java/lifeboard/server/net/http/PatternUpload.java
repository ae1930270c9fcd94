package lifeboard.server.net.http;

import static java.util.Objects.requireNonNullElse;

import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import lifeboard.engine.Cells;
import lifeboard.engine.StateConversion;
import lifeboard.engine.pattern.Pattern;
import lifeboard.engine.rule.ColouredRule;
import lifeboard.engine.rule.Rule;
import lifeboard.engine.volume.Slice;
import lifeboard.protocol.Command;
import lifeboard.protocol.ErrorInfo;
import lifeboard.protocol.Permission;
import lifeboard.protocol.Player;
import lifeboard.protocol.Role;
import lifeboard.protocol.ServerMessage;
import lifeboard.protocol.http.ParsedPatternResponse;
import lifeboard.protocol.json.MessageCodec;
import lifeboard.protocol.volume.SliceCommands;
import lifeboard.server.auth.BoardAuthorization;
import lifeboard.server.board.BoardActor;
import lifeboard.server.net.connection.WorkerPools;

/** Handles the requests whose body is a pattern file. */
final class PatternUpload {
  private final RequestContext context;
  private final BoardAuthorization authorization;

  private PatternUpload(RequestContext context, BoardAuthorization authorization) {
    this.context = context;
    this.authorization = authorization;
  }

  static void loadPattern(RequestContext context, BoardAuthorization authorization) {
    authorization.getPermissions().requirePermission(Permission.EDIT_WHOLE_BOARD);
    new PatternUpload(context.allowParameters("pick"), authorization)
        .start((pattern, _) -> new Command.Load(pattern));
  }

  static void pastePattern(RequestContext context, BoardAuthorization authorization) {
    int x =
        context
            .allowParameters("x", "y", "z", "axis", "index", "mode", "pick")
            .requireIntParameter("x");
    int y = context.requireIntParameter("y");
    Slice slice = SliceParameters.findSlice(context);
    Command.Paste.Mode mode = context.getEnumParameter("mode", Command.Paste.Mode.ADD);
    // Checked early, so that the client gets the error before it has sent the whole body.
    authorization.getPermissions().requirePermission(Permission.PLACE_CELLS);
    long maxCellBytes = WorkerPools.getMaxUploadCellBytes(authorization.getPermissions());
    new PatternUpload(context, authorization)
        .start((pattern, boardRule) -> {
          if (slice != null) {
            return SliceCommands.createPaste(x, y, slice, pattern.expandTree(maxCellBytes), mode);
          } else if (pattern.geometry().isVolume()) {
            throw new IllegalArgumentException(
                "The pattern is 3-D, so it needs a 3-D board and \"z\"");
          }
          // Converted first, because x and y refer to the cells that remain.
          Cells cells =
              StateConversion.convertCells(
                  pattern.expandTree(maxCellBytes).cells(),
                  requireNonNullElse(pattern.rule(), ColouredRule.removeColours(boardRule)),
                  boardRule);
          return new Command.Paste(x, y, cells.translateToOrigin(maxCellBytes), mode)
              .withRule(pattern.rule() instanceof ColouredRule ? boardRule : null);
        });
  }

  /** Responds with the cells of the body, and changes nothing. */
  static void parsePattern(RequestContext context, BoardAuthorization authorization) {
    authorization.getPermissions().requirePermission(Permission.PLACE_CELLS);
    PatternReceiver.receivePattern(
        context.allowParameters("pick"),
        authorization,
        (pattern, board, _) ->
            context
                .responder()
                .sendJson(
                    MessageCodec.toJson(
                        ParsedPatternResponse.of(pattern, board.getSettings().rule()))));
  }

  private void start(BiFunction<Pattern, Rule, Command> commandFactory) {
    PatternReceiver.receivePattern(
        context,
        authorization,
        (pattern, board, lease) -> {
          Command edit = commandFactory.apply(pattern, board.getSettings().rule());
          // The board leases a paste's cells itself.
          lease.resize(edit instanceof Command.Load load ? load.pattern().getMemoryBytes() : 0);
          sendResponse(submitCommand(board, edit).join());
        });
  }

  private CompletableFuture<ServerMessage> submitCommand(BoardActor board, Command command) {
    long playerId = authorization.getPlayerId();
    Player player =
        board
            .getPublisher()
            .getPresence()
            .findPlayer(playerId)
            .orElseGet(() ->
                new Player(
                    playerId,
                    authorization.claimName(),
                    board.getColours().assignColour(authorization.getIdentity(), Role.EDITOR),
                    Role.EDITOR));
    return board.submitCommand(player, authorization, command);
  }

  private void sendResponse(ServerMessage response) {
    if (response instanceof ServerMessage.ErrorMessage error) {
      context.responder().sendError(new ErrorInfo(error.code(), error.message()));
    } else {
      context.responder().sendJson(MessageCodec.encode(response));
    }
  }
}
