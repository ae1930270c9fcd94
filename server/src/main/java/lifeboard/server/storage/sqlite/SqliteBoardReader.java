package lifeboard.server.storage.sqlite;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import lifeboard.engine.Cells;
import lifeboard.engine.Rect;
import lifeboard.protocol.ActivityType;
import lifeboard.protocol.Limits;
import lifeboard.protocol.ServerMessage;
import lifeboard.protocol.Timeline;
import lifeboard.protocol.edit.CellWrites;
import lifeboard.server.match.MatchState;
import lifeboard.server.storage.BoardReader;
import lifeboard.server.storage.CatalogEntry;
import lifeboard.server.storage.CellChunkCodec;
import lifeboard.server.storage.EditPosition;
import lifeboard.server.storage.EditRecord;
import lifeboard.server.storage.StorageException;
import lifeboard.server.storage.StoredBoard;
import lifeboard.server.storage.StoredColour;
import lifeboard.server.storage.StoredNames;
import lifeboard.server.storage.StoredPaste;
import org.jspecify.annotations.Nullable;

/** The {@link BoardReader} on a read-only connection. Each method runs in one transaction. */
final class SqliteBoardReader implements BoardReader {
  private static final int MAX_BLOCKS_PER_READ = 512;
  private static final int MAX_BASE_SNAPSHOTS = 8;
  private static final int MAX_SNAPSHOT_EDIT_MARKERS = 100;
  private static final int MAX_SAMPLED_MARKERS = 200;
  private static final int MAX_SCANNED_EDITS = 10_000;

  private final SqlSession sql;

  SqliteBoardReader(SqlSession sql) {
    this.sql = sql;
  }

  @Override
  public StoredBoard readBoard(CatalogEntry entry) {
    return runQuery(() -> BoardTable.readBoard(sql, entry));
  }

  @Override
  public List<SnapshotRef> listBaseSnapshots(long boardId, long moment) {
    List<SnapshotRef> bases =
        runQuery(() ->
            sql.queryList(
                row -> new SnapshotRef(row.getLong(1), row.getLong(2), row.getInt(3)),
                """
                SELECT id, moment, blocks FROM snapshots
                WHERE board = ?1 AND moment <= ?2 AND (bookmark IS NULL OR moment = ?2)
                ORDER BY moment DESC LIMIT ?3
                """,
                boardId,
                moment,
                MAX_BASE_SNAPSHOTS));
    if (bases.isEmpty()) {
      throw StorageException.ofExpiredMoment(moment);
    }
    return bases;
  }

  @Override
  public SnapshotHeader readHeader(SnapshotRef base) {
    return runQuery(() -> {
      List<SnapshotHeader> found =
          sql.queryList(
              SnapshotTable::readHeader, "SELECT * FROM snapshots WHERE id = ?", base.id());
      if (found.isEmpty() || found.getFirst().withoutCells().moment() != base.moment()) {
        throw StorageException.ofDamage("the snapshot of moment " + base.moment() + " is missing");
      }
      return found.getFirst();
    });
  }

  @Override
  public @Nullable Cells readChunk(SnapshotRef base, int chunkIndex, List<Rect> areas) {
    List<Cells> found =
        runQuery(() ->
            sql.queryList(
                row -> CellChunkCodec.decode(row.getBytes(1), areas),
                "SELECT cells FROM pieces WHERE snapshot = ? AND number = ?",
                base.id(),
                chunkIndex));
    return found.isEmpty() ? null : found.getFirst();
  }

  @Override
  public List<byte[]> readTreeChunks(SnapshotRef base) {
    return runQuery(() ->
        sql.queryList(
            row -> row.getBytes(1),
            "SELECT cells FROM pieces WHERE snapshot = ? ORDER BY number",
            base.id()));
  }

