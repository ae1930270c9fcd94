package lifeboard.engine.tiled;

import java.util.function.IntFunction;
import lifeboard.engine.rule.TwoStateRule;

/**
 * What a blocked pass needs of a multi-state rule. The base rule's interleaved kernel steps one bit
 * of each cell, and further kernels then compute the states. Immutable.
 */
public final class BlockedStateRule {
  /** A function of each cell alone, which therefore works on interleaved strips too. */
  public interface StripKernel {
    /** Updates the words from {@code startIndex} to {@code endIndex}, a whole number of lines. */
    void stepStates(long[][] planes, long[] bits, int startIndex, int endIndex);
  }

  /** Computes the planes that a birth copies from a parent, and that a survivor keeps. */
  public interface InheritanceKernel {
    /**
     * Steps {@code lineCount} lines, which follow one halo line.
     *
     * @param sources the west, centre and east strips of the live cells, and then of each plane
     * @param targets the base rule's result, and then the strips that receive the planes
     */
    void stepStrips(long[][] sources, long[][] targets, int lineCount);
  }

  sealed interface Kernels {}

  record CellKernels(StripKernel inputKernel, StripKernel stateKernel) implements Kernels {}

  record InheritanceKernels(IntFunction<InheritanceKernel> byPlaneCount) implements Kernels {}

  final RuleKernels baseKernels;
  final CostModel costModel;
  final int planeCount;
  final Kernels kernels;

  /**
   * For a rule whose cells see one bit of each neighbour. Starts compiling the kernels of {@code
   * base}, which must not have B0.
   *
   * @param inputKernel sets {@code bits} to what the neighbours see of the states in {@code planes}
   * @param stateKernel reads the base rule's result from {@code bits}, writes the next states to
   *     {@code planes}, and then does what {@code inputKernel} does
   */
  public BlockedStateRule(
      TwoStateRule base, int planeCount, StripKernel inputKernel, StripKernel stateKernel) {
    this(base, planeCount, new CellKernels(inputKernel, stateKernel));
  }

  /**
   * For a rule whose first plane is the base rule's, and whose other planes are inherited.
   *
   * @param kernelsByPlaneCount returns the kernel for a number of inherited planes, from 1
   */
  public BlockedStateRule(
      TwoStateRule base, int planeCount, IntFunction<InheritanceKernel> kernelsByPlaneCount) {
    this(base, planeCount, new InheritanceKernels(kernelsByPlaneCount));
  }

  private BlockedStateRule(TwoStateRule base, int planeCount, Kernels kernels) {
    this.planeCount = planeCount;
    this.kernels = kernels;
    baseKernels = RuleKernels.forRule(base);
    baseKernels.requestWarmUp();
    costModel =
        switch (kernels) {
          case CellKernels _ -> baseKernels.costModel.withStatePlanes(planeCount);
          case InheritanceKernels _ -> baseKernels.costModel.withInheritedPlanes(planeCount);
        };
  }
}
