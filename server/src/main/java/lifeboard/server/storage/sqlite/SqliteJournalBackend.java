package lifeboard.server.storage.sqlite;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import lifeboard.engine.Cells;
import lifeboard.protocol.BoardPolicy;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.ServerMessage;
import lifeboard.protocol.Timeline;
import lifeboard.server.storage.AccessRepository;
import lifeboard.server.storage.BoardRecord;
import lifeboard.server.storage.CatalogEntry;
import lifeboard.server.storage.CellChunkCodec;
import lifeboard.server.storage.Journal;
import lifeboard.server.storage.JournalBackend;
import lifeboard.server.storage.JournalEntry;
import lifeboard.server.storage.JournalEntry.BoardCreated;
import lifeboard.server.storage.JournalEntry.BookmarkAdded;
import lifeboard.server.storage.JournalEntry.BookmarkRemoved;
import lifeboard.server.storage.JournalEntry.Checkpoint;
import lifeboard.server.storage.JournalEntry.DeltaEdit;
import lifeboard.server.storage.JournalEntry.NotePut;
import lifeboard.server.storage.JournalEntry.NoteRemoved;
import lifeboard.server.storage.JournalEntry.PolicyChanged;
import lifeboard.server.storage.JournalEntry.Receipt;
import lifeboard.server.storage.JournalEntry.RoleOverridden;
import lifeboard.server.storage.JournalEntry.ScheduledPastePut;
import lifeboard.server.storage.JournalEntry.ScheduledPasteRemoved;
import lifeboard.server.storage.JournalEntry.SnapshotEdit;
import lifeboard.server.storage.JournalEntry.StateChanged;
import lifeboard.server.storage.StagedSnapshot;
import lifeboard.server.storage.StoredNames;
import org.jspecify.annotations.Nullable;

/** Translates journal entries to SQL statements. */
final class SqliteJournalBackend implements JournalBackend {
  private final SqlSession sql;
  private final PurgeJob purgeJob;
  private final AtomicLong lastSnapshotId;

  SqliteJournalBackend(SqlSession sql, PurgeJob purgeJob) {
    this.sql = sql;
    this.purgeJob = purgeJob;
    lastSnapshotId = new AtomicLong(SnapshotTable.findHighestId(sql));
  }

  @Override
  public long allocateSnapshotId() {
    return lastSnapshotId.incrementAndGet();
  }

  @Override
  public void writeChunk(long snapshotId, int chunkIndex, byte[] chunk) {
    sql.executeUpdate("REPLACE INTO pieces VALUES (?, ?, ?)", snapshotId, chunkIndex, chunk);
  }

  @Override
  public List<Long> writeEntries(long boardId, List<JournalEntry> entries) {
    SnapshotTable snapshots = new SnapshotTable(sql, boardId);
    List<Long> deletedSnapshotIds = new ArrayList<>();
    for (JournalEntry entry : entries) {
      switch (entry) {
        case BoardCreated(CatalogEntry catalogEntry) ->
            SqliteCatalogRepository.writeEntry(sql, catalogEntry);
        case StateChanged(BoardRecord state) -> BoardTable.writeState(sql, boardId, state);
        case DeltaEdit(var marker, Cells delta) ->
            writeEdit(boardId, marker, CellChunkCodec.encodeAsOneChunk(delta));
        case SnapshotEdit(var marker, StagedSnapshot result) -> {
          writeEdit(boardId, marker, null);
          snapshots.insertSnapshot(result, true, null);
        }
        case JournalEntry.EditRecorded(var record, var writes) ->
            new EditRecordTable(sql, boardId).insertRecord(record, writes);
        case JournalEntry.BoardUnlocked(var position) ->
            sql.putRow("unlocks", boardId, position.id(), position.generation());
        case Checkpoint(StagedSnapshot snapshot) -> {
          if (snapshots.findEarliestMoment() <= snapshot.header().moment()) {
            snapshots.insertSnapshot(snapshot, false, null);
          } else {
            deletedSnapshotIds.add(snapshot.id());
          }
        }
        case BookmarkAdded(String name, StagedSnapshot snapshot) ->
            snapshots.insertSnapshot(snapshot, false, name);
        case BookmarkRemoved(String name) ->
            deletedSnapshotIds.addAll(snapshots.deleteBookmark(name));
        case NotePut(var note) ->
            sql.putRow(
                "notes",
                boardId,
                note.x(),
                note.y(),
                note.text(),
                note.name(),
                note.colour(),
                note.hostOnly());
        case NoteRemoved(int x, int y) ->
            sql.executeUpdate(
                "DELETE FROM notes WHERE board = ? AND x = ? AND y = ?", boardId, x, y);
        case ScheduledPastePut(var paste) -> ScheduledPasteTable.putPaste(sql, boardId, paste);
        case ScheduledPasteRemoved(long pasteId) ->
            ScheduledPasteTable.deletePaste(sql, boardId, pasteId);
        case JournalEntry.PlayerColourPut(var colour) ->
            PlayerColourTable.putColour(sql, boardId, colour);
        case JournalEntry.PlayerColourRemoved(long colourId) ->
            PlayerColourTable.deleteColour(sql, boardId, colourId);
        case PolicyChanged(BoardPolicy policy) ->
            sql.putRow(
                "policies",
                boardId,
                policy.lock(),
                policy.allowance(),
                policy.ownBoards(),
                policy.guests());
        case RoleOverridden(var override, int maxOverrideCount) ->
            writeRoleOverride(boardId, override, maxOverrideCount);
        case JournalEntry.MatchChanged(var change) -> MatchTables.writeChange(sql, boardId, change);
        case Receipt receipt -> writeReceipt(boardId, receipt);
      }
    }
    return deletedSnapshotIds;
  }

