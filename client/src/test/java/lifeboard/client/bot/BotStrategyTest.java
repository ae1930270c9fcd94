package lifeboard.client.bot;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import lifeboard.engine.Cells;
import lifeboard.engine.Edges;
import lifeboard.engine.Geometry;
import lifeboard.engine.Life;
import lifeboard.engine.Rect;
import lifeboard.engine.rule.ColouredRule;
import lifeboard.protocol.MatchMode;
import lifeboard.protocol.MatchSettings;
import lifeboard.protocol.match.MatchStamp;
import lifeboard.protocol.match.PlacementRule;
import lifeboard.protocol.match.StartLayout;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class BotStrategyTest {
  private static final MatchSettings SETTINGS = MatchSettings.getDefaults(MatchMode.ROUND);
  private static final BotStrategy WEAK = BotStrength.WEAK.createStrategy();

  @Test
  void strongBeatsWeak() {
    assertThat(countWins(BotStrength.STRONG.createStrategy(), WEAK, 5)).isGreaterThanOrEqualTo(4);
  }

  @Test
  void weakBeatsIdlePlayer() {
    assertThat(countWins(WEAK, new IdleStrategy(), 20)).isGreaterThanOrEqualTo(15);
  }

  @Test
  void noPositionWinsMoreThanItsShare() {
    int[] winCounts = new int[3];
    for (int seed = 0; seed < 60; seed++) {
      new RoundSimulator(SETTINGS.withGenerations(500), List.of(WEAK, WEAK, WEAK), seed)
          .playToEnd()
          .forEach(colour -> winCounts[colour]++);
    }
    double expectedCount = IntStream.of(winCounts).average().orElseThrow();

    // The critical value of chi-squared at 1 %, with two degrees of freedom.
    assertThat(
            IntStream.of(winCounts)
                .mapToDouble(count -> Math.pow(count - expectedCount, 2) / expectedCount)
                .sum())
        .isLessThan(9.21);
  }

  @Test
  void idlePlayersDraw() {
    assertThat(
            new RoundSimulator(SETTINGS, List.of(new IdleStrategy(), new IdleStrategy()), 0)
                .playToEnd())
        .containsExactly(0, 1);
  }

  @ParameterizedTest
  @EnumSource
  void seedDeterminesRound(BotStrength strength) {
    assertThat(playOpening(strength, 2, 1))
        .isEqualTo(playOpening(strength, 2, 1))
        .isNotEqualTo(playOpening(strength, 2, 2));
  }

  /** Four teams have a board that is larger than the sampler's region. */
  @ParameterizedTest
  @EnumSource
  void choosesOnlyValidPlacements(BotStrength strength) {
    Cells board = playOpening(BotStrength.WEAK, 4, 3);
    StartLayout layout = StartLayout.create(SETTINGS, 4);
    int placementCount = 0;
    for (int seed = 0; seed < 40; seed++) {
      PlacementRule rule =
          new PlacementRule(
              layout.geometry(), seed % 4, layout.homes().get(seed % 4), SETTINGS.reach());
      int balance = seed / 2;
      Optional<Cells> placement =
          strength
              .createStrategy()
              .choosePlacement(
                  new BotSituation(board, rule, balance, 100), new SplittableRandom(seed));
      assertThat(placement.flatMap(cells -> rule.findError(board, cells, balance))).isEmpty();
      placementCount += placement.isPresent() ? 1 : 0;
    }
    assertThat(placementCount).isGreaterThan(15);
  }

  @Test
  void aimedSpaceshipHitsOpponent() {
    Geometry geometry = new Geometry(100, 100, Edges.WRAP);
    Cells block =
        Cells.createFilled(new Rect(50, 20, 2, 2)).mapStates(_ -> ColouredRule.toState(1));
    PlacementRule rule = new PlacementRule(geometry, 0, new Rect(15, 15, 10, 10), 6);
    PlacementSampler sampler =
        new PlacementSampler(new BotSituation(block, rule, 9, 100), new SplittableRandom(1));
    Life life = new Life(geometry, StartLayout.RULE);
    life.add(
        block.union(
            sampler.toBoard(sampler.sampleAtOpponent(MatchStamp.LIGHT_SPACESHIP).orElseThrow())));
    life.step(60);

    assertThat(block.readStatesFrom(life)).isNotEqualTo(block);
  }

  private static Cells playOpening(BotStrength strength, int teamCount, long seed) {
    RoundSimulator simulator =
        new RoundSimulator(
            SETTINGS, Collections.nCopies(teamCount, strength.createStrategy()), seed);
    simulator.playUntil(300);
    return simulator.copyCells();
  }

  private static long countWins(BotStrategy first, BotStrategy second, int roundCount) {
    return IntStream.range(0, roundCount)
        .filter(seed ->
            new RoundSimulator(SETTINGS, List.of(first, second), seed)
                .playToEnd()
                .equals(List.of(0)))
        .count();
  }

  private static final class IdleStrategy implements BotStrategy {
    @Override
    public Optional<Cells> choosePlacement(BotSituation situation, RandomGenerator random) {
      return Optional.empty();
    }

    @Override
    public double chooseDelaySeconds(RandomGenerator random) {
      return 10;
    }
  }
}
