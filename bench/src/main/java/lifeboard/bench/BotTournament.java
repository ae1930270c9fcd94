package lifeboard.bench;

import static lifeboard.bench.BenchmarkReport.printResult;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lifeboard.client.bot.BotSituation;
import lifeboard.client.bot.BotStrategy;
import lifeboard.client.bot.BotStrength;
import lifeboard.client.bot.RoundSimulator;
import lifeboard.engine.Cells;
import lifeboard.engine.ColourCounts;
import lifeboard.engine.Rect;
import lifeboard.protocol.MatchMode;
import lifeboard.protocol.MatchSettings;
import lifeboard.protocol.match.MatchStamp;
import lifeboard.protocol.match.PlacementRule;
import lifeboard.protocol.match.StartLayout;
import org.HdrHistogram.Histogram;

/**
 * Plays seeded rounds with the default settings, without a network, and exits with 1 if a
 * requirement is not met. {@code -Drounds} and {@code -Dfirst.seed} select the seeds.
 */
public final class BotTournament {
  private static final int ROUND_COUNT = Integer.getInteger("rounds", 200);

  /** The defaults were tuned on seeds below 1,000. */
  private static final long FIRST_SEED = Long.getLong("first.seed", 1_000_000);

  private static final MatchSettings SETTINGS = MatchSettings.getDefaults(MatchMode.ROUND);

  /** Chi-squared at a significance level of 1 %, for 1 to 7 degrees of freedom. */
  private static final double[] CRITICAL_VALUES = {6.63, 9.21, 11.34, 13.28, 15.09, 16.81, 18.48};

  /** Two cells this close can be parents of the same cell. */
  private static final int CONTACT_DISTANCE = 2;

  /** The lead of the first seconds is only who placed first. */
  private static final int OPENING_SECONDS = 15;

  private static final BotStrategy WEAK = BotStrength.WEAK.createStrategy();
  private static final BotStrategy STRONG = BotStrength.STRONG.createStrategy();

  private boolean hasFailed;

  private BotTournament() {}

  /** The arguments name the scenarios to run; the default is all of them. */
  public static void main(String[] args) {
    BotTournament tournament = new BotTournament();
    new ScenarioRegistry<Runnable>()
        .registerScenario("strength", tournament::compareStrengths)
        .registerScenario("positions", tournament::comparePositions)
        .registerScenario("styles", BotTournament::compareStyles)
        .registerScenario("pace", BotTournament::measurePace)
        .registerScenario("turns", BotTournament::measureStrongTurns)
        .selectScenarios(args)
        .values()
        .forEach(Runnable::run);
    System.exit(tournament.hasFailed ? 1 : 0);
  }

  private void compareStrengths() {
    checkRequirement(playDuels("STRONG", STRONG, "WEAK", WEAK) >= 0.8, "STRONG wins at least 80 %");
    checkRequirement(
        playDuels("WEAK", WEAK, "IDLE", BaselineStrategy.IDLE) > 0.5, "WEAK wins most rounds");
  }

  private void comparePositions() {
    for (int teamCount = StartLayout.MIN_TEAM_COUNT;
        teamCount <= StartLayout.MAX_TEAM_COUNT;
        teamCount++) {
      int[] winCounts = new int[teamCount];
      for (int round = 0; round < ROUND_COUNT; round++) {
        // Each team count has its own seeds, so that the tests are independent.
        long seed = FIRST_SEED + (long) teamCount * ROUND_COUNT + round;
        List<Integer> winners =
            new RoundSimulator(SETTINGS, Collections.nCopies(teamCount, WEAK), seed).playToEnd();
        if (winners.size() == 1) {
          winCounts[winners.getFirst()]++;
        }
      }
      double expectedCount = Arrays.stream(winCounts).average().orElseThrow();
      double chiSquared =
          Arrays.stream(winCounts)
              .mapToDouble(count -> Math.pow(count - expectedCount, 2) / expectedCount)
              .sum();
      double criticalValue = CRITICAL_VALUES[teamCount - 2];
      printResult(
          "%d teams: wins by position %s, chi-squared %.2f (limit %.2f)",
          teamCount, Arrays.toString(winCounts), chiSquared, criticalValue);
      checkRequirement(chiSquared < criticalValue, "no position wins more than its share");
    }
  }

  private static void compareStyles() {
    var _ = playDuels("NEWCOMER", BaselineStrategy.NEWCOMER, "WEAK", WEAK);
    for (BaselineStrategy style :
        List.of(BaselineStrategy.ADVANCE, BaselineStrategy.SPREAD, BaselineStrategy.GLIDERS)) {
      var _ = playDuels(style.name(), style, "HOME", BaselineStrategy.HOME);
    }
  }

