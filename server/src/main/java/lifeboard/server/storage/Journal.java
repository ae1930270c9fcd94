package lifeboard.server.storage;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import lifeboard.engine.BlockSource;
import lifeboard.engine.Cells;
import lifeboard.engine.hashlife.Quadtree;
import lifeboard.protocol.BoardPolicy;
import lifeboard.protocol.Limits;
import lifeboard.protocol.ServerMessage;
import lifeboard.protocol.Timeline;
import lifeboard.protocol.edit.CellWrites;
import lifeboard.server.match.MatchState;
import lifeboard.server.scheduling.Scheduler;
import org.jspecify.annotations.Nullable;

/**
 * Writes the changes of one board. The changes since the previous {@link #commit} are stored
 * atomically with the next one. No method blocks. Not thread-safe.
 */
public final class Journal {
  /** The number of a player's latest command responses that are retained. */
  public static final int MAX_RECEIPTS_PER_PLAYER = 4 * Limits.MAX_IN_FLIGHT_COMMANDS;

  /** The journal is backlogged at the latest when this many commits are pending. */
  public static final int MAX_PENDING_COMMITS = 1 << 15;

  private static final long BACKLOG_BYTES_PER_COMMIT = 1 << 10;
  private static final long MAX_BACKLOG_BYTES = MAX_PENDING_COMMITS * BACKLOG_BYTES_PER_COMMIT;
  private static final long TRIM_INTERVAL_BYTES = RetentionPolicy.MAX_HISTORY_BYTES / 64;

  /**
   * A small snapshot counts as this much toward the next trim, because checkpoints must also be
   * thinned by age.
   */
  private static final int MIN_TRIM_BYTES_PER_SNAPSHOT = 32 << 10;

  /** Enough for the editor's edit with the most blocks, if they are sparse. */
  private static final int MAX_BLOCKS_PER_DELTA = 4_096;

  /** Rows of edits must stay short, because SQLite reads a whole row to compare its key. */
  private static final int MAX_BYTES_PER_DELTA =
      Integer.BYTES + CellChunkCodec.BLOCKS_PER_CHUNK * CellChunkCodec.MAX_BYTES_PER_BLOCK;

  /** Enough for any edit that an editor may make. */
  private static final int MAX_BLOCKS_PER_WRITES = 16_384;

  private static final int MAX_BYTES_PER_WRITES = 4 << 20;

  private final long boardId;
  private final JournalBackend backend;
  private final DiskUsage usage;
  private final Scheduler scheduler;
  private final SnapshotWriter snapshotWriter;
  private final GroupCommitWriter.WriteQueue commitQueue;

  /** A separate queue, so that the chunks of a checkpoint do not delay commits. */
  private final GroupCommitWriter.WriteQueue checkpointQueue;

  private final AtomicLong backlogBytes = new AtomicLong();
  private JournalBatch batch = new JournalBatch();
  private long bytesSinceTrim = TRIM_INTERVAL_BYTES;
  private volatile boolean checkpointInProgress;

  /** For implementations of {@link Store#openJournal}. */
  public Journal(
      long boardId,
      JournalBackend backend,
      GroupCommitWriter writer,
      DiskUsage usage,
      Scheduler scheduler,
      Consumer<StorageException> onFailure) {
    this.boardId = boardId;
    this.backend = backend;
    this.usage = usage;
    this.scheduler = scheduler;
    snapshotWriter = new SnapshotWriter(backend, scheduler);
    commitQueue = writer.createDependentQueue(onFailure);
    checkpointQueue = writer.createDependentQueue(onFailure);
  }

  /** Returns whether an edit is small enough to be stored as the cells that it inverted. */
  public static boolean canStoreAsDelta(Cells delta) {
    return delta.getBlockCount() <= MAX_BLOCKS_PER_DELTA
        && CellChunkCodec.estimateBytes(delta) <= MAX_BYTES_PER_DELTA;
  }

  /** Adds the catalog entry of a new board, so that it is committed with the board's first edit. */
  public void putCatalogEntry(CatalogEntry entry) {
    batch.addEntry(new JournalEntry.BoardCreated(entry));
  }

  /** Adds an edit as the cells that it inverted, which must pass {@link #canStoreAsDelta}. */
  public void appendEdit(Timeline.EditMarker marker, Cells delta) {
    batch.addEntry(new JournalEntry.DeltaEdit(marker, delta));
  }

