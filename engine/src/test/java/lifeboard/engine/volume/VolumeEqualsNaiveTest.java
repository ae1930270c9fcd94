package lifeboard.engine.volume;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lifeboard.engine.Cells;
import lifeboard.engine.Edges;
import lifeboard.engine.Geometry;
import lifeboard.engine.Rect;
import lifeboard.engine.Soup;
import lifeboard.engine.Universe.Operation;
import lifeboard.engine.circuit.WordType;
import lifeboard.engine.rule.CountSet;
import lifeboard.engine.rule.VolumeNeighbourhood;
import lifeboard.engine.rule.VolumeRule;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

class VolumeEqualsNaiveTest {
  private static final int[] WIDTHS = {1, 2, 3, 63, 64, 65, 127, 128, 129, 193, 511, 512};
  private static final int[] HEIGHTS = {1, 2, 3, 4, 5, 7, 8, 9, 15, 16, 17, 63, 64, 65, 505, 512};
  private static final int[] DEPTHS = {1, 2, 3, 4, 31, 32, 33, 65, 512};
  private static final int MAX_CELL_COUNT = 20_000;

  static Stream<Arguments> listCases() {
    return Stream.of(VolumeNeighbourhood.values())
        .flatMap(neighbourhood ->
            Stream.of(Edges.DEAD, Edges.WRAP)
                .flatMap(edges ->
                    Stream.of(WordType.values())
                        .map(wordType -> Arguments.of(neighbourhood, edges, wordType))));
  }

  @ParameterizedTest
  @MethodSource("listCases")
  void stepsSoupsOfEverySize(VolumeNeighbourhood neighbourhood, Edges edges, WordType wordType) {
    SplittableRandom random =
        new SplittableRandom((neighbourhood + " " + edges + wordType).hashCode());
    VolumeRule rule = createRule(neighbourhood, random);
    VolumeKernel kernel = new VolumeKernelEmitter(rule).generateKernel(wordType);
    for (Axis axis : Axis.values()) {
      for (int side : axis == Axis.X ? WIDTHS : axis == Axis.Y ? HEIGHTS : DEPTHS) {
        Geometry volume = createGeometry(axis, side, edges, random);
        VolumeUniverse universe = new VolumeUniverse(volume, rule, 1, _ -> kernel);
        Cells expected =
            Soup.generateCells(volume.getExtent(), random.nextDouble(), random.nextLong());
        universe.applyOperation(Operation.ADD, expected);
        for (int generation = 0; generation < 2; generation++) {
          expected = stepAndCompare(universe, expected, volume, rule);
        }
      }
    }
  }

  /** The density rises along z, so that every count occurs with both states. */
  @ParameterizedTest
  @EnumSource
  void appliesRandomRules(VolumeNeighbourhood neighbourhood) {
    SplittableRandom random = new SplittableRandom(neighbourhood.name().hashCode());
    Geometry volume = Geometry.createVolume(16, 12, 32, Edges.WRAP);
    Cells soup =
        Voxels.fromLayers(
                IntStream.range(0, 32)
                    .mapToObj(z -> Soup.generateCells(new Rect(0, 0, 16, 12), z / 31.0, z))
                    .toList())
            .placeAt(volume, 0, 0, 0);
    for (int trial = 0; trial < 30; trial++) {
      int maxCount = random.nextInt(neighbourhood.getNeighbourCount() + 1);
      VolumeRule rule =
          new VolumeRule(
              neighbourhood, createCounts(0, maxCount, random), createCounts(1, maxCount, random));
      VolumeUniverse universe = new VolumeUniverse(volume, rule, 1);
      universe.applyOperation(Operation.ADD, soup);
      var _ = stepAndCompare(universe, soup, volume, rule);
    }
  }

  /** Small soups become still or die, so that rows are skipped, and strips are freed and reused. */
  @ParameterizedTest
  @EnumSource(names = {"DEAD", "WRAP"})
  void skipsOnlyUnchangedRowsBetweenEdits(Edges edges) {
    SplittableRandom random = new SplittableRandom(edges.name().hashCode());
    Geometry volume = Geometry.createVolume(130, 27, 9, edges);
    Geometry torus = Geometry.createVolume(130, 27, 9, Edges.WRAP);
    VolumeRule rule = VolumeRule.BAYS_5766;
    VolumeUniverse universe = new VolumeUniverse(volume, rule, 1);
    Cells expected = Cells.EMPTY;
    for (int generation = 0; generation < 200; generation++) {
      if (random.nextInt(3) == 0) {
        Cells edit =
            Volumes.generateSoup(5, 5, 4, 0.4, random.nextLong())
                .placeAt(
                    torus,
                    64 * random.nextInt(3) - random.nextInt(7),
                    random.nextInt(27),
                    random.nextInt(9));
        Operation operation = List.of(Operation.values()).get(random.nextInt(3));
        edit = operation == Operation.ERASE && random.nextInt(4) == 0 ? expected : edit;
        universe.applyOperation(operation, edit);
        expected =
            switch (operation) {
              case ADD -> expected.union(edit);
              case ERASE -> expected.subtract(edit);
              case TOGGLE -> expected.xor(edit);
            };
      }
      expected = stepAndCompare(universe, expected, volume, rule);
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"DEAD", "WRAP"})
  void stepsOnSeveralThreads(Edges edges) {
    Geometry volume = Geometry.createVolume(66, 30, 150, edges);
    VolumeUniverse universe = new VolumeUniverse(volume, VolumeRule.BAYS_4555, 3);
    Cells expected = Soup.generateCells(volume.getExtent(), 0.2, 1);
    universe.applyOperation(Operation.ADD, expected);
    for (int generation = 0; generation < 4; generation++) {
      expected = stepAndCompare(universe, expected, volume, VolumeRule.BAYS_4555);
    }
  }

  private static Cells stepAndCompare(
      VolumeUniverse universe, Cells cells, Geometry volume, VolumeRule rule) {
    Cells expected = NaiveVolume.stepOnce(cells, volume, rule);
    universe.stepGenerations(1, Long.MAX_VALUE, Long.MAX_VALUE);
    assertThat(Cells.copyOf(universe, Geometry.UNBOUNDED.getExtent()))
        .as("%s on %s", rule, volume)
        .isEqualTo(expected);
    assertThat(universe.getPopulation()).isEqualTo(expected.getPopulation());
    return expected;
  }

  private static Geometry createGeometry(
      Axis axis, int side, Edges edges, SplittableRandom random) {
    while (true) {
      int width = axis == Axis.X ? side : WIDTHS[random.nextInt(WIDTHS.length)];
      int height = axis == Axis.Y ? side : HEIGHTS[random.nextInt(HEIGHTS.length)];
      int depth = axis == Axis.Z ? side : DEPTHS[random.nextInt(DEPTHS.length)];
      if (width * height * depth <= MAX_CELL_COUNT) {
        return Geometry.createVolume(width, height, depth, edges);
      }
    }
  }

  private static VolumeRule createRule(VolumeNeighbourhood neighbourhood, SplittableRandom random) {
    int maxCount = neighbourhood.getNeighbourCount();
    return new VolumeRule(
        neighbourhood, createCounts(0, maxCount, random), createCounts(1, maxCount, random));
  }

  private static CountSet createCounts(int minCount, int maxCount, SplittableRandom random) {
    return new CountSet(
        IntStream.rangeClosed(minCount, maxCount)
            .filter(_ -> random.nextBoolean())
            .mapToObj(count -> new CountSet.Interval(count, count))
            .toList());
  }
}
