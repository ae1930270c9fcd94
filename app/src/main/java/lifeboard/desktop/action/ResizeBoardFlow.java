package lifeboard.desktop.action;

import java.awt.Component;
import java.util.function.Consumer;
import lifeboard.desktop.model.BoardViewModel;
import lifeboard.desktop.model.CommandSender;
import lifeboard.desktop.model.Notifier;
import lifeboard.desktop.swing.Dialogs;
import lifeboard.engine.Geometry;
import lifeboard.engine.rule.Rule;
import lifeboard.protocol.Command;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.ErrorInfo;
import lifeboard.protocol.ServerMessage;
import org.jspecify.annotations.Nullable;

/**
 * Changes the board's geometry, with a confirmation if other players are present or live cells
 * would be cropped.
 */
public final class ResizeBoardFlow {
  private final Component window;
  private final BoardViewModel viewModel;
  private final CommandSender commandSender;
  private final Notifier notifier;
  private final SharedEditConfirmation confirmation;

  ResizeBoardFlow(
      Component window,
      BoardViewModel viewModel,
      CommandSender commandSender,
      Notifier notifier,
      SharedEditConfirmation confirmation) {
    this.window = window;
    this.viewModel = viewModel;
    this.commandSender = commandSender;
    this.notifier = notifier;
    this.confirmation = confirmation;
  }

  /** Calls {@link #resizeBoard} after a {@link SharedEditConfirmation}. */
  public void confirmAndResize(Geometry geometry, Runnable onChanged, Runnable onUnchanged) {

    if (geometry.equals(viewModel.getStatus().toGeometry())) {
      onChanged.run();
    } else if (confirmation.confirmEdit(
        "This changes the board to " + geometry + ".", "Change board")) {
      resizeBoard(geometry, null, onChanged, onUnchanged);
    } else {
      onUnchanged.run();
    }
  }

  /**
   * Sends the change, asks before cropping live cells, and then runs exactly one of the callbacks.
   */
  public void resizeBoard(
      Geometry geometry, @Nullable Rule rule, Runnable onChanged, Runnable onUnchanged) {

    Consumer<ServerMessage.Ack> onAck = ack -> viewModel.runWhenDisplayed(ack, onChanged);
    Consumer<ErrorInfo> onFailure =
        error -> {
          notifier.showError(error.message());
          onUnchanged.run();
        };
    commandSender.send(
        createCommand(geometry, rule, false),
        onAck,
        error -> {
          if (error.code() != ErrorCode.WOULD_CUT) {
            onFailure.accept(error);
          } else if (Dialogs.confirm(window, error.message() + ".", "Crop and resize")) {
            commandSender.send(createCommand(geometry, rule, true), onAck, onFailure);
          } else {
            onUnchanged.run();
          }
        });
  }

  /** A 3-D board keeps its depth unless the command has one, even if that is 0. */
  private Command.Configure createCommand(Geometry geometry, @Nullable Rule rule, boolean crop) {
    Command.Configure command = new Command.Configure(geometry, rule, crop);
    return viewModel.getStatus().toGeometry().isVolume()
        ? command.withDepth(geometry.depth())
        : command;
  }
}
