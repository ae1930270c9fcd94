package lifeboard.desktop.model;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import lifeboard.client.link.BoardClient;
import lifeboard.engine.Cells;
import lifeboard.engine.Rect;
import lifeboard.protocol.Command;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.ErrorInfo;
import lifeboard.protocol.Futures;
import lifeboard.protocol.MatchCommand;
import lifeboard.protocol.Permission;
import lifeboard.protocol.Refusal;
import lifeboard.protocol.ServerMessage.Ack;
import lifeboard.text.NumberFormats;

/**
 * Sends the window's commands to the server, and reports rejections to the user. Swing thread only.
 */
public final class CommandSender {

  private static final String HISTORY_READ_ONLY_MESSAGE =
      "History is read-only. To continue from this moment, use Restore or Branch.";

  private static final String FROZEN_MESSAGE =
      "That needs the live board, and your view is frozen.";

  private final BoardClient client;
  private final BoardViewModel viewModel;
  private final PendingEdits pendingEdits;
  private final Notifier notifier;
  private final Executor swingExecutor;
  private final List<Consumer<Command>> editListeners = new ArrayList<>();
  private final List<Consumer<Command>> ackListeners = new ArrayList<>();
  private int unacknowledgedCount;

  public CommandSender(
      BoardViewModel viewModel,
      PendingEdits pendingEdits,
      Notifier notifier,
      Executor swingExecutor) {
    client = viewModel.getClient();
    this.viewModel = viewModel;
    this.pendingEdits = pendingEdits;
    this.notifier = notifier;
    this.swingExecutor = swingExecutor;
  }

  /** Sends {@code command}, and shows an error notification if it is rejected. */
  public void send(Command command) {
    send(command, _ -> {});
  }

  public void send(Command command, Consumer<Ack> onAck) {
    send(command, onAck, error -> notifier.showError(error.message()));
  }

  /**
   * Sends {@code command}, and calls one of the callbacks on the Swing thread. While history is
   * displayed, {@code Locate} applies to that moment, and a command that needs the live board is
   * rejected locally. While the view is frozen, a cell edit applies to the displayed generation.
   */
  public void send(Command command, Consumer<Ack> onAck, Consumer<ErrorInfo> onError) {
    CompletableFuture<Ack> response = dispatchCommand(command);
    Futures.whenDone(
        response,
        swingExecutor,
        onAck.andThen(_ -> ackListeners.forEach(listener -> listener.accept(command))),
        onError);
    if (command instanceof Command.Edit) {
      editListeners.forEach(listener -> listener.accept(command));
      unacknowledgedCount++;
      var _ =
          response.whenCompleteAsync(
              (_, _) -> {
                unacknowledgedCount--;
                viewModel.refreshState();
              },
              swingExecutor);
      viewModel.scheduleRefresh();
    }
  }

  /**
   * Sends an edit, and displays its predicted effect until a frame includes it. A rejection removes
   * the prediction, shows the reason and runs {@code onError}.
   */
  public void sendEdit(Command command, Runnable onError) {
    sendPredictedEdit(command, _ -> {}, onError);
  }

  /**
   * Like {@link #sendEdit}, for a finished draft or a stamp. A frozen view then returns to the live
   * board, to show the outcome.
   */
  public void sendPlacement(Command.Paste paste, Runnable onError) {
    boolean wasFrozen = viewModel.isFrozen();
    long generation = viewModel.getGeneration();
    sendPredictedEdit(
        paste,
        ack -> {
          if (wasFrozen) {
            viewModel.runWhenDisplayed(ack, () -> showPlacementOutcome(generation));
          }
        },
        onError);
  }

  /** Returns whether the player has {@code permission}, and shows the reason if not. */
  public boolean requirePermission(Permission permission) {
    return showErrorUnlessAllowed(viewModel.findDenialReason(permission));
  }

  /** Returns whether the player may edit the cells in {@code area}, and shows the reason if not. */
  public boolean requireEditPermission(Rect area) {
    return showErrorUnlessAllowed(viewModel.findDenialReason(Permission.EDIT_CELLS, area));
  }

  /** Returns whether the live board is displayed, and shows an error if not. */
  public boolean requireLiveBoard() {
    if (!viewModel.isLive()) {
      notifier.showError(
          getNotLiveMessage(), new NotificationAction("Back to live", viewModel::returnToLive));
    }
    return viewModel.isLive();
  }

  /** Returns whether the view is live or frozen, and shows an error if it is in history. */
  public boolean requireEditableView() {
    return viewModel.isFrozen() || requireLiveBoard();
  }

