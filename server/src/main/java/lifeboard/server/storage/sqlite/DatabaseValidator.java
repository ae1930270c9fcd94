package lifeboard.server.storage.sqlite;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Checks that a file is a Lifeboard database in a supported format, with no damaged page. */
final class DatabaseValidator {
  private static final long MAX_FULL_CHECK_BYTES = 256 << 20;

  private DatabaseValidator() {}

  /**
   * Returns why the database cannot be used, as a predicate such as "is empty", or null if it is
   * usable.
   */
  static @Nullable String findProblem(SqlSession sql) {
    String incompatibility = findIncompatibility(sql);
    String damage = incompatibility == null ? findDamage(sql, true) : null;
    return damage == null ? incompatibility : "is damaged (" + damage + ")";
  }

  /** Like {@link #findProblem}, without checking for damaged pages. */
  static @Nullable String findIncompatibility(SqlSession sql) {
    if (SchemaMigrator.isEmpty(sql)) {
      return "is empty";
    }
    long version = sql.queryLong(0, "PRAGMA user_version");
    if (sql.queryLong(0, "PRAGMA application_id") != SchemaMigrator.APPLICATION_ID) {
      return "is not a Lifeboard database";
    } else if (version > SchemaMigrator.CURRENT_VERSION) {
      return "was written by a newer Lifeboard (format "
          + version
          + ", and this one reads "
          + SchemaMigrator.CURRENT_VERSION
          + ")";
    }
    return null;
  }

  /**
   * Returns SQLite's description of the first damaged page, or null if there is none.
   *
   * @param thorough whether to check the cells of a large database too
   */
  static @Nullable String findDamage(SqlSession sql, boolean thorough) {
    try {
      for (String argument : thorough ? List.of("1") : listQuickCheckArguments(sql)) {
        String result =
            sql.queryList(row -> row.getString(1), "PRAGMA quick_check(" + argument + ")")
                .getFirst();
        if (!result.equals("ok")) {
          return result.lines().toList().getLast();
        }
      }
      return null;
    } catch (UncheckedSqlException e) {
      if (e.isCorruption()) {
        return e.getReason();
      }
      throw e;
    }
  }

  /**
   * Returns table names, or "1" for the whole database. In a large database the cell tables are
   * skipped, because startup time would grow with the history. Their checksums are verified when
   * they are read.
   */
  private static List<String> listQuickCheckArguments(SqlSession sql) {
    return sql.queryLong(0, "PRAGMA page_count") * sql.queryLong(0, "PRAGMA page_size")
            <= MAX_FULL_CHECK_BYTES
        ? List.of("1")
        : sql.queryList(
            row -> row.getString(1),
            "SELECT quote(name) FROM sqlite_schema WHERE type = 'table' AND name NOT IN ('pieces', 'edits', 'edit_records')");
  }
}
