package lifeboard.desktop.timeline;

import java.util.function.BooleanSupplier;
import lifeboard.desktop.model.BoardViewModel;
import lifeboard.desktop.model.CommandSender;
import lifeboard.desktop.model.NotificationAction;
import lifeboard.desktop.model.Notifier;
import lifeboard.desktop.tool.Draft;
import lifeboard.protocol.Command;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.ErrorInfo;
import lifeboard.protocol.Permission;
import lifeboard.text.TextFormats;

/**
 * Undo and Redo. They apply to the draft first, and otherwise to the player's board edits. A
 * rejected undo suggests alternatives.
 */
final class UndoActions {
  private final BoardViewModel viewModel;
  private final CommandSender commandSender;
  private final Notifier notifier;
  private final Draft draft;
  private final TimelineModel timelineModel;
  private BooleanSupplier resetConfirmation = () -> true;

  UndoActions(
      BoardViewModel viewModel,
      CommandSender commandSender,
      Notifier notifier,
      Draft draft,
      TimelineModel timelineModel) {
    this.viewModel = viewModel;
    this.commandSender = commandSender;
    this.notifier = notifier;
    this.draft = draft;
    this.timelineModel = timelineModel;
  }

  void undo() {
    if (!draft.undo()) {
      commandSender.send(new Command.Undo(), _ -> {}, this::suggestAlternatives);
    }
  }

  void redo() {
    if (!draft.redo()) {
      commandSender.send(new Command.Redo());
    }
  }

  /** Sets the check that can cancel a suggested reset. */
  void setResetConfirmation(BooleanSupplier confirmation) {
    resetConfirmation = confirmation;
  }

  private void resetBoard() {
    if (resetConfirmation.getAsBoolean()) {
      commandSender.send(new Command.Reset());
    }
  }

  void suggestAlternatives(ErrorInfo error) {
    String reason = TextFormats.toSentence(error.message());
    NotificationAction viewHistory =
        new NotificationAction("View history", this::viewBeforeLastEdit);
    if (error.code() == ErrorCode.MOVED_ON && viewModel.isAllowed(Permission.CONTROL_CLOCK)) {
      notifier.showInfo(
          reason + " Reset returns to just after the last edit, where Undo works again.",
          new NotificationAction("Reset", this::resetBoard),
          viewHistory);
    } else if (error.code() == ErrorCode.FORGOTTEN) {
      notifier.showInfo(reason, viewHistory);
    } else if (error.code() == ErrorCode.NOTHING_TO_UNDO && !timelineModel.getMarks().isEmpty()) {
      notifier.showInfo(reason + " Earlier states are in the history.", viewHistory);
    } else {
      notifier.showError(reason);
    }
  }

  private void viewBeforeLastEdit() {
    HistoryNavigator navigator = new HistoryNavigator(viewModel);
    timelineModel
        .findLastEditUpTo(navigator.getSelectedMoment())
        .ifPresentOrElse(navigator::goBeforeEdit, () -> navigator.stepBy(-1));
  }
}
