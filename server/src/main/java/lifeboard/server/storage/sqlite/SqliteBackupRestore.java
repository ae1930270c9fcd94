package lifeboard.server.storage.sqlite;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.WRITE;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import lifeboard.engine.io.IoErrorMessages;
import lifeboard.server.storage.DataDirectory;

/**
 * Backs up and restores a data directory. A backup is one SQLite database. Each copy is private
 * from its creation, and is verified before it replaces anything.
 */
public final class SqliteBackupRestore {
  private interface BackupSource {
    void copyTo(Path emptyFile) throws IOException;
  }

  private SqliteBackupRestore() {}

  /** Replaces {@code file} atomically. A server may be running on {@code dataDirectory}. */
  public static void writeToFile(Path dataDirectory, Path file) throws IOException {
    try {
      Path database = findDatabase(dataDirectory);
      Path target = resolveTarget(file, dataDirectory);
      try (TemporaryDirectory staging =
          TemporaryDirectory.createIn(requireNonNull(target.getParent()))) {
        Path copy = createVerifiedCopy(database, staging);
        syncFile(copy);
        Files.move(copy, target, ATOMIC_MOVE);
      }
    } catch (IOException | UncheckedSqlException e) {
      throw wrapFailure("Cannot back up " + dataDirectory + " to " + file, e);
    }
  }

  /** Writes nothing to {@code out} until a copy in the temporary directory has been verified. */
  public static void writeToStream(Path dataDirectory, OutputStream out) throws IOException {
    try (TemporaryDirectory staging =
        TemporaryDirectory.createIn(Path.of(System.getProperty("java.io.tmpdir")))) {
      Files.copy(createVerifiedCopy(findDatabase(dataDirectory), staging), out);
    } catch (IOException | UncheckedSqlException e) {
      throw wrapFailure("Cannot write a backup of " + dataDirectory, e);
    }
  }

