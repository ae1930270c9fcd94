package lifeboard.server.storage.sqlite;

import java.io.IOException;
import java.sql.Connection;
import java.util.List;
import java.util.function.Consumer;
import lifeboard.server.metrics.ServerMetrics;
import lifeboard.server.scheduling.Scheduler;
import lifeboard.server.storage.AccessRepository;
import lifeboard.server.storage.BoardReader;
import lifeboard.server.storage.CatalogRepository;
import lifeboard.server.storage.DataDirectory;
import lifeboard.server.storage.DiskUsage;
import lifeboard.server.storage.GroupCommitWriter;
import lifeboard.server.storage.Journal;
import lifeboard.server.storage.JournalBackend;
import lifeboard.server.storage.StorageException;
import lifeboard.server.storage.Store;
import lifeboard.server.storage.WriteConnection;
import org.jspecify.annotations.Nullable;

/** A {@link Store} in one SQLite database. */
public final class SqliteStore implements Store {
  private final SqlSession writeSession;
  private final Scheduler scheduler;
  private final DiskUsage usage;
  private final WriteConnection writeConnection;
  private final GroupCommitWriter writer;
  private final SqliteBoardReader boardReader;
  private final SqliteCatalogRepository catalog;
  private final SqliteAccessRepository accessRepository;
  private final JournalBackend journalBackend;
  private final long highestAnonymousAuthorId;

  private SqliteStore(
      SqlSession writeSession,
      SqlSession readSession,
      DiskReserve reserve,
      long maxDiskBytes,
      Scheduler scheduler,
      ServerMetrics metrics) {
    this.writeSession = writeSession;
    this.scheduler = scheduler;
    SchemaMigrator.migrateSchema(writeSession);
    boardReader = new SqliteBoardReader(readSession);
    usage = new DiskUsage(maxDiskBytes);
    writeConnection = new SqliteWriteConnection(writeSession, reserve, usage);
    writer = new GroupCommitWriter(writeConnection, scheduler, metrics);
    PurgeJob purgeJob = new PurgeJob(writeSession, writer.createUrgentQueue(), usage, scheduler);
    journalBackend = new SqliteJournalBackend(writeSession, purgeJob);
    catalog =
        new SqliteCatalogRepository(writeSession, writer.createUrgentQueue(), purgeJob, usage);
    accessRepository = new SqliteAccessRepository(writeSession, writer.createQueue());
    highestAnonymousAuthorId = EditRecordTable.findHighestAnonymousId(writeSession);
    List<Long> orphanedSnapshotIds = SnapshotTable.listIdsOfOrphanedChunks(writeSession);
    // From here on, only the writer thread may use writeSession.
    catalog.resumeMaintenance();
    purgeJob.deleteChunks(orphanedSnapshotIds, () -> {});
  }

  /**
   * Opens the database in {@code directory}, after creating, repairing or migrating it if
   * necessary. A database that cannot be used is not modified.
   *
   * @param maxDiskBytes the limit on the database's size
   * @throws IOException with a user-facing message
   */
  public static Store open(
      DataDirectory directory, long maxDiskBytes, Scheduler scheduler, ServerMetrics metrics)
      throws IOException {
    DiskReserve reserve = new DiskReserve(directory.getPath().resolve("reserved-space"));
    reserve.releaseIfDiskIsFull();
    DatabaseFile file = new DatabaseFile(directory.getPath());
    try {
      file.createOrRepair(scheduler.getEpochMillis());
      return new SqliteStore(
          file.openWriteSession(),
          file.openReadSession(),
          reserve,
          maxDiskBytes,
          scheduler,
          metrics);
    } catch (UncheckedSqlException e) {
      throw new IOException("Cannot open " + file.getPath() + ": " + e.getReason(), e);
    }
  }

  /**
   * Opens a store that reads and writes through one connection, such as that of an in-memory
   * database, and reserves no disk space. {@code scheduler} must run all work on one thread.
   */
  public static Store openOnConnection(
      Connection connection, long maxDiskBytes, Scheduler scheduler, ServerMetrics metrics) {
    return new SqliteStore(
        new SqlSession(connection, () -> {}),
        new SqlSession(connection, () -> {}),
        new DiskReserve(null),
        maxDiskBytes,
        scheduler,
        metrics);
  }

  @Override
  public CatalogRepository getCatalog() {
    return catalog;
  }

  @Override
  public AccessRepository getAccessRepository() {
    return accessRepository;
  }

  @Override
  public BoardReader getBoardReader() {
    return boardReader;
  }

  @Override
  public DiskUsage getDiskUsage() {
    return usage;
  }

  @Override
  public Journal openJournal(long boardId, Consumer<StorageException> onFailure) {
    return new Journal(boardId, journalBackend, writer, usage, scheduler, onFailure);
  }

  @Override
  public byte[] getServerSecret() {
    return accessRepository.getServerSecret();
  }

  @Override
  public long getHighestAnonymousAuthorId() {
    return highestAnonymousAuthorId;
  }

  @Override
  public void reserveDiskSpace() {
    writeConnection.refillReserve();
  }

  @Override
  public @Nullable String getLastWriteError() {
    return writer.getLastWriteError();
  }

  @Override
  public void setWriteErrorListener(Runnable listener) {
    writer.setWriteErrorListener(listener);
  }

  @Override
  public void close() {
    writer.stop();
    try {
      boardReader.close();
      writeSession.close();
    } catch (UncheckedSqlException e) {
      throw new StorageException(
          StorageException.Kind.UNAVAILABLE, "Cannot close the database: " + e.getReason(), e);
    }
  }
}
