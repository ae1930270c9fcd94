package lifeboard.desktop.schedule;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Point;
import java.util.function.UnaryOperator;
import lifeboard.client.link.BoardClient;
import lifeboard.desktop.tool.PlacementPreview;
import lifeboard.desktop.tool.ToolTestBase;
import lifeboard.engine.Cells;
import lifeboard.engine.Rect;
import lifeboard.engine.pattern.Pattern;
import lifeboard.protocol.ClientMessage;
import lifeboard.protocol.Command;
import lifeboard.protocol.ScheduledEdit;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ScheduleModelTest extends ToolTestBase {
  private static final Cells CELL = Cells.of(5, 5);

  private ScheduleModel model;

  @BeforeEach
  void drawDraft() {
    model = new ScheduleModel(viewModel, commandSender, notifier, tools, swingQueue::add);
    tools.setDrafting(true);
    click(5, 5);
  }

  @Test
  void scheduledDraftIsPlacedAtItsGeneration() {
    schedulePlacement(paste -> paste.withGeneration(3));
    assertThat(tools.getDraft().hasCells()).isFalse();

    sendAndWait(new Command.Next(3L));

    assertThat(downloadCells()).isEqualTo(CELL);
  }

  @Test
  void waitingPasteIsNotAnUnconfirmedEdit() {
    schedulePlacement(Command.Paste::withHold);

    assertThat(commandSender.getUnacknowledgedCount()).isZero();
  }

  @Test
  void cancelRestoresDraft() {
    schedulePlacement(Command.Paste::withHold);

    model.cancelOwnEdits();

    runUntil(tools.getDraft()::hasCells);
    assertThat(tools.getDraft().getFloatingCells().cells()).isEqualTo(CELL);
  }

  @Test
  void releasePlacesReadyDraft() {
    schedulePlacement(Command.Paste::withHold);

    model.releaseHeldEdits();

    assertThat(downloadCells()).isEqualTo(CELL);
  }

  @Test
  void listsEarliestEditFirst() {
    schedulePlacement(paste -> paste.withGeneration(9));
    click(7, 7);
    schedulePlacement(paste -> paste.withGeneration(3));

    assertThat(model.listEdits()).extracting(ScheduledEdit::generation).containsExactly(3L, 9L);
  }

  @Test
  void previewIncludesScheduledEditAtItsGeneration() {
    tools.getDraft().discardCells();
    tools.setDrafting(false);
    tools.loadStamp(Pattern.of(GLIDER), new Point(20, 5));
    schedulePlacement(paste -> paste.withGeneration(50));
    tools.loadStamp(Pattern.of(Cells.createFilled(new Rect(0, 0, 2, 2))), new Point(5, 5));
    Cells forecastCells = computeForecastCells();

    tools.getStamp().placeStamp();
    sendAndWait(new Command.Next(64L));

    assertThat(forecastCells.getPopulation()).isEqualTo(9);
    assertThat(forecastCells).isEqualTo(downloadCells());
  }

  @Test
  void previewIncludesDraftOfAnotherPlayer() {
    // One generation turns these two cells and the local player's one into a block.
    Cells otherDraft = Cells.createFilled(new Rect(5, 6, 2, 1));
    try (BoardClient other =
        BoardClient.open(viewModel.getClient().getAddress(), "Ben").whenJoined().join()) {
      other.sendPresence(ClientMessage.Draft.of(otherDraft));
      runUntil(() -> !viewModel.getReplica().company().drafts().isEmpty());

      assertThat(computeForecastCells()).isEqualTo(Cells.createFilled(new Rect(5, 5, 2, 2)));
    }
  }

  private Cells computeForecastCells() {
    PlacementPreview preview = new PlacementPreview(viewModel, tools, tasks, () -> {});
    viewModel.addListener(preview::updateForecast);
    runUntil(() -> preview.getForecast() != null);
    return preview.getForecast().frames().getLast().cells();
  }

  private void schedulePlacement(UnaryOperator<Command.Paste> addTiming) {
    int expectedCount = model.listEdits().size() + 1;
    model.schedulePlacement(model.getFloatingCells(), addTiming);
    runUntil(() -> model.listEdits().size() == expectedCount);
  }
}
