package lifeboard.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import lifeboard.protocol.BoardPolicy;
import lifeboard.protocol.ErrorInfo;
import lifeboard.protocol.Refusal;
import lifeboard.server.auth.AuthService;
import lifeboard.server.board.BoardDependencies;
import lifeboard.server.memory.MemoryBudget;
import lifeboard.server.metrics.ServerMetrics;
import lifeboard.server.registry.BoardRegistry;
import lifeboard.server.scheduling.SimulatedScheduler;
import lifeboard.server.session.BoardAuthorizer;
import lifeboard.server.session.ClientConnection;
import lifeboard.server.session.PlayerSession;
import lifeboard.server.storage.DiskUsage;
import lifeboard.server.storage.Store;
import lifeboard.server.storage.sqlite.SqliteStore;

/**
 * A server without sockets, on a {@link SimulatedScheduler}, with an in-memory database that
 * survives restarts.
 */
public final class SimulatedServer implements AutoCloseable {
  public final SimulatedScheduler scheduler = new SimulatedScheduler();
  public final Connection database;
  public BoardRegistry registry;
  public AuthService authService;

  private long heapBytes;
  private final long maxDiskBytes;

  public SimulatedServer(long heapBytes) {
    this(heapBytes, DiskUsage.DEFAULT_MAX_BYTES);
  }

  public SimulatedServer(long heapBytes, long maxDiskBytes) {
    this.maxDiskBytes = maxDiskBytes;
    this.heapBytes = heapBytes;
    database = callUnchecked(() -> DriverManager.getConnection("jdbc:sqlite::memory:"));
    start();
  }

  /** Kills the server without a shutdown, and starts a new one on the same database. */
  public void crashAndRestart() {
    scheduler.killWorkers();
    setDiskWritable(true);
    start();
  }

  public void restartWithHeap(long heapBytes) {
    this.heapBytes = heapBytes;
    crashAndRestart();
  }

  public MemoryBudget getBudget() {
    return registry.getDependencies().budget();
  }

  public void setDiskWritable(boolean writable) {
    executeSql("PRAGMA query_only = " + !writable);
  }

  /** Executes {@code sql}, and returns the first column of its first row, or 0 if there is none. */
  public long executeSql(String sql) {
    return callUnchecked(() -> {
      try (Statement statement = database.createStatement()) {
        ResultSet rows = statement.execute(sql) ? statement.getResultSet() : null;
        return rows != null && rows.next() ? rows.getLong(1) : 0;
      }
    });
  }

  public PlayerSession createSession(String boardName, ClientConnection connection) {
    return new PlayerSession(new BoardAuthorizer(registry, authService), boardName, connection);
  }

  /**
   * Advances the clock until {@code future} completes, and returns its result or throws its {@link
   * Refusal}.
   */
  public <T> T await(CompletableFuture<T> future) {
    for (int iteration = 0; iteration < 100_000 && !future.isDone(); iteration++) {
      scheduler.runForSeconds(iteration * 1e-6);
    }
    assertThat(future).isDone();
    try {
      return future.join();
    } catch (CompletionException e) {
      throw ErrorInfo.from(e).toException();
    }
  }

  @Override
  public void close() throws SQLException {
    database.close();
  }

  private void start() {
    ServerMetrics metrics = new ServerMetrics();
    Store store = SqliteStore.openOnConnection(database, maxDiskBytes, scheduler, metrics);
    authService = new AuthService(store, scheduler, BoardPolicy.GuestAccess.NONE);
    registry =
        new BoardRegistry(
            BoardDependencies.create(scheduler, store, authService, heapBytes, metrics),
            authService::removeBoard);
  }

  private static <T> T callUnchecked(Callable<T> work) {
    try {
      return work.call();
    } catch (Exception e) {
      throw new IllegalStateException(e);
    }
  }
}
