package lifeboard.server.board;

import static java.util.Objects.requireNonNull;

import lifeboard.engine.Cells;
import lifeboard.engine.Rect;
import lifeboard.protocol.ActivityType;
import lifeboard.protocol.edit.CellWrites;
import lifeboard.server.history.ListedEdit;
import lifeboard.server.storage.EditPosition;
import lifeboard.server.storage.EditRecord;
import org.jspecify.annotations.Nullable;

/**
 * One journaled edit or amendment, with the state that later ones have given it. Confined to the
 * tick thread, except for the methods of {@link ListedEdit}, which are only for an insertion.
 */
final class EditListEntry implements ListedEdit {
  /** Heap used by an entry and its record, excluding cells and edit ids. */
  static final int ENTRY_BYTES = 240;

  private static final int BYTES_PER_EDIT_ID = 24;

  /** Heap used by three {@link Cells}, excluding their blocks. */
  private static final int CELLS_OVERHEAD_BYTES = 1_200;

  final EditRecord record;

  /** For an insertion, whether the edit is part of the board's history. */
  boolean active = true;

  /** For an inactive insertion, the generation at which a host reverted it; otherwise 0. */
  long revertGeneration;

  /** The command that inverts this entry, UNDO or REDO; null if it is on neither stack. */
  @Nullable ActivityType invertedBy;

  private @Nullable Cells delta;
  private volatile @Nullable CellWrites writes;

  EditListEntry(EditRecord record, @Nullable Cells delta, @Nullable CellWrites writes) {
    this.record = record;
    this.delta = delta;
    this.writes = writes;
  }

  @Override
  public EditPosition getPosition() {
    return requireNonNull(record.findEarliestChange());
  }

  @Override
  public Rect getArea() {
    return getInsertion().area();
  }

  @Override
  public @Nullable CellWrites getCachedWrites() {
    return writes;
  }

  /** Returns the cells that this entry inverted on the live board, or null if they are evicted. */
  @Nullable Cells getCachedDelta() {
    return delta;
  }

  boolean isInsertion() {
    return record.effect() instanceof EditRecord.Insertion;
  }

  EditRecord.Insertion getInsertion() {
    return (EditRecord.Insertion) record.effect();
  }

  /** Returns the heap size without the cached cells. */
  long getRecordBytes() {
    return ENTRY_BYTES
        + (record.effect() instanceof EditRecord.Activation activation
            ? (long) activation.editIds().size() * BYTES_PER_EDIT_ID
            : 0);
  }

  long getCellBytes() {
    CellWrites cached = writes;
    return delta == null
        ? 0
        : CELLS_OVERHEAD_BYTES
            + (long) (delta.getBlockCount() + (cached == null ? 0 : cached.getBlockCount()))
                * Cells.BLOCK_BYTES;
  }

  void evictCells() {
    delta = null;
    writes = null;
  }
}
