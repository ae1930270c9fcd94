package lifeboard.desktop.schedule;

import java.util.Comparator;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.function.UnaryOperator;
import lifeboard.desktop.model.BoardViewModel;
import lifeboard.desktop.model.CommandSender;
import lifeboard.desktop.model.Notifier;
import lifeboard.desktop.tool.FloatingCells;
import lifeboard.desktop.tool.ToolManager;
import lifeboard.protocol.Command;
import lifeboard.protocol.Futures;
import lifeboard.protocol.Permission;
import lifeboard.protocol.Player;
import lifeboard.protocol.Role;
import lifeboard.protocol.ScheduledEdit;
import lifeboard.protocol.ServerMessage;
import lifeboard.text.NumberFormats;

/** Schedules the draft or the stamp, and releases and cancels scheduled edits. */
final class ScheduleModel {
  private static final int SUGGESTED_DELAY_SECONDS = 10;
  private static final long MAX_SUGGESTED_DELAY_GENERATIONS = 1_000_000;

  private final BoardViewModel viewModel;
  private final CommandSender commandSender;
  private final Notifier notifier;
  private final ToolManager tools;
  private final Executor swingExecutor;

  ScheduleModel(
      BoardViewModel viewModel,
      CommandSender commandSender,
      Notifier notifier,
      ToolManager tools,
      Executor swingExecutor) {
    this.viewModel = viewModel;
    this.commandSender = commandSender;
    this.notifier = notifier;
    this.tools = tools;
    this.swingExecutor = swingExecutor;
  }

  /** Returns the draft if it has cells, and otherwise the active stamp, if any. */
  FloatingCells getFloatingCells() {
    return tools.getDraft().hasCells()
        ? tools.getDraft().getFloatingCells()
        : tools.getFloatingCells();
  }

  /** Returns a generation that leaves the player time to confirm it. */
  long suggestGeneration() {
    ServerMessage.Status status = viewModel.getStatus();
    double delay = status.running() ? ScheduleText.getRate(status) * SUGGESTED_DELAY_SECONDS : 1;
    return viewModel.getReplica().generation()
        + Math.clamp((long) delay, 1, MAX_SUGGESTED_DELAY_GENERATIONS);
  }

  /**
   * Sends the draft, or else {@code stampCells}, with the timing that {@code addTiming} gives it. A
   * draft is restored if its paste is refused or cancelled.
   *
   * @param stampCells from {@link #getFloatingCells} before any dialog, since a stamp follows the
   *     pointer
   */
  void schedulePlacement(FloatingCells stampCells, UnaryOperator<Command.Paste> addTiming) {
    if (!commandSender.requireEditPermission(stampCells.getBounds())
        || !commandSender.requireEditableView()) {
      return;
    }
    if (tools.getDraft().hasCells()) {
      tools
          .getDraft()
          .placeOnBoard((paste, restoreDraft) -> sendPaste(addTiming.apply(paste), restoreDraft));
    } else {
      sendPaste(addTiming.apply(tools.getStamp().toPasteCommand(stampCells)), () -> {});
      tools.cancelStamp();
    }
    viewModel.returnToLive();
  }

  /** Returns the local player's edits first, and then the others, each in order of generation. */
  List<ScheduledEdit> listEdits() {
    return viewModel.getReplica().scheduledEdits().stream()
        .sorted(
            Comparator.comparing((ScheduledEdit edit) -> !isOwnEdit(edit))
                .thenComparing(
                    ScheduledEdit::generation, Comparator.nullsFirst(Comparator.naturalOrder())))
        .toList();
  }

  boolean hasHeldEdits() {
    return viewModel.getReplica().scheduledEdits().stream().anyMatch(ScheduledEdit::isHeld);
  }

  void releaseHeldEdits() {
    commandSender.send(new Command.Release());
  }

  boolean canCancel(ScheduledEdit edit) {
    return viewModel.isAllowed(Permission.CANCEL_SCHEDULED_EDITS)
        && (isOwnEdit(edit) || viewModel.getPermissions().role() == Role.HOST);
  }

  void cancelEdit(ScheduledEdit edit) {
    commandSender.send(new Command.Cancel(edit.id()));
  }

  boolean hasOwnEdits() {
    return viewModel.getReplica().scheduledEdits().stream().anyMatch(this::isOwnEdit);
  }

  void cancelOwnEdits() {
    viewModel.getReplica().scheduledEdits().stream()
        .filter(this::isOwnEdit)
        .forEach(this::cancelEdit);
  }

  private boolean isOwnEdit(ScheduledEdit edit) {
    Player localPlayer = viewModel.getReplica().localPlayer();
    return localPlayer != null && localPlayer.id() == edit.player();
  }

  /**
   * Not sent through {@link CommandSender}, which would count it as an unconfirmed edit until it is
   * placed.
   */
  private void sendPaste(Command.Paste paste, Runnable onError) {
    Futures.whenDone(
        viewModel.getClient().send(viewModel.getSlices().addSlice(paste)),
        swingExecutor,
        ack ->
            notifier.showInfo(
                "Placed at generation " + NumberFormats.formatGrouped(ack.generation()) + "."),
        error -> {
          notifier.showError(error.message());
          onError.run();
        });
  }
}
