package lifeboard.desktop.timeline;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import lifeboard.protocol.Timeline.EditMarker;

/**
 * Maps moments to timeline positions from 0 to 1. Immutable.
 *
 * <p>Running for a minute can produce a million moments, and drawing for an hour a few hundred. So
 * edits get a reserved fraction of the axis, and the runs between them share the rest in proportion
 * to the logarithms of their lengths. Within a run, generations are evenly spaced.
 */
final class TimelineAxis {
  /** The width of a whole-board edit, relative to an ordinary edit. */
  private static final int WHOLE_BOARD_EDIT_WEIGHT = 3;

  private static final double FRACTION_PER_EDIT = 0.015;
  private static final double MAX_EDITS_FRACTION = 0.5;

  /** Evenly spaced moments up to {@code lastMoment}. One of the two weights is 0. */
  private record Segment(long lastMoment, double editWeight, double runWeight) {}

  private final long[] moments;
  private final double[] positions;

  /** {@code marks} must be in chronological order. */
  TimelineAxis(long start, long end, List<EditMarker> marks) {
    List<Segment> segments = createSegments(start, end, marks);
    double totalEditWeight = segments.stream().mapToDouble(Segment::editWeight).sum();
    double totalRunWeight = segments.stream().mapToDouble(Segment::runWeight).sum();
    long generations =
        end - start - segments.stream().filter(segment -> segment.editWeight > 0).count();
    double editsFraction =
        totalEditWeight == 0
            ? 0
            : Math.max(
                totalEditWeight / (totalEditWeight + (double) generations),
                Math.min(MAX_EDITS_FRACTION, totalEditWeight * FRACTION_PER_EDIT));
    moments = new long[segments.size() + 1];
    positions = new double[moments.length];
    moments[0] = start;
    for (int i = 0; i < segments.size(); i++) {
      Segment next = segments.get(i);
      moments[i + 1] = next.lastMoment;
      positions[i + 1] =
          positions[i]
              + (next.editWeight > 0
                  ? editsFraction * next.editWeight / totalEditWeight
                  : (1 - editsFraction) * next.runWeight / totalRunWeight);
    }
  }

  /** A {@code moment} outside the axis is clamped to the nearest end. */
  double getPosition(long moment) {
    int searchResult = Arrays.binarySearch(moments, moment);
    int insertionPoint = -searchResult - 1;
    if (moment >= moments[moments.length - 1]) {
      return 1;
    } else if (searchResult >= 0 || insertionPoint == 0) {
      return positions[Math.max(0, searchResult)];
    }
    double fraction =
        (double) (moment - moments[insertionPoint - 1])
            / (double) (moments[insertionPoint] - moments[insertionPoint - 1]);
    return positions[insertionPoint - 1]
        + fraction * (positions[insertionPoint] - positions[insertionPoint - 1]);
  }

  /** Returns the midpoint between the moment before {@code edit} and the moment that it created. */
  double getPosition(EditMarker edit) {
    return (getPosition(edit.moment() - 1) + getPosition(edit.moment())) / 2;
  }

  /** Returns the moment nearest to {@code position}. */
  long getMomentAt(double position) {
    int searchResult = Arrays.binarySearch(positions, position);
    int insertionPoint = -searchResult - 1;
    if (searchResult >= 0 || insertionPoint == 0 || insertionPoint == positions.length) {
      return moments[searchResult >= 0 ? searchResult : Math.max(0, insertionPoint - 1)];
    }
    double fraction =
        (position - positions[insertionPoint - 1])
            / (positions[insertionPoint] - positions[insertionPoint - 1]);
    return moments[insertionPoint - 1]
        + Math.round(fraction * (double) (moments[insertionPoint] - moments[insertionPoint - 1]));
  }

  private static List<Segment> createSegments(long start, long end, List<EditMarker> marks) {
    List<Segment> segments = new ArrayList<>();
    long previousMoment = start;
    for (EditMarker mark : marks) {
      if (mark.moment() > previousMoment && mark.moment() <= end) {
        addRunSegment(segments, previousMoment, mark.moment() - 1);
        segments.add(
            new Segment(
                mark.moment(), mark.act().affectsWholeBoard() ? WHOLE_BOARD_EDIT_WEIGHT : 1, 0));
        previousMoment = mark.moment();
      }
    }
    addRunSegment(segments, previousMoment, end);
    return segments;
  }

  private static void addRunSegment(List<Segment> segments, long from, long to) {
    if (to > from) {
      segments.add(new Segment(to, 0, Math.log1p((double) (to - from))));
    }
  }
}
