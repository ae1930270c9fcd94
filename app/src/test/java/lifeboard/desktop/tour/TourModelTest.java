package lifeboard.desktop.tour;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import lifeboard.desktop.tour.TourModel.BoardState;
import lifeboard.desktop.tour.TourModel.Step;
import lifeboard.engine.pattern.Rle;
import lifeboard.protocol.Command;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TourModelTest {
  private static final BoardState STOPPED = new BoardState(true, false, false, "", "");
  private static final BoardState RUNNING = new BoardState(true, true, true, "", "");

  @ParameterizedTest
  @CsvSource({"3o!, STEP", "o$o$o!, STEP", "3o3$o!, STEP", "2o!, DRAW", "4o!, DRAW", "3o$o!, DRAW"})
  void drawStepNeedsIsolatedBlinker(String rle, Step expectedStep) {
    TourModel model = createModelAt(Step.DRAW, STOPPED);
    model.onCommandAccepted(createPaste(rle));
    assertThat(model.getStep()).isEqualTo(expectedStep);
  }

  @ParameterizedTest
  @CsvSource({
    "bo$2bo$3o!, UNDO",
    "3o$o$bo!, UNDO",
    "bo$2o$obo!, UNDO",
    "bo$obo$2o!, DRAFT",
    "3o!, DRAFT"
  })
  void draftStepAcceptsGliderInAnyPhaseAndOrientation(String rle, Step expectedStep) {
    TourModel model = createModelAt(Step.DRAFT, RUNNING);
    model.onCommandAccepted(createPaste(rle));
    assertThat(model.getStep()).isEqualTo(expectedStep);
  }

  @Test
  void togglesOnRunningBoardAreNoBlinker() {
    TourModel model = createModelAt(Step.DRAW, RUNNING);
    IntStream.range(0, 3).forEach(x -> model.onCommandAccepted(new Command.Toggle(x, 0)));
    assertThat(model.getStep()).isEqualTo(Step.DRAW);
  }

  @Test
  void otherRuleAcceptsAnyDrawing() {
    TourModel model = createModelAt(Step.DRAW, new BoardState(false, false, false, "", ""));
    model.onCommandAccepted(new Command.Toggle(1, 1));
    assertThat(model.getStep()).isEqualTo(Step.STEP);
  }

  @Test
  void omitsClockStepsOnRunningBoard() {
    assertThat(listSteps(RUNNING)).containsExactly(Step.RULES, Step.DRAW, Step.DRAFT);
  }

  @Test
  void omitsClockStepsWhileClockIsLocked() {
    assertThat(listSteps(new BoardState(true, false, true, "", "Locked.")))
        .containsExactly(Step.RULES, Step.DRAW, Step.DRAFT);
  }

  @Test
  void omitsUndoIfDraftStepWasSkipped() {
    assertThat(listSteps(STOPPED))
        .containsExactly(Step.RULES, Step.DRAW, Step.STEP, Step.RUN, Step.DRAFT);
  }

  @Test
  void endsWhenPlayerBecomesViewer() {
    TourModel model = createModelAt(Step.DRAW, STOPPED);
    model.setBoard(new BoardState(true, false, true, "Viewer.", "Viewer."));
    assertThat(model.getStep()).isEqualTo(Step.END);
  }

  private static List<Step> listSteps(BoardState board) {
    List<Step> steps = new ArrayList<>();
    for (TourModel model = new TourModel(board); model.getStep() != Step.END; model.advanceStep()) {
      steps.add(model.getStep());
    }
    return steps;
  }

  private static TourModel createModelAt(Step step, BoardState board) {
    TourModel model = new TourModel(board);
    while (model.getStep().compareTo(step) < 0) {
      model.advanceStep();
    }
    return model;
  }

  private static Command createPaste(String rle) {
    return new Command.Paste(-7, 63, Rle.parse(rle).cells(), null);
  }
}
