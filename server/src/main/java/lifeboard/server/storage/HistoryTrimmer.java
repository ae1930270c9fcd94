package lifeboard.server.storage;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import lifeboard.server.storage.RetentionPolicy.SnapshotInfo;
import org.jspecify.annotations.Nullable;

/**
 * One pass of the {@link RetentionPolicy} over one board, within a transaction. Its cost does not
 * grow with the number of edits.
 */
public final class HistoryTrimmer {
  /** A pass deletes fewer snapshots than this from the start of the history. */
  private static final int PAGE_SIZE = 200;

  /**
   * The result of a pass.
   *
   * @param deletedIds the snapshots whose chunks are now unused
   * @param incomplete whether another pass has more to delete
   * @param storedBytes the remaining size of the board, including bookmarks
   * @param earliestMoment the earliest retained moment; null if it is unknown because of damage
   */
  public record Result(
      List<Long> deletedIds, boolean incomplete, long storedBytes, @Nullable Long earliestMoment) {}

  private final SnapshotIndex index;
  private final List<Long> deletedIds = new ArrayList<>();

  public HistoryTrimmer(SnapshotIndex index) {
    this.index = index;
  }

  /** With {@code isLowOnSpace}, retains as few checkpoints as possible. That loses no moment. */
  public Result trimHistory(boolean isLowOnSpace, long nowMillis) {
    // Only intact rows are used, because one wrong size or moment could delete the whole history.
    Long lastEditMoment = index.findLastEditMoment().orElse(null);
    SnapshotInfo earliest = findEarliest().orElse(null);
    SnapshotInfo latest = index.findLatest().orElse(null);
    if (lastEditMoment == null || earliest == null || latest == null) {
      return new Result(List.of(), false, 0, null);
    }
    long journalBytes = latest.journalBytes() - earliest.getJournalBytesBefore();
    long targetBytes = isLowOnSpace ? 0 : RetentionPolicy.MAX_HISTORY_BYTES - journalBytes;
    long historyBytes =
        journalBytes + thinCheckpoints(earliest, lastEditMoment, targetBytes, nowMillis);
    List<SnapshotInfo> expired =
        historyBytes <= RetentionPolicy.MAX_HISTORY_BYTES
            ? List.of()
            : RetentionPolicy.selectExpired(
                index.listEarliest(PAGE_SIZE),
                historyBytes - RetentionPolicy.MAX_HISTORY_BYTES,
                lastEditMoment);
    deleteSnapshots(expired);
    return new Result(
        deletedIds,
        expired.size() == PAGE_SIZE - 1,
        historyBytes - RetentionPolicy.sumBytes(expired) + index.sumBookmarkBytes(),
        findEarliest().map(SnapshotInfo::moment).orElse(null));
  }

  /** Returns the size of the retained checkpoints. */
  private long thinCheckpoints(
      SnapshotInfo earliest, long lastEditMoment, long targetBytes, long nowMillis) {
    // Reset and Undo replay from these.
    Set<Long> protectedIds = new HashSet<>(Set.of(earliest.id()));
    index.findBaseSnapshotId(lastEditMoment - 1).ifPresent(protectedIds::add);
    index.findBaseSnapshotId(lastEditMoment).ifPresent(protectedIds::add);
    List<SnapshotInfo> checkpoints = index.listCheckpoints();
    List<SnapshotInfo> retained =
        RetentionPolicy.thinCheckpoints(checkpoints, protectedIds, targetBytes, nowMillis);
    Set<SnapshotInfo> retainedSet = Set.copyOf(retained);
    deleteSnapshots(
        checkpoints.stream().filter(checkpoint -> !retainedSet.contains(checkpoint)).toList());
    return RetentionPolicy.sumBytes(retained);
  }

  private Optional<SnapshotInfo> findEarliest() {
    return index.listEarliest(1).stream().findAny();
  }

  private void deleteSnapshots(List<SnapshotInfo> snapshots) {
    for (SnapshotInfo snapshot : snapshots) {
      index.deleteSnapshot(snapshot.id());
      deletedIds.add(snapshot.id());
    }
  }
}
