package lifeboard.client.bot;

import java.util.Optional;
import java.util.random.RandomGenerator;
import lifeboard.engine.Cells;

/** How a bot plays. It has no state, so its choices depend only on its arguments. */
public interface BotStrategy {
  /** Returns the cells to place, which may lie beyond an edge of the board; empty to pass. */
  Optional<Cells> choosePlacement(BotSituation situation, RandomGenerator random);

  /** Returns the time from one turn to the next. */
  double chooseDelaySeconds(RandomGenerator random);

  /** Returns that time in generations of a match at {@code rate}, and at least 1. */
  default long chooseDelayGenerations(int rate, RandomGenerator random) {
    return Math.max(1, Math.round(chooseDelaySeconds(random) * rate));
  }
}
