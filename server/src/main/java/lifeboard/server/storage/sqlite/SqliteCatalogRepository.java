package lifeboard.server.storage.sqlite;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import lifeboard.protocol.Limits;
import lifeboard.server.storage.CatalogEntry;
import lifeboard.server.storage.CatalogRepository;
import lifeboard.server.storage.DiskUsage;
import lifeboard.server.storage.GroupCommitWriter;
import lifeboard.server.storage.StoredBoard;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The {@link CatalogRepository} in the table {@code catalog}. */
final class SqliteCatalogRepository implements CatalogRepository {
  private static final Logger LOG = LoggerFactory.getLogger(SqliteCatalogRepository.class);

  /** The main board is created first, and is never renamed or deleted. */
  private static final long MAIN_BOARD_ID = 1;

  private final SqlSession sql;
  private final GroupCommitWriter.WriteQueue writeQueue;
  private final PurgeJob purgeJob;
  private final DiskUsage usage;
  private final List<StoredBoard> initialBoards = new ArrayList<>();
  private final List<Long> partlyPurgedIds = new ArrayList<>();
  private final AtomicLong lastId;

  SqliteCatalogRepository(
      SqlSession sql, GroupCommitWriter.WriteQueue writeQueue, PurgeJob purgeJob, DiskUsage usage) {
    this.sql = sql;
    this.writeQueue = writeQueue;
    this.purgeJob = purgeJob;
    this.usage = usage;
    // From three tables, so that a board is still found when one of its rows is lost.
    TreeSet<Long> ids =
        new TreeSet<>(
            sql.queryList(
                row -> row.getLong(1),
                "SELECT id FROM boards UNION SELECT board FROM snapshots INDEXED BY snapshots_by_moment"));
    Map<Long, Optional<CatalogEntry>> entries = new HashMap<>();
    sql.queryIntactRows(
            row -> Map.entry(row.getLong("board"), readEntry(row)), "SELECT * FROM catalog")
        .forEach(entry -> entries.put(entry.getKey(), entry.getValue()));
    entries.forEach((id, entry) -> entry.ifPresent(_ -> ids.add(id)));
    lastId =
        new AtomicLong(
            Math.max(
                ids.isEmpty() ? 0 : ids.last(),
                sql.queryLong(0, "SELECT max(board) FROM catalog")));
    for (long id : ids) {
      Optional<CatalogEntry> entry =
          entries.containsKey(id) ? entries.get(id) : createPlaceholderEntry(id);
      if (entry.isPresent()) {
        usage.addBoard(entry.get());
        initialBoards.add(BoardTable.readBoard(sql, entry.get()));
      } else {
        partlyPurgedIds.add(id);
      }
    }
  }

  @Override
  public List<StoredBoard> getInitialBoards() {
    return List.copyOf(initialBoards);
  }

  @Override
  public CatalogEntry createEntry(String name, long creatorInviteId) {
    CatalogEntry entry = new CatalogEntry(lastId.incrementAndGet(), name, null, creatorInviteId);
    usage.addBoard(entry);
    return entry;
  }

  @Override
  public CompletableFuture<Void> updateEntry(CatalogEntry entry) {
    return writeQueue.submitWrite(GroupCommitWriter.ROW_WEIGHT, () -> writeEntry(sql, entry));
  }

  @Override
  public CompletableFuture<Void> purgeBoard(CatalogEntry entry) {
    return writeQueue
        .submitWrite(
            GroupCommitWriter.ROW_WEIGHT,
            () ->
                sql.putRow(
                    "catalog", entry.id(), null, entry.deletedAtMillis(), entry.creatorInviteId()))
        .thenRun(() -> {
          usage.removeBoard(entry.id());
          purgeJob.purgeBoard(entry.id());
        });
  }

  /**
   * Schedules the purges that the previous run left incomplete, and measures the boards that count
   * against a quota.
   */
  void resumeMaintenance() {
    partlyPurgedIds.forEach(purgeJob::purgeBoard);
    initialBoards.stream()
        .map(StoredBoard::entry)
        .filter(entry -> entry.creatorInviteId() != CatalogEntry.NO_CREATOR)
        .forEach(entry -> purgeJob.trimHistory(entry.id()));
  }

  static void writeEntry(SqlSession sql, CatalogEntry entry) {
    sql.putRow(
        "catalog", entry.id(), entry.name(), entry.deletedAtMillis(), entry.creatorInviteId());
  }

  /** Returns empty for a purged board. */
  private static Optional<CatalogEntry> readEntry(ResultSet row) throws SQLException {
    String name = row.getString("name");
    Long deletedAt = SqlSession.getNullableLong(row, "deleted_at");
    return name == null
        ? Optional.empty()
        : Optional.of(
            new CatalogEntry(row.getLong("board"), name, deletedAt, row.getLong("creator")));
  }

  private static Optional<CatalogEntry> createPlaceholderEntry(long id) {
    String name = id == MAIN_BOARD_ID ? Limits.MAIN_BOARD_NAME : "damaged-" + id;
    LOG.error("The stored name of board {} is damaged or missing. It is listed as {}.", id, name);
    return Optional.of(new CatalogEntry(id, name, null, CatalogEntry.NO_CREATOR));
  }
}
