package lifeboard.server.storage.sqlite;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import lifeboard.server.storage.StoredNames;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.sqlite.Function;
import org.sqlite.SQLiteConfig;

/**
 * A JDBC connection with a cache of prepared statements. Its methods throw {@link
 * UncheckedSqlException}. Not thread-safe.
 */
final class SqlSession implements AutoCloseable {
  interface RowMapper<T> {
    T mapRow(ResultSet row) throws SQLException;
  }

  private static final Logger LOG = LoggerFactory.getLogger(SqlSession.class);

  private final Connection connection;
  private final Runnable onCorruption;
  private final Map<String, PreparedStatement> statements = new HashMap<>();
  private final Map<String, String> putRowSqlByTable = new HashMap<>();

  /** Runs {@code onCorruption} whenever a transaction fails on a damaged page. */
  SqlSession(Connection connection, Runnable onCorruption) {
    this.onCorruption = onCorruption;
    this.connection = connection;
  }

  /** Opens the database in {@code file}, with no corruption callback. */
  static SqlSession open(Path file, boolean readOnly) {
    return new SqlSession(connect(file, readOnly), () -> {});
  }

  static Connection connect(Path file, boolean readOnly) {
    SQLiteConfig config = new SQLiteConfig();
    config.setReadOnly(readOnly);
    config.setGetGeneratedKeys(false);
    try {
      // A URI, so that a question mark in a directory's name is not parsed as the start of options.
      return DriverManager.getConnection("jdbc:sqlite:" + file.toUri(), config.toProperties());
    } catch (SQLException e) {
      throw new UncheckedSqlException(e);
    }
  }

  /** Returns null if {@code column} is NULL. */
  static @Nullable Long getNullableLong(ResultSet row, String column) throws SQLException {
    return row.getObject(column) == null ? null : row.getLong(column);
  }

  /**
   * Runs {@code work} atomically. It does not use JDBC's transaction methods, because the driver
   * loses track of a transaction that SQLite has rolled back by itself, as it does on a full disk.
   */
  <T> T callInTransaction(Supplier<T> work) {
    try {
      executeUpdate("BEGIN");
      T result = work.get();
      executeUpdate("COMMIT");
      return result;
    } catch (RuntimeException e) {
      try {
        // The driver may have closed the statement that failed.
        closeStatements();
        executeScript("ROLLBACK");
      } catch (UncheckedSqlException alreadyRolledBack) {
        e.addSuppressed(alreadyRolledBack);
      }
      if (e instanceof UncheckedSqlException error && error.isCorruption()) {
        onCorruption.run();
      }
      throw e;
    }
  }

  void runInTransaction(Runnable work) {
    var _ =
        callInTransaction(() -> {
          work.run();
          return true;
        });
  }

  void defineFunction(String name, Function function) {
    try {
      Function.create(connection, name, function);
    } catch (SQLException e) {
      throw new UncheckedSqlException(e);
    }
  }

  void executeScript(String statements) {
    try (Statement statement = connection.createStatement()) {
      statement.executeUpdate(statements);
    } catch (SQLException e) {
      throw new UncheckedSqlException(e);
    }
  }

  /** Returns the number of changed rows. */
  int executeUpdate(String statement, @Nullable Object... values) {
    try {
      return prepareStatement(statement, values).executeUpdate();
    } catch (SQLException e) {
      throw new UncheckedSqlException(e);
    }
  }

  <T> List<T> queryList(RowMapper<T> mapper, String query, @Nullable Object... values) {
    List<T> rows = new ArrayList<>();
    visitRows(results -> rows.add(mapper.mapRow(results)), query, values);
    return rows;
  }

  /** Inserts or replaces a row, given every column but its {@link RowChecksum}. */
  void putRow(String table, @Nullable Object... columns) {
    @Nullable Object[] values = Arrays.copyOf(columns, columns.length + 1);
    values[columns.length] = RowChecksum.computeChecksum(columns);
    executeUpdate(
        putRowSqlByTable.computeIfAbsent(
            table,
            _ -> "REPLACE INTO " + table + " VALUES (?" + ", ?".repeat(columns.length) + ")"),
        values);
  }

  /**
   * Like {@link #queryList} for a query of all columns, but skips the rows that do not match their
   * checksums.
   */
  <T> List<T> queryIntactRows(RowMapper<T> mapper, String query, @Nullable Object... values) {
    List<T> intactRows = new ArrayList<>();
    visitRows(
        row -> {
          if (RowChecksum.hasValidChecksum(row)) {
            intactRows.add(mapper.mapRow(row));
          } else {
            LOG.error(
                "The database is damaged: a row of the table {} does not match its checksum, and is ignored.",
                row.getMetaData().getTableName(1));
          }
          return true;
        },
        query,
        values);
    return intactRows;
  }

  /** Visits rows while {@code visitor} returns true, and returns whether all rows were visited. */
  boolean visitRows(RowMapper<Boolean> visitor, String query, @Nullable Object... values) {
    try (ResultSet results = prepareStatement(query, values).executeQuery()) {
      while (results.next()) {
        if (!visitor.mapRow(results)) {
          return false;
        }
      }
      return true;
    } catch (SQLException e) {
      throw new UncheckedSqlException(e);
    }
  }

  /**
   * Returns the first column of the first row, or {@code defaultValue} if there is no row or it is
   * null.
   */
  long queryLong(long defaultValue, String query, @Nullable Object... values) {
    try (ResultSet results = prepareStatement(query, values).executeQuery()) {
      return results.next() && results.getObject(1) != null ? results.getLong(1) : defaultValue;
    } catch (SQLException e) {
      throw new UncheckedSqlException(e);
    }
  }

  @Override
  public void close() {
    try {
      connection.close();
    } catch (SQLException e) {
      throw new UncheckedSqlException(e);
    }
  }

  private PreparedStatement prepareStatement(String sql, @Nullable Object[] values)
      throws SQLException {
    PreparedStatement statement = statements.get(sql);
    if (statement == null) {
      statement = connection.prepareStatement(sql);
      statements.put(sql, statement);
    }
    for (int i = 0; i < values.length; i++) {
      statement.setObject(
          i + 1, values[i] instanceof Enum<?> constant ? StoredNames.getName(constant) : values[i]);
    }
    return statement;
  }

  private void closeStatements() {
    for (PreparedStatement statement : statements.values()) {
      try {
        statement.close();
      } catch (SQLException _) {
        // Closing a statement that has failed reports that failure again.
      }
    }
    statements.clear();
  }
}
