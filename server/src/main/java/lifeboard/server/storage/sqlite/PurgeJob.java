package lifeboard.server.storage.sqlite;

import java.time.Duration;
import java.util.Collection;
import java.util.List;
import lifeboard.server.scheduling.Scheduler;
import lifeboard.server.storage.DiskUsage;
import lifeboard.server.storage.GroupCommitWriter;
import lifeboard.server.storage.HistoryTrimmer;

/** Deletes rows that are no longer needed, a few per commit. Thread-safe. */
final class PurgeJob {
  private static final Duration RECEIPT_LIFETIME = Duration.ofDays(7);
  private static final List<String> SMALL_TABLES =
      List.of(
          "notes",
          "invites",
          "policies",
          "rulings",
          "host_names",
          "unlocks",
          "scheduled_pastes",
          "matches",
          "match_seats",
          "match_standings",
          "group_boards",
          "player_colours");

  private final SqlSession sql;
  private final GroupCommitWriter.WriteQueue writeQueue;
  private final DiskUsage usage;
  private final Scheduler scheduler;

  PurgeJob(
      SqlSession sql,
      GroupCommitWriter.WriteQueue writeQueue,
      DiskUsage usage,
      Scheduler scheduler) {
    this.sql = sql;
    this.writeQueue = writeQueue;
    this.usage = usage;
    this.scheduler = scheduler;
  }

  /** Applies the {@code RetentionPolicy} to a board, and updates its disk usage. */
  void trimHistory(long boardId) {
    boolean isLowOnSpace =
        usage.isNearlyFull() || usage.isOverQuota(usage.getCreatorInviteId(boardId));
    writeQueue.enqueueForResult(
        GroupCommitWriter.MAX_WEIGHT_PER_QUEUE,
        () ->
            new HistoryTrimmer(new SnapshotTable(sql, boardId))
                .trimHistory(isLowOnSpace, scheduler.getEpochMillis()),
        result -> {
          usage.setBoardBytes(boardId, result.storedBytes());
          deleteChunks(result.deletedIds(), () -> {});
          if (result.incomplete()) {
            trimHistory(boardId);
          } else if (result.earliestMoment() != null) {
            deleteEdits(boardId, result.earliestMoment(), () -> {});
          }
          deleteReceipts(
              boardId, scheduler.getEpochMillis() - RECEIPT_LIFETIME.toMillis(), () -> {});
        });
  }

  /**
   * Deletes every row of a board. Its row in {@code boards} is deleted last, which marks the purge
   * as complete.
   */
  void purgeBoard(long boardId) {
    writeQueue.enqueueForResult(
        GroupCommitWriter.MAX_WEIGHT_PER_QUEUE,
        () -> {
          for (String table : SMALL_TABLES) {
            sql.executeUpdate("DELETE FROM " + table + " WHERE board = ?", boardId);
          }
          return sql.queryList(
              row -> row.getLong(1),
              "DELETE FROM snapshots WHERE id IN (SELECT id FROM snapshots WHERE board = ? LIMIT 200) RETURNING id",
              boardId);
        },
        snapshotIds -> {
          if (snapshotIds.isEmpty()) {
            Runnable deleteBoardRow =
                () -> repeatUntilUnchanged(() -> {}, "DELETE FROM boards WHERE id = ?", boardId);
            deleteEdits(
                boardId,
                Long.MAX_VALUE,
                () -> deleteReceipts(boardId, Long.MAX_VALUE, deleteBoardRow));
          } else {
            deleteChunks(snapshotIds, () -> purgeBoard(boardId));
          }
        });
  }

  /** Deletes the chunks of those of {@code snapshotIds} whose snapshot row is gone. */
  void deleteChunks(Collection<Long> snapshotIds, Runnable onDone) {
    if (snapshotIds.isEmpty()) {
      onDone.run();
      return;
    }
    repeatUntilUnchanged(
        onDone,
        """
        DELETE FROM pieces WHERE rowid IN (
          SELECT rowid FROM pieces
          WHERE snapshot IN (SELECT value FROM json_each(?) WHERE value NOT IN (SELECT id FROM snapshots))
          LIMIT 8)
        """,
        List.copyOf(snapshotIds).toString());
  }

  private void deleteEdits(long boardId, long beforeMoment, Runnable onDone) {
    String statement =
        """
        DELETE FROM %1$s WHERE board = ?1 AND moment IN (
          SELECT moment FROM %1$s WHERE board = ?1 AND moment < ?2 LIMIT 500)
        """;
    repeatUntilUnchanged(
        () -> repeatUntilUnchanged(onDone, statement.formatted("edits"), boardId, beforeMoment),
        statement.formatted("edit_records"),
        boardId,
        beforeMoment);
  }

  private void deleteReceipts(long boardId, long beforeMillis, Runnable onDone) {
    repeatUntilUnchanged(
        onDone,
        """
        DELETE FROM receipts WHERE (board, player, id) IN (
          SELECT board, player, id FROM receipts WHERE board = ? AND time < ? LIMIT 500)
        """,
        boardId,
        beforeMillis);
  }

  /** Runs {@code statement} once per commit, until it changes no row. */
  private void repeatUntilUnchanged(Runnable onDone, String statement, Object... values) {
    writeQueue.enqueueForResult(
        GroupCommitWriter.MAX_WEIGHT_PER_QUEUE / 2,
        () -> sql.executeUpdate(statement, values),
        changedRowCount -> {
          if (changedRowCount > 0) {
            repeatUntilUnchanged(onDone, statement, values);
          } else {
            onDone.run();
          }
        });
  }
}
