package lifeboard.server.board;

import static lifeboard.server.board.AmendmentFixture.BLOCK;
import static lifeboard.server.board.AmendmentFixture.GLIDER;
import static lifeboard.server.board.AmendmentFixture.OBSTACLE;
import static lifeboard.server.board.AmendmentFixture.createPaste;
import static lifeboard.server.board.AmendmentFixture.requireAck;
import static lifeboard.server.board.AmendmentFixture.stepCells;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import lifeboard.engine.Cells;
import lifeboard.engine.pattern.Rle;
import lifeboard.protocol.BoardPolicy.GuestAccess;
import lifeboard.protocol.BoardPolicy.Lock;
import lifeboard.protocol.Command;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.Player;
import lifeboard.protocol.Role;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class AmendmentPermissionTest {
  private static final Player EDITOR = new Player(7, "Cy", 2, Role.EDITOR);

  private final BoardFixture fixture = new BoardFixture();

  @BeforeEach
  void editAndStep() {
    fixture.send(new Command.Govern(null, null, null, GuestAccess.EDITOR));
    fixture.send(EDITOR, createPaste(GLIDER));
    fixture.send(new Command.Next(8L));
  }

  static List<Command> listAmendments() {
    return List.of(new Command.Undo(), createPaste(BLOCK).withGeneration(7));
  }

  @ParameterizedTest
  @MethodSource("listAmendments")
  void editorCannotReachPastLiftedLockAfterCrash(Command amendment) {
    setLock(Lock.BOARD);
    setLock(Lock.NONE);
    fixture.assertRejected(EDITOR, amendment, ErrorCode.LOCKED);

    fixture.server.crashAndRestart();

    fixture.assertRejected(EDITOR, amendment, ErrorCode.LOCKED);
  }

  @Test
  void editorAmendsGenerationsSinceUnlock() {
    setLock(Lock.BOARD);
    setLock(Lock.NONE);
    fixture.send(new Command.Next(4L));

    fixture.send(EDITOR, createPaste(BLOCK).withGeneration(8));

    assertThat(fixture.getCells()).isEqualTo(stepCells(GLIDER, 12).union(BLOCK));
  }

  @Test
  void unlockAppliesToListThatUndoBringsBack() {
    setLock(Lock.BOARD);
    fixture.send(new Command.Clear());
    setLock(Lock.NONE);
    fixture.send(new Command.Undo());

    fixture.assertRejected(EDITOR, new Command.Undo(), ErrorCode.LOCKED);
  }

  @Test
  void hostReachesPastLiftedLock() {
    setLock(Lock.BOARD);
    setLock(Lock.NONE);

    fixture.send(createPaste(OBSTACLE).withGeneration(0));

    assertThat(fixture.getCells()).isEqualTo(stepCells(GLIDER.union(OBSTACLE), 8));
  }

  @ParameterizedTest
  @MethodSource("listAmendments")
  void lockDuringReplayRejectsAmendment(Command amendment) {
    fixture.server.scheduler.stallWorkers("history", 2);
    var reply = fixture.sendAsync(EDITOR, amendment);
    fixture.runForSeconds(0.1);
    setLock(Lock.BOARD);

    assertThat(fixture.server.await(reply)).hasFieldOrPropertyWithValue("code", ErrorCode.LOCKED);
    assertThat(fixture.getCells()).isEqualTo(stepCells(GLIDER, 8));
  }

  @Test
  void editorCannotReachPastRestore() {
    fixture.send(new Command.Restore(5));
    fixture.send(new Command.Next(4L));

    fixture.assertRejected(EDITOR, new Command.Undo(), ErrorCode.NOTHING_TO_UNDO);
    fixture.assertRejected(EDITOR, createPaste(BLOCK).withGeneration(3), ErrorCode.FORGOTTEN);
  }

  @Test
  void editorCannotUndoRevertedEdit() {
    revertEditor();

    fixture.assertRejected(EDITOR, new Command.Undo(), ErrorCode.NOTHING_TO_UNDO);
  }

  @Test
  void revertClearsRedoStackOfAuthor() {
    fixture.send(EDITOR, createPaste(BLOCK));
    fixture.send(EDITOR, new Command.Undo());
    revertEditor();

    fixture.assertRejected(EDITOR, new Command.Redo(), ErrorCode.NOTHING_TO_UNDO);
  }

  @Test
  void noEditorCanInsertBeforeRevert() {
    revertEditor();
    fixture.server.crashAndRestart();

    fixture.assertRejected(
        new Player(8, "Di", 3, Role.EDITOR),
        createPaste(GLIDER).withGeneration(0),
        ErrorCode.LOCKED);
  }

  @Test
  void undoOfRevertReturnsEditToItsAuthor() {
    revertEditor();
    fixture.send(new Command.Undo());

    requireAck(fixture.send(EDITOR, new Command.Undo()));

    assertThat(fixture.getCells()).isEqualTo(Cells.EMPTY);
  }

  @Test
  void editorCannotRevertOrPreview() {
    fixture.assertRejected(
        EDITOR, new Command.Revert(EDITOR.id(), null, null), ErrorCode.FORBIDDEN);
    fixture.assertRejected(
        EDITOR, new Command.PreviewRevert(EDITOR.id(), null, null), ErrorCode.FORBIDDEN);
  }

  @Test
  void quotaCountsWrittenCellsOnly() {
    fixture.send(new Command.Govern(null, 5, null, null));
    Cells rPentomino = Rle.parse("b2o$2o$bo!").cells().translate(25, 12);

    fixture.send(EDITOR, createPaste(rPentomino).withGeneration(0));

    assertThat(fixture.getCells()).isEqualTo(stepCells(GLIDER.union(rPentomino), 8));
    fixture.assertRejected(EDITOR, createPaste(BLOCK).withGeneration(0), ErrorCode.OVER_ALLOWANCE);
  }

  @Test
  void redoAfterStepsIsCharged() {
    fixture.send(EDITOR, new Command.Undo());
    fixture.send(new Command.Govern(null, 4, null, null));

    fixture.assertRejected(EDITOR, new Command.Redo(), ErrorCode.OVER_ALLOWANCE);
  }

  private void revertEditor() {
    requireAck(fixture.send(new Command.Revert(EDITOR.id(), null, null)));
  }

  private void setLock(Lock lock) {
    fixture.send(new Command.Govern(lock, null, null, null));
  }
}
