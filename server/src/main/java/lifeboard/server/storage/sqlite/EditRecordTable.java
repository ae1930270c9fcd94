package lifeboard.server.storage.sqlite;

import java.nio.ByteBuffer;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import lifeboard.engine.Cells;
import lifeboard.engine.Rect;
import lifeboard.protocol.ActivityType;
import lifeboard.protocol.Timeline;
import lifeboard.protocol.edit.CellWrites;
import lifeboard.server.storage.CellChunkCodec;
import lifeboard.server.storage.EditPosition;
import lifeboard.server.storage.EditRecord;
import lifeboard.server.storage.JournalBackend;
import lifeboard.server.storage.StorageException;
import lifeboard.server.storage.StoredNames;
import org.jspecify.annotations.Nullable;

/** The rows of one board in the table {@code edit_records}, which format-4.sql describes. */
final class EditRecordTable {
  private static final int MAX_BLOCKS_PER_READ = 128;

  /** Bounds the time that a timeline query holds the read connection. */
  private static final int MAX_EDITS_COUNTED_FOR_AUTHORS = 20_000;

  private static final int MAX_AUTHORS = 250;
  private static final CellWrites NO_WRITES = new CellWrites(List.of(), Cells.EMPTY, Cells.EMPTY);

  private final SqlSession sql;
  private final long boardId;

  EditRecordTable(SqlSession sql, long boardId) {
    this.sql = sql;
    this.boardId = boardId;
  }

  /**
   * Returns the highest id, on any board, of an author of an edit or a scheduled paste, or a player
   * of a match, who had no token; 0 if there is none.
   */
  static long findHighestAnonymousId(SqlSession sql) {
    // The condition is that of the index anonymous_authors.
    return sql.queryLong(
        0,
        """
        SELECT max(player) FROM (
          SELECT max(player) AS player FROM edit_records WHERE player < 4503599627370496
          UNION ALL SELECT max(player) FROM scheduled_pastes WHERE player < 4503599627370496
          UNION ALL SELECT max(subject) FROM match_seats WHERE subject < 4503599627370496
          UNION ALL SELECT max(subject) FROM match_standings WHERE subject < 4503599627370496)
        """);
  }

  void insertRecord(EditRecord record, @Nullable CellWrites writes) {
    EditPosition earliest = record.findEarliestChange();
    CellWrites values = writes == null ? NO_WRITES : writes;
    Rect area = Rect.EMPTY;
    long cellCount = 0;
    List<Long> editIds = List.of();
    String effect =
        switch (record.effect()) {
          case EditRecord.Insertion insertion -> {
            area = insertion.area();
            cellCount = insertion.cellCount();
            yield "INSERT";
          }
          case EditRecord.Activation activation -> {
            editIds = activation.editIds();
            yield activation.active() ? "ACTIVATE" : "DEACTIVATE";
          }
          case EditRecord.Replacement _ -> "REPLACE";
          case EditRecord.Rewind _ -> "REWIND";
        };
    sql.putRow(
        "edit_records",
        boardId,
        record.moment(),
        record.generation(),
        record.timeMillis(),
        record.playerId(),
        record.playerName(),
        record.activity(),
        record.listId(),
        record.invertedMoment(),
        effect,
        earliest == null ? null : earliest.generation(),
        earliest == null ? null : earliest.id(),
        cellCount,
        encodeAreas(area.isEmpty() ? List.of() : List.of(area)),
        encodeIds(editIds),
        encodeAreas(values.clearedAreas()),
        encodeCells(values.deadCells()),
        encodeCells(values.liveCells()));
  }

  /** Implements {@code BoardReader.readEditRecords}. */
  List<EditRecord> readLatestRecords(int maxCount) {
    List<Long> editMoments =
        sql.queryList(
            row -> row.getLong(1),
            "SELECT moment FROM edits WHERE board = ? ORDER BY moment DESC LIMIT ?",
            boardId,
            maxCount);
    List<EditRecord> records = new ArrayList<>();
    sql.visitRows(
        row ->
            row.getLong("moment") == editMoments.get(records.size())
                && RowChecksum.hasValidChecksum(row)
                && records.add(readRecord(row)),
        "SELECT * FROM edit_records WHERE board = ? ORDER BY moment DESC LIMIT ?",
        boardId,
        editMoments.size());
    if (records.size() < editMoments.size()) {
      records.addAll(
          sql.queryIntactRows(
              row -> EditRecord.ofBarrier(row.getLong("moment"), row.getLong("generation")),
              "SELECT * FROM edits WHERE board = ? AND moment = ?",
              boardId,
              editMoments.get(records.size())));
    }
    return records.reversed();
  }

