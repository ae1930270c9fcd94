package lifeboard.desktop.io;

import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.function.UnaryOperator;
import javax.swing.SwingUtilities;
import lifeboard.desktop.model.BoardViewModel;
import lifeboard.desktop.model.CommandSender;
import lifeboard.desktop.model.NotificationAction;
import lifeboard.desktop.model.Notifier;
import lifeboard.desktop.model.PatternTrees;
import lifeboard.desktop.swing.Clipboards;
import lifeboard.desktop.task.BackgroundTask;
import lifeboard.desktop.task.TaskRunner;
import lifeboard.desktop.tool.BoardRegion;
import lifeboard.engine.Rect;
import lifeboard.engine.pattern.Pattern;
import lifeboard.engine.pattern.PatternFormat;
import lifeboard.protocol.Command;
import lifeboard.protocol.ServerMessage.Ack;
import lifeboard.text.TextFormats;

/**
 * Copy and Cut for one board window. Clipboard operations run in the background, in the order in
 * which they were requested, so a Paste right after a Cut reads the cut cells. Call it on the Swing
 * thread.
 */
public final class BoardClipboard {
  /** Replaces the clipboard's text. */
  @FunctionalInterface
  interface TextWriter {
    void writeText(String text) throws IOException;
  }

  private final BoardViewModel viewModel;
  private final CommandSender commandSender;
  private final Notifier notifier;
  private final TaskRunner taskRunner;
  private final Executor swingExecutor;
  private final TextWriter clipboard;

  /** Completes when all operations requested so far have ended, with any outcome. */
  private CompletableFuture<Void> pendingOperations = CompletableFuture.allOf();

  public BoardClipboard(
      BoardViewModel viewModel,
      CommandSender commandSender,
      Notifier notifier,
      TaskRunner taskRunner) {
    this(
        viewModel,
        commandSender,
        notifier,
        taskRunner,
        SwingUtilities::invokeLater,
        Clipboards::writeText);
  }

  BoardClipboard(
      BoardViewModel viewModel,
      CommandSender commandSender,
      Notifier notifier,
      TaskRunner taskRunner,
      Executor swingExecutor,
      TextWriter clipboard) {
    this.viewModel = viewModel;
    this.commandSender = commandSender;
    this.notifier = notifier;
    this.taskRunner = taskRunner;
    this.swingExecutor = swingExecutor;
    this.clipboard = clipboard;
  }

  /** Copies {@code area} as it is shown, or the whole board if {@code area} is empty. */
  void copyArea(Rect area) {
    copyRegion(new BoardRegion(viewModel, area));
  }

  /**
   * Clears {@code area}, and leaves exactly the cleared cells on the clipboard.
   *
   * <p>The area is copied first, so nothing is cleared unless downloads and the clipboard work. If
   * the board changed before the clear, the area is copied again from the moment just before it.
   */
  void cutArea(Rect area) {
    boolean isFrozen = viewModel.isFrozen();
    Command.Alter liveClear = Command.Alter.of(area, Command.Alter.Op.CLEAR);
    Command clear =
        viewModel
            .getSlices()
            .addSlice(isFrozen ? liveClear.withGeneration(viewModel.getGeneration()) : liveClear);
    if (!commandSender.requireEditPermission(area) || !commandSender.requireEditableView()) {
      return;
    }
    BoardRegion current = new BoardRegion(viewModel, area);
    long startMoment = viewModel.getReplica().moment();
    enqueueOperation(
        "Cutting",
        task -> {
          String summary = writeToClipboard(current.downloadPattern(task), task);
          long clearedMoment = sendCommand(clear).join().moment() - 1;
          if (isFrozen || clearedMoment == startMoment) {
            return () -> reportSuccess("Cut", summary);
          }
          return copyClearedCells(current.withMoment(clearedMoment), task);
        });
  }

  /**
   * Returns a task body that waits for the operations requested so far, and then runs {@code body}.
   */
  <T> TaskRunner.TaskBody<T> orderAfterPending(TaskRunner.TaskBody<T> body) {
    CompletableFuture<Void> previous = pendingOperations;
    return task -> {
      // A copy, because cancelling the task cancels the future that it waits for.
      task.await(previous.copy());
      return body.run(task);
    };
  }

  /** Like {@link #copyArea}, as two-state cells that other programs can read. */
  void copyAreaWithoutColours(Rect area) {
    copyRegion(new BoardRegion(viewModel, area), Pattern::withoutColours);
  }

  private void copyRegion(BoardRegion region) {
    copyRegion(region, UnaryOperator.identity());
  }

  private void copyRegion(BoardRegion region, UnaryOperator<Pattern> conversion) {
    enqueueOperation(
        "Copying",
        task -> {
          String summary = writeToClipboard(conversion.apply(region.downloadPattern(task)), task);
          return () -> reportSuccess("Copied", summary);
        });
  }

  /** Returns the action that reports the outcome on the Swing thread. */
  private Runnable copyClearedCells(BoardRegion cleared, BackgroundTask task) {
    try {
      String summary = writeToClipboard(cleared.downloadPattern(task), task);
      return () -> reportSuccess("Cut", summary);
    } catch (IOException | CompletionException e) {
      return () ->
          notifier.showError(
              "The selection was cleared, but the clipboard has an earlier state of it. "
                  + TaskRunner.describeFailure(e),
              new NotificationAction("Copy the cleared cells", () -> copyRegion(cleared)));
    }
  }

  /** Runs {@code body} after the pending operations, and then its result on the Swing thread. */
  private void enqueueOperation(String title, TaskRunner.TaskBody<Runnable> body) {
    TaskRunner.TaskBody<Runnable> ordered = orderAfterPending(body);
    CompletableFuture<Void> finished = new CompletableFuture<>();
    pendingOperations = CompletableFuture.allOf(pendingOperations, finished);
    taskRunner.runTask(
        title,
        task -> {
          try {
            return ordered.run(task);
          } finally {
            finished.complete(null);
          }
        },
        Runnable::run);
  }

  /**
   * Returns what was written, such as "5 live cells as RLE". The task cannot be cancelled
   * afterwards.
   */
  private String writeToClipboard(Pattern pattern, BackgroundTask task) throws IOException {
    PatternFormat format =
        PatternTrees.isLargeTree(pattern)
            ? PatternFormat.MACROCELL
            : pattern.geometry().isVolume() ? PatternFormat.RLE3 : PatternFormat.RLE;
    String text = format.format(pattern);
    task.disableCancellation();
    clipboard.writeText(text);
    return TextFormats.formatCount(pattern.countCells(), "live cell")
        + " as "
        + format.getDisplayName();
  }

  private CompletableFuture<Ack> sendCommand(Command command) {
    CompletableFuture<Ack> ack = new CompletableFuture<>();
    swingExecutor.execute(() ->
        commandSender.send(
            command, ack::complete, error -> ack.completeExceptionally(error.toException())));
    return ack;
  }

  private void reportSuccess(String verb, String summary) {
    notifier.showInfo(verb + " " + summary + ".");
  }
}
