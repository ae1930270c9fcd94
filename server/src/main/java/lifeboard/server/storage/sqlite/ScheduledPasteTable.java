package lifeboard.server.storage.sqlite;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Locale;
import lifeboard.engine.Cells;
import lifeboard.engine.Rect;
import lifeboard.engine.volume.Axis;
import lifeboard.engine.volume.Slice;
import lifeboard.engine.volume.Voxels;
import lifeboard.protocol.Command;
import lifeboard.server.storage.CellChunkCodec;
import lifeboard.server.storage.StoredNames;
import lifeboard.server.storage.StoredPaste;

/** Reads and writes the table {@code scheduled_pastes}. */
final class ScheduledPasteTable {
  private ScheduledPasteTable() {}

  static void putPaste(SqlSession sql, long boardId, StoredPaste stored) {
    StoredPaste.Author author = stored.author();
    Command.Paste paste = stored.paste();
    Slice slice = paste.slice();
    sql.putRow(
        "scheduled_pastes",
        boardId,
        stored.id(),
        author.playerId(),
        author.subjectId(),
        author.inviteId(),
        author.name(),
        author.colour(),
        stored.commandId(),
        stored.deduplicated(),
        paste.generation(),
        paste.x(),
        paste.y(),
        paste.getModeOrDefault(),
        CellChunkCodec.encodeAsOneChunk(paste.rle()),
        slice == null ? null : slice.axis().getLabel(),
        slice == null ? null : slice.index(),
        paste.voxels() == null ? null : paste.voxels().getHeight());
  }

  static void deletePaste(SqlSession sql, long boardId, long pasteId) {
    sql.executeUpdate("DELETE FROM scheduled_pastes WHERE board = ? AND id = ?", boardId, pasteId);
  }

  static List<StoredPaste> readPastes(SqlSession sql, long boardId) {
    return sql.queryIntactRows(
        ScheduledPasteTable::readPaste,
        "SELECT * FROM scheduled_pastes WHERE board = ? ORDER BY id",
        boardId);
  }

  private static StoredPaste readPaste(ResultSet row) throws SQLException {
    Long generation = SqlSession.getNullableLong(row, "generation");
    Command.Paste paste = readCommand(row);
    return new StoredPaste(
        row.getLong("id"),
        new StoredPaste.Author(
            row.getLong("player"),
            row.getLong("subject"),
            SqlSession.getNullableLong(row, "invite"),
            row.getString("name"),
            row.getInt("colour")),
        row.getLong("command"),
        row.getBoolean("deduplicated"),
        generation == null ? paste.withHold() : paste.withGeneration(generation));
  }

  private static Command.Paste readCommand(ResultSet row) throws SQLException {
    Cells cells = CellChunkCodec.decode(row.getBytes("cells"));
    Command.Paste.Mode mode = StoredNames.parse(Command.Paste.Mode.class, row.getString("mode"));
    String axis = row.getString("slice_axis");
    Slice slice =
        axis == null
            ? null
            : new Slice(Axis.valueOf(axis.toUpperCase(Locale.ROOT)), row.getInt("slice_index"));
    int height = row.getInt("layer_height");
    if (slice == null || height == 0 || cells.isEmpty()) {
      return new Command.Paste(row.getInt("x"), row.getInt("y"), cells, mode).withSlice(slice);
    }
    Rect bounds = cells.getBounds();
    return Command.Paste.ofVoxels(
        row.getInt("x"),
        row.getInt("y"),
        slice,
        Voxels.fromStack(cells, bounds.right(), height, Math.ceilDiv(bounds.bottom(), height)),
        mode);
  }
}
