package lifeboard.engine.analysis;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lifeboard.engine.Cells;
import lifeboard.engine.Isometry;
import lifeboard.engine.Rect;
import lifeboard.engine.rule.LargerThanLifeRule;
import lifeboard.engine.rule.RangeOneRule;
import lifeboard.engine.rule.Rule;
import lifeboard.engine.rule.TransitionTable;
import lifeboard.engine.rule.VolumeRule;

/**
 * Writes apgcodes, Catagolue's object identifiers: the shortest, and then the first, encoding of
 * any phase in any orientation. Only the orientations that the rule treats alike are tried.
 */
final class Apgcode {
  /** A larger object gets a code such as {@code ov_p30}, which does not identify it. */
  private static final int MAX_SIDE = 128;

  private static final int STRIP_HEIGHT = 5;
  private static final int RADIX = 36;
  private static final int MIN_LONG_GAP = 4;
  private static final int MAX_LONG_GAP = MIN_LONG_GAP + RADIX - 1;
  private static final Comparator<String> CANONICAL_ORDER =
      Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder());

  private final Simulator simulator;
  private final List<Isometry> symmetries;

  Apgcode(Simulator simulator) {
    this.simulator = simulator;
    symmetries =
        IntStream.range(0, 8)
            .mapToObj(
                bits -> new Isometry((bits & 1) != 0, 1 - (bits & 2), 1 - (bits >> 1 & 2), 0, 0))
            .filter(isometry -> isSymmetry(isometry, simulator.rule))
            .toList();
  }

  /**
   * With more than two states, it joins one encoding per bit plane, which is not Catagolue's code.
   */
  String encodeShape(PeriodicShape shape) {
    Motion motion = shape.motion();
    String prefix =
        motion.isMoving()
            ? "q" + motion.period()
            : motion.period() > 1 ? "p" + motion.period() : "s" + shape.cells().getPopulation();
    List<String> best = new ArrayList<>();
    if (isSmall(shape.cells())) {
      shape.forEachPhase(
          simulator,
          (phase, generation) -> {
            boolean isInverted =
                simulator.rule.alternatesByGeneration()
                    && (generation + simulator.firstParity) % 2 != 0;
            if (!isInverted && isSmall(phase)) {
              simulator.chargeCost(symmetries.size() * (2_000 + phase.getBounds().area()));
              best.add(
                  symmetries.stream()
                      .map(symmetry -> encodeCells(symmetry.mapCells(phase)))
                      .min(CANONICAL_ORDER)
                      .orElseThrow());
            }
          });
    }
    return best.stream()
        .min(CANONICAL_ORDER)
        .map(body -> "x" + prefix + "_" + body)
        .orElse("ov_" + prefix);
  }

  private static boolean isSmall(Cells cells) {
    return Math.max(cells.getBounds().width(), cells.getBounds().height()) <= MAX_SIDE;
  }

  private static String encodeCells(Cells cells) {
    Rect bounds = cells.getBounds();
    int[][][] planes =
        new int[cells.getPlaneCount()][Math.ceilDiv(bounds.height(), STRIP_HEIGHT)][bounds.width()];
    cells.forEachStateRun((x, y, length, state) -> {
      int row = y - bounds.y();
      for (int plane = 0; plane < planes.length; plane++) {
        for (int i = 0; i < length; i++) {
          planes[plane][row / STRIP_HEIGHT][x - bounds.x() + i] |=
              (state >> plane & 1) << (row % STRIP_HEIGHT);
        }
      }
    });
    return Stream.of(planes)
        .map(strips -> Stream.of(strips).map(Apgcode::encodeStrip).collect(Collectors.joining("z")))
        .collect(Collectors.joining("_"));
  }

  private static String encodeStrip(int[] columns) {
    StringBuilder text = new StringBuilder();
    int gap = 0;
    for (int column : columns) {
      if (column == 0) {
        gap++;
        continue;
      }
      for (; gap >= MIN_LONG_GAP; gap -= Math.min(gap, MAX_LONG_GAP)) {
        text.append('y')
            .append(Character.forDigit(Math.min(gap, MAX_LONG_GAP) - MIN_LONG_GAP, RADIX));
      }
      text.append(gap == 0 ? "" : "0wx".charAt(gap - 1)).append(Character.forDigit(column, RADIX));
      gap = 0;
    }
    return text.toString();
  }

  private static boolean isSymmetry(Isometry isometry, Rule rule) {
    return switch (rule) {
      case RangeOneRule rangeOne -> {
        TransitionTable table = rangeOne.getBase().table();
        yield table.equals(
            TransitionTable.of(cells -> table.isAliveNext(mapNineCells(isometry, cells))));
      }
      case VolumeRule _ ->
          throw new IllegalArgumentException(
              "An apgcode describes a 2-D pattern, but the rule is " + rule);
      case LargerThanLifeRule larger -> {
        int range = rule.getRange();
        yield IntStream.rangeClosed(-range, range)
            .allMatch(y ->
                IntStream.rangeClosed(-range, range)
                    .allMatch(x ->
                        larger.getWeight(x, y)
                            == larger.getWeight(
                                (int) isometry.mapX(x, y), (int) isometry.mapY(x, y))));
      }
    };
  }

  private static int mapNineCells(Isometry isometry, int cells) {
    int image = 0;
    for (int index = 0; index < 9; index++) {
      int x = index % 3 - 1;
      int y = index / 3 - 1;
      image |= (cells >> index & 1) << (int) (3 * isometry.mapY(x, y) + isometry.mapX(x, y) + 4);
    }
    return image;
  }
}
