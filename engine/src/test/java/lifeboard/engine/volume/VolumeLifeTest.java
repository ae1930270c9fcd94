package lifeboard.engine.volume;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import lifeboard.engine.Algorithm;
import lifeboard.engine.BlockSource;
import lifeboard.engine.Cells;
import lifeboard.engine.Edges;
import lifeboard.engine.Geometry;
import lifeboard.engine.Life;
import lifeboard.engine.Rect;
import lifeboard.engine.ResourceLimitException;
import lifeboard.engine.Soup;
import lifeboard.engine.rule.Rule;
import lifeboard.engine.rule.VolumeRule;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class VolumeLifeTest {
  private static final Geometry LARGEST = Geometry.createVolume(512, 512, 512, Edges.WRAP);
  private static final Geometry SMALL = Geometry.createVolume(70, 21, 30, Edges.WRAP);
  private static final Voxels GLIDER = Voxels.parseBody("bo$bo/obo$o/obo$o/bo$bo!");
  private static final Rule CHAOTIC_RULE = Rule.parse("3D4,5/4,5");

  @ParameterizedTest
  @CsvSource(
      delimiter = ' ',
      value = {"3D4,5/5 bo$bo/obo$o/obo$o/bo$bo! -1", "3D5..7/6 bo$bbo$3o/bo$bbo$3o! 1"})
  void gliderCrossesLargestTorus(String rule, String body, int displacement) {
    Voxels glider = Voxels.parseBody(body);
    Life life = createLife(LARGEST, Rule.parse(rule), glider.placeAt(LARGEST, 10, 300, 511));

    life.step(4 * 600);

    assertThat(life.copyCells())
        .isEqualTo(glider.placeAt(LARGEST, 10 + 600 * displacement, 300 + 600 * displacement, 511));
  }

  @Test
  void gliderCostsTheSameInAnyVolume() {
    Life small = createLife(SMALL, VolumeRule.BAYS_4555, GLIDER.placeAt(SMALL, 30, 10, 10));
    Life large = createLife(LARGEST, VolumeRule.BAYS_4555, GLIDER.placeAt(LARGEST, 30, 10, 10));

    small.step(16);
    large.step(16);

    assertThat(large.getTotalCostNanos()).isPositive().isEqualTo(small.getTotalCostNanos());
  }

  @Test
  void skipsAnyNumberOfStillGenerations() {
    Life life =
        createLife(
            SMALL, VolumeRule.BAYS_5766, Voxels.parseBody("2o$2o/2o$2o!").placeCentred(SMALL));

    life.step(Long.MAX_VALUE);

    assertThat(life.generation()).isEqualTo(Long.MAX_VALUE);
    assertThat(life.population()).isEqualTo(8);
  }

  @Test
  void freesMemoryOfDeadCells() {
    Life life = createLife(SMALL, VolumeRule.BAYS_5766, Cells.createFilled(SMALL.getExtent()));

    life.step(2);

    assertThat(life.getMemoryBytes()).isEqualTo(new Life(SMALL, life.getRule()).getMemoryBytes());
  }

  @Test
  void budgetStopsAtSameGenerationOnAnyThreadCount() {
    Life first = createSoup();
    Life second = createSoup();
    first.setThreadCount(1);
    second.setThreadCount(3);

    assertThat(first.stepWithinBudget(1_000, 100_000))
        .isBetween(1L, 999L)
        .isEqualTo(second.stepWithinBudget(1_000, 100_000));
  }

  @Test
  void memoryLimitStopsAtCompleteGeneration() {
    Life life = createLife(SMALL, Rule.parse("3D/1"), Cells.of(5, 5));
    Life unlimited = createLife(SMALL, life.getRule(), life.copyCells());
    long limitBytes = life.getMemoryBytes() + 5_000;
    life.setMemoryLimit(limitBytes);

    assertThatExceptionOfType(ResourceLimitException.class).isThrownBy(() -> life.step(30));

    unlimited.step(life.generation());
    assertThat(life.generation()).isPositive();
    assertThat(life.copyCells()).isEqualTo(unlimited.copyCells());
    assertThat(life.getMemoryBytes()).isLessThanOrEqualTo(limitBytes);
  }

  @Test
  void editBeyondMemoryLimitChangesNothing() {
    Life life = new Life(SMALL, CHAOTIC_RULE);
    life.setMemoryLimit(life.getMemoryBytes() + 5_000);

    assertThatExceptionOfType(ResourceLimitException.class)
        .isThrownBy(() -> life.add(Cells.createFilled(SMALL.getExtent())));

    assertThat(life.population()).isZero();
  }

  @Test
  void snapshotIsIndependentOfLaterSteps() {
    Life life = createSoup();
    Cells expected = life.copyCells();
    BlockSource snapshot =
        life.createSnapshot(new long[(int) (life.getSnapshotBytes() / Long.BYTES)]);

    life.step(3);

    assertThat(Cells.copyOf(snapshot, Geometry.UNBOUNDED.getExtent())).isEqualTo(expected);
  }

  @Test
  void resizingKeepsCoordinates() {
    Geometry resized = Geometry.createVolume(66, 40, 9, Edges.DEAD);
    Life life = createSoup();
    Voxels retained = Voxels.copyOf(life, SMALL, new Cuboid(0, 0, 0, 66, 21, 9));

    life.setGeometry(resized);

    assertThat(life.copyCells()).isEqualTo(retained.placeAt(resized, 0, 0, 0));
  }

  @ParameterizedTest
  @EnumSource(names = {"TILED", "HASHLIFE"})
  void planeBecomesMiddleLayer(Algorithm algorithm) {
    Life life = new Life();
    life.setAlgorithm(algorithm);
    life.add(Cells.of(3, 4).union(Cells.of(-1, 0)));

    life.configure(SMALL, VolumeRule.BAYS_5766);

    assertThat(life.copyCells()).isEqualTo(Cells.of(3, 15 * 21 + 4));
  }

  @Test
  void middleLayerBecomesPlane() {
    Life life = createLife(SMALL, CHAOTIC_RULE, Cells.createFilled(new Rect(3, 14 * 21, 1, 23)));

    life.configure(Geometry.UNBOUNDED, Rule.CONWAY);

    assertThat(life.copyCells()).isEqualTo(Cells.createFilled(new Rect(3, 0, 1, 2)));
  }

  @Test
  void ruleAndGeometryMustHaveSameDimensions() {
    assertThatIllegalArgumentException().isThrownBy(() -> new Life().setRule(VolumeRule.BAYS_4555));
    assertThatIllegalArgumentException().isThrownBy(() -> createSoup().setRule(Rule.CONWAY));
  }

  @ParameterizedTest
  @CsvSource({"513,1,1,DEAD", "1,0,1,DEAD", "1,1,0,WRAP", "1,1,513,WRAP", "4,4,4,SPHERE"})
  void refusesInvalidVolume(int width, int height, int depth, Edges edges) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Geometry.createVolume(width, height, depth, edges));
  }

  private static Life createSoup() {
    return createLife(SMALL, CHAOTIC_RULE, Soup.generateCells(SMALL.getExtent(), 0.2, 1));
  }

  private static Life createLife(Geometry volume, Rule rule, Cells cells) {
    Life life = new Life(volume, rule);
    life.add(cells);
    return life;
  }
}
