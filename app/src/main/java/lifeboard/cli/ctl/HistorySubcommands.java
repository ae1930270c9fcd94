package lifeboard.cli.ctl;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.List;
import lifeboard.protocol.Command.History;
import lifeboard.protocol.Command.PreviewRevert;
import lifeboard.protocol.Command.Redo;
import lifeboard.protocol.Command.Revert;
import lifeboard.protocol.Command.Undo;
import lifeboard.protocol.RevertPreview;
import lifeboard.protocol.Timeline;
import lifeboard.text.NumberFormats;
import lifeboard.text.TextFormats;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Subcommands that list past edits, and undo or revert them. */
final class HistorySubcommands {
  private HistorySubcommands() {}

  @Command(name = "edits", description = "Lists the timeline's edits, oldest first.")
  static CtlAction listEdits(
      @Option(names = "--from", paramLabel = "MOMENT", description = "The first moment to list.")
          @Nullable Long fromMoment,
      @Option(names = "--to", paramLabel = "MOMENT", description = "The last moment to list.")
          @Nullable Long toMoment) {
    History query = new History(fromMoment, toMoment);
    return (context, printer) -> {
      Timeline timeline = requireNonNull(context.getOrJoinBoard().send(query).timeline());
      printer.printTable(
          timeline,
          "MOMENT GENERATION TIME ACT PLAYER NAME",
          timeline.marks(),
          edit ->
              List.of(
                  edit.moment(),
                  edit.generation(),
                  ResultPrinter.formatTime(edit.time()),
                  edit.act().getWireName(),
                  requireNonNullElse(edit.player(), "-"),
                  edit.name()));
    };
  }

  @Command(name = "undo", description = "Undoes the last edit of the same --session.")
  static CtlAction undoEdit() {
    return sendInSession(new Undo());
  }

  @Command(name = "redo", description = "Redoes the last undone edit of the same --session.")
  static CtlAction redoEdit() {
    return sendInSession(new Redo());
  }

  @Command(
      name = "revert",
      description = "Reverts one edit or a player's edits, and keeps all other edits.")
  static CtlAction revertEdits(
      @Parameters(
              paramLabel = "PLAYER",
              arity = "0..1",
              description = "The player's id, from \"edits\" or \"players\".")
          @Nullable Long playerId,
      @Option(
              names = "--from",
              paramLabel = "MOMENT",
              description = "Revert only the player's edits at or after this moment.")
          @Nullable Long fromMoment,
      @Option(
              names = "--edit",
              paramLabel = "MOMENT",
              description = "Revert the one edit at this moment, from \"edits\".")
          @Nullable Long editMoment,
      @Option(names = "--preview", description = "Print what would change, and change nothing.")
          boolean previewOnly) {
    if ((playerId == null) == (editMoment == null)) {
      throw new IllegalArgumentException("Specify either PLAYER or --edit");
    } else if (fromMoment != null && playerId == null) {
      throw new IllegalArgumentException("--from requires PLAYER, and cannot be used with --edit");
    } else if (!previewOnly) {
      return CtlAction.ofCommand(new Revert(playerId, fromMoment, editMoment));
    }
    PreviewRevert query = new PreviewRevert(playerId, fromMoment, editMoment);
    return (context, printer) -> {
      RevertPreview preview = requireNonNull(context.getOrJoinBoard().send(query).preview());
      printer.printResult(ResultPrinter.toJsonObject(preview), formatPreview(preview));
    };
  }

  private static CtlAction sendInSession(lifeboard.protocol.Command command) {
    return (context, printer) -> {
      if (!context.hasSession()) {
        throw new IllegalArgumentException(
            "Specify the --session that made the edit. Without one, each call is a new player");
      }
      CtlAction.ofCommand(command).execute(context, printer);
    };
  }

  private static String formatPreview(RevertPreview preview) {
    return "Reverting %s would add %s and remove %s, at generation %s."
        .formatted(
            TextFormats.formatCount(preview.editCount(), "edit"),
            TextFormats.formatCount(preview.bornCount(), "cell"),
            TextFormats.formatCount(preview.diedCount(), "cell"),
            NumberFormats.formatGrouped(preview.generation()));
  }
}
