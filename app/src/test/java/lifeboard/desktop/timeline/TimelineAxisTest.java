package lifeboard.desktop.timeline;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import lifeboard.protocol.ActivityType;
import lifeboard.protocol.Timeline.EditMarker;
import org.junit.jupiter.api.Test;

class TimelineAxisTest {
  @Test
  void keepsEditsApartBesideMillionGenerations() {
    TimelineAxis axis =
        new TimelineAxis(
            0,
            1_000_010,
            LongStream.rangeClosed(1, 10)
                .mapToObj(editMoment -> createMark(editMoment, ActivityType.EDIT))
                .toList());
    assertThat(axis.getPosition(6) - axis.getPosition(5)).isGreaterThan(0.01);
    assertThat(axis.getPosition(10)).isLessThan(0.5);
  }

  @Test
  void keepsShortRunVisibleBesideLongRun() {
    TimelineAxis axis =
        new TimelineAxis(0, 1_000_000_000, List.of(createMark(51, ActivityType.CLEAR)));
    assertThat(axis.getPosition(50)).isGreaterThan(0.1);
    assertThat(axis.getMomentAt(axis.getPosition(createMark(51, ActivityType.CLEAR)) - 0.01))
        .isEqualTo(50);
  }

  @Test
  void limitsEditsToHalfOfAxis() {
    TimelineAxis axis =
        new TimelineAxis(
            0,
            10_000,
            LongStream.rangeClosed(1, 600)
                .mapToObj(editMoment -> createMark(editMoment, ActivityType.EDIT))
                .toList());
    assertThat(axis.getPosition(600)).isBetween(0.49, 0.51);
  }

  @Test
  void getMomentAtInvertsGetPosition() {
    for (int seed = 0; seed < 200; seed++) {
      Random random = new Random(seed);
      long start = random.nextInt(20);
      long end = start + random.nextInt(300);
      double density = random.nextDouble() * 1.2;
      TimelineAxis axis =
          new TimelineAxis(
              start,
              end,
              LongStream.range(0, 330)
                  .filter(_ -> random.nextDouble() < density)
                  .mapToObj(editMoment ->
                      createMark(
                          editMoment,
                          random.nextInt(9) == 0 ? ActivityType.LOAD : ActivityType.EDIT))
                  .toList());
      for (long moment = start; moment <= end; moment++) {
        assertThat(axis.getMomentAt(axis.getPosition(moment)))
            .as("seed %d", seed)
            .isEqualTo(moment);
      }
      assertThat(List.of(axis.getMomentAt(-1), axis.getMomentAt(2))).containsExactly(start, end);
    }
  }

  private static EditMarker createMark(long moment, ActivityType type) {
    return new EditMarker(moment, 0, 0, "Ada", 0, type);
  }
}
