package lifeboard.server.storage.sqlite;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import lifeboard.engine.Cells;
import lifeboard.engine.Edges;
import lifeboard.engine.Geometry;
import lifeboard.engine.pattern.Pattern;
import lifeboard.engine.rule.Rule;
import lifeboard.server.storage.BoardReader;
import lifeboard.server.storage.BoardRecord;
import lifeboard.server.storage.JournalBackend;
import lifeboard.server.storage.RetentionPolicy.SnapshotInfo;
import lifeboard.server.storage.Snapshot;
import lifeboard.server.storage.SnapshotIndex;
import lifeboard.server.storage.StagedSnapshot;
import lifeboard.server.storage.StoredNames;
import org.jspecify.annotations.Nullable;

/**
 * The rows of one board in the table {@code snapshots}. Their cells are in the table {@code
 * pieces}.
 */
final class SnapshotTable implements SnapshotIndex {
  private static final String SELECT_HISTORY =
      "SELECT * FROM snapshots WHERE board = ? AND bookmark IS NULL ";

  private final SqlSession sql;
  private final long boardId;

  SnapshotTable(SqlSession sql, long boardId) {
    this.sql = sql;
    this.boardId = boardId;
  }

  /** Includes snapshots of which only chunks were written. */
  static long findHighestId(SqlSession sql) {
    return Math.max(
        sql.queryLong(0, "SELECT max(snapshot) FROM pieces"),
        sql.queryLong(0, "SELECT max(id) FROM snapshots"));
  }

  /** Returns the snapshot ids that have chunks but no snapshot row. */
  static List<Long> listIdsOfOrphanedChunks(SqlSession sql) {
    return sql.queryList(
        row -> row.getLong(1), "SELECT snapshot FROM pieces EXCEPT SELECT id FROM snapshots");
  }

  static BoardReader.SnapshotHeader readHeader(ResultSet row) throws SQLException {
    RowChecksum.verifyRow(row, "the snapshot of moment " + row.getLong("moment"));

    Pattern metadata =
        new Pattern(
            Cells.EMPTY,
            readGeometry(row),
            Rule.parse(row.getString("rule")),
            row.getString("title"),
            row.getString("author"),
            row.getString("comments").lines().toList());
    return new BoardReader.SnapshotHeader(
        new Snapshot(row.getLong("moment"), row.getLong("generation"), metadata),
        row.getLong("population"));
  }

  /**
   * Writes the row of a snapshot whose chunks have been written.
   *
   * @param recordsEdit whether it is the only record of an edit
   */
  void insertSnapshot(StagedSnapshot snapshot, boolean recordsEdit, @Nullable String bookmark) {
    Snapshot header = snapshot.header();
    Pattern pattern = header.pattern();
    Geometry geometry = pattern.geometry();
    String comments =
        pattern.comments().stream().map(line -> line + "\n").collect(Collectors.joining());
    String rule = pattern.getRuleOrDefault().toString();
    long bytes =
        JournalBackend.SNAPSHOT_ROW_BYTES
            + comments.length()
            + rule.length()
            + sql.queryLong(
                0, "SELECT sum(length(cells)) FROM pieces WHERE snapshot = ?", snapshot.id());
    long journalBytes =
        bookmark == null ? computeJournalBytes(header.moment()) + (recordsEdit ? bytes : 0) : 0;
    sql.putRow(
        "snapshots",
        snapshot.id(),
        boardId,
        header.moment(),
        header.generation(),
        snapshot.timeMillis(),
        recordsEdit,
        bookmark,
        snapshot.population(),
        snapshot.blockCount(),
        bytes,
        journalBytes,
        geometry.width(),
        geometry.height(),
        formatEdges(geometry),
        rule,
        pattern.name(),
        pattern.author(),
        comments);
  }

  /** Returns the ids of the deleted snapshots. */
  List<Long> deleteBookmark(String name) {
    return sql.queryList(
        row -> row.getLong(1),
        "DELETE FROM snapshots WHERE board = ? AND bookmark = ? RETURNING id",
        boardId,
        name);
  }

  /** Returns the start of the retained history, or {@link Long#MAX_VALUE} if there is none. */
  long findEarliestMoment() {
    return sql.queryLong(
        Long.MAX_VALUE,
        "SELECT min(moment) FROM snapshots WHERE board = ? AND bookmark IS NULL",
        boardId);
  }

