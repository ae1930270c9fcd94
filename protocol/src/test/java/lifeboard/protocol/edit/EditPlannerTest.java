package lifeboard.protocol.edit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import lifeboard.engine.Cells;
import lifeboard.engine.Edges;
import lifeboard.engine.Geometry;
import lifeboard.engine.Life;
import lifeboard.engine.Rect;
import lifeboard.engine.pattern.Pattern;
import lifeboard.engine.pattern.Rle;
import lifeboard.engine.rule.ColouredRule;
import lifeboard.engine.rule.Rule;
import lifeboard.protocol.Command;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.Refusal;
import org.junit.jupiter.api.Test;

class EditPlannerTest {
  private static final Geometry TORUS = new Geometry(10, 8, Edges.WRAP);
  private static final Pattern METADATA =
      new Pattern(Cells.EMPTY, TORUS, Rule.CONWAY, "Name", "Author", List.of("Comment"));

  private final Life board = new Life(TORUS, Rule.CONWAY);

  @Test
  void replacePasteClearsItsBoundsOnAllSidesOfWrappingEdges() {
    board.add(Cells.createFilled(TORUS.getExtent()));
    Command.Paste paste =
        new Command.Paste(9, 7, Rle.parse("o2$2bo!").cells(), Command.Paste.Mode.REPLACE);
    Cells expectedDelta = Rle.parse("2o7bo$o8bo6$2o!").cells();

    assertThat(((EditPlan.Patch) planEdit(paste)).delta()).isEqualTo(expectedDelta);
    assertThat(EditPlanner.predictEdit(paste, TORUS, TORUS.getExtent(), board))
        .isEqualTo(new EditPrediction(expectedDelta, Cells.of(9, 7).union(Cells.of(1, 1))));
  }

  @Test
  void predictedInvertIsClippedToKnownArea() {
    Command invert =
        Command.Alter.of(new Rect(0, 0, 1_000_000, 1_000_000), Command.Alter.Op.INVERT);

    assertThat(
            EditPlanner.predictEdit(
                invert, Geometry.UNBOUNDED, new Rect(-1, 0, 3, 1), Cells.of(0, 0)))
        .isEqualTo(new EditPrediction(Cells.of(0, 0), Cells.of(1, 0)));
  }

  @Test
  void predictsNothingForRandomFill() {
    Rect area = TORUS.getExtent();

    assertThat(EditPlanner.predictEdit(Command.Alter.random(area, 1), TORUS, area, board))
        .isEqualTo(EditPrediction.EMPTY);
  }

  @Test
  void randomFillDependsOnlyOnSeed() {
    Command.Edit fill = Command.Alter.random(TORUS.getExtent(), 0.5);

    assertThat(EditPlanner.planEdit(fill, board, METADATA, 1))
        .isEqualTo(EditPlanner.planEdit(fill, board, METADATA, 1))
        .isNotEqualTo(EditPlanner.planEdit(fill, board, METADATA, 2));
  }

  @Test
  void ruleChangeKeepsCellsMetadataAndGeneration() {
    Rule seeds = Rule.parse("B2/S");
    board.add(Cells.of(1, 2));
    board.setGeneration(7);

    assertThat(planEdit(new Command.Configure(TORUS, seeds, false)))
        .isEqualTo(
            new EditPlan.Replacement(
                new Pattern(Cells.of(1, 2), TORUS, seeds, "Name", "Author", List.of("Comment")),
                7));
  }

  @Test
  void rejectsRandomizeWithoutAreaOnUnboundedBoard() {
    assertThatThrownBy(() ->
            EditPlanner.planEdit(new Command.Randomize(0.5, null, null), new Life(), METADATA, 0))
        .isInstanceOfSatisfying(
            Refusal.class,
            refusal -> assertThat(refusal.code()).isEqualTo(ErrorCode.INVALID_VALUE));
  }

  private EditPlan planEdit(Command.Edit edit) {
    return EditPlanner.planEdit(edit, board, METADATA, 0);
  }

  @Test
  void predictionHasAuthorsColour() {
    Rule rule = Rule.parse("B3/S23Colours");
    Cells foreignCell = new Cells.Builder().add(0, 0, ColouredRule.toState(2)).build();
    Command.Paste paste =
        new Command.Paste(Cells.createFilled(new Rect(0, 0, 2, 1)), Command.Paste.Mode.XOR);

    EditPrediction prediction =
        EditPlanner.predictEdit(paste, TORUS, rule, 5, TORUS.getExtent(), foreignCell);

    assertThat(prediction.applyTo(foreignCell))
        .isEqualTo(new Cells.Builder().add(1, 0, ColouredRule.toState(5)).build());
  }
}
