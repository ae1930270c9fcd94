package lifeboard.cli.ctl;

import static lifeboard.client.link.BotLink.awaitResult;

import com.google.gson.JsonObject;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import lifeboard.cli.args.BoardSizeParser;
import lifeboard.client.link.BoardAddress;
import lifeboard.engine.Cells;
import lifeboard.engine.Edges;
import lifeboard.engine.Geometry;
import lifeboard.engine.pattern.Pattern;
import lifeboard.engine.rule.Rule;
import lifeboard.protocol.Limits;
import lifeboard.protocol.TextValidator;
import lifeboard.protocol.http.BoardListResponse;
import lifeboard.protocol.http.CreateBoardResponse;
import lifeboard.protocol.http.DeletedBoardListResponse;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/**
 * Subcommands that manage the server's boards. Each takes its target as an argument, and ignores
 * the board in the address.
 */
@Command(
    name = "boards",
    description = "Lists, creates, copies, renames, deletes and recovers boards.",
    synopsisSubcommandLabel = "[COMMAND]")
final class BoardSubcommands implements Callable<CtlAction> {
  private static final String NEW_NAME_DESCRIPTION =
      "The new name: 1 to 40 characters from a-z, 0-9, - and _.";

  @Override
  public CtlAction call() {
    return listBoards();
  }

  @Command(name = "list", description = "Lists the boards that you may join (the default).")
  static CtlAction listBoards() {
    return (context, printer) -> {
      BoardListResponse listing = awaitResult(context.createBoardsApi().listBoards());
      printer.printTable(
          listing,
          "NAME SIZE GENERATION POPULATION PLAYERS CLOCK",
          listing.boards(),
          board ->
              List.of(
                  board.name(),
                  board.width()
                      + "x"
                      + board.height()
                      + (board.depth() == null ? "" : "x" + board.depth()),
                  board.generation(),
                  board.population(),
                  board.players(),
                  board.running() ? "running" : "stopped"));
    };
  }

  @Command(name = "create", description = "Creates an empty board.")
  static CtlAction createBoard(
      @Parameters(paramLabel = "NAME", description = NEW_NAME_DESCRIPTION) String name,
      @Option(
              names = "--size",
              paramLabel = "N|WxH|WxHxD",
              description = "The size; 0 is unbounded, and WxHxD is 3-D.")
          @Nullable String size,
      @Option(
              names = "--edges",
              paramLabel = "EDGES",
              description = "The edges: " + BoardSizeParser.EDGES_NAMES + " (default: dead).")
          @Nullable String edges,
      @Option(
              names = "--rule",
              paramLabel = "RULE",
              description = "The rule, such as B36/S23 or 3D4,5/5.")
          @Nullable String rule) {
    String board = TextValidator.validateBoardName(name);
    Pattern settings =
        size == null && edges == null && rule == null ? null : parseSettings(size, edges, rule);
    return (context, printer) -> {
      BoardAddress created = awaitResult(context.createBoardsApi().createBoard(board));
      if (settings != null) {
        awaitResult(context.createBoardsApi(created).loadPattern(board, settings));
      }
      printCreatedBoard(created, context, printer);
    };
  }

  /** Returns an empty pattern with the settings of a new board. */
  private static Pattern parseSettings(
      @Nullable String size, @Nullable String edges, @Nullable String ruleText) {
    Rule rule = ruleText == null ? null : Rule.parse(ruleText);
    Geometry sides =
        size == null ? Limits.DEFAULT_GEOMETRY : CellSubcommands.parseSize(size, rule, false);
    Geometry geometry =
        new Geometry(
            sides.width(),
            sides.height(),
            edges == null ? Edges.DEAD : BoardSizeParser.parseEdges(edges),
            0,
            0,
            sides.depth());
    return new Pattern(Cells.EMPTY, geometry, rule, "", "", List.of());
  }

  @Command(name = "copy", description = "Copies a board.")
  static CtlAction copyBoard(
      @Parameters(paramLabel = "BOARD", description = "The board to copy.") String sourceName,
      @Parameters(paramLabel = "NAME", description = NEW_NAME_DESCRIPTION) String name,
      @Option(names = "--at", paramLabel = "MOMENT", description = "Copy its state at this moment.")
          @Nullable Long moment) {
    String original = TextValidator.validateBoardName(sourceName);
    String board = TextValidator.validateBoardName(name);
    return (context, printer) ->
        printCreatedBoard(
            awaitResult(context.createBoardsApi().copyBoard(original, moment, board)),
            context,
            printer);
  }