  /** Adds an edit as a snapshot of its result. */
  public void appendEdit(Timeline.EditMarker marker, Snapshot result) {
    batch.addEntry(new JournalEntry.SnapshotEdit(marker, stageSnapshot(result)));
  }

  /** Returns whether {@code writes} are small enough to be stored in an edit's record. */
  public static boolean canStoreWrites(CellWrites writes) {
    return writes.getBlockCount() <= MAX_BLOCKS_PER_WRITES
        && CellChunkCodec.estimateBytes(writes.deadCells())
                + CellChunkCodec.estimateBytes(writes.liveCells())
            <= MAX_BYTES_PER_WRITES;
  }

  /**
   * Adds the record of the edit that is appended next.
   *
   * @param writes for an insertion, its values, which must pass {@link #canStoreWrites}
   */
  public void appendRecord(EditRecord record, @Nullable CellWrites writes) {
    batch.addEntry(new JournalEntry.EditRecorded(record, writes));
  }

  /** Stores the moment and generation at which a host lifted the board's lock. */
  public void putUnlock(EditPosition position) {
    batch.addEntry(new JournalEntry.BoardUnlocked(position));
  }

  public void addBookmark(String name, Snapshot snapshot) {
    batch.addEntry(new JournalEntry.BookmarkAdded(name, stageSnapshot(snapshot)));
  }

  public void removeBookmark(String name) {
    batch.addEntry(new JournalEntry.BookmarkRemoved(name));
  }

  public void putNote(ServerMessage.BoardMetadata.Note note) {
    batch.addEntry(new JournalEntry.NotePut(note));
  }

  public void removeNote(int x, int y) {
    batch.addEntry(new JournalEntry.NoteRemoved(x, y));
  }

  public void putScheduledPaste(StoredPaste paste) {
    batch.addEntry(new JournalEntry.ScheduledPastePut(paste));
  }

  public void removeScheduledPaste(long pasteId) {
    batch.addEntry(new JournalEntry.ScheduledPasteRemoved(pasteId));
  }

  public void putPlayerColour(StoredColour colour) {
    batch.addEntry(new JournalEntry.PlayerColourPut(colour));
  }

  public void removePlayerColour(long colourId) {
    batch.addEntry(new JournalEntry.PlayerColourRemoved(colourId));
  }

  /** Adds what differs between two states of the board's match. */
  public void putMatch(MatchState previous, MatchState next) {
    batch.addEntry(new JournalEntry.MatchChanged(MatchChange.compare(previous, next)));
  }

  public void putPolicy(BoardPolicy policy) {
    batch.addEntry(new JournalEntry.PolicyChanged(policy));
  }

  /** Adds a role override, and deletes all but the board's latest {@code maxOverrideCount} ones. */
  public void putRoleOverride(AccessRepository.RoleOverride override, int maxOverrideCount) {
    batch.addEntry(new JournalEntry.RoleOverridden(override, maxOverrideCount));
  }

  /** Adds the ack or the error that a player's command received. */
  public void putReceipt(long playerId, long commandId, ServerMessage response) {
    batch.addEntry(
        new JournalEntry.Receipt(playerId, commandId, scheduler.getEpochMillis(), response));
  }

  /**
   * Runs {@code callback} on the writer thread once the next commit is durable. It must not block.
   */
  public void runAfterNextCommit(Runnable callback) {
    batch.addCallback(callback);
  }

  /**
   * Runs {@code callback} on the writer thread once all commits so far are durable. It must not
   * block.
   */
  public void runAfterPendingCommits(Runnable callback) {
    commitQueue.enqueue(1, () -> {}, callback);
  }

