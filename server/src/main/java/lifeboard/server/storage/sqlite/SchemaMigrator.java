package lifeboard.server.storage.sqlite;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/** Creates the schema, or migrates it to the current format. */
final class SchemaMigrator {
  static final int CURRENT_VERSION = 6;

  private static final int FIRST_VERSION_WITH_CHECKSUMS = 3;

  /** "Life" in ASCII. */
  static final int APPLICATION_ID = 0x4c696665;

  private SchemaMigrator() {}

  /** Applies every missing migration to an empty or older database, in one transaction. */
  static void migrateSchema(SqlSession sql) {
    long storedVersion = isEmpty(sql) ? 0 : sql.queryLong(0, "PRAGMA user_version");
    if (storedVersion < CURRENT_VERSION) {
      sql.defineFunction("row_checksum", RowChecksum.createSqlFunction());
      sql.runInTransaction(() -> {
        for (long version = storedVersion + 1; version <= CURRENT_VERSION; version++) {
          sql.executeScript(readMigrationScript(version));
        }
        // Recomputing a checksum that exists would make a damaged row look intact.
        if (storedVersion < FIRST_VERSION_WITH_CHECKSUMS) {
          backfillChecksums(sql);
        }
        sql.executeScript(
            "PRAGMA application_id = "
                + APPLICATION_ID
                + "; PRAGMA user_version = "
                + CURRENT_VERSION);
      });
    }
  }

  /** Skips the two largest tables, whose rows would take too long to rewrite. */
  private static void backfillChecksums(SqlSession sql) {
    for (String statement :
        sql.queryList(
            row -> row.getString(1),
            """
            SELECT printf('UPDATE "%w" SET checksum = row_checksum(%s)', tables.name,
              group_concat(printf('"%w"', columns.name), ', ' ORDER BY columns.cid) FILTER (WHERE columns.name != 'checksum'))
            FROM sqlite_schema AS tables, pragma_table_info(tables.name) AS columns
            WHERE tables.type = 'table' AND tables.name NOT IN ('edits', 'receipts')
            GROUP BY tables.name HAVING max(columns.name = 'checksum')
            """)) {
      sql.executeScript(statement);
    }
  }

  static boolean isEmpty(SqlSession sql) {
    return sql.queryLong(0, "SELECT count(*) FROM sqlite_schema") == 0;
  }

  private static String readMigrationScript(long version) {
    try (InputStream in =
        requireNonNull(SchemaMigrator.class.getResourceAsStream("format-" + version + ".sql"))) {
      return new String(in.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