  @Command(name = "rename", description = "Renames a board. Its players stay connected.")
  static CtlAction renameBoard(
      @Parameters(paramLabel = "BOARD", description = "The board to rename.") String sourceName,
      @Parameters(paramLabel = "NAME", description = NEW_NAME_DESCRIPTION) String name) {
    String oldName = TextValidator.validateBoardName(sourceName);
    String board = TextValidator.validateBoardName(name);
    return (context, printer) -> {
      awaitResult(context.createBoardsApi().renameBoard(oldName, board));
      printer.printResult(
          ResultPrinter.createJsonObject("board", board),
          "Renamed " + oldName + " to " + board + ".");
    };
  }

  @Command(name = "delete", description = "Deletes a board. It can be recovered for 30 days.")
  static CtlAction deleteBoard(
      @Parameters(paramLabel = "BOARD", description = "The board to delete.") String name,
      @Option(names = "--purge", description = "Also purge it, which cannot be undone.")
          boolean purge) {
    String board = TextValidator.validateBoardName(name);
    return (context, printer) -> {
      if (purge) {
        awaitResult(context.createBoardsApi().deleteAndPurgeBoard(board));
      } else {
        awaitResult(context.createBoardsApi().deleteBoard(board));
      }
      JsonObject fields = ResultPrinter.createJsonObject("deleted", board);
      fields.addProperty("purged", purge);
      printer.printResult(
          fields,
          purge
              ? "Deleted and purged " + board + "."
              : "Deleted %s. \"boards recover %s\" recovers it within %d days."
                  .formatted(board, board, Limits.TRASH_RETENTION.toDays()));
    };
  }

  @Command(name = "deleted", description = "Lists the deleted boards that you may recover.")
  static CtlAction listDeletedBoards() {
    return (context, printer) -> {
      DeletedBoardListResponse trash = awaitResult(context.createBoardsApi().listDeletedBoards());
      printer.printTable(
          trash,
          "ID NAME DELETED GENERATION POPULATION",
          trash.deleted(),
          board ->
              List.of(
                  board.id(),
                  board.name(),
                  ResultPrinter.formatTime(board.deletedAt()),
                  board.generation(),
                  board.population()));
    };
  }

  @Command(
      name = "recover",
      description = "Recovers a deleted board, with its history and invites.")
  static CtlAction recoverBoard(
      @ArgGroup(multiplicity = "1") DeletedBoardSelector selector,
      @Option(names = "--to", paramLabel = "NAME", description = "Recover it under this name.")
          @Nullable String requestedName) {
    selector.validateName();
    String newName = requestedName == null ? null : TextValidator.validateBoardName(requestedName);
    return (context, printer) -> {
      DeletedBoardListResponse.Entry deleted = selector.findEntry(context.createBoardsApi());
      String board = awaitResult(context.createBoardsApi().recoverBoard(deleted.id(), newName));
      printer.printResult(
          ResultPrinter.createJsonObject("board", board), "Recovered " + board + ".");
    };
  }

  @Command(
      name = "purge",
      description = "Removes a deleted board permanently, and frees its disk space.")
  static CtlAction purgeBoard(@ArgGroup(multiplicity = "1") DeletedBoardSelector selector) {
    selector.validateName();
    return (context, printer) -> {
      DeletedBoardListResponse.Entry deleted = selector.findEntry(context.createBoardsApi());
      awaitResult(context.createBoardsApi().purgeBoard(deleted.id()));
      JsonObject fields = ResultPrinter.createJsonObject("deleted", deleted.name());
      fields.addProperty("purged", true);
      printer.printResult(fields, "Purged " + deleted.name() + ".");
    };
  }

  /**
   * An editor receives a new host key, which cannot be retrieved later. The caller's own key is not
   * printed.
   */
  private static void printCreatedBoard(
      BoardAddress board, CtlContext context, ResultPrinter printer) {
    String key = Objects.equals(board.key(), context.getAddress().key()) ? null : board.key();
    printer.printResult(
        ResultPrinter.toJsonObject(new CreateBoardResponse(board.board(), key)),
        "Created "
            + board.board()
            + "."
            + (key == null ? "" : " Your host link is " + board.toStringWithKey()));
  }
}
