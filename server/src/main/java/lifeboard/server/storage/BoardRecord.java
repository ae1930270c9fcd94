package lifeboard.server.storage;

import lifeboard.engine.Algorithm;
import lifeboard.engine.Cells;
import lifeboard.engine.pattern.Pattern;
import lifeboard.engine.rule.Rule;
import lifeboard.protocol.Command;
import org.jspecify.annotations.Nullable;

/**
 * A board's position in its history and its run settings, with the figures that board lists show.
 *
 * @param lastEditMoment the moment that the last edit produced
 */
public record BoardRecord(
    long moment,
    long lastEditMoment,
    boolean running,
    Command.Speed speed,
    Algorithm algorithm,
    boolean keepRunning,
    @Nullable String stopReason,
    long generation,
    long population,
    int width,
    int height,
    int depth) {
  /** Returns the state of a new board that starts from {@code snapshot}. */
  public static BoardRecord fromInitialSnapshot(Snapshot snapshot) {
    Pattern pattern = snapshot.pattern();
    return new BoardRecord(
        snapshot.moment(),
        snapshot.moment(),
        false,
        Command.Speed.DEFAULT,
        Algorithm.AUTO,
        false,
        null,
        snapshot.generation(),
        countLiveCells(pattern.cells(), pattern.getRuleOrDefault()),
        pattern.geometry().width(),
        pattern.geometry().height(),
        pattern.geometry().depth());
  }

  private static long countLiveCells(Cells cells, Rule rule) {
    if (cells.getMaxState() <= 1) {
      return cells.getPopulation();
    }
    long[] liveCount = {0};
    cells.forEachStateRun(
        (_, _, length, state) -> liveCount[0] += rule.isAlive(state) ? length : 0);
    return liveCount[0];
  }
}
