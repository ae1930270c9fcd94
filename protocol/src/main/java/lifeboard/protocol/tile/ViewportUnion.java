package lifeboard.protocol.tile;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Queue;
import java.util.stream.Collectors;

/** Splits overlapping viewports into disjoint parts, so that each tile is extracted once. */
final class ViewportUnion {
  private ViewportUnion() {}

  /**
   * Returns disjoint viewports that cover exactly the tiles of {@code viewports}, from top to
   * bottom.
   */
  static List<Viewport> computeDisjointParts(Collection<Viewport> viewports) {
    List<Viewport> parts = new ArrayList<>();
    viewports.stream()
        .filter(viewport -> viewport.getTileCount() > 0)
        .sorted(Comparator.comparingInt(Viewport::y))
        .collect(Collectors.groupingBy(Viewport::zoom, Collectors.toCollection(ArrayDeque::new)))
        .values()
        .forEach(sameZoomViewports -> sweepBands(sameZoomViewports, parts));
    return parts;
  }

  /** Sweeps downward in horizontal bands, within which no viewport starts or ends. */
  private static void sweepBands(Queue<Viewport> remaining, List<Viewport> parts) {
    List<Viewport> active = new ArrayList<>();
    int top = 0;
    while (!active.isEmpty() || !remaining.isEmpty()) {
      top = active.isEmpty() ? remaining.element().y() : top;
      while (!remaining.isEmpty() && remaining.element().y() == top) {
        active.add(remaining.remove());
      }
      int bottom =
          Math.min(
              remaining.isEmpty() ? Integer.MAX_VALUE : remaining.element().y(),
              active.stream().mapToInt(ViewportUnion::getBottom).min().orElseThrow());
      active.sort(Comparator.comparingInt(Viewport::x));
      addMergedSpans(active, top, bottom, parts);
      active.removeIf(viewport -> getBottom(viewport) == bottom);
      top = bottom;
    }
  }

  private static void addMergedSpans(
      List<Viewport> sortedByX, int top, int bottom, List<Viewport> parts) {
    for (int i = 0; i < sortedByX.size(); ) {
      Viewport first = sortedByX.get(i);
      int right = first.x();
      for (; i < sortedByX.size() && sortedByX.get(i).x() <= right; i++) {
        right = Math.max(right, sortedByX.get(i).x() + sortedByX.get(i).width());
      }
      parts.add(new Viewport(first.zoom(), first.x(), top, right - first.x(), bottom - top));
    }
  }

  private static int getBottom(Viewport viewport) {
    return viewport.y() + viewport.height();
  }
}
