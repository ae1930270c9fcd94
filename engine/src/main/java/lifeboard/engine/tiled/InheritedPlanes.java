package lifeboard.engine.tiled;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import lifeboard.engine.Rect;
import lifeboard.engine.tiled.BlockedStateRule.InheritanceKernel;
import org.jspecify.annotations.Nullable;

/**
 * Steps the planes of one {@link TemporalBlock} by a rule in which a birth copies the upper planes
 * of a parent.
 *
 * <p>No state can appear that the block does not already have. So a plane that is the XOR of other
 * planes stays so, and is computed once at the end instead of being stepped. A block of one colour
 * steps only its live cells, and a block of two colours one more plane.
 */
final class InheritedPlanes {
  private record DerivedPlane(InterleavedBuffer plane, List<InterleavedBuffer> terms) {}

  /** The live cells come first. */
  private final List<InterleavedBuffer> steppedPlanes = new ArrayList<>();

  private final List<DerivedPlane> derivedPlanes = new ArrayList<>();

  /** {@code planes} must be loaded, and not interleaved. */
  InheritedPlanes(InterleavedBuffer[] planes) {
    steppedPlanes.add(planes[0]);
    for (int index = 1; index < planes.length; index++) {
      List<InterleavedBuffer> terms = findTerms(planes[index]);
      if (terms == null) {
        steppedPlanes.add(planes[index]);
      } else {
        derivedPlanes.add(new DerivedPlane(planes[index], terms));
      }
    }
  }

  /** {@code deadEdges} is as in {@link BlockBuffers#stepGenerations}. */
  void stepGenerations(
      int generationCount,
      InterleavedKernel baseKernel,
      IntFunction<InheritanceKernel> kernelsByPlaneCount,
      @Nullable Rect deadEdges) {
    int inheritedCount = steppedPlanes.size() - 1;
    steppedPlanes.forEach(InterleavedBuffer::toggleInterleaving);
    for (int i = 0; i < generationCount; i++) {
      if (inheritedCount == 0) {
        steppedPlanes.getFirst().stepGeneration(baseKernel, null);
      } else {
        stepGeneration(baseKernel, kernelsByPlaneCount.apply(inheritedCount));
      }
      if (deadEdges != null) {
        steppedPlanes.forEach(plane -> plane.clearBorder(deadEdges));
      }
    }
    steppedPlanes.forEach(InterleavedBuffer::toggleInterleaving);
    derivedPlanes.forEach(derived -> derived.plane().setToXorOf(derived.terms()));
  }

  private void stepGeneration(InterleavedKernel baseKernel, InheritanceKernel kernel) {
    long[][] sources = new long[3 * steppedPlanes.size()][];
    long[][] targets = new long[steppedPlanes.size()][];
    InterleavedBuffer alive = steppedPlanes.getFirst();
    steppedPlanes.forEach(InterleavedBuffer::startGeneration);
    for (int strip = 0; strip < alive.getStripCount(); strip++) {
      for (int index = 0; index < targets.length; index++) {
        InterleavedBuffer plane = steppedPlanes.get(index);
        sources[3 * index] = plane.getWestStrip();
        sources[3 * index + 1] = plane.getStrip(strip);
        sources[3 * index + 2] = plane.getEastStrip(strip);
        targets[index] = plane.getTargetStrip();
      }
      baseKernel.stepStrip(sources[0], sources[1], sources[2], targets[0], alive.getLineCount());
      kernel.stepStrips(sources, targets, alive.getLineCount());
      for (InterleavedBuffer plane : steppedPlanes) {
        plane.finishStrip(strip);
      }
    }
  }

  /** Returns the stepped planes whose XOR is {@code plane}, or null if no subset has that XOR. */
  private @Nullable List<InterleavedBuffer> findTerms(InterleavedBuffer plane) {
    for (int subset = 0; subset < 1 << steppedPlanes.size(); subset++) {
      List<InterleavedBuffer> terms = new ArrayList<>();
      for (int bits = subset; bits != 0; bits &= bits - 1) {
        terms.add(steppedPlanes.get(Integer.numberOfTrailingZeros(bits)));
      }
      if (plane.isXorOf(terms)) {
        return terms;
      }
    }
    return null;
  }
}
