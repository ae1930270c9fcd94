package lifeboard.engine.colour;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import lifeboard.engine.Cells;
import lifeboard.engine.Edges;
import lifeboard.engine.Geometry;
import lifeboard.engine.Life;
import lifeboard.engine.NaiveLife;
import lifeboard.engine.RandomCells;
import lifeboard.engine.Rect;
import lifeboard.engine.Topology;
import lifeboard.engine.Universe;
import lifeboard.engine.circuit.WordType;
import lifeboard.engine.rule.ColouredRule;
import lifeboard.engine.rule.Rule;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Compares the kernels with {@link ColouredRule#computeNextState}, applied cell by cell. */
@Tag("anyLanes")
class ColouredEqualsNaiveTest {
  private static final int[] SIDES = {0, 0, 1, 2, 3, 31, 63, 64, 65, 129, 255, 256, 257, 300};
  private static final List<String> THREE_PARENT_RULES = List.of("B3/S23", "B3/S23", "B3-q/S1234");
  private static final List<String> OTHER_RULES =
      List.of(
          "B36/S23",
          "B2/S",
          "B2/S34H",
          "B3/S23H",
          "B13/S012V",
          "B345678/S45",
          "B/S23",
          "B1e2-a3q/S1");

  static IntStream listSeeds() {
    return IntStream.range(0, Integer.getInteger("seeds", 24));
  }

  @ParameterizedTest
  @MethodSource("listSeeds")
  void stepsThreeParentRulesWithEditsAtSeams(int seed) {
    Random random = new Random(seed * 7_919L);
    ColouredRule rule = parseRule(THREE_PARENT_RULES.get(seed % THREE_PARENT_RULES.size()));
    Geometry geometry = pickGeometry(random);
    WordType wordType = seed % 4 == 0 ? WordType.VECTOR : WordType.SCALAR;

    assertStepsLikeNaive(
        new Life(geometry, rule, (_, _, _, _) -> createUniverse(geometry, rule, wordType)), random);
  }

  @ParameterizedTest
  @MethodSource("listSeeds")
  void stepsOtherRulesWithEditsAtSeams(int seed) {
    Random random = new Random(seed * 7_919L);
    ColouredRule rule = parseRule(OTHER_RULES.get(seed % OTHER_RULES.size()));
    WordType wordType = seed % 5 == 0 ? WordType.VECTOR : WordType.SCALAR;
    Life life =
        new Life(
            pickGeometry(random),
            rule,
            (geometry, _, generation, _) ->
                new ColouredUniverse(
                    geometry,
                    rule,
                    generation,
                    2,
                    variant -> new ColourKernels(variant, wordType)));
    life.setGeneration(random.nextInt(2));

    assertStepsLikeNaive(life, random);
  }

  @ParameterizedTest
  @EnumSource
  void stepsEveryTopology(Edges edges) {
    Random random = new Random(edges.name().hashCode());
    for (String rule : List.of("B3/S23", "B36/S23")) {
      assertStepsLikeNaive(
          new Life(RandomCells.generateGeometry(random, edges, 10, 70), parseRule(rule)), random);
    }
  }

  @ParameterizedTest
  @MethodSource("listSeeds")
  void blockedPassesEqualSingleSteps(int seed) {
    Random random = new Random(seed * 7_919L);
    ColouredRule rule = new ColouredRule(Rule.CONWAY);
    Geometry geometry = pickGeometry(random);
    ColouredUniverse blocked =
        createUniverse(geometry, rule, seed % 8 == 1 ? WordType.VECTOR : WordType.SCALAR);
    ColouredUniverse single = createUniverse(geometry, rule, WordType.SCALAR);
    int[] colours = ColouredSoups.pickColours(random);

    for (int round = 0; round < 4; round++) {
      Rect area =
          new Rect(random.nextInt(-40, 1), random.nextInt(-40, round == 0 ? 1 : 240), 110, 70)
              .intersection(geometry.getExtent());
      Cells cells = ColouredSoups.generateCells(random, area, colours);
      blocked.applyOperation(Universe.Operation.ADD, cells);
      single.applyOperation(Universe.Operation.ADD, cells);
      int passLength = 1 + 2 * random.nextInt(32);
      int stepCount = random.nextInt(4);

      assertThat(blocked.stepBlocked(passLength)).isEqualTo(passLength);
      stepSingly(blocked, stepCount);
      stepSingly(single, passLength + stepCount);

      assertThat(Cells.copyOf(blocked, geometry.getExtent()))
          .as("%s, round %d", geometry, round)
          .isEqualTo(Cells.copyOf(single, geometry.getExtent()));
      assertThat(blocked.getPopulation()).isEqualTo(single.getPopulation());
    }
  }

  private static void assertStepsLikeNaive(Life life, Random random) {
    NaiveLife expected = new NaiveLife(life.getGeometry(), life.getRule());
    expected.generation = life.generation();
    Topology topology = life.getGeometry().getTopology();
    for (int round = 0; round < 8; round++) {
      Rect area =
          new Rect(
              64 * random.nextInt(2) - random.nextInt(10),
              (random.nextBoolean() ? 0 : 64 << random.nextInt(3)) - random.nextInt(10),
              12,
              12);
      Cells cells =
          topology.mapCells(
              ColouredSoups.generateCells(
                  random, topology.clipAtDeadEdges(area), ColouredSoups.pickColours(random)),
              0,
              0);
      Cells before = expected.toCells();
      if (random.nextBoolean()) {
        life.add(cells);
      } else {
        life.toggle(before.xor(before.union(cells)));
      }
      expected.setCells(before.union(cells));
      int generationCount = random.nextInt(6);
      life.step(generationCount);
      expected.step(generationCount);

      assertThat(life.copyCells())
          .as("%s on %s, round %d", life.getRule(), life.getGeometry(), round)
          .isEqualTo(expected.toCells());
      assertThat(life.population()).isEqualTo(expected.getPopulation());
    }
  }

  private static ColouredRule parseRule(String base) {
    return (ColouredRule) Rule.parse(base + "Colours");
  }

  private static Geometry pickGeometry(Random random) {
    return new Geometry(
        SIDES[random.nextInt(SIDES.length)],
        SIDES[random.nextInt(SIDES.length)],
        random.nextInt(3) == 0 ? Edges.DEAD : Edges.WRAP);
  }

  private static ColouredUniverse createUniverse(
      Geometry geometry, ColouredRule rule, WordType wordType) {
    return new ColouredUniverse(
        geometry, rule, 0, 2, variant -> new ColourKernels(variant, wordType));
  }

  private static void stepSingly(ColouredUniverse universe, int generationCount) {
    for (int i = 0; i < generationCount; i++) {
      universe.stepGenerations(1, Long.MAX_VALUE, Long.MAX_VALUE);
    }
  }
}
