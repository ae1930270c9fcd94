package lifeboard.server.storage;

import java.util.List;
import java.util.Optional;
import lifeboard.protocol.ServerMessage;

/**
 * The database operations that a {@link Journal} needs. Unless stated otherwise, a method is called
 * within a transaction of the {@link GroupCommitWriter}.
 */
public interface JournalBackend {
  /** The approximate disk size of an edit or a receipt, without any cells. */
  int ROW_BYTES = 80;

  /** The approximate disk size of a snapshot, without its cells and comments. */
  int SNAPSHOT_ROW_BYTES = 200;

  /** Returns an unused id. Any thread may call it, and it does not block. */
  long allocateSnapshotId();

  void writeChunk(long snapshotId, int chunkIndex, byte[] chunk);

  /**
   * Writes {@code entries} in order, and returns the ids of the snapshots that they deleted or
   * discarded.
   */
  List<Long> writeEntries(long boardId, List<JournalEntry> entries);

  Optional<ServerMessage> findReceipt(long boardId, long playerId, long commandId);

  /**
   * Schedules the deletion of the chunks of {@code deletedSnapshotIds}, followed by a {@link
   * HistoryTrimmer} pass over the board. Any thread may call it, and it does not block.
   */
  void scheduleCleanup(long boardId, List<Long> deletedSnapshotIds);
}
