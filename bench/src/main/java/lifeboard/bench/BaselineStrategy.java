package lifeboard.bench;

import java.util.Optional;
import java.util.random.RandomGenerator;
import lifeboard.client.bot.BotSituation;
import lifeboard.client.bot.BotStrategy;
import lifeboard.client.bot.PlacementSampler;
import lifeboard.engine.Cells;
import lifeboard.engine.Rect;
import lifeboard.protocol.match.MatchStamp;
import lifeboard.protocol.match.PlacementRule;

/** Simple styles of play, as a person might have, with a placement about every four seconds. */
enum BaselineStrategy implements BotStrategy {
  IDLE,
  /** R-pentominoes within reach of the home. */
  HOME,
  /** R-pentominoes anywhere within reach. */
  SPREAD,
  /** R-pentominoes as near to an opponent as possible. */
  ADVANCE,
  /** Only gliders, aimed at an opponent. */
  GLIDERS,
  /** R-pentominoes and aimed gliders in equal parts, and only about every six seconds. */
  NEWCOMER;

  @Override
  public Optional<Cells> choosePlacement(BotSituation situation, RandomGenerator random) {
    return switch (this) {
      case IDLE -> Optional.empty();
      case HOME -> sampleAtHome(situation, random);
      case SPREAD -> sampleAnywhere(situation, random);
      case ADVANCE -> sampleAtOpponent(MatchStamp.R_PENTOMINO, situation, random);
      case GLIDERS -> sampleAtOpponent(MatchStamp.GLIDER, situation, random);
      case NEWCOMER ->
          random.nextBoolean()
              ? sampleAnywhere(situation, random)
              : sampleAtOpponent(MatchStamp.GLIDER, situation, random);
    };
  }

  @Override
  public double chooseDelaySeconds(RandomGenerator random) {
    return this == NEWCOMER ? random.nextDouble(4, 8) : random.nextDouble(3, 5);
  }

  private static Optional<Cells> sampleAnywhere(BotSituation situation, RandomGenerator random) {
    PlacementSampler sampler = new PlacementSampler(situation, random);
    return sampler.sampleAnywhere(MatchStamp.R_PENTOMINO).map(sampler::toBoard);
  }

  private static Optional<Cells> sampleAtOpponent(
      MatchStamp stamp, BotSituation situation, RandomGenerator random) {
    PlacementSampler sampler = new PlacementSampler(situation, random);
    return sampler
        .sampleAtOpponent(stamp)
        .or(() -> sampler.sampleAnywhere(stamp))
        .map(sampler::toBoard);
  }

  /** Removes the colours, so that only the home gives reach. */
  private static Optional<Cells> sampleAtHome(BotSituation situation, RandomGenerator random) {
    PlacementRule rule = situation.rule();
    Rect extent = rule.geometry().getExtent();
    Cells unownedCells = Cells.copyOf(situation.board(), extent).mapStates(_ -> 1);
    return sampleAnywhere(
        new BotSituation(
            unownedCells, rule, situation.availableCells(), situation.remainingGenerations()),
        random);
  }
}
