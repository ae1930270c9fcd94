package lifeboard.bench;

import static lifeboard.bench.BenchmarkReport.printResult;

import java.util.stream.DoubleStream;
import lifeboard.engine.Cells;
import lifeboard.engine.Edges;
import lifeboard.engine.Geometry;
import lifeboard.engine.Life;
import lifeboard.engine.Soup;
import lifeboard.engine.rule.Rule;
import lifeboard.engine.rule.VolumeRule;
import lifeboard.engine.volume.Voxels;

/**
 * Compares the 3-D kernel with {@link ByteVolumeStepper} on a busy, wrapping cube, and measures a
 * glider in the largest cube. The optional arguments are a rule with the Moore neighbourhood, and
 * the side.
 */
public final class VolumeBenchmark {
  /**
   * Soups stay chaotic in this rule. In Bays's rules they die out, and the kernel would skip them.
   */
  private static final String CHAOTIC_RULE = "3D4,5/4,5";

  private static final int CHECKED_GENERATIONS = 20;
  private static final int WARM_UP_SECONDS = 3;
  private static final int ROUND_COUNT = 15;
  private static final int BASELINE_GENERATIONS_PER_ROUND = 3;
  private static final int KERNEL_GENERATIONS_PER_ROUND = 100;
  private static final double MIN_CHANGING_FRACTION = 0.05;
  private static final int GLIDER_GENERATIONS = 50_000;

  private VolumeBenchmark() {}

  public static void main(String[] args) {
    VolumeRule rule = (VolumeRule) Rule.parse(args.length > 0 ? args[0] : CHAOTIC_RULE);
    int side = args.length > 1 ? Integer.parseInt(args[1]) : 256;
    Geometry volume = Geometry.createVolume(side, side, side, Edges.WRAP);
    Cells soup = Soup.generateCells(volume.getExtent(), 0.25, 1);
    Life life = new Life(volume, rule);
    life.add(soup);
    ByteVolumeStepper plain = new ByteVolumeStepper(side, rule, soup, false);
    ByteVolumeStepper tuned = new ByteVolumeStepper(side, rule, soup, true);
    life.step(CHECKED_GENERATIONS);
    checkEqualResults(life, plain);
    checkEqualResults(life, tuned);
    for (long startNanos = System.nanoTime();
        Timing.getSecondsSince(startNanos) < WARM_UP_SECONDS; ) {
      life.step(1);
    }
    printResult("%s on %s; medians of %d alternating rounds", rule, volume, ROUND_COUNT);
    checkBusy(life);
    compareSteppers(life, plain, tuned, 1);
    compareSteppers(life, plain, tuned, Runtime.getRuntime().availableProcessors());
    checkBusy(life);
    measureGlider();
  }

  private static void checkEqualResults(Life life, ByteVolumeStepper baseline) {
    for (int generation = 0; generation < CHECKED_GENERATIONS; generation++) {
      baseline.stepOnce(1);
    }
    if (!life.copyCells().equals(baseline.copyCells())) {
      throw new IllegalStateException("The steppers differ at generation " + CHECKED_GENERATIONS);
    }
  }

  private static void checkBusy(Life life) {
    Cells before = life.copyCells();
    life.step(1);
    double cellCount = (double) life.getGeometry().getExtent().area();
    double changingFraction = (double) before.xor(life.copyCells()).getPopulation() / cellCount;
    printResult(
        "Generation %,d: %.1f %% of the cells are alive, and %.1f %% changed",
        life.generation(), 100 * (double) life.population() / cellCount, 100 * changingFraction);
    if (changingFraction < MIN_CHANGING_FRACTION) {
      throw new IllegalStateException("The volume is not busy in the rule " + life.getRule());
    }
  }

  private static void compareSteppers(
      Life life, ByteVolumeStepper plain, ByteVolumeStepper tuned, int threadCount) {
    life.setThreadCount(threadCount);
    double[] plainNanos = new double[ROUND_COUNT];
    double[] tunedNanos = new double[ROUND_COUNT];
    double[] kernelNanos = new double[ROUND_COUNT];
    for (int round = 0; round < ROUND_COUNT; round++) {
      plainNanos[round] =
          measureMeanNanos(BASELINE_GENERATIONS_PER_ROUND, () -> plain.stepOnce(threadCount));
      tunedNanos[round] =
          measureMeanNanos(BASELINE_GENERATIONS_PER_ROUND, () -> tuned.stepOnce(threadCount));
      kernelNanos[round] = measureMeanNanos(KERNEL_GENERATIONS_PER_ROUND, () -> life.step(1));
    }
    double plainMillis = Timing.computeMedian(DoubleStream.of(plainNanos)) / 1e6;
    double tunedMillis = Timing.computeMedian(DoubleStream.of(tunedNanos)) / 1e6;
    double kernelMillis = Timing.computeMedian(DoubleStream.of(kernelNanos)) / 1e6;
    printResult(
        "%d thread(s) each, per generation: kernel %.3f ms; plain bytes %.1f ms (%.1f x); tuned bytes %.1f ms (%.1f x)",
        threadCount,
        kernelMillis,
        plainMillis,
        plainMillis / kernelMillis,
        tunedMillis,
        tunedMillis / kernelMillis);
  }

  private static void measureGlider() {
    int side = Geometry.MAX_VOLUME_SIDE;
    Life life = new Life(Geometry.createVolume(side, side, side, Edges.WRAP), VolumeRule.BAYS_4555);
    life.add(Voxels.parseBody("bo$bo/obo$o/obo$o/bo$bo!").placeCentred(life.getGeometry()));
    double nanos =
        Timing.computeMedian(
            DoubleStream.generate(() -> measureMeanNanos(GLIDER_GENERATIONS, () -> life.step(1)))
                .limit(ROUND_COUNT));
    printResult(
        "A glider on %s: %.2f microseconds per generation, %,d KB",
        life.getGeometry(), nanos / 1e3, life.getMemoryBytes() >> 10);
  }

  private static double measureMeanNanos(int repetitionCount, Runnable action) {
    long totalNanos =
        Timing.measureNanos(() -> {
          for (int repetition = 0; repetition < repetitionCount; repetition++) {
            action.run();
          }
        });
    return (double) totalNanos / repetitionCount;
  }
}