  /** Samples rounds of two equal players once a second. */
  private static void measurePace() {
    int roundSeconds = SETTINGS.generations() / SETTINGS.rate();
    Histogram contactSeconds = new Histogram(3);
    int leadChangeCount = 0;
    int comebackCount = 0;
    for (int round = 0; round < ROUND_COUNT; round++) {
      RoundSimulator simulator =
          new RoundSimulator(
              SETTINGS, Collections.nCopies(2, BaselineStrategy.SPREAD), FIRST_SEED + round);
      List<Integer> leaders = new ArrayList<>();
      int contactSecond = roundSeconds;
      for (int second = 0; second <= roundSeconds; second++) {
        simulator.playUntil((long) second * SETTINGS.rate());
        leaders.add(simulator.findLeaders().getFirst());
        if (second < contactSecond && hasContact(simulator.copyCells())) {
          contactSecond = second;
        }
      }
      contactSeconds.recordValue(contactSecond);
      leadChangeCount +=
          IntStream.range(OPENING_SECONDS, roundSeconds)
              .map(second -> leaders.get(second).equals(leaders.get(second + 1)) ? 0 : 1)
              .sum();
      comebackCount += leaders.get(roundSeconds / 2).equals(leaders.getLast()) ? 0 : 1;
    }
    printResult(
        "In %d s: first contact after %d s (median) and %d s (p90); %.1f lead changes after the first %d s; the half-time leader loses %.0f %%",
        roundSeconds,
        contactSeconds.getValueAtPercentile(50),
        contactSeconds.getValueAtPercentile(90),
        (double) leadChangeCount / ROUND_COUNT,
        OPENING_SECONDS,
        100.0 * comebackCount / ROUND_COUNT);
  }

  /** Eight teams make the busiest board. It plays a twentieth of the rounds. */
  private static void measureStrongTurns() {
    RecordingStrategy strategy =
        new RecordingStrategy(STRONG, new Histogram(3), new EnumMap<>(MatchStamp.class));
    for (int round = 0; round < Math.ceilDiv(ROUND_COUNT, 20); round++) {
      var _ =
          new RoundSimulator(
                  SETTINGS,
                  Collections.nCopies(StartLayout.MAX_TEAM_COUNT, strategy),
                  FIRST_SEED + round)
              .playToEnd();
    }
    printResult(
        "A turn of STRONG among eight: %s; it placed %s",
        Timing.formatLatencies(strategy.turnNanos()), strategy.stampCounts());
  }

  /**
   * The two swap positions after each round. Returns the fraction that {@code first} wins outright.
   */
  private static double playDuels(
      String firstName, BotStrategy first, String secondName, BotStrategy second) {
    int winCount = 0;
    for (int round = 0; round < ROUND_COUNT; round++) {
      int position = round % 2;
      List<BotStrategy> strategies =
          position == 0 ? List.of(first, second) : List.of(second, first);
      winCount +=
          new RoundSimulator(SETTINGS, strategies, FIRST_SEED + round)
                  .playToEnd()
                  .equals(List.of(position))
              ? 1
              : 0;
    }
    printResult("%s beats %s in %d of %d rounds", firstName, secondName, winCount, ROUND_COUNT);
    return (double) winCount / ROUND_COUNT;
  }

  private static boolean hasContact(Cells cells) {
    PlacementRule vicinity =
        new PlacementRule(
            StartLayout.create(SETTINGS, 2).geometry(), 0, Rect.EMPTY, CONTACT_DISTANCE);
    return ColourCounts.countCells(cells.intersect(vicinity.computeReach(cells))).getCount(1) > 0;
  }

  private void checkRequirement(boolean isMet, String requirement) {
    if (!isMet) {
      printResult("FAILED: %s", requirement);
      hasFailed = true;
    }
  }

  /** Records how long each turn of {@code delegate} takes, and which stamp it places. */
  private record RecordingStrategy(
      BotStrategy delegate, Histogram turnNanos, Map<MatchStamp, Integer> stampCounts)
      implements BotStrategy {
    @Override
    public Optional<Cells> choosePlacement(BotSituation situation, RandomGenerator random) {
      long startNanos = System.nanoTime();
      Optional<Cells> placement = delegate.choosePlacement(situation, random);
      turnNanos.recordValue(System.nanoTime() - startNanos);
      Cells shape = placement.orElse(Cells.EMPTY).translateToOrigin();
      Stream.of(MatchStamp.values())
          .filter(stamp ->
              stamp.getOrientations().stream()
                  .anyMatch(orientation -> orientation.cells().equals(shape)))
          .forEach(stamp -> stampCounts.merge(stamp, 1, Integer::sum));
      return placement;
    }

    @Override
    public double chooseDelaySeconds(RandomGenerator random) {
      return delegate.chooseDelaySeconds(random);
    }
  }
}
