package lifeboard.server.board;

import static lifeboard.server.board.AmendmentFixture.BLOCK;
import static lifeboard.server.board.AmendmentFixture.GLIDER;
import static lifeboard.server.board.AmendmentFixture.OBSTACLE;
import static lifeboard.server.board.AmendmentFixture.createPaste;
import static lifeboard.server.board.AmendmentFixture.requireAck;
import static lifeboard.server.board.AmendmentFixture.stepCells;
import static lifeboard.server.board.BoardFixture.ADA;
import static lifeboard.server.board.BoardFixture.BEN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import lifeboard.engine.Cells;
import lifeboard.engine.Rect;
import lifeboard.protocol.ActivityType;
import lifeboard.protocol.Command;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.Presence;
import lifeboard.protocol.RevertPreview;
import lifeboard.protocol.Timeline;
import lifeboard.server.memory.MemoryPool;
import lifeboard.server.storage.Snapshot;
import org.junit.jupiter.api.Test;

/** Edits at a past generation, and reverts. */
class PastEditTest {
  private final BoardFixture fixture = new BoardFixture();

  @Test
  void pasteAppliesAtPastGeneration() {
    fixture.send(new Command.Next(20L));

    assertThat(requireAck(fixture.send(createPaste(GLIDER).withGeneration(8))).generation())
        .isEqualTo(20);
    assertThat(fixture.getCells()).isEqualTo(stepCells(GLIDER, 12));
  }

  @Test
  void pastEditFollowsEditsOfItsGeneration() {
    fixture.send(new Command.Next(2L));
    fixture.send(BEN, createPaste(BLOCK.union(GLIDER)));
    fixture.send(new Command.Next(8L));

    fixture.send(new Command.Paste(BLOCK, Command.Paste.Mode.ERASE).withGeneration(2));

    assertThat(fixture.getCells()).isEqualTo(stepCells(GLIDER, 8));
  }

  @Test
  void alterReadsCellsOfPastGeneration() {
    fixture.send(BEN, createPaste(GLIDER));
    fixture.send(new Command.Next(24L));

    fixture.send(
        new Command.Alter(GLIDER.getBounds(), Command.Alter.Op.MOVE, 10, 0, null)
            .withGeneration(0));

    assertThat(fixture.getCells()).isEqualTo(stepCells(GLIDER.translate(10, 0), 24));
  }

  @Test
  void pastEditIsReplayedByLaterAmendmentAfterCrash() {
    fixture.send(BEN, createPaste(BLOCK));
    fixture.send(new Command.Next(20L));
    fixture.send(ADA, createPaste(GLIDER).withGeneration(8));
    fixture.server.crashAndRestart();

    fixture.send(BEN, new Command.Undo());

    assertThat(fixture.getCells()).isEqualTo(stepCells(GLIDER, 12));
  }

  @Test
  void rejectsPasteBeforeReplacement() {
    fixture.send(new Command.Next(5L));
    fixture.send(new Command.Randomize(0.5, null, 1L));
    fixture.send(new Command.Next(5L));

    fixture.assertRejected(ADA, createPaste(BLOCK).withGeneration(4), ErrorCode.FORGOTTEN, "5");
  }

  @Test
  void rejectsPastPasteOffBoard() {
    fixture.send(new Command.Next(5L));

    fixture.assertRejected(
        ADA, createPaste(Cells.of(40, 0)).withGeneration(4), ErrorCode.OFF_BOARD);
  }

  @Test
  void rejectsPastEditThatNeedsTooMuchMemory() {
    fixture.send(new Command.Configure(100_000, 100_000, null, null, null));
    fixture.send(new Command.Next(5L));

    fixture.assertRejected(
        ADA,
        Command.Alter.of(new Rect(0, 0, 9_000, 9_000), Command.Alter.Op.INVERT).withGeneration(4),
        ErrorCode.OVER_BUDGET);
    assertThat(fixture.server.getBudget().getUsedBytes(MemoryPool.WORK)).isZero();
  }

