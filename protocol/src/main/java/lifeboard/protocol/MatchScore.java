package lifeboard.protocol;

import java.util.Collections;
import java.util.List;

/**
 * The score of a match at one generation.
 *
 * @param cells the number of live cells of each of the eight colours
 */
public record MatchScore(long generation, List<Long> cells) implements ServerMessage {
  public static final MatchScore ZERO =
      new MatchScore(0, Collections.nCopies(Player.COLOUR_COUNT, 0L));
}
