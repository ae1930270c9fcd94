package lifeboard.server.storage;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * Selects which of a board's snapshots to delete.
 *
 * <p>Deleting a checkpoint loses no moment: the moments after it only take longer to replay. The
 * gaps between retained checkpoints therefore grow with their age. Only if that does not free
 * enough space is the earliest snapshot deleted, and with it the moments before the next one.
 */
public final class RetentionPolicy {
  static final long MAX_HISTORY_BYTES = 256 << 20;

  private static final long MIN_THINNING_AGE_MILLIS = Duration.ofMinutes(10).toMillis();

  /**
   * A snapshot that is not a bookmark.
   *
   * @param recordsEdit whether it is the only record of an edit; otherwise it is a checkpoint
   * @param journalBytes the size of all the board's edits up to it, including their snapshots
   */
  public record SnapshotInfo(
      long id, long moment, long timeMillis, boolean recordsEdit, long bytes, long journalBytes) {
    /** Like {@code journalBytes}, without this snapshot itself. */
    long getJournalBytesBefore() {
      return journalBytes - (recordsEdit ? bytes : 0);
    }
  }

  private RetentionPolicy() {}

  /**
   * Returns the checkpoints to retain. They fit {@code targetBytes}, unless that needs gaps longer
   * than their age.
   *
   * @param checkpoints sorted by moment
   */
  static List<SnapshotInfo> thinCheckpoints(
      List<SnapshotInfo> checkpoints, Set<Long> protectedIds, long targetBytes, long nowMillis) {
    List<SnapshotInfo> retained = new ArrayList<>(checkpoints);
    removeDenseCheckpoints(retained, protectedIds, MIN_THINNING_AGE_MILLIS, 20, nowMillis);
    for (int density = 16; density >= 1 && sumBytes(retained) > targetBytes; density /= 2) {
      removeDenseCheckpoints(retained, protectedIds, 0, density, nowMillis);
    }
    return retained;
  }

  /**
   * Returns the snapshots to delete from the start of the history, to free {@code excessBytes}. The
   * last element of {@code earliest} is retained, and so is the snapshot from which the moment
   * before {@code lastEditMoment} is replayed.
   *
   * @param earliest the board's earliest snapshots, sorted by moment
   */
  static List<SnapshotInfo> selectExpired(
      List<SnapshotInfo> earliest, long excessBytes, long lastEditMoment) {
    int count = 0;
    long remainingBytes = excessBytes;
    while (remainingBytes > 0
        && count + 1 < earliest.size()
        && earliest.get(count + 1).moment() < lastEditMoment) {
      SnapshotInfo first = earliest.get(count++);
      remainingBytes -=
          first.bytes() + earliest.get(count).getJournalBytesBefore() - first.journalBytes();
    }
    return earliest.subList(0, count);
  }

  static long sumBytes(List<SnapshotInfo> snapshots) {
    return snapshots.stream().mapToLong(SnapshotInfo::bytes).sum();
  }

  /** Removes checkpoints as long as each gap stays below its age divided by {@code density}. */
  private static void removeDenseCheckpoints(
      List<SnapshotInfo> retained,
      Set<Long> protectedIds,
      long minAgeMillis,
      int density,
      long nowMillis) {
    for (int i = 1; i < retained.size() - 1; i++) {
      long ageMillis = nowMillis - retained.get(i).timeMillis();
      long gapMillis = retained.get(i + 1).timeMillis() - retained.get(i - 1).timeMillis();
      if (ageMillis > minAgeMillis
          && gapMillis < ageMillis / density
          && !protectedIds.contains(retained.get(i).id())) {
        retained.remove(i--);
      }
    }
  }
}
