package lifeboard.protocol.match;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import lifeboard.engine.Cells;
import lifeboard.engine.Edges;
import lifeboard.engine.Geometry;
import lifeboard.engine.Rect;
import lifeboard.engine.pattern.Rle;
import lifeboard.engine.rule.ColouredRule;
import lifeboard.engine.rule.Rule;
import lifeboard.protocol.MatchSettings;

/**
 * The board of a match and its homes. The board is a square torus, and the homes are the multiples
 * of one vector, so that the translation by that vector maps each team's situation onto the next's.
 *
 * @param homes none of them crosses an edge
 */
public record StartLayout(Geometry geometry, List<Rect> homes) {
  public static final int MIN_TEAM_COUNT = 2;

  /** An arena always has this many homes. */
  public static final int MAX_TEAM_COUNT = ColouredRule.COLOUR_COUNT;

  public static final int HOME_SIDE = 24;

  /** The rule of every match. */
  public static final ColouredRule RULE = new ColouredRule(Rule.CONWAY);

  /** A pulsar. It stays in its home until it is disturbed, so a team gains only by placing. */
  private static final Cells START_PATTERN =
      Rle.parse(
              "2b3o3b3o2$o4bobo4bo$o4bobo4bo$o4bobo4bo$2b3o3b3o2$2b3o3b3o$o4bobo4bo$o4bobo4bo$o4bobo4bo2$2b3o3b3o!")
          .cells()
          .translateToOrigin();

  public static StartLayout create(MatchSettings settings, int teamCount) {
    if (teamCount < MIN_TEAM_COUNT || teamCount > MAX_TEAM_COUNT) {
      throw new IllegalArgumentException(
          "teamCount must be from "
              + MIN_TEAM_COUNT
              + " to "
              + MAX_TEAM_COUNT
              + ", but was "
              + teamCount);
    }
    int columnWidth = (int) Math.ceil(settings.space() / Math.sqrt(teamCount));
    int side = columnWidth * teamCount;
    int slope =
        IntStream.range(1, teamCount)
            .boxed()
            .max(
                Comparator.comparingInt(
                    candidate -> computeMinSquaredDistance(teamCount, candidate)))
            .orElseThrow();
    // The homes may occupy only every second row, which are then centred too.
    int lastRow =
        IntStream.range(0, teamCount).map(index -> index * slope % teamCount).max().orElseThrow();
    int left = (columnWidth - HOME_SIDE) / 2;
    int top = (side - lastRow * columnWidth - HOME_SIDE) / 2;
    return new StartLayout(
        new Geometry(side, side, Edges.WRAP),
        IntStream.range(0, teamCount)
            .mapToObj(index ->
                new Rect(
                    left + index * columnWidth,
                    top + index * slope % teamCount * columnWidth,
                    HOME_SIDE,
                    HOME_SIDE))
            .toList());
  }

  /**
   * Returns the cells with which a round starts, where home i belongs to {@code colours.get(i)}.
   */
  public Cells createStartCells(List<Integer> colours) {
    if (colours.size() != homes.size()) {
      throw new IllegalArgumentException(
          "colours must have " + homes.size() + " elements, but was " + colours);
    }
    Rect bounds = START_PATTERN.getBounds();
    Cells.Builder builder = new Cells.Builder();
    for (int index = 0; index < homes.size(); index++) {
      int state = ColouredRule.toState(colours.get(index));
      Rect home = homes.get(index);
      builder.addAll(
          START_PATTERN.mapStates(_ -> state),
          home.x() + (HOME_SIDE - bounds.width()) / 2,
          home.y() + (HOME_SIDE - bounds.height()) / 2);
    }
    return builder.build();
  }

  /** Of the points (i, i * slope) on a torus of side {@code teamCount}. */
  private static int computeMinSquaredDistance(int teamCount, int slope) {
    int minimum = Integer.MAX_VALUE;
    for (int column = 1; column < teamCount; column++) {
      int row = column * slope % teamCount;
      int dx = Math.min(column, teamCount - column);
      int dy = Math.min(row, teamCount - row);
      minimum = Math.min(minimum, dx * dx + dy * dy);
    }
    return minimum;
  }
}
