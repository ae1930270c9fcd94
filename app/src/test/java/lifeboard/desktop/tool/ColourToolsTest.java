package lifeboard.desktop.tool;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Point;
import lifeboard.engine.Cells;
import lifeboard.engine.pattern.Pattern;
import lifeboard.engine.pattern.Rle;
import lifeboard.engine.rule.ColouredRule;
import lifeboard.protocol.Command;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ColourToolsTest extends ToolTestBase {
  private static final Pattern COLOURED_ROW = Rle.parse("x = 3, y = 1, rule = B3/S23Colours\nGIG!");

  @BeforeEach
  void switchColoursOn() {
    sendAndWait(Command.Configure.ofColours(true));
  }

  @Test
  void strokeIsPredictedInOwnColour() {
    drag(2, 3, 5, 3);

    assertThat(getDisplayedCells())
        .isEqualTo(toOwnColour(parseCells("4o!", 2, 3)))
        .isEqualTo(downloadCells());
  }

  @Test
  void dragThatStartsOnAnyColourErases() {
    placeColouredRow();

    drag(4, 5, 6, 5);

    assertThat(downloadCells()).isEqualTo(Cells.EMPTY);
  }

  @Test
  void stampKeepsItsColoursAndOwnsTheRest() {
    tools.loadStamp(COLOURED_ROW, new Point(5, 5));

    click(5, 5);

    assertThat(getDisplayedCells())
        .isEqualTo(COLOURED_ROW.cells().translate(4, 5).union(toOwnColour(Cells.of(5, 5))))
        .isEqualTo(downloadCells());
  }

  @Test
  void stampLosesItsColoursWithTheBoard() {
    tools.loadStamp(COLOURED_ROW, new Point(5, 5));
    sendAndWait(Command.Configure.ofColours(false));

    click(5, 5);

    assertThat(downloadCells()).isEqualTo(parseCells("3o!", 4, 5));
  }

  @Test
  void draftIsPlacedInOwnColour() {
    tools.setDrafting(true);
    placeColouredRow();

    tools.getDraft().placeOnBoard();

    assertThat(downloadCells()).isEqualTo(toOwnColour(parseCells("3o!", 4, 5)));
  }

  @Test
  void forecastInheritsColours() {
    tools.loadStamp(COLOURED_ROW, new Point(5, 5));
    PlacementPreview preview = new PlacementPreview(viewModel, tools, tasks, () -> {});
    viewModel.addListener(preview::updateForecast);

    runUntil(() -> preview.getForecast() != null);

    assertThat(requireNonNull(preview.getForecast()).frames().getFirst().cells())
        .isEqualTo(
            parseCells("o2$o!", 5, 4)
                .mapStates(_ -> ColouredRule.toState(6))
                .union(toOwnColour(Cells.of(5, 5))));
  }

  private void placeColouredRow() {
    tools.loadStamp(COLOURED_ROW, new Point(5, 5));
    click(5, 5);
    tools.cancelStamp();
  }

  private Cells toOwnColour(Cells cells) {
    return cells.mapStates(_ -> ColouredRule.toState(LocalPlayerColour.getIndex(viewModel)));
  }
}
