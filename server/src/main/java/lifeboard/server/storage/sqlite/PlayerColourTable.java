package lifeboard.server.storage.sqlite;

import java.util.List;
import lifeboard.server.storage.StoredColour;

/** Reads and writes the table {@code player_colours}. */
final class PlayerColourTable {
  private PlayerColourTable() {}

  static void putColour(SqlSession sql, long boardId, StoredColour stored) {
    sql.putRow(
        "player_colours",
        boardId,
        stored.id(),
        stored.playerId(),
        stored.subjectId(),
        stored.name(),
        stored.rank(),
        stored.viewer(),
        stored.colour());
  }

  static void deleteColour(SqlSession sql, long boardId, long colourId) {
    sql.executeUpdate("DELETE FROM player_colours WHERE board = ? AND id = ?", boardId, colourId);
  }

  static List<StoredColour> readColours(SqlSession sql, long boardId) {
    return sql.queryIntactRows(
        row ->
            new StoredColour(
                row.getLong("id"),
                row.getLong("player"),
                row.getLong("subject"),
                row.getString("name"),
                row.getInt("rank"),
                row.getBoolean("viewer"),
                row.getInt("colour")),
        "SELECT * FROM player_colours WHERE board = ? ORDER BY id",
        boardId);
  }
}
