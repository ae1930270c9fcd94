package lifeboard.bench;

import java.util.Arrays;
import java.util.stream.IntStream;
import lifeboard.engine.Cells;
import lifeboard.engine.rule.VolumeRule;

/**
 * The baseline of {@link VolumeBenchmark}: a Moore rule on a wrapping cube, with one byte for each
 * cell. The sum is separable, so a cell takes six additions and one table look-up. Only three
 * layers of sums exist, which stay in the cache.
 */
final class ByteVolumeStepper {
  private static final int ALIVE_OFFSET = 32;

  private final int side;
  private final int layerSize;
  private final boolean isTuned;

  /** The next state, by {@code ALIVE_OFFSET * state} plus the sum of all 27 cells. */
  private final byte[] transitions = new byte[2 * ALIVE_OFFSET];

  /** Indexed by z, and then by {@code y * side + x}. */
  private byte[][] cells;

  private byte[][] nextCells;

  /**
   * Creates a stepper with the cells of {@code stack}.
   *
   * @param isTuned whether to copy the shifted operands of each sum. The JIT vectorizes a sum only
   *     if its arrays have the same index, so that is faster than the plain loops.
   */
  ByteVolumeStepper(int side, VolumeRule rule, Cells stack, boolean isTuned) {
    this.isTuned = isTuned;
    this.side = side;
    layerSize = side * side;
    cells = new byte[side][layerSize];
    nextCells = new byte[side][layerSize];
    for (int count = 0; count <= rule.neighbourhood().getNeighbourCount(); count++) {
      transitions[count] = (byte) (rule.isAliveNext(false, count) ? 1 : 0);
      transitions[ALIVE_OFFSET + count + 1] = (byte) (rule.isAliveNext(true, count) ? 1 : 0);
    }
    stack.forEachRun((x, row, length) -> {
      int start = row % side * side + x;
      Arrays.fill(cells[row / side], start, start + length, (byte) 1);
    });
  }

  void stepOnce(int threadCount) {
    IntStream.range(0, threadCount)
        .parallel()
        .forEach(part -> stepLayers(side * part / threadCount, side * (part + 1) / threadCount));
    byte[][] previous = cells;
    cells = nextCells;
    nextCells = previous;
  }

  Cells copyCells() {
    Cells.Builder stack = new Cells.Builder();
    for (int z = 0; z < side; z++) {
      for (int index = 0; index < layerSize; index++) {
        stack.add(index % side, (long) z * side + index / side, cells[z][index]);
      }
    }
    return stack.build();
  }

  private void stepLayers(int startZ, int endZ) {
    byte[] rowSums = new byte[layerSize + 2 * side];
    byte[] totals = new byte[layerSize];
    byte[] left = new byte[layerSize];
    byte[] right = new byte[layerSize];
    byte[][] layerSums = new byte[3][layerSize];
    for (int z = startZ - 1; z <= endZ; z++) {
      byte[] layer = cells[Math.floorMod(z, side)];
      if (isTuned) {
        rotateRuns(layer, side, 1, left, right);
        sumLayers(left, layer, right, totals);
        rotateRuns(totals, layerSize, side, left, right);
        sumLayers(left, totals, right, layerSums[(z + 1) % 3]);
      } else {
        sumRows(layer, rowSums);
        sumColumns(rowSums, layerSums[(z + 1) % 3]);
      }
      if (z > startZ) {
        sumLayers(layerSums[0], layerSums[1], layerSums[2], totals);
        applyRule(cells[z - 1], totals, nextCells[z - 1]);
      }
    }
  }

  /** {@code sums} has one more row at each end, which is a copy of the opposite row. */
  private void sumRows(byte[] layer, byte[] sums) {
    for (int index = 1; index < layerSize - 1; index++) {
      sums[side + index] = (byte) (layer[index - 1] + layer[index] + layer[index + 1]);
    }
    for (int first = 0; first < layerSize; first += side) {
      int last = first + side - 1;
      sums[side + first] = (byte) (layer[last] + layer[first] + layer[first + 1]);
      sums[side + last] = (byte) (layer[last - 1] + layer[last] + layer[first]);
    }
    System.arraycopy(sums, layerSize, sums, 0, side);
    System.arraycopy(sums, side, sums, side + layerSize, side);
  }

  private void sumColumns(byte[] rowSums, byte[] sums) {
    for (int index = 0; index < layerSize; index++) {
      sums[index] = (byte) (rowSums[index] + rowSums[index + side] + rowSums[index + 2 * side]);
    }
  }

  /** Rotates each run of {@code length} bytes by {@code distance}, in both directions. */
  private static void rotateRuns(
      byte[] source, int length, int distance, byte[] left, byte[] right) {
    for (int start = 0; start < source.length; start += length) {
      int tail = start + length - distance;
      System.arraycopy(source, start + distance, left, start, length - distance);
      System.arraycopy(source, start, left, tail, distance);
      System.arraycopy(source, start, right, start + distance, length - distance);
      System.arraycopy(source, tail, right, start, distance);
    }
  }

  private void sumLayers(byte[] first, byte[] second, byte[] third, byte[] sums) {
    for (int index = 0; index < layerSize; index++) {
      sums[index] = (byte) (first[index] + second[index] + third[index]);
    }
  }

  private void applyRule(byte[] layer, byte[] totals, byte[] next) {
    for (int index = 0; index < layerSize; index++) {
      next[index] = transitions[ALIVE_OFFSET * layer[index] + totals[index]];
    }
  }
}
