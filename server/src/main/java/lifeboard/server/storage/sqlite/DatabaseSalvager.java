package lifeboard.server.storage.sqlite;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Copies every readable row of a database that has damaged pages into an empty one.
 *
 * <p>A scan ends at the first damaged page. A table that has one is therefore scanned again, from
 * both ends, for each value of its first key column, so that only the rows on or between damaged
 * pages of one key are lost. A board notices what it lacks when it is replayed.
 */
final class DatabaseSalvager {
  /** Keys are allocated in sequence, so a gap of this length marks the end of a table. */
  private static final int MAX_KEY_GAP = 1_000;

  private final SqlSession source;
  private final SqlSession target;

  private DatabaseSalvager(SqlSession source, SqlSession target) {
    this.source = source;
    this.target = target;
  }

  /** Returns the names of the tables that could not be read whole. */
  static List<String> copyReadableRows(SqlSession source, SqlSession target) {
    source.executeScript("PRAGMA cell_size_check = ON");
    return target.callInTransaction(() -> new DatabaseSalvager(source, target).copyDatabase());
  }

  private List<String> copyDatabase() {
    for (String pragma : List.of("application_id", "user_version")) {
      target.executeScript("PRAGMA " + pragma + " = " + source.queryLong(0, "PRAGMA " + pragma));
    }
    for (String definition :
        source.queryList(
            row -> row.getString(1),
            "SELECT sql FROM sqlite_schema WHERE sql NOTNULL ORDER BY type = 'index'")) {
      target.executeScript(definition);
    }
    List<String> incompleteTables = new ArrayList<>();
    for (String table :
        target.queryList(
            row -> row.getString(1), "SELECT name FROM sqlite_schema WHERE type = 'table'")) {
      if (!new TableCopier(table).copyAll()) {
        incompleteTables.add(table);
      }
    }
    return incompleteTables;
  }

  private final class TableCopier {
    private final String table;
    private final List<String> keyColumns;

    /** The first key column, followed by all columns. */
    private final String selectedColumns;

    private final String insertStatement;
    private long highestKey;

    TableCopier(String name) {
      table = '"' + name.replace("\"", "\"\"") + '"';
      List<String> columns = listColumns(name, "ORDER BY cid");
      boolean hasRowid = target.queryLong(0, "SELECT wr FROM pragma_table_list(?)", name) == 0;
      keyColumns = hasRowid ? List.of("rowid") : listColumns(name, "WHERE pk > 0 ORDER BY pk");
      selectedColumns = keyColumns.getFirst() + ", " + String.join(", ", columns);
      insertStatement =
          "INSERT OR IGNORE INTO %s (%s) VALUES (%s)"
              .formatted(
                  table,
                  selectedColumns,
                  String.join(", ", Collections.nCopies(columns.size() + 1, "?")));
    }

    /** Returns whether every row could be read. */
    boolean copyAll() {
      if (copyRows("", "ASC")) {
        return true;
      }
      long firstUnreadKey = highestKey;
      copyRows("", "DESC");
      String condition = "WHERE " + keyColumns.getFirst() + " = ?";
      long lastFoundKey = firstUnreadKey;
      for (long key = firstUnreadKey; key - lastFoundKey <= MAX_KEY_GAP; key++) {
        if (!copyRows(condition, "ASC", key)) {
          copyRows(condition, "DESC", key);
        }
        lastFoundKey =
            Math.max(
                lastFoundKey,
                target.queryLong(
                    0,
                    "SELECT " + keyColumns.getFirst() + " FROM " + table + condition + " LIMIT 1",
                    key));
      }
      return false;
    }

    /** Returns whether the scan reached its end. */
    private boolean copyRows(String condition, String direction, Object... values) {
      String query =
          "SELECT %s FROM %s NOT INDEXED %s ORDER BY %s %s"
              .formatted(
                  selectedColumns,
                  table,
                  condition,
                  String.join(" " + direction + ", ", keyColumns),
                  direction);
      try {
        return source.callInTransaction(() -> source.visitRows(this::copyRow, query, values));
      } catch (UncheckedSqlException e) {
        if (e.isTransient()) {
          throw e;
        }
        return false;
      }
    }

    private boolean copyRow(ResultSet row) throws SQLException {
      @Nullable Object[] values = new Object[row.getMetaData().getColumnCount()];
      for (int i = 0; i < values.length; i++) {
        values[i] = row.getObject(i + 1);
      }
      target.executeUpdate(insertStatement, values);
      highestKey = Math.max(highestKey, row.getLong(1));
      return true;
    }

    private List<String> listColumns(String name, String clause) {
      return target.queryList(
          row -> row.getString(1),
          "SELECT printf('\"%w\"', name) FROM pragma_table_info(?) " + clause,
          name);
    }
  }
}
