package lifeboard.desktop.overview;

import static java.util.Objects.requireNonNullElse;

import java.util.function.Consumer;
import lifeboard.desktop.model.BoardViewModel;
import lifeboard.desktop.model.CommandSender;
import lifeboard.desktop.swing.SwingTimers;
import lifeboard.engine.Rect;
import lifeboard.protocol.Command;
import org.jspecify.annotations.Nullable;

/**
 * Polls the server for the bounding box of the live cells. It waits between requests, and sends
 * none while the board is unchanged.
 */
final class BoundsPoller {
  private static final int POLL_INTERVAL_MILLIS = 250;

  private record BoardVersion(long moment, long generation) {}

  private final BoardViewModel viewModel;
  private final CommandSender commandSender;
  private final Consumer<Runnable> delayedExecutor;
  private final Consumer<Rect> onBounds;
  private boolean enabled;
  private boolean isPollInProgress;
  private @Nullable BoardVersion polledVersion;

  /** {@code onBounds} receives an empty rectangle if there are no live cells. */
  BoundsPoller(
      BoardViewModel viewModel,
      CommandSender commandSender,
      Consumer<Runnable> delayedExecutor,
      Consumer<Rect> onBounds) {
    this.viewModel = viewModel;
    this.commandSender = commandSender;
    this.delayedExecutor = delayedExecutor;
    this.onBounds = onBounds;
    viewModel.addListener(this::pollIfChanged);
  }

  /** The production {@code delayedExecutor}. It runs {@code task} on the Swing thread. */
  static void runAfterPollInterval(Runnable task) {
    SwingTimers.runAfterDelay(POLL_INTERVAL_MILLIS, task);
  }

  void setEnabled(boolean enable) {
    if (enable != enabled) {
      enabled = enable;
      forcePoll();
    }
  }

  /** Polls once more, even if the board is unchanged. */
  void forcePoll() {
    polledVersion = null;
    pollIfChanged();
  }

  private void pollIfChanged() {
    BoardVersion version =
        new BoardVersion(viewModel.getReplica().moment(), viewModel.getReplica().generation());
    if (!viewModel.isConnected()) {
      polledVersion = null;
    } else if (enabled && !isPollInProgress && !version.equals(polledVersion)) {
      polledVersion = version;
      isPollInProgress = true;
      commandSender.send(
          new Command.Locate(),
          ack -> {
            if (enabled) {
              onBounds.accept(requireNonNullElse(ack.bounds(), Rect.EMPTY));
            }
            delayedExecutor.accept(this::finishPoll);
          },
          _ -> delayedExecutor.accept(this::finishPoll));
    }
  }

  private void finishPoll() {
    isPollInProgress = false;
    pollIfChanged();
  }
}