  @Override
  public Optional<Long> findLastEditMoment() {
    return BoardTable.findState(sql, boardId).map(BoardRecord::lastEditMoment);
  }

  @Override
  public List<SnapshotInfo> listEarliest(int maxCount) {
    return sql.queryIntactRows(
        SnapshotTable::readInfo, SELECT_HISTORY + "ORDER BY moment LIMIT ?", boardId, maxCount);
  }

  @Override
  public Optional<SnapshotInfo> findLatest() {
    return sql
        .queryIntactRows(
            SnapshotTable::readInfo, SELECT_HISTORY + "ORDER BY moment DESC LIMIT 1", boardId)
        .stream()
        .findAny();
  }

  @Override
  public List<SnapshotInfo> listCheckpoints() {
    // Checksums are not verified, because each row repeats the pattern's comments, which may be
    // long.
    return sql.queryList(
        SnapshotTable::readInfo,
        """
        SELECT id, moment, time, of_edit, bytes, journal_bytes FROM snapshots INDEXED BY checkpoints
        WHERE board = ? AND NOT of_edit AND bookmark IS NULL ORDER BY moment
        """,
        boardId);
  }

  @Override
  public Optional<Long> findBaseSnapshotId(long moment) {
    return sql
        .queryList(
            row -> row.getLong(1),
            "SELECT id FROM snapshots WHERE board = ? AND moment <= ? AND bookmark IS NULL ORDER BY moment DESC LIMIT 1",
            boardId,
            moment)
        .stream()
        .findAny();
  }

  @Override
  public long sumBookmarkBytes() {
    return sql.queryLong(
        0, "SELECT sum(bytes) FROM snapshots WHERE board = ? AND bookmark NOTNULL", boardId);
  }

  @Override
  public void deleteSnapshot(long snapshotId) {
    sql.executeUpdate("DELETE FROM snapshots WHERE id = ?", snapshotId);
  }

  /**
   * Returns the size of all edits up to {@code moment}. It is 0 after a damaged snapshot, which
   * only delays trimming.
   */
  private long computeJournalBytes(long moment) {
    List<SnapshotInfo> previous =
        sql.queryIntactRows(
            SnapshotTable::readInfo,
            SELECT_HISTORY + "AND moment < ? ORDER BY moment DESC LIMIT 1",
            boardId,
            moment);
    return previous.isEmpty()
        ? 0
        : previous.getFirst().journalBytes()
            + new EditRecordTable(sql, boardId).sumBytes(previous.getFirst().moment(), moment)
            + sql.queryLong(
                0,
                "SELECT total(? + ifnull(length(flips), 0)) FROM edits WHERE board = ? AND moment > ? AND moment <= ?",
                JournalBackend.ROW_BYTES,
                boardId,
                previous.getFirst().moment(),
                moment);
  }

  /**
   * The shifts and the depth share a column with the edges, because a new column would change every
   * checksum.
   */
  private static String formatEdges(Geometry geometry) {
    boolean hasShifts = geometry.shiftX() != 0 || geometry.shiftY() != 0 || geometry.isVolume();
    return StoredNames.getName(geometry.edges())
        + (hasShifts ? " " + geometry.shiftX() + " " + geometry.shiftY() : "")
        + (geometry.isVolume() ? " " + geometry.depth() : "");
  }

  private static Geometry readGeometry(ResultSet row) throws SQLException {
    String[] fields = row.getString("edges").split(" ", 4);
    boolean isShifted = fields.length >= 3;
    return new Geometry(
        row.getInt("width"),
        row.getInt("height"),
        StoredNames.parse(Edges.class, fields[0]),
        isShifted ? Integer.parseInt(fields[1]) : 0,
        isShifted ? Integer.parseInt(fields[2]) : 0,
        fields.length == 4 ? Integer.parseInt(fields[3]) : 0);
  }

  private static SnapshotInfo readInfo(ResultSet row) throws SQLException {
    return new SnapshotInfo(
        row.getLong("id"),
        row.getLong("moment"),
        row.getLong("time"),
        row.getBoolean("of_edit"),
        row.getLong("bytes"),
        row.getLong("journal_bytes"));
  }
}
