package lifeboard.desktop.timeline;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import lifeboard.desktop.model.Notification;
import lifeboard.desktop.tool.BoardRegion;
import lifeboard.desktop.tool.ToolTestBase;
import lifeboard.engine.Cells;
import lifeboard.engine.Rect;
import lifeboard.engine.pattern.Pattern;
import lifeboard.protocol.ActivityType;
import lifeboard.protocol.Command;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.ErrorInfo;
import lifeboard.protocol.Timeline;
import lifeboard.protocol.tile.Viewport;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class HistoryNavigationTest extends ToolTestBase {
  private final Queue<Runnable> delayedTasks = new ArrayDeque<>();
  private final List<Notification> notifications = new ArrayList<>();
  private TimelineModel timeline;
  private HistoryNavigator navigator;
  private UndoActions undoActions;

  @BeforeEach
  void createTimeline() {
    timeline = new TimelineModel(viewModel, commandSender, delayedTasks::add);
    navigator = new HistoryNavigator(viewModel);
    undoActions = new UndoActions(viewModel, commandSender, notifier, tools.getDraft(), timeline);
    notifier.setListener(notifications::add);
    viewModel.setViewport(Viewport.createCovering(new Rect(0, 0, 64, 64), 0));
    runUntil(() -> !delayedTasks.isEmpty());
  }

  @Test
  void fetchesMarksOnceForSeveralEdits() {
    addCells(GLIDER);
    sendAndWait(new Command.Toggle(20, 20));
    assertThat(timeline.getMarks()).isEmpty();
    fetchMarks();
    assertThat(timeline.getMarks()).extracting(Timeline.EditMarker::moment).containsExactly(1L, 2L);
  }

  @Test
  void doesNotFetchMarksForSteps() {
    addCells(GLIDER);
    fetchMarks();
    delayedTasks.remove().run();
    sendAndWait(new Command.Next(20L));
    sendAndWait(new Command.Locate());
    assertThat(delayedTasks).isEmpty();
  }

  @Test
  void detectsRestoreToNextGenerationAsEdit() {
    sendAndWait(new Command.Next(1L));
    sendAndWait(new Command.Clear());
    fetchMarks();
    delayedTasks.remove().run();
    sendAndWait(new Command.Restore(1));
    runUntil(() -> {
      Optional.ofNullable(delayedTasks.poll()).ifPresent(Runnable::run);
      return timeline.getMarks().size() == 2;
    });
    assertThat(timeline.findLastWholeBoardEdit().orElseThrow().act())
        .isEqualTo(ActivityType.RESTORE);
  }

  @Test
  void showsClearedCellsBeforeClear() {
    clearGliderAndViewMomentBefore();
    assertThat(getDisplayedCells()).isEqualTo(GLIDER.translate(6, 7));
    assertThat(viewModel.getGeneration()).isEqualTo(4);
    assertThat(
            TimelineText.describeHistoryPosition(
                requireNonNull(viewModel.getReplica().historyView()), timeline, List.of()))
        .startsWith("just before Ada cleared the board");
  }

  @Test
  void selectionShrinksToAndCopiesViewedMoment() {
    clearGliderAndViewMomentBefore();
    tools.getSelection().selectArea(new Rect(2, 2, 20, 20));
    tools.getSelection().shrinkToFit();
    runUntil(() -> tools.getSelection().getArea().width() < 20);
    assertThat(tools.getSelection().getArea()).isEqualTo(new Rect(6, 7, 3, 3));
    List<Pattern> copied = new ArrayList<>();
    tasks.runTask(
        "Copying",
        new BoardRegion(viewModel, tools.getSelection().getArea())::downloadPattern,
        copied::add);
    runUntil(() -> !copied.isEmpty());
    assertThat(copied.getFirst().cells()).isEqualTo(GLIDER);
  }

  @Test
  void rejectsCommandsWhileViewingHistory() {
    addCells(GLIDER);
    navigator.stepBy(-1);
    waitForSelectedMoment();
    click(9, 9);
    commandSender.send(new Command.Go());
    commandSender.send(new Command.Clear());
    runUntil(() -> notifications.size() == 3);
    assertThat(notifications)
        .allMatch(notification -> notification.text().startsWith("History is read-only"));
    assertThat(getDisplayedCells()).isEqualTo(Cells.EMPTY);

    navigator.stepBy(1);
    assertThat(viewModel.getHistoryMoment()).isNull();
    assertThat(downloadCells()).isEqualTo(GLIDER);
  }

  @Test
  void undoAfterStepsKeepsGeneration() {
    addCells(GLIDER);
    sendAndWait(new Command.Next(8L));

    undoActions.undo();

    assertThat(downloadCells()).isEqualTo(Cells.EMPTY);
    assertThat(viewModel.getGeneration()).isEqualTo(8);
  }

  @Test
  void redoAfterStepsReplaysEdit() {
    addCells(GLIDER);
    sendAndWait(new Command.Undo());
    sendAndWait(new Command.Next(8L));

    undoActions.redo();

    assertThat(downloadCells()).isEqualTo(GLIDER.translate(2, 2));
  }

  @Test
  void captionDescribesEditAfterWholeBoardEdit() {
    sendAndWait(new Command.Clear());
    addCells(GLIDER);
    fetchMarks();

    assertThat(TimelineText.formatCaption(viewModel, timeline))
        .isEqualTo(TimelineText.describeEdit(timeline.getMarks().getLast()));
  }

  @Test
  void emptyUndoStackSuggestsHistory() {
    addCells(GLIDER);
    sendAndWait(new Command.Undo());
    fetchMarks();
    undoActions.undo();
    runSuggestedAction("View history");
    waitForSelectedMoment();
    assertThat(getDisplayedCells()).isEqualTo(GLIDER);
  }

  @Test
  void evictedEditSuggestsHistory() {
    addCells(GLIDER);
    sendAndWait(new Command.Clear());
    fetchMarks();
    undoActions.suggestAlternatives(new ErrorInfo(ErrorCode.FORGOTTEN, "Reason"));
    assertThat(notifications).extracting(Notification::text).containsExactly("Reason.");
    runSuggestedAction("View history");
    waitForSelectedMoment();
    assertThat(getDisplayedCells()).isEqualTo(GLIDER);
  }

  @Test
  void undoOfDraftStrokesLeavesBoardUnchanged() {
    addCells(GLIDER);
    tools.setDrafting(true);
    click(10, 10);
    click(12, 10);
    undoActions.undo();
    undoActions.undo();
    assertThat(tools.getDraft().hasCells()).isFalse();
    undoActions.redo();
    tools.getDraft().placeOnBoard();
    assertThat(downloadCells()).isEqualTo(GLIDER.union(Cells.of(10, 10)));
  }

  @Test
  void navigatesToEditsMissingFromSampledMarks() {
    for (int i = 0; i < 700; i++) {
      commandSender.send(new Command.Toggle(1, 1));
    }
    sendAndWait(new Command.Toggle(2, 2));
    runUntil(() -> viewModel.getReplica().moment() == 701);
    fetchMarks();
    assertThat(timeline.getMarks())
        .extracting(Timeline.EditMarker::moment)
        .doesNotContain(101L, 102L, 103L);

    navigator.goToMoment(102);

    runUntil(() -> timeline.findLastEditUpTo(102).orElseThrow().moment() == 102);
    navigator.goToPreviousEdit(timeline);
    runUntil(() -> navigator.getSelectedMoment() != 102);
    assertThat(navigator.getSelectedMoment()).isEqualTo(101);
    navigator.goToNextEdit(timeline);
    runUntil(() -> navigator.getSelectedMoment() != 101);
    assertThat(navigator.getSelectedMoment()).isEqualTo(102);
  }

  private void clearGliderAndViewMomentBefore() {
    addCells(GLIDER.translate(5, 6));
    sendAndWait(new Command.Next(4L));
    sendAndWait(new Command.Clear());
    fetchMarks();
    navigator.goBeforeEdit(timeline.findLastWholeBoardEdit().orElseThrow());
    waitForSelectedMoment();
  }

  private void fetchMarks() {
    delayedTasks.remove().run();
    runUntil(() -> !delayedTasks.isEmpty());
  }

  private void waitForSelectedMoment() {
    runUntil(() ->
        viewModel.getHistoryFrame() != null
            && requireNonNull(viewModel.getHistoryFrame()).moment()
                == navigator.getSelectedMoment());
  }

  private void runSuggestedAction(String name) {
    runUntil(() -> !notifications.isEmpty());
    notifications.getFirst().actions().stream()
        .filter(action -> action.label().equals(name))
        .findAny()
        .orElseThrow()
        .handler()
        .run();
  }
}
