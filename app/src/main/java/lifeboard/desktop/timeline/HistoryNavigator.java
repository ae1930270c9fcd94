package lifeboard.desktop.timeline;

import lifeboard.desktop.model.BoardViewModel;
import lifeboard.protocol.Timeline;

/**
 * Moves the local player's view through a board's history. Reaching the latest moment returns to
 * the present.
 */
public final class HistoryNavigator {
  private final BoardViewModel viewModel;

  public HistoryNavigator(BoardViewModel viewModel) {
    this.viewModel = viewModel;
  }

  /**
   * Steps a frozen view by {@code count} generations, up to the live one, and any other view by
   * {@code count} moments. A negative {@code count} moves back.
   */
  public void stepBy(long count) {
    Long frozenGeneration = viewModel.getFrozenGeneration();
    if (frozenGeneration == null) {
      goToMoment(Math.max(0, getSelectedMoment() + count));
    } else {
      viewModel.freezeAt(
          Math.clamp(frozenGeneration + count, 0, viewModel.getReplica().generation()));
    }
  }

  boolean canStepBack(TimelineModel model) {
    return viewModel.isFrozen()
        ? viewModel.getGeneration() > 0
        : getSelectedMoment() > model.getStartMoment();
  }

  boolean canStepForward() {
    Long frozenGeneration = viewModel.getFrozenGeneration();
    return frozenGeneration == null
        ? isViewingHistory()
        : frozenGeneration < viewModel.getReplica().generation();
  }

  /** Returns the moment being viewed, or otherwise the current one. */
  long getSelectedMoment() {
    return viewModel.getTimelineMoment();
  }

  boolean isViewingHistory() {
    return viewModel.getHistoryMoment() != null;
  }

  void goToMoment(long moment) {
    viewModel.setHistoryMoment(moment < viewModel.getReplica().moment() ? moment : null);
  }

  void goBeforeEdit(Timeline.EditMarker edit) {
    goToMoment(edit.moment() - 1);
  }

  void goToPreviousEdit(TimelineModel model) {
    model.fetchEditsBetween(
        null,
        getSelectedMoment() - 1,
        edits -> goToMoment(edits.isEmpty() ? model.getStartMoment() : edits.getLast().moment()));
  }

  void goToNextEdit(TimelineModel model) {
    model.fetchEditsBetween(
        getSelectedMoment() + 1,
        null,
        edits -> goToMoment(edits.isEmpty() ? Long.MAX_VALUE : edits.getFirst().moment()));
  }

  void returnToPresent() {
    viewModel.returnToLive();
  }
}
