package lifeboard.server.storage.sqlite;

import java.nio.file.Path;
import java.sql.Connection;
import lifeboard.server.metrics.ServerMetrics;
import lifeboard.server.scheduling.Scheduler;
import lifeboard.server.storage.DiskUsage;
import lifeboard.server.storage.Store;
import lifeboard.server.storage.StoreContractTest;
import org.junit.jupiter.api.io.TempDir;

class SqliteStoreTest extends StoreContractTest {
  @TempDir Path directory;
  private SqlSession sql;

  @Override
  protected Store openStore(Scheduler scheduler) {
    // A file, because an in-memory database would not survive closing the store.
    Connection connection = SqlSession.connect(directory.resolve("boards.db"), false);
    sql = new SqlSession(connection, () -> {});
    return SqliteStore.openOnConnection(
        connection, DiskUsage.DEFAULT_MAX_BYTES, scheduler, new ServerMetrics());
  }

  @Override
  protected void setWritesFailing(boolean failing) {
    sql.executeScript("PRAGMA query_only = " + failing);
  }

  @Override
  protected void rejectNoteWrites(long boardId) {
    sql.executeScript(
        "CREATE TRIGGER reject_notes BEFORE INSERT ON notes WHEN new.board = %d BEGIN SELECT raise(ABORT, 'rejected'); END"
            .formatted(boardId));
  }
}
