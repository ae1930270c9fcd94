package lifeboard.desktop.schedule;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import lifeboard.desktop.model.Areas;
import lifeboard.engine.Cells;
import lifeboard.engine.Geometry;
import lifeboard.engine.Life;
import lifeboard.engine.Rect;
import lifeboard.engine.StateConversion;
import lifeboard.engine.rule.ColouredRule;
import lifeboard.engine.rule.Rule;
import lifeboard.protocol.tile.ViewportTiles;

/**
 * Finds the period of the cells near an area, by stepping its surroundings and comparing a window
 * around it. Unlike a classification of the whole pattern, this also works for a gun's stream.
 */
final class LocalPeriodDetector {
  static final int MAX_PERIOD = 128;
  private static final int WINDOW_MARGIN_CELLS = 12;

  private LocalPeriodDetector() {}

  /**
   * Returns the smallest period that holds for the next {@link #MAX_PERIOD} generations. Empty if
   * there is none, or {@code surroundings} does not cover the window. Too slow for the Swing
   * thread.
   */
  static OptionalInt detectPeriod(
      ViewportTiles surroundings, Rect area, Geometry geometry, Rule rule) {
    Rect knownArea = surroundings.getViewport().toCellBounds().intersection(geometry.getExtent());
    Rect window = Areas.addMargin(area, WINDOW_MARGIN_CELLS).intersection(geometry.getExtent());
    if (knownArea.isEmpty() || !knownArea.contains(window)) {
      return OptionalInt.empty();
    }
    Life life = new Life(geometry, ColouredRule.removeColours(rule));
    life.add(
        StateConversion.convertCells(Cells.copyOf(surroundings, knownArea), rule, life.getRule()));
    List<Cells> frames = new ArrayList<>();
    while (frames.size() < 2 * MAX_PERIOD) {
      frames.add(Cells.copyOf(life, window));
      life.step(1);
    }
    return IntStream.rangeClosed(1, MAX_PERIOD)
        .filter(period ->
            frames.subList(0, MAX_PERIOD).equals(frames.subList(period, period + MAX_PERIOD)))
        .findFirst();
  }
}