  /**
   * Like {@link #restoreFromStream}. If {@code file} is from a copied data directory, the commits
   * in its write-ahead log are restored too.
   */
  public static Optional<Path> restoreFromFile(Path file, Path dataDirectory) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      return restoreDatabase(
          dataDirectory,
          copy -> {
            copyIntoFile(in, copy);
            Path log = Path.of(file + DatabaseFile.WAL_SUFFIX);
            if (Files.exists(log)) {
              try (InputStream logInput = Files.newInputStream(log)) {
                copyIntoFile(logInput, Path.of(copy + DatabaseFile.WAL_SUFFIX));
              }
            }
          });
    } catch (IOException | UncheckedSqlException e) {
      throw wrapFailure("Cannot restore " + file, e);
    }
  }

  /**
   * Makes a backup the database of {@code dataDirectory}, which no server may hold.
   *
   * @return the directory to which the previous database was moved, if there was one
   */
  public static Optional<Path> restoreFromStream(InputStream in, Path dataDirectory)
      throws IOException {
    try {
      return restoreDatabase(dataDirectory, copy -> copyIntoFile(in, copy));
    } catch (IOException | UncheckedSqlException e) {
      throw wrapFailure("Cannot restore the backup", e);
    }
  }

  private static Optional<Path> restoreDatabase(Path dataDirectory, BackupSource source)
      throws IOException {
    try (DataDirectory _ = DataDirectory.lock(dataDirectory);
        TemporaryDirectory staging = TemporaryDirectory.createIn(dataDirectory)) {
      Path copy = staging.createFile();
      source.copyTo(copy);
      verifyDatabase(copy);
      syncFile(copy);
      Optional<Path> replacedDirectory = moveDatabaseAside(dataDirectory);
      Files.move(copy, dataDirectory.resolve(DatabaseFile.FILE_NAME), ATOMIC_MOVE);
      return replacedDirectory;
    }
  }

  private static Optional<Path> moveDatabaseAside(Path dataDirectory) throws IOException {
    List<Path> files =
        DatabaseFile.FILE_SUFFIXES.stream()
            .map(suffix -> dataDirectory.resolve(DatabaseFile.FILE_NAME + suffix))
            .filter(Files::exists)
            .toList();
    if (files.isEmpty()) {
      return Optional.empty();
    }
    Path directory =
        Files.createTempDirectory(
            dataDirectory, "replaced-" + LocalDate.now(ZoneId.systemDefault()) + "-");
    for (Path file : files) {
      Files.move(file, directory.resolve(file.getFileName()), ATOMIC_MOVE);
    }
    return Optional.of(directory);
  }

  private static Path findDatabase(Path dataDirectory) throws IOException {
    Path database = dataDirectory.resolve(DatabaseFile.FILE_NAME);
    // Files.exists would report a directory that this account cannot read as having no database.
    if (Files.notExists(database) || Files.size(database) == 0) {
      throw new IOException(database + " is missing or empty");
    }
    return database;
  }

  /** Follows symbolic links, and rejects a target that must not be replaced. */
  private static Path resolveTarget(Path file, Path dataDirectory) throws IOException {
    if (Files.exists(file) && !Files.isRegularFile(file)) {
      throw new IOException("the target is not a regular file");
    }
    Path target = Files.exists(file) ? file.toRealPath() : file.toAbsolutePath();
    if (Files.isSameFile(requireNonNull(target.getParent()), dataDirectory)) {
      throw new IOException("the target must be outside the data directory");
    }
    if (Stream.of(DatabaseFile.WAL_SUFFIX, "-journal")
        .anyMatch(suffix -> Files.exists(Path.of(target + suffix)))) {
      throw new IOException("the target is a database that is open or was not closed cleanly");
    }
    return target;
  }

  /** {@code VACUUM INTO} reads in one transaction, which does not block a running server. */
  private static Path createVerifiedCopy(Path database, TemporaryDirectory staging)
      throws IOException {
    Path copy = staging.createFile();
    try (SqlSession sql = SqlSession.open(database, true)) {
      sql.executeUpdate("VACUUM INTO ?", copy.toUri().toString());
    }
    verifyDatabase(copy);
    return copy;
  }

  /** Also merges a write-ahead log into {@code file}. */
  private static void verifyDatabase(Path file) throws IOException {
    try (SqlSession sql = SqlSession.open(file, false)) {
      String problem = DatabaseValidator.findProblem(sql);
      if (problem != null) {
        throw new IOException("the database " + problem);
      }
      String integrityResult =
          sql.queryList(row -> row.getString(1), "PRAGMA integrity_check(1)").getFirst();
      if (!integrityResult.equals("ok")) {
        throw new IOException(
            "the database is damaged (" + integrityResult.lines().toList().getLast() + ")");
      }
      sql.executeScript("PRAGMA journal_mode = DELETE");
      // SQLite reads the missing end of a truncated last page as zeros.
      long expectedSize =
          sql.queryLong(0, "PRAGMA page_count") * sql.queryLong(0, "PRAGMA page_size");
      if (Files.size(file) < expectedSize) {
        throw new IOException(
            "the database is truncated to %d of %d bytes"
                .formatted(Files.size(file), expectedSize));
      }
    }
  }

  /** Unlike {@link Files#copy}, keeps the existing file and therefore its permissions. */
  private static void copyIntoFile(InputStream in, Path file) throws IOException {
    try (OutputStream out = Files.newOutputStream(file)) {
      in.transferTo(out);
    }
  }

  private static void syncFile(Path file) throws IOException {
    try (FileChannel channel = FileChannel.open(file, WRITE)) {
      channel.force(true);
    }
  }

  private static IOException wrapFailure(String operation, Exception cause) {
    String reason =
        cause instanceof IOException io
            ? IoErrorMessages.formatReason(io)
            : ((UncheckedSqlException) cause).getReason();
    return new IOException(operation + ": " + reason, cause);
  }
}