  /** Implements {@code BoardReader.readWrites}. */
  Map<Long, CellWrites> readWrites(long firstEditId) {
    Map<Long, CellWrites> writesById = new HashMap<>();
    int[] blockCount = {0};
    sql.visitRows(
        row -> {
          if (RowChecksum.hasValidChecksum(row)) {
            CellWrites writes =
                new CellWrites(
                    decodeAreas(row.getBytes("cleared")),
                    decodeCells(row.getBytes("dead")),
                    decodeCells(row.getBytes("live")));
            writesById.put(row.getLong("moment"), writes);
            blockCount[0] += 1 + writes.getBlockCount();
          }
          return blockCount[0] < MAX_BLOCKS_PER_READ;
        },
        "SELECT * FROM edit_records WHERE board = ? AND moment >= ? AND effect = 'INSERT' ORDER BY moment",
        boardId,
        firstEditId);
    if (!writesById.containsKey(firstEditId)) {
      throw new SnapshotTable(sql, boardId).findEarliestMoment() > firstEditId
          ? StorageException.ofExpiredMoment(firstEditId)
          : StorageException.ofDamage(
              "the values of the edit of moment " + firstEditId + " are lost");
    }
    return writesById;
  }

  /** Returns the authors from {@code firstMoment} to {@code lastMoment}, most edits first. */
  List<Timeline.Author> listAuthors(long firstMoment, long lastMoment) {
    // With max(), SQLite takes the name from the author's latest row.
    return sql.queryList(
        row -> new Timeline.Author(row.getLong(1), row.getString(2), row.getLong(3)),
        """
        SELECT player, name, count(*) AS edit_count, max(moment) FROM (
          SELECT player, name, moment FROM edit_records
          WHERE board = ? AND moment BETWEEN ? AND ? ORDER BY moment DESC LIMIT ?)
        GROUP BY player ORDER BY edit_count DESC, player LIMIT ?
        """,
        boardId,
        firstMoment,
        lastMoment,
        MAX_EDITS_COUNTED_FOR_AUTHORS,
        MAX_AUTHORS);
  }

  /**
   * Returns the approximate disk size of the rows after {@code afterMoment}, up to {@code
   * lastMoment}.
   */
  long sumBytes(long afterMoment, long lastMoment) {
    return sql.queryLong(
        0,
        """
        SELECT total(?) + total(length(edit_ids)) + total(length(dead)) + total(length(live))
        FROM edit_records WHERE board = ? AND moment > ? AND moment <= ?
        """,
        JournalBackend.ROW_BYTES,
        boardId,
        afterMoment,
        lastMoment);
  }

  private static EditRecord readRecord(ResultSet row) throws SQLException {
    EditPosition earliest =
        new EditPosition(row.getLong("earliest_generation"), row.getLong("earliest_id"));
    String effect = row.getString("effect");
    return new EditRecord(
        row.getLong("moment"),
        row.getLong("generation"),
        row.getLong("time"),
        row.getLong("player"),
        row.getString("name").intern(),
        StoredNames.parse(ActivityType.class, row.getString("act")),
        row.getLong("list"),
        SqlSession.getNullableLong(row, "inverted"),
        switch (effect) {
          case "INSERT" ->
              new EditRecord.Insertion(
                  earliest.generation(),
                  decodeAreas(row.getBytes("area")).stream().findAny().orElse(Rect.EMPTY),
                  row.getLong("cell_count"));
          case "ACTIVATE", "DEACTIVATE" ->
              new EditRecord.Activation(
                  effect.equals("ACTIVATE"), decodeIds(row.getBytes("edit_ids")), earliest);
          case "REPLACE" -> new EditRecord.Replacement();
          case "REWIND" -> new EditRecord.Rewind();
          default -> throw new IllegalArgumentException("unknown effect \"" + effect + "\"");
        });
  }

  private static byte @Nullable [] encodeCells(Cells cells) {
    return cells.isEmpty() ? null : CellChunkCodec.encodeAsOneChunk(cells);
  }

  private static Cells decodeCells(byte @Nullable [] chunk) {
    return chunk == null ? Cells.EMPTY : CellChunkCodec.decode(chunk);
  }

  private static byte @Nullable [] encodeAreas(List<Rect> areas) {
    ByteBuffer out = ByteBuffer.allocate(areas.size() * 4 * Integer.BYTES);
    areas.forEach(
        area -> out.putInt(area.x()).putInt(area.y()).putInt(area.width()).putInt(area.height()));
    return areas.isEmpty() ? null : out.array();
  }

  private static List<Rect> decodeAreas(byte @Nullable [] bytes) {
    List<Rect> areas = new ArrayList<>();
    for (ByteBuffer in = wrapBytes(bytes); in.hasRemaining(); ) {
      areas.add(new Rect(in.getInt(), in.getInt(), in.getInt(), in.getInt()));
    }
    return areas;
  }

  private static byte @Nullable [] encodeIds(List<Long> ids) {
    ByteBuffer out = ByteBuffer.allocate(ids.size() * Long.BYTES);
    ids.forEach(out::putLong);
    return ids.isEmpty() ? null : out.array();
  }

  private static List<Long> decodeIds(byte @Nullable [] bytes) {
    List<Long> ids = new ArrayList<>();
    for (ByteBuffer in = wrapBytes(bytes); in.hasRemaining(); ) {
      ids.add(in.getLong());
    }
    return List.copyOf(ids);
  }

  private static ByteBuffer wrapBytes(byte @Nullable [] bytes) {
    return bytes == null ? ByteBuffer.allocate(0) : ByteBuffer.wrap(bytes);
  }
}
