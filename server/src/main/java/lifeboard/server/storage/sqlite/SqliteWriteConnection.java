package lifeboard.server.storage.sqlite;

import lifeboard.server.storage.DiskUsage;
import lifeboard.server.storage.StorageException;
import lifeboard.server.storage.WriteConnection;

/**
 * Commits to SQLite within the disk limit, manages the {@link DiskReserve}, and translates write
 * errors.
 */
final class SqliteWriteConnection implements WriteConnection {
  private static final long MAX_URGENT_GROWTH_BYTES = 64 << 10;

  private final SqlSession sql;
  private final DiskReserve reserve;
  private final DiskUsage usage;
  private final long pageBytes;
  private volatile boolean reserveIsIncomplete;

  /** Makes SQLite reject writes that would grow the database past the limit of {@code usage}. */
  SqliteWriteConnection(SqlSession sql, DiskReserve reserve, DiskUsage usage) {
    this.sql = sql;
    this.reserve = reserve;
    this.usage = usage;
    pageBytes = sql.queryLong(0, "PRAGMA page_size");
    setMaxPageCount(Math.max(1, usage.getMaxBytes() / pageBytes));
    measureUsage();
  }

  @Override
  public void commit(boolean useReserve, Runnable statements) {
    if (useReserve) {
      reserve.release();
      reserveIsIncomplete = true;
      checkpointWal();
    } else if (reserveIsIncomplete) {
      refillReserve();
    }
    try {
      if (reserveIsIncomplete) {
        // Other work must not grow the database into the space that the reserve has released.
        commitWithGrowthLimit(useReserve ? MAX_URGENT_GROWTH_BYTES : 0, statements);
      } else {
        commitAndMeasure(statements);
      }
    } catch (UncheckedSqlException e) {
      if (e.isDiskFull()) {
        checkpointWal();
      }
      throw translateError(e);
    }
  }

  @Override
  public void refillReserve() {
    reserveIsIncomplete = !reserve.refill();
  }

  /** Lets the database grow by {@code maxGrowthBytes}, regardless of its limit. */
  private void commitWithGrowthLimit(long maxGrowthBytes, Runnable statements) {
    long maxPageCount = sql.queryLong(0, "PRAGMA max_page_count");
    setMaxPageCount(sql.queryLong(0, "PRAGMA page_count") + maxGrowthBytes / pageBytes);
    try {
      commitAndMeasure(statements);
    } finally {
      setMaxPageCount(maxPageCount);
    }
  }

  private void commitAndMeasure(Runnable statements) {
    sql.runInTransaction(() -> {
      statements.run();
      measureUsage();
    });
  }

  private void measureUsage() {
    usage.setUsedBytes(
        (sql.queryLong(0, "PRAGMA page_count") - sql.queryLong(0, "PRAGMA freelist_count"))
            * pageBytes);
  }

  private void setMaxPageCount(long pageCount) {
    sql.executeScript("PRAGMA max_page_count = " + pageCount);
  }

  /**
   * Lets the write-ahead log restart, so that a retry needs no new space. SQLite itself checkpoints
   * only after a successful commit.
   */
  private void checkpointWal() {
    try {
      sql.executeScript("PRAGMA wal_checkpoint(PASSIVE)");
    } catch (UncheckedSqlException _) {
      // The next commit then fails, and reports the cause.
    }
  }

  private StorageException translateError(UncheckedSqlException error) {
    if (!error.isTransient()) {
      return StorageException.ofRejectedWrite(error.getReason(), error);
    }
    String message =
        error.isDiskFull() && usage.isNearlyFull()
            ? "The server has reached its disk limit (--max-disk); a host can delete and purge boards"
            : "The server cannot write to its data directory: " + error.getReason();
    return new StorageException(StorageException.Kind.UNAVAILABLE, message, error);
  }
}