  @Test
  void rejectsAlterOfFutureGeneration() {
    fixture.assertRejected(
        ADA,
        Command.Alter.of(BLOCK.getBounds(), Command.Alter.Op.INVERT).withGeneration(1),
        ErrorCode.INVALID_VALUE);
  }

  @Test
  void revertRemovesAllEditsOfPlayer() {
    makeEdits();

    fixture.send(new Command.Revert(BEN.id(), null, null));

    assertThat(fixture.getCells()).isEqualTo(stepCells(GLIDER, 12));
  }

  @Test
  void revertKeepsEditsBeforeFromMoment() {
    long blockMoment = makeEdits();

    fixture.send(new Command.Revert(BEN.id(), blockMoment, null));

    assertThat(fixture.getCells()).isEqualTo(stepCells(GLIDER.union(OBSTACLE), 12));
  }

  @Test
  void revertRemovesOneEdit() {
    makeEdits();

    fixture.send(new Command.Revert(null, null, 2L));

    assertThat(fixture.getCells()).isEqualTo(stepCells(GLIDER, 12).union(BLOCK));
  }

  @Test
  void revertOfUndoRestoresEdit() {
    makeEdits();
    Cells expected = fixture.getCells();
    long undoMoment = requireAck(fixture.send(BEN, new Command.Undo())).moment();

    fixture.send(new Command.Revert(null, null, undoMoment));

    assertThat(fixture.getCells()).isEqualTo(expected);
  }

  @Test
  void undoInvertsRevertAfterCrash() {
    makeEdits();
    fixture.send(new Command.Revert(BEN.id(), null, null));
    fixture.send(new Command.Next(4L));
    fixture.server.crashAndRestart();

    fixture.send(new Command.Undo());

    assertThat(fixture.getCells()).isEqualTo(stepCells(GLIDER.union(OBSTACLE), 16).union(BLOCK));
  }

  @Test
  void rejectsRevertOfStep() {
    makeEdits();

    fixture.assertRejected(ADA, new Command.Revert(null, null, 3L), ErrorCode.NOTHING_TO_UNDO);
  }

  @Test
  void previewReportsRevertWithoutApplyingIt() {
    makeEdits();
    Snapshot before = fixture.copySnapshotAt(null);
    Cells cells = before.pattern().cells();
    Cells reverted = stepCells(GLIDER, 12);

    RevertPreview preview =
        requireAck(fixture.send(new Command.PreviewRevert(BEN.id(), null, null))).preview();

    assertThat(preview)
        .isEqualTo(RevertPreview.of(12, 2, reverted.subtract(cells), cells.subtract(reverted)));
    assertThat(fixture.copySnapshotAt(null)).isEqualTo(before);
  }

  @Test
  void timelineNamesAuthors() {
    makeEdits();

    Timeline timeline = requireAck(fixture.send(new Command.History(1L, null))).timeline();

    assertThat(timeline.marks())
        .extracting(Timeline.EditMarker::player)
        .containsExactly(ADA.id(), BEN.id(), BEN.id());
    assertThat(timeline.authors())
        .containsExactly(
            new Timeline.Author(BEN.id(), "Ben", 2), new Timeline.Author(ADA.id(), "Ada", 1));
  }

  @Test
  void othersAreToldWhoChangedPast() {
    makeEdits();
    BoardFixture.RecordingSink sink = fixture.subscribe(Rect.EMPTY);

    fixture.send(BEN, new Command.Undo());
    fixture.runForSeconds(1);

    assertThat(sink.getMessages(Presence.class).getLast().news())
        .extracting(entry -> entry.player().id(), entry -> entry.act())
        .containsExactly(tuple(BEN.id(), ActivityType.UNDO));
  }

  /** Leaves the board at generation 12, and returns the moment of Ben's second edit. */
  private long makeEdits() {
    fixture.send(ADA, createPaste(GLIDER));
    fixture.send(BEN, createPaste(OBSTACLE));
    fixture.send(new Command.Next(8L));
    long moment = requireAck(fixture.send(BEN, createPaste(BLOCK))).moment();
    fixture.send(new Command.Next(4L));
    return moment;
  }
}
