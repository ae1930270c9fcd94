package lifeboard.client.bot;

import java.util.Optional;
import java.util.random.RandomGenerator;
import lifeboard.engine.Cells;
import lifeboard.engine.ColourCounts;
import lifeboard.engine.Edges;
import lifeboard.engine.Geometry;
import lifeboard.engine.Life;
import lifeboard.engine.rule.ColouredRule;
import lifeboard.protocol.match.MatchStamp;
import lifeboard.protocol.match.StartLayout;

/**
 * Steps the sampler's region ahead with each of several placements, and takes the one that gains
 * the most for its cost. A turn steps at most {@code (CANDIDATE_COUNT + 1) * HORIZON_GENERATIONS}
 * generations of at most 128 x 128 cells, on the caller's thread.
 */
final class LookAheadStrategy implements BotStrategy {
  private static final int CANDIDATE_COUNT = 4;
  private static final int HORIZON_GENERATIONS = 120;

  @Override
  public Optional<Cells> choosePlacement(BotSituation situation, RandomGenerator random) {
    if (situation.availableCells() < MatchStamp.GLIDER.getCost()) {
      return Optional.empty();
    }
    PlacementSampler sampler = new PlacementSampler(situation, random);
    long leadWithoutPlacement = predictLead(situation, sampler, Cells.EMPTY);
    Optional<Cells> best = Optional.empty();
    double bestGainPerCell = 0;
    for (int index = 0; index < CANDIDATE_COUNT; index++) {
      Optional<Cells> candidate = sampleCandidate(sampler, index);
      if (candidate.isPresent()) {
        long gain = predictLead(situation, sampler, candidate.get()) - leadWithoutPlacement;
        double gainPerCell = (double) gain / (double) candidate.get().getPopulation();
        if (gainPerCell > bestGainPerCell) {
          best = candidate;
          bestGainPerCell = gainPerCell;
        }
      }
    }
    return best.map(sampler::toBoard);
  }

  @Override
  public double chooseDelaySeconds(RandomGenerator random) {
    return random.nextDouble(2, 4);
  }

  private static Optional<Cells> sampleCandidate(PlacementSampler sampler, int index) {
    Optional<Cells> aimed =
        switch (index) {
          case 0 -> sampler.sampleAtOpponent(MatchStamp.R_PENTOMINO);
          case 1 -> sampler.sampleAtOpponent(MatchStamp.GLIDER);
          case 2 -> sampler.sampleAtOpponent(MatchStamp.LIGHT_SPACESHIP);
          default -> Optional.empty();
        };
    return aimed.or(() -> sampler.sampleAnywhere(MatchStamp.R_PENTOMINO));
  }

  /**
   * Returns the own cells minus all others, at the horizon or at the end of the round if that is
   * sooner.
   */
  private static long predictLead(
      BotSituation situation, PlacementSampler sampler, Cells placement) {
    int colour = situation.rule().colour();
    int side = sampler.getRegionSide();
    Life life = new Life(new Geometry(side, side, Edges.WRAP), StartLayout.RULE);
    life.setThreadCount(1);
    life.add(
        sampler.getRegionCells().union(placement.mapStates(_ -> ColouredRule.toState(colour))));
    life.step(Math.min(HORIZON_GENERATIONS, situation.remainingGenerations()));
    return 2 * ColourCounts.countCells(life).getCount(colour) - life.population();
  }
}
