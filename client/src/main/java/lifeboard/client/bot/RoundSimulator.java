package lifeboard.client.bot;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import lifeboard.engine.Cells;
import lifeboard.engine.ColourCounts;
import lifeboard.engine.Life;
import lifeboard.engine.rule.ColouredRule;
import lifeboard.protocol.MatchSettings;
import lifeboard.protocol.match.BankTerms;
import lifeboard.protocol.match.PlacementRule;
import lifeboard.protocol.match.StartLayout;

/**
 * Plays one round between strategies, by the server's rules but without a server or a clock. Team i
 * has colour i and home i. As over a network, half of the placements arrive a generation late, and
 * are refused if they are no longer valid. Not thread-safe.
 */
public final class RoundSimulator {
  private final MatchSettings settings;
  private final BankTerms terms;
  private final Life life;
  private final RandomGenerator arrivalRandom;
  private final List<SimulatedTeam> teams = new ArrayList<>();

  public RoundSimulator(MatchSettings settings, List<BotStrategy> strategies, long seed) {
    this.settings = settings;
    terms = BankTerms.create(settings, 1, 1);
    StartLayout layout = StartLayout.create(settings, strategies.size());
    life = new Life(layout.geometry(), StartLayout.RULE);
    life.setThreadCount(1);
    life.add(layout.createStartCells(IntStream.range(0, strategies.size()).boxed().toList()));
    SplittableRandom random = new SplittableRandom(seed);
    arrivalRandom = random.split();
    for (int colour = 0; colour < strategies.size(); colour++) {
      PlacementRule rule =
          new PlacementRule(
              layout.geometry(), colour, layout.homes().get(colour), settings.reach());
      teams.add(new SimulatedTeam(strategies.get(colour), rule, random.split()));
    }
  }

  /** Plays up to {@code generation}, or to the end of the round if that is sooner. */
  public void playUntil(long generation) {
    List<SimulatedTeam> arrivalOrder = new ArrayList<>(teams);
    while (life.generation() < Math.min(generation, settings.generations())) {
      teams.forEach(SimulatedTeam::takeTurnIfDue);
      Collections.shuffle(arrivalOrder, arrivalRandom);
      arrivalOrder.forEach(SimulatedTeam::placeIfArrived);
      life.step(1);
    }
  }

  /**
   * Plays the rest of the round, and returns the colours with the most cells; several in a draw.
   */
  public List<Integer> playToEnd() {
    playUntil(settings.generations());
    return findLeaders();
  }

  /** Returns the colours with the most cells now. */
  public List<Integer> findLeaders() {
    List<Long> counts = ColourCounts.countCells(life).counts().subList(0, teams.size());
    long maxCount = Collections.max(counts);
    return IntStream.range(0, teams.size())
        .filter(colour -> counts.get(colour) == maxCount)
        .boxed()
        .toList();
  }

  public Cells copyCells() {
    return life.copyCells();
  }

  private final class SimulatedTeam {
    private final BotStrategy strategy;
    private final PlacementRule rule;
    private final RandomGenerator random;
    private double balance = terms.initialBalance();
    private long balanceGeneration;
    private long turnGeneration;
    private Cells sentCells = Cells.EMPTY;
    private long arrivalGeneration;

    SimulatedTeam(BotStrategy strategy, PlacementRule rule, RandomGenerator random) {
      this.strategy = strategy;
      this.rule = rule;
      this.random = random;
      turnGeneration = strategy.chooseDelayGenerations(settings.rate(), random);
    }

    void takeTurnIfDue() {
      if (life.generation() >= turnGeneration && sentCells.isEmpty()) {
        BotSituation situation =
            new BotSituation(
                life,
                rule,
                BankTerms.toWholeCells(computeBalance()),
                settings.generations() - life.generation());
        sentCells = strategy.choosePlacement(situation, random).orElse(Cells.EMPTY);
        arrivalGeneration = life.generation() + random.nextInt(2);
        turnGeneration =
            life.generation() + strategy.chooseDelayGenerations(settings.rate(), random);
      }
    }

    void placeIfArrived() {
      if (sentCells.isEmpty() || life.generation() < arrivalGeneration) {
        return;
      }
      if (rule.findError(life, sentCells, computeBalance()).isEmpty()) {
        life.add(sentCells.mapStates(_ -> ColouredRule.toState(rule.colour())));
        balance = computeBalance() - (double) sentCells.getPopulation();
        balanceGeneration = life.generation();
      }
      sentCells = Cells.EMPTY;
    }

    private double computeBalance() {
      return terms.computeBalance(balance, life.generation() - balanceGeneration);
    }
  }
}
