package lifeboard.engine.tiled;

/**
 * Estimates the time of stepping from the size of a rule's circuit. One cost unit is the time of
 * one tile line of that rule. The larger the circuit, the less a blocked pass saves, because it
 * saves only the work around the gates.
 */
final class CostModel {
  /** The time of a tile line of Conway's rule, and the least for any rule. */
  static final long MIN_NANOS_PER_UNIT = 5;

  private static final int CONWAY_GATE_COUNT = 18;

  // A larger circuit spills values to the stack. Each further GATES_PER_SPILL_FACTOR gates add the
  // time of a gate to every gate. Fitted to measurements with 16 vector registers.
  private static final int MAX_GATES_IN_REGISTERS = 30;
  private static final int GATES_PER_SPILL_FACTOR = 150;

  /** What a tile line takes beyond an interleaved line, in gates: shifts and dirty tracking. */
  private static final int TILE_OVERHEAD = CONWAY_GATE_COUNT * (Tile.BANDS == 1 ? 1 : 3);

  /** What copying a line into an {@link InterleavedBuffer} and back takes, in gates. */
  private static final int COPY_OVERHEAD = CONWAY_GATE_COUNT * (4 + 2 * Tile.BANDS);

  /** What each plane of a multi-state rule adds to an interleaved line, in gates. */
  private static final int STATE_PLANE_OVERHEAD = 9;

  private static final int INHERITED_PLANE_OVERHEAD = 28;

  private final int gateCount;

  // The time of one line, in gates.
  private final long copyTime;
  private final long interleavedLineTime;
  private final long tileLineTime;

  private final long nanosPerUnit;

  CostModel(int gateCount) {
    this(gateCount, 0, 0);
  }

  private CostModel(int gateCount, int statePlaneCount, int planeOverhead) {
    this.gateCount = gateCount;
    int planeCount = Math.max(1, statePlaneCount);
    copyTime = (long) COPY_OVERHEAD * planeCount;
    long spillTime =
        (long) gateCount * Math.max(0, gateCount - MAX_GATES_IN_REGISTERS) / GATES_PER_SPILL_FACTOR;
    interleavedLineTime =
        Math.max(CONWAY_GATE_COUNT, gateCount + spillTime) + (long) planeOverhead * statePlaneCount;
    tileLineTime = interleavedLineTime + TILE_OVERHEAD * (planeCount + 1L) / 2;
    nanosPerUnit = MIN_NANOS_PER_UNIT * tileLineTime / (CONWAY_GATE_COUNT + TILE_OVERHEAD);
  }

  /** Returns the model of a multi-state rule that has this one's rule as its base. */
  CostModel withStatePlanes(int planeCount) {
    return new CostModel(gateCount, planeCount, STATE_PLANE_OVERHEAD);
  }

  /** Like {@link #withStatePlanes}, for planes that are {@link InheritedPlanes}. */
  CostModel withInheritedPlanes(int planeCount) {
    return new CostModel(gateCount, planeCount, INHERITED_PLANE_OVERHEAD);
  }

  long getNanosPerUnit() {
    return nanosPerUnit;
  }

  /** Returns the cost of a blocked pass over {@code lineCount} buffer lines. */
  long estimatePassCost(long lineCount, int generationCount) {
    return lineCount * (generationCount * interleavedLineTime + copyTime) / tileLineTime;
  }

  /** Returns the length of a pass that costs about {@code costPerLine}. It may be negative. */
  long computePassLength(long costPerLine) {
    return (costPerLine * tileLineTime - copyTime) / interleavedLineTime;
  }
}
