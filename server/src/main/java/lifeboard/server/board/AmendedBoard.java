package lifeboard.server.board;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import lifeboard.engine.Life;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.Refusal;
import lifeboard.protocol.edit.EditPlan;
import lifeboard.protocol.edit.EditPlanner;
import lifeboard.server.history.HistoryService;
import lifeboard.server.history.LightCone;
import lifeboard.server.history.ListReplay;
import lifeboard.server.history.Replay;
import lifeboard.server.memory.Lease;
import lifeboard.server.memory.LifeMemoryTracker;
import lifeboard.server.storage.BoardReader;
import lifeboard.server.storage.EditPosition;
import lifeboard.server.storage.Journal;
import org.jspecify.annotations.Nullable;

/**
 * A private copy of a board, replayed with one amendment. One thread at a time uses it: the history
 * thread during a round, and the tick thread between rounds.
 */
final class AmendedBoard {
  private final long boardId;
  private final Amendment.ListChange change;
  private final EditPosition start;
  private final LightCone cone;
  private final LifeMemoryTracker memory;
  private @Nullable ListReplay replay;
  private List<EditListEntry> initialEdits = List.of();
  private PlannedEdit.@Nullable InsertedEdit insertedEdit;

  AmendedBoard(
      long boardId, Amendment.ListChange change, EditPosition start, LightCone cone, Lease lease) {
    this.boardId = boardId;
    this.change = change;
    this.start = start;
    this.cone = cone;
    memory = LifeMemoryTracker.of(lease, Long.MAX_VALUE);
  }

  LightCone getCone() {
    return cone;
  }

  /** Returns the position up to which, inclusive, the amended list has been replayed. */
  EditPosition getPosition() {
    return replay == null ? start : replay.getPosition();
  }

  /** Returns whether this copy also serves {@code current}, a later plan of the same command. */
  boolean covers(Amendment.ListChange current) {
    return current.findEarliest().equals(change.findEarliest())
        && cone.origin().contains(current.computeArea());
  }

  /** Sets the edits after {@link #getPosition}, in order. */
  void setRemainingEdits(List<EditListEntry> edits) {
    if (replay == null) {
      initialEdits = edits;
    } else {
      replay.setRemainingEdits(edits);
    }
  }

  /** Returns whether advancing may read the store, which the tick thread must not do. */
  boolean needsStore() {
    return replay == null || replay.needsStore();
  }

  /** Finds the snapshot to start from, unless that has been done. */
  void openReplay(BoardReader reader) {
    if (replay == null) {
      // One thread, which leaves the other cores to the live boards.
      replay =
          new ListReplay(
              new Replay(reader, boardId, reader.listBaseSnapshots(boardId, start.id()), 1, cone),
              start);
      replay.setRemainingEdits(initialEdits);
    }
  }

  /** Advances for one slice, and returns whether the copy is at {@code generation}. */
  boolean advanceToward(long generation) {
    if (change instanceof Amendment.Insertion insertion && insertedEdit == null) {
      if (!advanceReplay(insertion.generation())) {
        return false;
      }
      requireNonNull(replay).insertEdit(life -> applyInsertion(insertion, life), memory);
    }
    return advanceReplay(generation);
  }

  Life getLife() {
    return requireNonNull(replay).getLife();
  }

  /** Returns null unless the amendment is an insertion that has been replayed. */
  PlannedEdit.@Nullable InsertedEdit getInsertedEdit() {
    return insertedEdit;
  }

  private boolean advanceReplay(long generation) {
    return requireNonNull(replay)
        .advanceToward(
            generation, HistoryService.SLICE_BUDGET_NANOS, Life.SHORT_BATCH_NANOS, memory);
  }

  private void applyInsertion(Amendment.Insertion insertion, Life life) {
    EditPlan.Patch patch =
        (EditPlan.Patch)
            EditPlanner.planEdit(
                insertion.edit(),
                life,
                requireNonNull(replay).getMetadata(),
                ThreadLocalRandom.current().nextLong(),
                insertion.colour());
    PlannedEdit.InsertedEdit edit = PlannedEdit.InsertedEdit.of(patch, life);
    if (!Journal.canStoreWrites(edit.writes())) {
      throw new Refusal(
          ErrorCode.TOO_LARGE,
          "The edit is too large for a past generation; make it at the present one");
    }
    life.toggle(patch.delta());
    insertedEdit = edit;
  }
}
