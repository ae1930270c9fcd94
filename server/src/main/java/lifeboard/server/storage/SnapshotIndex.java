package lifeboard.server.storage;

import java.util.List;
import java.util.Optional;

/**
 * The stored snapshots of one board, as a {@link HistoryTrimmer} sees them within a transaction.
 * Bookmarks are excluded unless stated otherwise, and lists are sorted by moment.
 */
public interface SnapshotIndex {
  /** Returns empty if the board's state is damaged or missing. */
  Optional<Long> findLastEditMoment();

  /** Returns those of the first {@code maxCount} snapshots that are intact. */
  List<RetentionPolicy.SnapshotInfo> listEarliest(int maxCount);

  /** Returns empty if the latest snapshot is damaged or there is none. */
  Optional<RetentionPolicy.SnapshotInfo> findLatest();

  List<RetentionPolicy.SnapshotInfo> listCheckpoints();

  /** Returns the id of the latest snapshot up to {@code moment}. */
  Optional<Long> findBaseSnapshotId(long moment);

  long sumBookmarkBytes();

  /** Deletes the snapshot, but not its chunks. */
  void deleteSnapshot(long snapshotId);
}
