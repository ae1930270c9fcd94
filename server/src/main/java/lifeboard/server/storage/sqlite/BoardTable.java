package lifeboard.server.storage.sqlite;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Optional;
import lifeboard.engine.Algorithm;
import lifeboard.protocol.Command;
import lifeboard.protocol.Rate;
import lifeboard.server.storage.BoardRecord;
import lifeboard.server.storage.CatalogEntry;
import lifeboard.server.storage.StorageException;
import lifeboard.server.storage.StoredBoard;
import lifeboard.server.storage.StoredNames;

/** Reads and writes the table {@code boards}, which has the last committed state of each board. */
final class BoardTable {
  private BoardTable() {}

  /**
   * Reads a board's state. If that row is damaged, the state is estimated from the latest edit and
   * snapshot.
   */
  static StoredBoard readBoard(SqlSession sql, CatalogEntry entry) {
    Optional<BoardRecord> state = findState(sql, entry.id());
    if (state.isPresent()) {
      return new StoredBoard(entry, state.get(), null);
    }
    long lastEditMoment =
        sql.queryLong(0, "SELECT max(moment) FROM edits WHERE board = ?", entry.id());
    long generation =
        sql.queryLong(
            0,
            "SELECT generation FROM edits WHERE board = ? AND moment = ?",
            entry.id(),
            lastEditMoment);
    long moment =
        Math.max(
            lastEditMoment,
            sql.queryLong(0, "SELECT max(moment) FROM snapshots WHERE board = ?", entry.id()));
    return new StoredBoard(
        entry,
        new BoardRecord(
            moment,
            lastEditMoment,
            false,
            Command.Speed.DEFAULT,
            Algorithm.AUTO,
            false,
            null,
            generation + moment - lastEditMoment,
            0,
            0,
            0,
            0),
        StorageException.ofDamage(
            "the record of its generation and speed is missing or does not match its checksum"));
  }

  /** Returns empty if the row is damaged or missing. */
  static Optional<BoardRecord> findState(SqlSession sql, long boardId) {
    return sql
        .queryIntactRows(BoardTable::readState, "SELECT * FROM boards WHERE id = ?", boardId)
        .stream()
        .findAny();
  }

  static void writeState(SqlSession sql, long boardId, BoardRecord state) {
    sql.putRow(
        "boards",
        boardId,
        state.moment(),
        state.lastEditMoment(),
        state.running(),
        state.speed().getRate().perSecond(),
        state.keepRunning(),
        state.stopReason(),
        state.generation(),
        state.population(),
        state.width(),
        state.height(),
        state.speed().step(),
        state.speed().isAccelerating(),
        state.algorithm(),
        state.depth());
  }

  private static BoardRecord readState(ResultSet row) throws SQLException {
    Integer step = row.getObject("step") == null ? null : row.getInt("step");
    return new BoardRecord(
        row.getLong("moment"),
        row.getLong("last_edit"),
        row.getBoolean("running"),
        new Command.Speed(new Rate(row.getDouble("rate")), step, row.getBoolean("accelerate")),
        StoredNames.parse(Algorithm.class, row.getString("algorithm")),
        row.getBoolean("keep_running"),
        row.getString("stopped_because"),
        row.getLong("generation"),
        row.getLong("population"),
        row.getInt("width"),
        row.getInt("height"),
        row.getInt("depth"));
  }
}
