package lifeboard.bench;

import static lifeboard.bench.BenchmarkReport.printResult;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Random;
import lifeboard.bench.StepBenchmark.Content;
import lifeboard.engine.Edges;
import lifeboard.engine.Life;
import lifeboard.engine.rule.Neighbourhood;
import lifeboard.engine.rule.Rule;
import lifeboard.engine.rule.TransitionTable;
import lifeboard.engine.rule.TwoStateRule;

/**
 * Compares the engine's warm speed across edge types, rules and board sizes, and with a served
 * board, as ratios of JMH medians. Also measures the heap size of a large soup.
 */
public final class EngineBenchmark {
  private EngineBenchmark() {}

  /** The arguments name the scenarios to run; the default is all of them. */
  public static void main(String[] args) throws IOException {
    ScenarioRegistry<TimingRecorder.IoAction> scenarios =
        new ScenarioRegistry<TimingRecorder.IoAction>()
            .registerScenario("edges", EngineBenchmark::compareEdges)
            .registerScenario("rules", EngineBenchmark::compareRules)
            .registerScenario("families", EngineBenchmark::compareRuleFamilies)
            .registerScenario("states", EngineBenchmark::compareMultiStateRules)
            .registerScenario("colours", EngineBenchmark::compareColours)
            .registerScenario("widths", EngineBenchmark::compareBoardSizes)
            .registerScenario("memory", EngineBenchmark::measureMemory)
            .registerScenario("served", EngineBenchmark::compareServedBoards);
    for (TimingRecorder.IoAction scenario : scenarios.selectScenarios(args).values()) {
      scenario.run();
    }
  }

  private static void compareEdges() {
    for (int size : new int[] {100, 1_000, 2_049, 4_096}) {
      double unboundedMillis = measureStepMillis(Map.of("soupSize", size, "edges", Edges.DEAD));
      for (Edges edges : List.of(Edges.DEAD, Edges.WRAP)) {
        printRatio(
            size + " soup, " + edges + " edges against unbounded",
            measureStepMillis(Map.of("soupSize", size, "boardSize", size, "edges", edges)),
            unboundedMillis);
      }
    }
  }

  private static void compareRules() {
    double conwayMillis = measureRuleMillis("B3/S23");
    for (String rule :
        List.of("B36/S23", "B3678/S34678", "B2/S", "B1357/S1357", "B147/S0258", "B1/S0")) {
      printRatio(rule + " against Conway's", measureRuleMillis(rule), conwayMillis);
    }
  }

  /** A soup is busy everywhere for its first generations, whatever the rule. */
  private static void compareRuleFamilies() {
    Random random = new Random(1);
    Rule randomMap =
        new TwoStateRule(
            Neighbourhood.MOORE, TransitionTable.of(cells -> cells != 0 && random.nextBoolean()));
    double conwayMillis = measureRuleMillis("B3/S23");
    for (Map.Entry<String, String> family :
        List.of(
            Map.entry("Von Neumann", "B13/S012V"),
            Map.entry("Hexagonal", "B2/S34H"),
            Map.entry("B0, inverted", "B0123478/S34678"),
            Map.entry("B0, alternating", "B017/S1"),
            Map.entry("Isotropic, near Conway's", "B3/S2-i34q"),
            Map.entry("Isotropic, irregular", "B2ci3ai4c8/S02ae3eijkq4iz5ar6i7e"),
            Map.entry("MAP, random", randomMap.toString()),
            Map.entry("Generations", "B2/S345/C4"),
            Map.entry("History", "LifeHistory"),
            Map.entry("Super", "LifeSuper"),
            Map.entry("Larger than Life", "R5,C0,M1,S34..58,B34..45,NM"))) {
      printRatio(
          "%s (%.32s) against Conway's".formatted(family.getKey(), family.getValue()),
          measureRuleMillis(family.getValue()),
          conwayMillis);
    }
  }

  /** Each pair has the same births and survivals, and its soups are busy on every line. */
  private static void compareMultiStateRules() {
    for (List<String> pair :
        List.of(
            List.of("345/2/4", "B2/S345"),
            List.of("/2/3", "B2/S"),
            List.of("345/2/16", "B2/S345"),
            List.of("LifeHistory", "B3/S23"))) {
      printRatio(
          pair.getFirst() + " against " + pair.getLast(),
          measureRuleMillis(pair.getFirst()),
          measureRuleMillis(pair.getLast()));
    }
  }

  /** The same soup on a torus, with and without colours. */
  private static void compareColours() {
    for (int size : new int[] {256, 1_024, 4_096}) {
      double plainMillis = measureSoupMillis(size, Content.SOUP, "B3/S23");
      for (Content content : List.of(Content.MIXED_COLOURS, Content.COLOUR_REGIONS)) {
        printRatio(
            size + " soup, " + content + " against plain",
            measureSoupMillis(size, content, "B3/S23Colours"),
            plainMillis);
      }
    }
  }

  private static double measureSoupMillis(int size, Content content, String rule) {
    return measureStepMillis(
        Map.of(
            "soupSize",
            size,
            "boardSize",
            size,
            "content",
            content,
            "rule",
            rule,
            "generationCount",
            1_000));
  }

  private static void compareBoardSizes() {
    for (Content content : List.of(Content.SCATTERED_GLIDERS, Content.ALIGNED_GLIDERS)) {
      double largestBoardMillis = measureGliderMillis(content, 1_000_000);
      for (int size : new int[] {100, 1_000}) {
        printRatio(
            "Ten "
                + (content == Content.ALIGNED_GLIDERS ? "aligned" : "scattered")
                + " gliders, on a board 1,000,000 wide against "
                + size,
            largestBoardMillis,
            measureGliderMillis(content, size));
      }
    }
  }

  private static void measureMemory() {
    long initialBytes = measureLiveHeapBytes();
    Life life = new Life();
    life.add(SoupBoards.generateCells(10_000));
    life.step(200);
    printResult(
        "A 10,000 x 10,000 soup holds %d MB of heap (population %,d)",
        (measureLiveHeapBytes() - initialBytes) >> 20, life.population());
  }

  private static void compareServedBoards() {
    compareServedBoard(4_096, 10_000);
    compareServedBoard(10_000, 2_000);
  }

  private static void compareServedBoard(int size, int generationCount) {
    printRatio(
        "A " + size + " soup served at full speed, stored, with a viewer of 1,000 x 700",
        JmhRunner.measureMethod(
                ServedStepBenchmark.class,
                "step",
                Map.of("soupSize", size, "generationCount", generationCount))
            .getPercentile(50),
        measureStepMillis(
            Map.of("soupSize", size, "boardSize", size, "generationCount", generationCount)));
  }

  private static double measureRuleMillis(String rule) {
    return measureStepMillis(Map.of("soupSize", 1_024, "boardSize", 1_024, "rule", rule));
  }

  private static double measureGliderMillis(Content content, int boardSize) {
    return measureStepMillis(
        Map.of("content", content, "boardSize", boardSize, "generationCount", 100_000));
  }

  private static double measureStepMillis(Map<String, ?> parameters) {
    return JmhRunner.measureMethod(StepBenchmark.class, "step", parameters).getPercentile(50);
  }

  private static void printRatio(String title, double millis, double baselineMillis) {
    printResult(
        "%s: %.2f x the time (%.3f ms against %.3f ms)",
        title, millis / baselineMillis, millis, baselineMillis);
  }

  private static long measureLiveHeapBytes() {
    System.gc();
    return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
  }
}
