package lifeboard.server.storage.sqlite;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.function.Consumer;
import lifeboard.server.storage.DataDirectory;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Creates, checks, repairs and opens the database of a data directory that this process holds. */
final class DatabaseFile {
  static final String FILE_NAME = "boards.db";

  static final String WAL_SUFFIX = "-wal";

  /** These files move together: SQLite would apply one database's log or journal to another. */
  static final List<String> FILE_SUFFIXES = List.of("", WAL_SUFFIX, "-shm", "-journal");

  private static final Logger LOG = LoggerFactory.getLogger(DatabaseFile.class);

  private final Path file;

  /**
   * Exists once the directory has had a database, so that a lost database is not mistaken for a
   * first start.
   */
  private final Path initializedMarker;

  /** Exists from the detection of a damaged page until the next start has checked every page. */
  private final Path damageMarker;

  DatabaseFile(Path directory) {
    file = directory.resolve(FILE_NAME);
    initializedMarker = directory.resolve("initialized");
    damageMarker = directory.resolve("needs-check");
  }

  Path getPath() {
    return file;
  }

  /** Creates the database on a first start. Otherwise checks it, and repairs damaged pages. */
  void createOrRepair(long nowMillis) throws IOException {
    if (Files.exists(file)) {
      checkOrRepair(nowMillis);
    } else if (Files.exists(initializedMarker) || Files.exists(withSuffix(file, WAL_SUFFIX))) {
      throw new IOException(
          file
              + " is missing. Restore a backup with `lifeboard restore`, or use an empty data directory to start again.");
    } else {
      Files.move(
          createTemporaryDatabase(SchemaMigrator::migrateSchema),
          file,
          StandardCopyOption.ATOMIC_MOVE);
    }
    Files.write(initializedMarker, new byte[0]);
    Files.deleteIfExists(damageMarker);
    // The database holds the invite keys. SQLite gives its other files the same permissions.
    DataDirectory.setPosixPermissions(file, "rw-------");
  }

  SqlSession openWriteSession() {
    SqlSession sql = new SqlSession(SqlSession.connect(file, false), this::markDamaged);
    // WAL checkpoints are kept short, because acks wait for them.
    sql.executeScript(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA wal_autocheckpoint = 256; PRAGMA journal_size_limit = 8000000");
    return sql;
  }

  SqlSession openReadSession() {
    return new SqlSession(SqlSession.connect(file, true), this::markDamaged);
  }

  private void checkOrRepair(long nowMillis) throws IOException {
    // Before connecting, because SQLite deletes the write-ahead log of an empty database.
    if (Files.size(file) == 0) {
      throw createUnusableError("is empty");
    }
    Path repaired;
    try (SqlSession sql = SqlSession.open(file, true)) {
      // Without it, SQLite reads nothing from a file that is shorter than its header says.
      sql.executeScript("PRAGMA writable_schema = ON");
      String incompatibility = DatabaseValidator.findIncompatibility(sql);
      if (incompatibility != null) {
        throw createUnusableError(incompatibility);
      }
      repaired = salvageIfDamaged(sql);
    } catch (UncheckedSqlException e) {
      if (e.isCorruption()) {
        throw createUnusableError("is damaged (" + e.getReason() + ")");
      }
      throw e;
    }
    if (repaired != null) {
      Path original = withSuffix(file, ".damaged-" + nowMillis);
      for (String suffix : FILE_SUFFIXES) {
        if (Files.exists(withSuffix(file, suffix))) {
          Files.move(withSuffix(file, suffix), withSuffix(original, suffix));
        }
      }
      Files.move(repaired, file, StandardCopyOption.ATOMIC_MOVE);
      LOG.error("The damaged database is kept as {}.", original);
    }
  }

  /** Returns a new database with the readable rows, or null if no page is damaged. */
  private @Nullable Path salvageIfDamaged(SqlSession source) throws IOException {
    String damage = DatabaseValidator.findDamage(source, Files.exists(damageMarker));
    if (damage == null) {
      return null;
    }
    LOG.error("{} is damaged ({}). Copying its readable rows to a new database.", file, damage);
    return createTemporaryDatabase(target -> {
      List<String> incompleteTables = DatabaseSalvager.copyReadableRows(source, target);
      if (!incompleteTables.isEmpty()) {
        LOG.error("Rows of these tables were lost: {}.", String.join(", ", incompleteTables));
      }
    });
  }

  /** Creates an owner-only database, which the caller moves into place once it is complete. */
  private Path createTemporaryDatabase(Consumer<SqlSession> initializer) throws IOException {
    Path temporary = withSuffix(file, ".new");
    deleteWithLogs(temporary);
    DataDirectory.setPosixPermissions(Files.createFile(temporary), "rw-------");
    try (SqlSession sql = SqlSession.open(temporary, false)) {
      initializer.accept(sql);
    } catch (UncheckedSqlException e) {
      deleteWithLogs(temporary);
      throw e;
    }
    return temporary;
  }

  private void markDamaged() {
    try {
      Files.write(damageMarker, new byte[0]);
    } catch (IOException e) {
      LOG.warn("Cannot create {}: {}", damageMarker, e.toString());
    }
  }

  private IOException createUnusableError(String problem) {
    return new IOException(
        file
            + " "
            + problem
            + ". It was not modified; `lifeboard restore` can replace it with a backup.");
  }

  private static void deleteWithLogs(Path database) throws IOException {
    for (String suffix : FILE_SUFFIXES) {
      Files.deleteIfExists(withSuffix(database, suffix));
    }
  }

  private static Path withSuffix(Path path, String suffix) {
    return path.resolveSibling(path.getFileName() + suffix);
  }
}
