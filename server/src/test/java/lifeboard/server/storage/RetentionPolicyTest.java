package lifeboard.server.storage;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RetentionPolicyTest {
  @ParameterizedTest
  @ValueSource(ints = {100, 140_000, 14_000_000})
  void thinsOneDayOfCheckpointsToTheLimit(int bytes) {
    List<RetentionPolicy.SnapshotInfo> retained = new ArrayList<>();
    long daySeconds = 86_400;
    for (long second = 0; second <= daySeconds; second++) {
      retained.add(
          new RetentionPolicy.SnapshotInfo(second, second * 60, second * 1_000, false, bytes, 0));
      if (second % 600 == 0) {
        retained =
            RetentionPolicy.thinCheckpoints(
                retained, Set.of(5_000L), RetentionPolicy.MAX_HISTORY_BYTES, second * 1_000);
        assertThat(RetentionPolicy.sumBytes(retained))
            .isLessThanOrEqualTo(RetentionPolicy.MAX_HISTORY_BYTES);
      }
    }
    assertThat(retained)
        .extracting(RetentionPolicy.SnapshotInfo::id)
        .startsWith(0L)
        .endsWith(daySeconds)
        .contains(5_000L)
        .hasSizeLessThan(1_000);
    if (bytes < 1_000_000) {
      assertThat(retained).filteredOn(snapshot -> snapshot.id() >= daySeconds - 600).hasSize(601);
    }
  }

  @Test
  void expiresEarliestSnapshotsUntilExcessIsFreed() {
    List<RetentionPolicy.SnapshotInfo> snapshots = createEditSnapshots();
    assertThat(RetentionPolicy.selectExpired(snapshots, 25 << 20, 9_950))
        .isEqualTo(snapshots.subList(0, 3));
  }

  @Test
  void keepsSnapshotBeforeLastEdit() {
    List<RetentionPolicy.SnapshotInfo> snapshots = createEditSnapshots();
    assertThat(RetentionPolicy.selectExpired(snapshots, Long.MAX_VALUE, 500))
        .isEqualTo(snapshots.subList(0, 4));
  }

  /** Snapshots of 1 MB, with 9 MB of edits between consecutive ones. */
  private static List<RetentionPolicy.SnapshotInfo> createEditSnapshots() {
    return LongStream.range(0, 100)
        .mapToObj(
            i -> new RetentionPolicy.SnapshotInfo(i, i * 100, i, true, 1 << 20, i * (10 << 20)))
        .toList();
  }
}
