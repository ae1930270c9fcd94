package lifeboard.desktop.timeline;

import java.awt.Component;
import lifeboard.desktop.action.SharedEditConfirmation;
import lifeboard.desktop.action.WindowContext;
import lifeboard.desktop.model.BoardViewModel;
import lifeboard.desktop.model.CommandSender;
import lifeboard.desktop.swing.Dialogs;
import lifeboard.desktop.swing.PlainTextComponents;
import lifeboard.desktop.task.TaskRunner;
import lifeboard.protocol.Command;
import lifeboard.protocol.Permission;
import lifeboard.text.NumberFormats;

/**
 * The Reset action. If the board was edited after its run started, the player chooses between the
 * start of the run and the last edit.
 */
final class ResetFlow {
  private static final int TEXT_COLUMNS = 36;

  private final Component window;
  private final BoardViewModel viewModel;
  private final CommandSender commandSender;
  private final SharedEditConfirmation confirmation;
  private final TaskRunner tasks;

  ResetFlow(WindowContext context) {
    window = context.window();
    viewModel = context.viewModel();
    commandSender = context.commandSender();
    confirmation = context.confirmation();
    tasks = context.tasks();
  }

  void promptAndReset() {
    if (commandSender.requireLiveBoard()) {
      tasks.runTask(
          "Finding the start of the run",
          task -> GenerationFinder.of(viewModel.getClient(), task).findCurrentRun(),
          found ->
              found
                  .filter(run -> run.startGeneration() != run.lastEditGeneration())
                  .ifPresentOrElse(this::promptForTarget, this::confirmAndResetToLastEdit));
    }
  }

  /** Returns true if the player is alone, or confirms a reset to the last edit. */
  boolean confirmReset() {
    return confirmation.confirmEdit(
        "This stops the board and returns it to just after the last edit.", "Reset for everyone");
  }

  private void confirmAndResetToLastEdit() {
    if (confirmReset()) {
      commandSender.send(new Command.Reset());
    }
  }

  /** Returning to the start discards edits, so it needs the permission of a restore. */
  private void promptForTarget(GenerationFinder.Run run) {
    boolean canRestore = viewModel.isAllowed(Permission.EDIT_WHOLE_BOARD);
    String message =
        "This run started at generation %s, and was last edited at generation %s.\n\n%s"
            .formatted(
                NumberFormats.formatGrouped(run.startGeneration()),
                NumberFormats.formatGrouped(run.lastEditGeneration()),
                canRestore
                    ? "Resetting to the start discards the edits made since. They stay in the history."
                    : "Only a host can reset to the start, which discards edits. You can view it, and copy from it.");
    int optionIndex =
        Dialogs.showOptions(
            window,
            PlainTextComponents.createParagraph(confirmation.appendWarning(message), TEXT_COLUMNS),
            "Reset",
            canRestore ? "Reset to start" : "View start",
            "Reset to last edit");
    if (optionIndex == 1) {
      commandSender.send(new Command.Reset());
    } else if (optionIndex == 0 && canRestore) {
      commandSender.send(new Command.Restore(run.startMoment()));
    } else if (optionIndex == 0) {
      viewModel.setHistoryMoment(run.startMoment());
    }
  }
}
