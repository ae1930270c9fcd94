package lifeboard.client.bot;

import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import lifeboard.engine.Cells;
import lifeboard.protocol.match.MatchStamp;

/**
 * Places a random stamp without regard to the result, and aims those that travel at an opponent.
 */
final class RandomStrategy implements BotStrategy {
  /** A stamp is listed as often as it is likely. */
  private static final List<MatchStamp> STAMPS =
      List.of(
          MatchStamp.R_PENTOMINO,
          MatchStamp.R_PENTOMINO,
          MatchStamp.GLIDER,
          MatchStamp.GLIDER,
          MatchStamp.LIGHT_SPACESHIP,
          MatchStamp.MIDDLE_SPACESHIP);

  @Override
  public Optional<Cells> choosePlacement(BotSituation situation, RandomGenerator random) {
    PlacementSampler sampler = new PlacementSampler(situation, random);
    MatchStamp stamp = STAMPS.get(random.nextInt(STAMPS.size()));
    Optional<Cells> aimed =
        stamp.getGenerationsPerCell() > 0 ? sampler.sampleAtOpponent(stamp) : Optional.empty();
    return aimed.or(() -> sampler.sampleAnywhere(stamp)).map(sampler::toBoard);
  }

  @Override
  public double chooseDelaySeconds(RandomGenerator random) {
    return random.nextDouble(5, 10);
  }
}
