package lifeboard.desktop.tour;

import static java.util.Objects.requireNonNullElse;

import java.util.Optional;
import lifeboard.engine.Cells;
import lifeboard.protocol.Command;

/** The tour's current step. It only observes the player's commands, and never sends one. */
final class TourModel {
  /** Larger edits are not searched for a shape. */
  private static final int MAX_DRAWN_CELLS = 1_000;

  /** In order. */
  enum Step {
    RULES,
    DRAW,
    STEP,
    RUN,
    DRAFT,
    UNDO,
    END
  }

  /**
   * The properties of the board that select and word the steps.
   *
   * @param editDenial why the player may not edit; empty if they may
   * @param clockDenial why the player may not run the board; empty if they may
   */
  record BoardState(
      boolean isConway,
      boolean isRunning,
      boolean isShared,
      String editDenial,
      String clockDenial) {}

  private BoardState board;
  private Step step = Step.RULES;

  /** The cells that the player has drawn in this step, since the board last advanced. */
  private Cells drawnCells = Cells.EMPTY;

  /** Without an edit of the tour's own, Undo would revert the player's earlier work. */
  private boolean hasPlacedDraft;

  TourModel(BoardState board) {
    this.board = board;
  }

  Step getStep() {
    return step;
  }

  BoardState getBoard() {
    return board;
  }

  void setBoard(BoardState newBoard) {
    board = newBoard;
    if (!isApplicable()) {
      advanceStep();
    }
  }

  /** Moves to the next step that the board and the player's role allow. */
  void advanceStep() {
    drawnCells = Cells.EMPTY;
    do {
      step =
          switch (step) {
            case RULES -> Step.DRAW;
            case DRAW -> Step.STEP;
            case STEP -> Step.RUN;
            case RUN -> Step.DRAFT;
            case DRAFT -> Step.UNDO;
            case UNDO, END -> Step.END;
          };
    } while (!isApplicable());
  }

  /** Returns the pattern that the current step asks for, if any. */
  Optional<TourShape> findShape() {
    return Optional.ofNullable(
            switch (step) {
              case DRAW -> TourShape.BLINKER;
              case DRAFT -> TourShape.GLIDER;
              case RULES, STEP, RUN, UNDO, END -> (TourShape) null;
            })
        .filter(_ -> board.isConway());
  }

  /** Handles one of the player's own commands, which the server has accepted. */
  void onCommandAccepted(Command command) {
    boolean isComplete =
        switch (step) {
          case DRAW -> recordDrawing(command);
          case STEP -> command instanceof Command.Next;
          case DRAFT -> command instanceof Command.Paste && recordDrawing(command);
          case UNDO -> command instanceof Command.Undo;
          case RULES, RUN, END -> false;
        };
    if (isComplete) {
      hasPlacedDraft |= step == Step.DRAFT;
      advanceStep();
    }
  }

  /** Returns whether {@code command} completes the drawing that the step asks for. */
  private boolean recordDrawing(Command command) {
    Cells earlierCells = board.isRunning() || step == Step.DRAFT ? Cells.EMPTY : drawnCells;
    drawnCells =
        switch (command) {
          case Command.Toggle toggle -> earlierCells.xor(Cells.of(toggle.x(), toggle.y()));
          case Command.Paste paste -> applyPaste(earlierCells, paste);
          case Command.Next _, Command.Go _, Command.Edit _ -> Cells.EMPTY;
          default -> earlierCells;
        };
    return !drawnCells.isEmpty()
        && findShape()
            .map(shape ->
                drawnCells.getPopulation() <= MAX_DRAWN_CELLS && shape.isIsolatedIn(drawnCells))
            .orElse(true);
  }

  private static Cells applyPaste(Cells cells, Command.Paste paste) {
    Cells pasted = paste.rle().translate(paste.x(), paste.y());
    return switch (requireNonNullElse(paste.mode(), Command.Paste.Mode.ADD)) {
      case ADD, REPLACE -> cells.union(pasted);
      case ERASE -> cells.subtract(pasted);
      case XOR -> cells.xor(pasted);
    };
  }

  /** A running board has no steps that need it stopped, so the tour never asks to stop it. */
  private boolean isApplicable() {
    return switch (step) {
      case RULES, END -> true;
      case DRAW, DRAFT -> board.editDenial().isEmpty();
      case STEP, RUN -> board.clockDenial().isEmpty() && !board.isRunning();
      case UNDO -> board.editDenial().isEmpty() && hasPlacedDraft;
    };
  }
}