  @Override
  public List<StoredEdit> readEdits(long boardId, long afterMoment, long lastMoment) {
    return runQuery(() -> {
      if (new SnapshotTable(sql, boardId).findEarliestMoment() > afterMoment) {
        throw StorageException.ofExpiredMoment(lastMoment);
      }
      List<StoredEdit> edits = new ArrayList<>();
      int[] blockCount = {0};
      sql.visitRows(
          row -> {
            edits.add(readEdit(row));
            blockCount[0] += 1 + edits.getLast().delta().getBlockCount();
            return blockCount[0] < MAX_BLOCKS_PER_READ;
          },
          "SELECT * FROM edits WHERE board = ? AND moment > ? AND moment <= ? ORDER BY moment",
          boardId,
          afterMoment,
          lastMoment);
      return edits;
    });
  }

  @Override
  public List<EditRecord> readEditRecords(long boardId, int maxCount) {
    return runQuery(() -> new EditRecordTable(sql, boardId).readLatestRecords(maxCount));
  }

  @Override
  public Map<Long, CellWrites> readWrites(long boardId, long firstEditId) {
    return runQuery(() -> new EditRecordTable(sql, boardId).readWrites(firstEditId));
  }

  @Override
  public Optional<EditPosition> findUnlock(long boardId) {
    return runQuery(() ->
            sql.queryIntactRows(
                row -> new EditPosition(row.getLong("generation"), row.getLong("moment")),
                "SELECT * FROM unlocks WHERE board = ?",
                boardId))
        .stream()
        .findAny();
  }

  @Override
  public Timeline readTimeline(long boardId, long fromMoment, long toMoment, long endMoment) {
    return runQuery(() -> {
      long startMoment = Math.min(new SnapshotTable(sql, boardId).findEarliestMoment(), endMoment);
      long firstMoment = Math.max(fromMoment, startMoment);
      long lastMoment = Math.min(toMoment, endMoment);
      String select =
          "SELECT moment, generation, time, name, colour, act, (SELECT player FROM edit_records"
              + " WHERE board = edits.board AND moment = edits.moment) AS player FROM edits ";
      String between = "WHERE board = ? AND moment BETWEEN ? AND ? ";
      Set<Timeline.EditMarker> markers =
          new TreeSet<>(Comparator.comparingLong(Timeline.EditMarker::moment));
      markers.addAll(
          sql.queryList(
              SqliteBoardReader::readMarker,
              select + between + "ORDER BY moment DESC LIMIT ?",
              boardId,
              firstMoment,
              lastMoment,
              Limits.RECENT_EDIT_MARKER_COUNT));
      if (markers.size() == Limits.RECENT_EDIT_MARKER_COUNT) {
        markers.addAll(
            sql.queryList(
                SqliteBoardReader::readMarker,
                select
                    + "INDEXED BY wholesale_edits "
                    + between
                    + "AND flips IS NULL ORDER BY moment DESC LIMIT ?",
                boardId,
                firstMoment,
                lastMoment,
                MAX_SNAPSHOT_EDIT_MARKERS));
        // Destructive edits of an area have a delta, so the index omits them.
        markers.addAll(
            sql.queryList(
                SqliteBoardReader::readMarker,
                select + between + "AND act IN (?, ?, ?) ORDER BY moment DESC LIMIT ?",
                boardId,
                Math.max(firstMoment, findScanStartMoment(boardId, lastMoment)),
                lastMoment,
                StoredNames.getName(ActivityType.CLEAR),
                StoredNames.getName(ActivityType.RANDOM),
                StoredNames.getName(ActivityType.LOAD),
                MAX_SNAPSHOT_EDIT_MARKERS));
        for (long sampleMoment = firstMoment;
            sampleMoment <= lastMoment;
            sampleMoment += (lastMoment - firstMoment) / MAX_SAMPLED_MARKERS + 1) {
          markers.addAll(
              sql.queryList(
                  SqliteBoardReader::readMarker,
                  select + between + "ORDER BY moment LIMIT 1",
                  boardId,
                  sampleMoment,
                  lastMoment));
        }
      }
      return new Timeline(
          startMoment,
          endMoment,
          List.copyOf(markers),
          new EditRecordTable(sql, boardId).listAuthors(firstMoment, lastMoment));
    });
  }

