package lifeboard.engine.volume;

import static lifeboard.engine.volume.StripGrid.EMPTY_STRIP;
import static lifeboard.engine.volume.StripGrid.FIRST_ROW;

import java.util.Arrays;

/**
 * Steps the dirty strips of consecutive layers. It moves along z in one column at a time, and keeps
 * the planes of the last three layers, so that each is computed once and stays in the cache. Each
 * thread has its own instance.
 */
final class SlabStepper {
  private static final int WINDOW_LAYERS = 3;
  private static final int SCRATCH_LENGTH =
      VolumeKernel.MAX_PLANE_COUNT * VolumeKernel.PLANE_STRIDE;
  private static final ThreadLocal<SlabStepper> INSTANCES =
      ThreadLocal.withInitial(SlabStepper::new);

  private final long[][] window = new long[WINDOW_LAYERS][SCRATCH_LENGTH];

  /**
   * The output for an empty strip, which gets an array only if a cell is born. Zero between uses.
   */
  private final long[] spareStrip = new long[EMPTY_STRIP.length];

  private SlabStepper() {}

  /**
   * Computes {@code store.next} and the changes, for the layers from {@code startZ} to before
   * {@code endZ}.
   */
  static void stepSlab(StripStore store, VolumeKernel kernel, int startZ, int endZ) {
    SlabStepper stepper = INSTANCES.get();
    for (int column = 0; column < store.grid.columnCount; column++) {
      stepper.stepColumn(store, kernel, column, startZ, endZ);
    }
  }

  private void stepColumn(StripStore store, VolumeKernel kernel, int column, int startZ, int endZ) {
    // The dirty rows of the layers z - 1 and z, which like z + 1 need the planes of z.
    long rowsBefore = 0;
    long rowsAt = 0;
    for (int z = startZ - 1; z <= endZ; z++) {
      long rowsAfter =
          z + 1 < endZ ? store.dirtyRows[(z + 1) * store.grid.columnCount + column] : 0;
      if ((rowsBefore | rowsAt | rowsAfter) != 0) {
        computePlanes(store, kernel, column, z, rowsBefore | rowsAt | rowsAfter, rowsBefore);
        if (rowsBefore != 0) {
          stepStrip(store, kernel, column, z - 1, rowsBefore);
        }
      }
      rowsBefore = rowsAt;
      rowsAt = rowsAfter;
    }
  }

  private void computePlanes(
      StripStore store, VolumeKernel kernel, int column, int z, long rowMask, long steppedRows) {
    StripGrid grid = store.grid;
    int layer = grid.mapIndex(z, grid.depth);
    int westColumn = grid.mapIndex(column - 1, grid.columnCount);
    int start = StripGrid.getStartIndex(rowMask);
    int end = StripGrid.getEndIndex(rowMask);
    long[] before = getPlanes(kernel, z, 0);
    long[] after = getPlanes(kernel, z, 2);
    VolumeKernel.LayerPass layerPass = kernel.layerPass();
    kernel
        .rowPass()
        .stepRows(
            getStrip(store, layer, westColumn),
            getStrip(store, layer, column),
            getStrip(store, layer, grid.mapIndex(column + 1, grid.columnCount)),
            grid.getLastBit(westColumn),
            grid.getLastBit(column),
            after,
            start - 1,
            end + 1);
    if (layerPass != null) {
      // The rule pass computes the sums of the stepped rows.
      if (steppedRows == 0) {
        layerPass.stepLayer(after, before, start, end);
      } else if (steppedRows != rowMask) {
        layerPass.stepLayer(after, before, start, StripGrid.getStartIndex(steppedRows));
        layerPass.stepLayer(after, before, StripGrid.getEndIndex(steppedRows), end);
      }
    }
  }

  private void stepStrip(StripStore store, VolumeKernel kernel, int column, int z, long rowMask) {
    StripGrid grid = store.grid;
    int index = z * grid.columnCount + column;
    int start = StripGrid.getStartIndex(rowMask);
    int end = StripGrid.getEndIndex(rowMask);
    long[] cells = store.current[index];
    boolean usesSpare = StripGrid.isAbsent(store.next[index]);
    long[] next = usesSpare ? spareStrip : store.next[index];
    long mask = Volumes.createMask(0, grid.getLastBit(column) + 1);
    long changedBits =
        kernel
            .rulePass()
            .stepCells(
                getPlanes(kernel, z + 1, 0),
                getPlanes(kernel, z + 1, 1),
                getPlanes(kernel, z + 1, 2),
                cells,
                next,
                mask,
                start,
                end);
    if (changedBits != 0) {
      store.changedBits[index] = changedBits;
      store.changedRows[index] = findChangedRows(grid, cells, next, start, end);
    }
    if (grid.isEmpty(next)) {
      store.next[index] = EMPTY_STRIP;
    } else {
      if (usesSpare) {
        store.next[index] = Arrays.copyOf(spareStrip, grid.stripLength);
      }
      grid.updateHalo(store.next[index]);
    }
    if (usesSpare) {
      Arrays.fill(spareStrip, start, end, 0);
    }
  }

  /** Returns the row mask around the changed rows, or 0 if only the halo and the padding differ. */
  private static long findChangedRows(
      StripGrid grid, long[] cells, long[] next, int start, int end) {
    int first = start;
    int last = Math.min(end, FIRST_ROW + grid.height) - 1;
    while (first <= last && cells[first] == next[first]) {
      first++;
    }
    while (first < last && cells[last] == next[last]) {
      last--;
    }
    return first > last
        ? 0
        : grid.createNeighbourMask(first - FIRST_ROW) | grid.createNeighbourMask(last - FIRST_ROW);
  }

  /**
   * Returns the argument of the rule pass at {@code position}, from 0 to 2, when {@code z} is the
   * last layer. A separable sum alternates between two arrays, and keeps its row sums in the third.
   */
  private long[] getPlanes(VolumeKernel kernel, int z, int position) {
    if (kernel.layerPass() == null) {
      return window[(z + 1 + position) % WINDOW_LAYERS];
    }
    return window[position == 2 ? 2 : (z + position) & 1];
  }

  private static long[] getStrip(StripStore store, int z, int column) {
    return (z | column) < 0 ? EMPTY_STRIP : store.current[z * store.grid.columnCount + column];
  }
}
