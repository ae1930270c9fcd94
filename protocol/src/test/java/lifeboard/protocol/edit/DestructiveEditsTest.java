package lifeboard.protocol.edit;

import static org.assertj.core.api.Assertions.assertThat;

import lifeboard.engine.Cells;
import lifeboard.engine.Edges;
import lifeboard.engine.Geometry;
import lifeboard.engine.Rect;
import lifeboard.protocol.Command;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DestructiveEditsTest {
  private static final Geometry GEOMETRY = new Geometry(100, 100, Edges.WRAP);
  private static final Cells SQUARE = Cells.createFilled(new Rect(0, 0, 10, 10));

  private final DestructiveEdits wholeBoard =
      new DestructiveEdits(GEOMETRY, GEOMETRY.getExtent(), SQUARE, () -> 100);

  @ParameterizedTest
  @CsvSource({
    "CLEAR, 5, false",
    "CLEAR, 6, true",
    "INVERT, 5, false",
    "INVERT, 6, true",
    "CLEAR_OUTSIDE, 5, false",
    "CLEAR_OUTSIDE, 4, true",
    "FLIP_X, 20, false"
  })
  void alterIsDestructiveAboveHalfOfPopulation(Command.Alter.Op op, int width, boolean expected) {
    assertThat(wholeBoard.isDestructive(Command.Alter.of(new Rect(0, 0, width, 10), op)))
        .isEqualTo(expected);
  }

  @Test
  void denseRandomFillCountsEveryOverwrittenCell() {
    assertThat(wholeBoard.isDestructive(Command.Alter.random(GEOMETRY.getExtent(), 0.9))).isTrue();
  }

  @Test
  void replacePasteCountsCellsAcrossWrappingEdge() {
    Cells corners = Cells.of(0, 0).union(Cells.of(19, 19));
    assertThat(
            wholeBoard.isDestructive(
                new Command.Paste(90, 90, corners, Command.Paste.Mode.REPLACE)))
        .isTrue();
  }

  @ParameterizedTest
  @CsvSource({"ADD, false", "ERASE, true", "XOR, true", "REPLACE, true"})
  void pasteOverAllLiveCellsIsDestructiveUnlessItAdds(Command.Paste.Mode mode, boolean expected) {
    assertThat(wholeBoard.isDestructive(new Command.Paste(SQUARE, mode))).isEqualTo(expected);
  }

  @Test
  void shortEraserStrokeIsNotDestructive() {
    Cells blinker = Cells.createFilled(new Rect(0, 0, 3, 1));
    assertThat(
            new DestructiveEdits(GEOMETRY, GEOMETRY.getExtent(), blinker, () -> 3)
                .isDestructive(new Command.Paste(blinker, Command.Paste.Mode.ERASE)))
        .isFalse();
  }

  @ParameterizedTest
  @CsvSource({"100, 50, false", "300, 50, true", "300, 12, false"})
  void unknownAreaIsAssumedToHoldAsManyCellsAsPossible(
      long population, int side, boolean expected) {
    var partlyKnown = new DestructiveEdits(GEOMETRY, SQUARE.getBounds(), SQUARE, () -> population);
    assertThat(
            partlyKnown.isDestructive(
                Command.Alter.of(new Rect(50, 50, side, side), Command.Alter.Op.CLEAR)))
        .isEqualTo(expected);
  }
}