  @Override
  public Optional<ServerMessage> findReceipt(long boardId, long playerId, long commandId) {
    return sql
        .queryIntactRows(
            SqliteJournalBackend::readResponse,
            "SELECT * FROM receipts WHERE board = ? AND player = ? AND id = ?",
            boardId,
            playerId,
            commandId)
        .stream()
        .findAny();
  }

  @Override
  public void scheduleCleanup(long boardId, List<Long> deletedSnapshotIds) {
    purgeJob.deleteChunks(deletedSnapshotIds, () -> purgeJob.trimHistory(boardId));
  }

  private void writeEdit(long boardId, Timeline.EditMarker marker, byte @Nullable [] encodedDelta) {
    sql.putRow(
        "edits",
        boardId,
        marker.moment(),
        marker.generation(),
        marker.time(),
        marker.name(),
        marker.colour(),
        marker.act(),
        encodedDelta);
  }

  private void writeRoleOverride(
      long boardId, AccessRepository.RoleOverride override, int maxOverrideCount) {
    sql.putRow(
        "rulings",
        boardId,
        override.subjectId(),
        override.role(),
        override.name(),
        override.inviteId(),
        override.baseRole(),
        override.lastInviteId());
    sql.executeUpdate(
        "DELETE FROM rulings WHERE rowid IN (SELECT rowid FROM rulings WHERE board = ? ORDER BY rowid DESC LIMIT -1 OFFSET ?)",
        boardId,
        maxOverrideCount);
  }

  private void writeReceipt(long boardId, Receipt receipt) {
    long playerId = receipt.playerId();
    long commandId = receipt.commandId();
    long timeMillis = receipt.timeMillis();
    sql.executeUpdate(
        "DELETE FROM receipts WHERE board = ? AND player = ? AND id < ? - ?",
        boardId,
        playerId,
        commandId,
        Journal.MAX_RECEIPTS_PER_PLAYER);
    if (receipt.response() instanceof ServerMessage.Ack ack) {
      sql.putRow(
          "receipts",
          boardId,
          playerId,
          commandId,
          timeMillis,
          ack.generation(),
          ack.moment(),
          null,
          null);
    } else if (receipt.response() instanceof ServerMessage.ErrorMessage error) {
      sql.putRow(
          "receipts",
          boardId,
          playerId,
          commandId,
          timeMillis,
          null,
          null,
          error.code(),
          error.message());
    }
  }

  private static ServerMessage readResponse(ResultSet row) throws SQLException {
    long commandId = row.getLong("id");
    String code = row.getString("code");
    return code == null
        ? new ServerMessage.Ack(commandId, row.getLong("generation"), row.getLong("moment"))
        : new ServerMessage.ErrorMessage(
            commandId, StoredNames.parse(ErrorCode.class, code), row.getString("message"));
  }
}
