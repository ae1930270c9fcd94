package lifeboard.desktop.timeline;

import lifeboard.client.link.HistoryView;
import lifeboard.client.link.Replica;
import lifeboard.desktop.model.BoardViewModel;
import lifeboard.desktop.model.Notifier;
import lifeboard.protocol.ActivityType;
import lifeboard.protocol.Presence;

/**
 * Freezes and unfreezes the view. It also unfreezes when the whole board is replaced, because the
 * frozen generation's number then refers to other cells.
 */
final class FreezeController {

  private final BoardViewModel viewModel;
  private final Notifier notifier;
  private long lastLiveGeneration;
  private long lastReplacementId;

  FreezeController(BoardViewModel viewModel, Notifier notifier) {
    this.viewModel = viewModel;
    this.notifier = notifier;
    viewModel.addListener(this::unfreezeIfBoardReplaced);
    viewModel.addListener(this::cancelRefusedStep);
  }

  /**
   * A moment in history may precede a replacement of the board, so it cannot be frozen. Nor can a
   * match, whose past cannot be edited.
   */
  boolean canToggleFreeze() {
    return viewModel.isFrozen()
        || (viewModel.isLive()
            && viewModel.isConnected()
            && viewModel.getReplica().match() == null);
  }

  void toggleFreeze() {
    if (viewModel.isFrozen()) {
      viewModel.returnToLive();
    } else {
      viewModel.freezeAt(viewModel.getGeneration());
    }
  }

  private void unfreezeIfBoardReplaced() {
    Replica replica = viewModel.getReplica();
    long replacementId =
        replica.company().activityEvents().stream()
            .filter(event -> event.act().affectsWholeBoard() || event.act() == ActivityType.RESET)
            .mapToLong(Presence.ActivityEvent::id)
            .max()
            .orElse(0);
    boolean isReplaced =
        replacementId > lastReplacementId || replica.generation() < lastLiveGeneration;
    lastReplacementId = replacementId;
    lastLiveGeneration = replica.generation();
    if (isReplaced && viewModel.isFrozen()) {
      viewModel.returnToLive();
      notifier.showInfo("Your view is live again, because the whole board has changed.");
    }
  }

  /** Subscribes to the displayed generation again, because edits apply to that one. */
  private void cancelRefusedStep() {
    Long requestedGeneration = viewModel.getFrozenGeneration();
    HistoryView history = viewModel.getReplica().historyView();
    if (requestedGeneration != null
        && requestedGeneration != viewModel.getGeneration()
        && history != null
        && requestedGeneration.equals(history.request().generation())
        && !history.errorMessage().isEmpty()) {
      viewModel.freezeAt(viewModel.getGeneration());
      notifier.showError(history.errorMessage());
    }
  }
}
