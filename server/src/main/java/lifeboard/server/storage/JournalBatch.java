package lifeboard.server.storage;

import java.util.ArrayList;
import java.util.List;
import lifeboard.engine.Cells;
import lifeboard.engine.hashlife.Quadtree;
import lifeboard.engine.pattern.Pattern;
import lifeboard.protocol.ServerMessage;
import lifeboard.protocol.edit.CellWrites;

/**
 * The entries and callbacks of one commit of a {@link Journal}, with estimates of their size. Not
 * thread-safe.
 */
final class JournalBatch {
  private final List<JournalEntry> entries = new ArrayList<>();
  private final List<Runnable> callbacks = new ArrayList<>();
  private int statementCount;
  private long cellHeapBytes;
  private long writesHeapBytes;
  private long payloadDiskBytes;

  void addEntry(JournalEntry entry) {
    entries.add(entry);
    statementCount++;
    switch (entry) {
      case JournalEntry.DeltaEdit(_, Cells delta) -> addCells(delta);
      case JournalEntry.SnapshotEdit(_, StagedSnapshot result) -> addSnapshot(result);
      case JournalEntry.EditRecorded(EditRecord record, CellWrites writes) -> {
        if (writes != null) {
          writesHeapBytes += (long) writes.getBlockCount() * Cells.BLOCK_BYTES;
          payloadDiskBytes +=
              CellChunkCodec.estimateBytes(writes.deadCells())
                  + CellChunkCodec.estimateBytes(writes.liveCells());
        }
        if (record.effect() instanceof EditRecord.Activation activation) {
          payloadDiskBytes += (long) activation.editIds().size() * Long.BYTES;
        }
      }
      case JournalEntry.BookmarkAdded(_, StagedSnapshot snapshot) -> addSnapshot(snapshot);
      case JournalEntry.ScheduledPastePut(StoredPaste stored) -> addCells(stored.paste().rle());
      // These two also delete older rows.
      case JournalEntry.RoleOverridden _ -> statementCount++;
      case JournalEntry.MatchChanged(MatchChange change) ->
          statementCount += Math.max(0, change.countRows() - 1);
      case JournalEntry.Receipt receipt -> {
        statementCount++;
        if (receipt.response() instanceof ServerMessage.ErrorMessage error) {
          payloadDiskBytes += error.message().length();
        }
      }
      case JournalEntry.BoardCreated _,
          JournalEntry.StateChanged _,
          JournalEntry.Checkpoint _,
          JournalEntry.BookmarkRemoved _,
          JournalEntry.NotePut _,
          JournalEntry.NoteRemoved _,
          JournalEntry.BoardUnlocked _,
          JournalEntry.ScheduledPasteRemoved _,
          JournalEntry.PlayerColourPut _,
          JournalEntry.PlayerColourRemoved _,
          JournalEntry.PolicyChanged _ -> {}
    }
  }

  void addCallback(Runnable callback) {
    callbacks.add(callback);
  }

  List<JournalEntry> getEntries() {
    return entries;
  }

  void runCallbacks() {
    callbacks.forEach(Runnable::run);
  }

  /**
   * Returns the heap size of the entries' cells, as a measure of the work to store them. An edit's
   * delta and written values are mostly the same cells, so only the larger counts.
   */
  long getCellHeapBytes() {
    return Math.max(cellHeapBytes, writesHeapBytes);
  }

  /**
   * Returns the weight for the {@link GroupCommitWriter}. Cells count with their encoded size:
   * their heap size is many times larger for a small edit, and would limit how many of those share
   * one sync.
   */
  int computeWeight() {
    return (int)
        Math.min(
            GroupCommitWriter.MAX_WEIGHT_PER_QUEUE,
            payloadDiskBytes + (1L + statementCount) * GroupCommitWriter.ROW_WEIGHT);
  }

  long estimateDiskBytes() {
    return payloadDiskBytes + (long) statementCount * JournalBackend.ROW_BYTES;
  }

  private void addSnapshot(StagedSnapshot snapshot) {
    Pattern pattern = snapshot.header().pattern();
    if (pattern.content() instanceof Quadtree tree) {
      cellHeapBytes += tree.getMemoryBytes();
      payloadDiskBytes += tree.getMemoryBytes();
    } else {
      addCells(pattern.cells());
    }
    payloadDiskBytes +=
        JournalBackend.SNAPSHOT_ROW_BYTES
            + pattern.comments().stream().mapToLong(String::length).sum();
  }

  private void addCells(Cells cells) {
    cellHeapBytes += (long) cells.getBlockCount() * Cells.BLOCK_BYTES;
    payloadDiskBytes += CellChunkCodec.estimateBytes(cells);
  }
}