  @Override
  public long findHighestCommandId(long boardId, long playerId) {
    List<Long> highest =
        runQuery(() ->
            sql.queryIntactRows(
                row -> row.getLong("id"),
                "SELECT * FROM receipts WHERE board = ? AND player = ? ORDER BY id DESC LIMIT 2",
                boardId,
                playerId));
    return highest.isEmpty() ? Long.MIN_VALUE : highest.getFirst();
  }

  @Override
  public List<ServerMessage.BoardMetadata.Note> readNotes(long boardId) {
    return runQuery(() ->
        sql.queryIntactRows(
            row ->
                new ServerMessage.BoardMetadata.Note(
                    row.getInt("x"),
                    row.getInt("y"),
                    row.getString("text"),
                    row.getString("name"),
                    row.getInt("colour"),
                    row.getBoolean("host_only")),
            "SELECT * FROM notes WHERE board = ?",
            boardId));
  }

  @Override
  public List<StoredColour> readPlayerColours(long boardId) {
    return runQuery(() -> PlayerColourTable.readColours(sql, boardId));
  }

  @Override
  public MatchState readMatch(long boardId) {
    return runQuery(() -> MatchTables.readMatch(sql, boardId));
  }

  @Override
  public List<StoredPaste> readScheduledPastes(long boardId) {
    return runQuery(() -> ScheduledPasteTable.readPastes(sql, boardId));
  }

  @Override
  public List<ServerMessage.BoardMetadata.Bookmark> readBookmarks(long boardId) {
    return runQuery(() ->
        sql.queryIntactRows(
            row ->
                new ServerMessage.BoardMetadata.Bookmark(
                    row.getString("bookmark"), row.getLong("moment"), row.getLong("generation")),
            "SELECT * FROM snapshots WHERE board = ? AND bookmark NOTNULL ORDER BY id",
            boardId));
  }

  synchronized void close() {
    sql.close();
  }

  /**
   * Returns the moment from which at most {@link #MAX_SCANNED_EDITS} edits reach {@code
   * lastMoment}.
   */
  private long findScanStartMoment(long boardId, long lastMoment) {
    List<Long> moments =
        sql.queryList(
            row -> row.getLong(1),
            "SELECT moment FROM edits WHERE board = ? AND moment <= ? ORDER BY moment DESC LIMIT 1 OFFSET ?",
            boardId,
            lastMoment,
            MAX_SCANNED_EDITS - 1);
    return moments.isEmpty() ? 0 : moments.getFirst();
  }

  private synchronized <T> T runQuery(Supplier<T> query) {
    try {
      return sql.callInTransaction(query);
    } catch (UncheckedSqlException e) {
      throw e.isTransient()
          ? new StorageException(
              StorageException.Kind.UNAVAILABLE,
              "The server cannot read its data directory: " + e.getReason(),
              e)
          : StorageException.ofDamage(e.getReason());
    } catch (IllegalArgumentException e) {
      throw StorageException.ofDamage("it has an invalid value (" + e.getMessage() + ")");
    }
  }

  private static StoredEdit readEdit(ResultSet row) throws SQLException {
    long moment = row.getLong("moment");
    RowChecksum.verifyRow(row, "the edit of moment " + moment);
    byte[] encodedDelta = row.getBytes("flips");
    if (encodedDelta == null) {
      throw StorageException.ofDamage("the snapshot of moment " + moment + " is missing");
    }
    return new StoredEdit(moment, row.getLong("generation"), CellChunkCodec.decode(encodedDelta));
  }

  private static Timeline.EditMarker readMarker(ResultSet row) throws SQLException {
    return new Timeline.EditMarker(
        row.getLong(1),
        row.getLong(2),
        row.getLong(3),
        row.getString(4),
        row.getInt(5),
        StoredNames.parse(ActivityType.class, row.getString(6)),
        SqlSession.getNullableLong(row, "player"));
  }
}
