package lifeboard.engine.tiled;

import java.util.Arrays;
import java.util.Deque;
import java.util.Objects;
import java.util.concurrent.LinkedBlockingDeque;
import lifeboard.engine.Rect;
import org.jspecify.annotations.Nullable;

/**
 * The {@link InterleavedBuffer}s in which one thread steps a {@link TemporalBlock}: one for each
 * plane, and for a rule with cell kernels one more for the bits that the base rule steps.
 */
final class BlockBuffers implements AutoCloseable {
  /** Shared by all boards. It retains enough for a rule with colours on every core. */
  private static final Deque<InterleavedBuffer> POOL =
      new LinkedBlockingDeque<>(5 * Runtime.getRuntime().availableProcessors());

  private final @Nullable BlockedStateRule stateRule;
  private final int planeCount;

  /** The planes come first. The base rule steps the last buffer. */
  private final InterleavedBuffer[] buffers;

  private final long[][] planeStrips;

  /** {@code stateRule} is null for a two-state rule. */
  BlockBuffers(@Nullable BlockedStateRule stateRule) {
    this.stateRule = stateRule;
    planeCount = stateRule == null ? 1 : stateRule.planeCount;
    buffers =
        new InterleavedBuffer
            [stateRule != null && stateRule.kernels instanceof BlockedStateRule.CellKernels
                ? planeCount + 1
                : planeCount];
    planeStrips = new long[planeCount][];
    for (int i = 0; i < buffers.length; i++) {
      buffers[i] = Objects.requireNonNullElseGet(POOL.poll(), InterleavedBuffer::new);
    }
  }

  int getPlaneCount() {
    return planeCount;
  }

  InterleavedBuffer getPlane(int plane) {
    return buffers[plane];
  }

  void reset(int left, int stripCount, int top, int bottom) {
    for (InterleavedBuffer buffer : buffers) {
      buffer.reset(left, stripCount, top, bottom);
    }
  }

  /**
   * @param deadEdges the rectangle outside which cells stay dead; null if the buffers are within it
   */
  void stepGenerations(
      long firstStep,
      int generationCount,
      Alternating<InterleavedKernel> kernels,
      @Nullable Rect deadEdges) {
    BlockedStateRule.Kernels stateKernels = stateRule == null ? null : stateRule.kernels;
    if (stateKernels instanceof BlockedStateRule.InheritanceKernels inheritance) {
      new InheritedPlanes(buffers)
          .stepGenerations(
              generationCount, kernels.get(firstStep), inheritance.byPlaneCount(), deadEdges);
      return;
    }
    InterleavedBuffer bits = buffers[buffers.length - 1];
    InterleavedBuffer.StripVisitor stateStep = null;
    toggleInterleaving();
    if (stateKernels instanceof BlockedStateRule.CellKernels cellKernels) {
      bits.forEachStrip(bindToPlanes(cellKernels.inputKernel()));
      stateStep = bindToPlanes(cellKernels.stateKernel());
    }
    for (int i = 0; i < generationCount; i++) {
      bits.stepGeneration(kernels.get(firstStep + i), stateStep);
      if (deadEdges != null) {
        bits.clearBorder(deadEdges);
      }
    }
    toggleInterleaving();
  }

  @Override
  public void close() {
    Arrays.stream(buffers).forEach(POOL::offerFirst);
  }

  private void toggleInterleaving() {
    for (int plane = 0; plane < planeCount; plane++) {
      buffers[plane].toggleInterleaving();
    }
  }

  private InterleavedBuffer.StripVisitor bindToPlanes(BlockedStateRule.StripKernel kernel) {
    return (stripIndex, words, lineCount) -> {
      for (int plane = 0; plane < planeCount; plane++) {
        planeStrips[plane] = buffers[plane].getStrip(stripIndex);
      }
      kernel.stepStates(planeStrips, words, Tile.BANDS, (lineCount + 1) * Tile.BANDS);
    };
  }
}
