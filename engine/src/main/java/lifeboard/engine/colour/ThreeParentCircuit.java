package lifeboard.engine.colour;

import java.util.function.BinaryOperator;
import lifeboard.engine.circuit.KernelCode;
import lifeboard.engine.circuit.Word;

/**
 * Emits {@link lifeboard.engine.rule.ParentSelection} for births of three parents, as bitwise
 * operations for any memory layout.
 *
 * <p>The eight neighbours form four <i>axes</i> of two opposite cells. The shape of three parents
 * singles out one, which is alone on its axis; the other two are the <i>pair</i>. If the pair has
 * one colour, that is the majority. Otherwise the single parent is in the majority, or wins the
 * tie.
 */
final class ThreeParentCircuit {
  /** The memory layout. Plane 0 has the live cells, and the inherited planes start at 1. */
  interface CellAccess {
    /** {@code index} is the position in the 3 x 3 cells, row by row. */
    Word emitLoad(int plane, int index);

    void emitStore(int plane, Word next);

    /**
     * Stores {@code word} where it is never read. The JIT cannot move later loads above the store;
     * it would otherwise begin with all loads, and spill most of them.
     */
    void emitBarrier(Word word);
  }

  /** About how many word operations each plane takes, with its loads. */
  static final int OPERATIONS_PER_PLANE = 35;

  /** The first cell of each axis. The axes at index i and i ^ 1 are perpendicular. */
  private static final int[] AXES = {1, 3, 0, 2};

  private static final int CENTRE = 4;

  private ThreeParentCircuit() {}

  /** Emits the next values of the {@code planeCount} inherited planes. */
  static void emitNextPlanes(KernelCode code, CellAccess cells, int planeCount, Word aliveNext) {
    if (planeCount == 1) {
      emitMajority(code, cells, aliveNext);
      return;
    }
    Word[] axes = emitPairAxes(code, cells);
    Word pairDiffers = emitPairDifference(code, cells, 1, axes);
    for (int plane = 2; plane <= planeCount; plane++) {
      cells.emitBarrier(pairDiffers);
      pairDiffers = code.or(pairDiffers, emitPairDifference(code, cells, plane, axes));
    }
    cells.emitBarrier(pairDiffers);
    Word surviving = code.and(aliveNext, cells.emitLoad(0, CENTRE));
    Word born = code.xor(aliveNext, surviving);
    for (int axis = 0; axis < AXES.length; axis++) {
      axes[axis] = code.and(code.xor(axes[axis], pairDiffers), born);
    }
    for (int plane = 1; plane <= planeCount; plane++) {
      Word next = code.and(cells.emitLoad(plane, CENTRE), surviving);
      for (int axis = 0; axis < AXES.length; axis++) {
        next = code.or(next, code.and(emitAxis(cells, plane, axis, code::or), axes[axis]));
      }
      cells.emitStore(plane, next);
    }
  }

  /** One plane holds two colours, so there is no tie: a birth has the bit if two parents do. */
  private static void emitMajority(KernelCode code, CellAccess cells, Word aliveNext) {
    Word hasOne = emitAxis(cells, 1, 0, code::or);
    Word hasTwo = emitAxis(cells, 1, 0, code::and);
    for (int axis = 1; axis < AXES.length; axis++) {
      Word axisHasOne = emitAxis(cells, 1, axis, code::or);
      hasTwo =
          code.or(
              code.or(hasTwo, emitAxis(cells, 1, axis, code::and)), code.and(hasOne, axisHasOne));
      hasOne = code.or(hasOne, axisHasOne);
    }
    Word ifBorn = code.andNot(hasTwo, cells.emitLoad(0, CENTRE));
    cells.emitStore(1, code.and(aliveNext, code.or(ifBorn, cells.emitLoad(1, CENTRE))));
  }

  /** Returns the cells whose pair differs in {@code plane}. */
  private static Word emitPairDifference(
      KernelCode code, CellAccess cells, int plane, Word[] pairAxes) {
    Word difference = code.and(emitAxis(cells, plane, 0, code::xor), pairAxes[0]);
    for (int axis = 1; axis < AXES.length; axis++) {
      difference =
          code.xor(difference, code.and(emitAxis(cells, plane, axis, code::xor), pairAxes[axis]));
    }
    return difference;
  }

  private static Word emitAxis(
      CellAccess cells, int plane, int axis, BinaryOperator<Word> operator) {
    return operator.apply(
        cells.emitLoad(plane, AXES[axis]), cells.emitLoad(plane, 2 * CENTRE - AXES[axis]));
  }

  /**
   * Returns, for each axis, whether its parents belong to the pair: it has two, or the
   * perpendicular axis has one. The result for an axis without parents has no effect.
   */
  private static Word[] emitPairAxes(KernelCode code, CellAccess cells) {
    Word[] hasOne = new Word[AXES.length];
    Word[] pairAxes = new Word[AXES.length];
    for (int axis = 0; axis < AXES.length; axis++) {
      hasOne[axis] = emitAxis(cells, 0, axis, code::xor);
      pairAxes[axis] = emitAxis(cells, 0, axis, code::and);
    }
    for (int axis = 0; axis < AXES.length; axis++) {
      pairAxes[axis] = code.or(pairAxes[axis], hasOne[axis ^ 1]);
    }
    return pairAxes;
  }
}