  /**
   * Queues {@code state} and the changes since the previous commit, and returns an estimate of the
   * bytes that they add to the database.
   */
  public long commit(BoardRecord state) {
    JournalBatch committedBatch = batch;
    batch = new JournalBatch();
    // The cap lets a board of any size be replaced twice before the journal is backlogged.
    long commitBytes =
        BACKLOG_BYTES_PER_COMMIT
            + Math.min(committedBatch.getCellHeapBytes(), MAX_BACKLOG_BYTES / 3);
    long diskBytes = committedBatch.estimateDiskBytes();
    usage.addBoardBytes(boardId, diskBytes);
    backlogBytes.addAndGet(commitBytes);
    commitQueue.enqueueWithState(
        committedBatch.computeWeight(),
        () -> backend.writeEntries(boardId, List.of(new JournalEntry.StateChanged(state))),
        () -> backend.writeEntries(boardId, committedBatch.getEntries()),
        deletedSnapshotIds -> {
          cleanUpSnapshots(deletedSnapshotIds);
          backlogBytes.addAndGet(-commitBytes);
          committedBatch.runCallbacks();
        });
    bytesSinceTrim += committedBatch.getCellHeapBytes() + GroupCommitWriter.ROW_WEIGHT;
    if (bytesSinceTrim >= TRIM_INTERVAL_BYTES) {
      bytesSinceTrim = 0;
      runAfterPendingCommits(() -> backend.scheduleCleanup(boardId, List.of()));
    }
    return diskBytes;
  }

  /**
   * Stores a snapshot of a committed moment, so that later moments are quick to replay.
   *
   * @param header the snapshot without its cells
   * @param cells not converted to {@link Cells}, whose many small arrays would lengthen GC pauses
   * @param estimatedBytes the size of {@code cells}
   * @param executor runs the scan of {@code cells}
   * @param onDone runs when {@code cells} are no longer needed
   */
  public void writeCheckpoint(
      Snapshot header, BlockSource cells, long estimatedBytes, Executor executor, Runnable onDone) {
    checkpointInProgress = true;
    bytesSinceTrim += Math.max(MIN_TRIM_BYTES_PER_SNAPSHOT, estimatedBytes);
    Runnable onCommit =
        () -> {
          checkpointInProgress = false;
          onDone.run();
        };
    executor.execute(() -> {
      JournalEntry checkpoint =
          new JournalEntry.Checkpoint(
              snapshotWriter.stageSnapshot(header, scanCells(cells), checkpointQueue));
      // The entry must follow both its chunks and the commits up to its moment.
      checkpointQueue.enqueue(
          0,
          () -> {},
          () -> enqueueEntries(GroupCommitWriter.ROW_WEIGHT, List.of(checkpoint), onCommit));
    });
  }

  public boolean isCheckpointInProgress() {
    return checkpointInProgress;
  }

  /** Returns whether so much is pending that the board must not add more changes. */
  public boolean isBacklogged() {
    return backlogBytes.get() >= MAX_BACKLOG_BYTES;
  }

  /**
   * Passes the response to a player's command, if it is still retained, to {@code onResult} on the
   * writer thread. It sees all commits so far.
   */
  public void findReceipt(
      long playerId, long commandId, Consumer<Optional<ServerMessage>> onResult) {
    commitQueue.enqueueForResult(
        GroupCommitWriter.ROW_WEIGHT,
        () -> backend.findReceipt(boardId, playerId, commandId),
        onResult);
  }

  /** Discards the pending commits, and all later ones. Their callbacks never run. */
  public void cancel() {
    commitQueue.cancel();
    checkpointQueue.cancel();
  }

  private StagedSnapshot stageSnapshot(Snapshot snapshot) {
    bytesSinceTrim += MIN_TRIM_BYTES_PER_SNAPSHOT;
    ChunkEncoder chunks =
        snapshot.pattern().content() instanceof Quadtree tree
            ? new TreeChunkCodec(tree)
            : new CellChunkCodec(snapshot.pattern().cells());
    return snapshotWriter.stageSnapshot(snapshot, chunks, commitQueue);
  }

  /** Does on the calling thread the work that would otherwise delay the writer's commits. */
  private static ChunkEncoder scanCells(BlockSource cells) {
    if (cells instanceof Quadtree tree) {
      TreeChunkCodec chunks = new TreeChunkCodec(tree);
      var _ = chunks.encodeTree();
      return chunks;
    }
    return CellChunkCodec.fromBlockSource(cells);
  }

  private void enqueueEntries(int weight, List<JournalEntry> entries, Runnable onCommit) {
    commitQueue.enqueueForResult(
        weight,
        () -> backend.writeEntries(boardId, entries),
        deletedSnapshotIds -> {
          cleanUpSnapshots(deletedSnapshotIds);
          onCommit.run();
        });
  }

  private void cleanUpSnapshots(List<Long> deletedSnapshotIds) {
    if (!deletedSnapshotIds.isEmpty()) {
      backend.scheduleCleanup(boardId, deletedSnapshotIds);
    }
  }
}