  /** Returns the number of sent edits that are neither acknowledged nor rejected. */
  public int getUnacknowledgedCount() {
    return unacknowledgedCount;
  }

  /** Adds a listener that is called with each edit as it is sent. */
  public void addEditListener(Consumer<Command> listener) {
    editListeners.add(listener);
  }

  /** Adds a listener that is called with each command that the server has accepted. */
  public void addAckListener(Consumer<Command> listener) {
    ackListeners.add(listener);
  }

  private void sendPredictedEdit(Command command, Consumer<Ack> onAck, Runnable onError) {
    if (!showErrorUnlessAllowed(viewModel.findDenialReason(command)) || !requireEditableView()) {
      onError.run();
      return;
    }
    PendingEdits.Entry prediction = pendingEdits.addPrediction(command);
    Runnable removePrediction = () -> pendingEdits.removePrediction(prediction);
    send(
        command,
        ack -> {
          onAck.accept(ack);
          viewModel.runWhenEditDisplayed(ack, removePrediction);
        },
        error -> {
          removePrediction.run();
          notifier.showError(error.message());
          onError.run();
          viewModel.refreshState();
        });
    viewModel.refreshState();
  }

  /** Leaves the view alone if the player has moved it to another generation in the meantime. */
  private void showPlacementOutcome(long generation) {
    if (Objects.equals(viewModel.getFrozenGeneration(), generation)) {
      viewModel.returnToLive();
      notifier.showInfo(
          "Placed at generation "
              + NumberFormats.formatGrouped(generation)
              + ". Your view is live again.",
          new NotificationAction(
              "Freeze there again",
              () -> viewModel.freezeAt(Math.min(generation, viewModel.getReplica().generation()))));
    }
  }

  private CompletableFuture<Ack> dispatchCommand(Command command) {
    Long historyMoment = viewModel.getHistoryMoment();
    if (historyMoment != null && command instanceof Command.Locate locate) {
      return sendInSlice(new Command.Locate(locate.area(), historyMoment));
    } else if (viewModel.isFrozen() && isAllowedWhileFrozen(command)) {
      return sendInSlice(addGeneration(command, viewModel.getGeneration()));
    }
    return !viewModel.isLive() && requiresLiveBoard(command)
        ? CompletableFuture.failedFuture(new Refusal(ErrorCode.INVALID_VALUE, getNotLiveMessage()))
        : sendInSlice(command);
  }

  private CompletableFuture<Ack> sendInSlice(Command command) {
    return client.send(viewModel.getSlices().addSlice(command));
  }

  private String getNotLiveMessage() {
    return viewModel.isFrozen() ? FROZEN_MESSAGE : HISTORY_READ_ONLY_MESSAGE;
  }

  /** Leaves a scheduled or held paste unchanged. {@code toggle} has no generation field. */
  private static Command addGeneration(Command command, long generation) {
    return switch (command) {
      case Command.Toggle(int x, int y, Integer state, _) ->
          new Command.Paste(
                  new Cells.Builder().add(x, y, requireNonNullElse(state, 1)).build(),
                  Command.Paste.Mode.XOR)
              .withGeneration(generation);
      case Command.Paste paste when !paste.hasTiming() -> paste.withGeneration(generation);
      case Command.Alter alter when alter.generation() == null -> alter.withGeneration(generation);
      default -> command;
    };
  }

  /** A command that replaces the whole board, or steps it, would not act on what is displayed. */
  private static boolean isAllowedWhileFrozen(Command command) {
    return switch (command) {
      case Command.Randomize _,
          Command.Clear _,
          Command.Load _,
          Command.Configure _,
          Command.Next _ ->
          false;
      case Command.Edit _,
          Command.ClockControl _,
          Command.Communication _,
          Command.Scheduling _,
          Command.Moderation _,
          MatchCommand _,
          Command.Query _ ->
          true;
    };
  }

  private boolean showErrorUnlessAllowed(Optional<String> denialReason) {
    denialReason.ifPresent(notifier::showError);
    return denialReason.isEmpty();
  }

  private static boolean requiresLiveBoard(Command command) {
    return switch (command) {
      case Command.Restore _, Command.Speed _, Command.SetAlgorithm _, Command.Keep _ -> false;
      case Command.Edit _, Command.ClockControl _ -> true;
      case Command.Scheduling _,
          Command.Communication _,
          Command.Moderation _,
          MatchCommand _,
          Command.Query _ ->
          false;
    };
  }
}
