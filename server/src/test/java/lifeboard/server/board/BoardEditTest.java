package lifeboard.server.board;

import static org.assertj.core.api.Assertions.assertThat;

import lifeboard.engine.Algorithm;
import lifeboard.engine.Cells;
import lifeboard.engine.Edges;
import lifeboard.engine.Geometry;
import lifeboard.engine.Rect;
import lifeboard.engine.pattern.Rle;
import lifeboard.engine.rule.Rule;
import lifeboard.protocol.Command;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.Rate;
import lifeboard.protocol.ServerMessage;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BoardEditTest {
  private static final Cells GLIDER = Rle.parse("bo$2bo$3o!").cells();

  private final BoardFixture fixture = new BoardFixture();

  @Test
  void newBoardHasDefaultStatus() {
    assertThat(fixture.getStatus())
        .isEqualTo(
            new ServerMessage.Status(
                40,
                25,
                Edges.DEAD,
                Rule.CONWAY,
                false,
                new Rate(1),
                null,
                null,
                null,
                null,
                null,
                null,
                null,
                null,
                null,
                Algorithm.AUTO,
                Algorithm.TILED,
                null,
                null));
  }

  @Test
  void pasteWritesOnlyItsLiveCells() {
    fixture.send(new Command.Toggle(5, 5));
    fixture.send(new Command.Paste(5, 5, GLIDER, null));
    assertThat(fixture.getCells().getPopulation()).isEqualTo(6);
    fixture.send(new Command.Paste(5, 5, GLIDER, Command.Paste.Mode.ERASE));
    assertThat(getCells()).isEqualTo(Cells.of(5, 5));
  }

  @Test
  void clearStopsBoardAtGenerationZero() {
    fixture.send(new Command.Paste(5, 5, GLIDER, null));
    fixture.send(new Command.Go());
    fixture.runForSeconds(3.5);
    assertThat(fixture.send(new Command.Clear())).isEqualTo(new ServerMessage.Ack(3, 0, 5));
    assertThat(fixture.getMainRecord().running()).isFalse();
    assertThat(getCells()).isEqualTo(Cells.EMPTY);
  }

  @Test
  void resizeDropsCellsOnlyWithCrop() {
    fixture.send(new Command.Paste(8, 0, GLIDER, null));
    assertRejected(
        new Command.Configure(10, null, null, Rule.parse("B2/S"), null),
        ErrorCode.WOULD_CUT,
        "2",
        "10 x 25");
    fixture.send(new Command.Configure(10, null, null, null, true));
    assertThat(getCells()).isEqualTo(Rle.parse("9bo2$8b2o!").cells());
    assertThat(fixture.copySnapshotAt(null).pattern().geometry())
        .isEqualTo(new Geometry(10, 25, Edges.DEAD));
  }

  @Test
  void configureWithCurrentSettingsAddsNoMoment() {
    assertThat(fixture.send(new Command.Configure(40, 25, Edges.DEAD, Rule.CONWAY, null)))
        .isEqualTo(new ServerMessage.Ack(1, 0, 0));
  }

  @Test
  void rejectsCellsBeyondDeadEdge() {
    assertRejected(new Command.Paste(38, 0, GLIDER, null), ErrorCode.OFF_BOARD, "40 x 25");
    assertRejected(new Command.Toggle(Integer.MAX_VALUE, 0), ErrorCode.OFF_BOARD, "2147483647,0");
  }

  @Test
  void wrapsCellsBeyondWrappingEdge() {
    fixture.send(new Command.Configure(null, null, Edges.WRAP, null, null));
    fixture.send(new Command.Toggle(-1, Integer.MAX_VALUE));
    assertThat(getCells()).isEqualTo(Cells.of(39, 22));
  }

  @Test
  void randomizeReplacesAllCells() {
    fixture.send(new Command.Toggle(30, 20));
    fixture.send(new Command.Randomize(1, new Rect(-5, -5, 10, 10), null));
    assertThat(getCells().getBounds()).isEqualTo(new Rect(0, 0, 5, 5));
  }

  @Test
  void rejectsRandomizeOverMemoryLimit() {
    fixture.send(new Command.Configure(1_000_000, 1_000_000, null, null, null));
    assertRejected(new Command.Randomize(0.5, null, null), ErrorCode.OVER_BUDGET, "12 MB");
    assertRejected(
        new Command.Randomize(0.5, new Rect(0, 0, 6_000, 6_000), null),
        ErrorCode.OVER_BUDGET,
        "8 MB");
  }

  private void assertRejected(Command command, ErrorCode code, String... expectedValues) {
    fixture.assertRejected(BoardFixture.ADA, command, code, expectedValues);
  }

  private Cells getCells() {
    return fixture.getCells();
  }

  @ParameterizedTest
  @CsvSource({
    "CLEAR, 9bo!",
    "CLEAR_OUTSIDE, bo$2bo$3o!",
    "INVERT, obo6bo$2o!",
    "FLIP_X, bo7bo$o$3o!",
    "FLIP_Y, 3o6bo$2bo$bo!",
    "TURN_RIGHT, o8bo$obo$2o!",
    "TURN_LEFT, b2o6bo$obo$2bo!"
  })
  void alterAppliesOperationToArea(Command.Alter.Op op, String expected) {
    fixture.send(new Command.Paste(GLIDER.union(Cells.of(9, 0)), Command.Paste.Mode.ADD));
    fixture.send(Command.Alter.of(GLIDER.getBounds(), op));
    assertThat(getCells()).isEqualTo(Rle.parse(expected).cells());
  }

  @Test
  void moveCrossesOnlyWrappingEdge() {
    fixture.send(new Command.Paste(GLIDER, Command.Paste.Mode.ADD));
    assertRejected(Command.Alter.move(GLIDER.getBounds(), -1, -1), ErrorCode.OFF_BOARD);
    Geometry torus = new Geometry(40, 25, Edges.WRAP);
    fixture.send(new Command.Configure(torus, null, false));
    fixture.send(Command.Alter.move(GLIDER.getBounds(), -1, -1));
    assertThat(getCells()).isEqualTo(torus.getTopology().mapCells(GLIDER, -1, -1));
  }

  @Test
  void replacePasteClearsAcrossWrappingEdges() {
    Geometry torus = new Geometry(40, 25, Edges.WRAP);
    fixture.send(new Command.Configure(torus, null, false));
    fixture.send(new Command.Paste(-1, -1, GLIDER, null));
    Cells corners = Cells.of(0, 0).union(Cells.of(2, 2));
    fixture.send(new Command.Paste(-1, -1, corners, Command.Paste.Mode.REPLACE));
    assertThat(getCells()).isEqualTo(torus.getTopology().mapCells(corners, -1, -1));
  }

  @Test
  void locateReturnsBoundsAtEarlierMoment() {
    fixture.send(new Command.Toggle(3, 4));
    fixture.send(new Command.Clear());

    assertThat(((ServerMessage.Ack) fixture.send(new Command.Locate(null, 1L))).bounds())
        .isEqualTo(new Rect(3, 4, 1, 1));
  }

  @Test
  void rejectsLocateAtFutureMoment() {
    fixture.send(new Command.Next(2L));
    assertRejected(new Command.Locate(null, 9L), ErrorCode.INVALID_VALUE, "2", "9");
  }
}
