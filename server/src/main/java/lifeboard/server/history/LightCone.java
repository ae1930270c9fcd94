package lifeboard.server.history;

import java.util.List;
import lifeboard.engine.BlockSource;
import lifeboard.engine.Cells;
import lifeboard.engine.Geometry;
import lifeboard.engine.Life;
import lifeboard.engine.Rect;
import lifeboard.engine.Universe;
import lifeboard.engine.hashlife.Quadtree;
import lifeboard.engine.volume.Volumes;

/**
 * The cells that a change to {@code origin} at {@code originGeneration} can affect, and those that
 * they depend on. An effect travels at most {@code range} cells per generation, also across joined
 * edges.
 *
 * @param lastGeneration the last generation at which the affected cells are needed, or {@link
 *     #UNLIMITED}
 */
public record LightCone(
    Geometry geometry, int range, Rect origin, long originGeneration, long lastGeneration) {
  /** The {@code lastGeneration} of a cone that depends on the whole board. */
  public static final long UNLIMITED = Long.MAX_VALUE;

  /** More blocks of a tree are compared by its nodes. */
  private static final int MAX_COMPARED_BLOCKS = 1_024;

  public boolean isUnlimited() {
    return lastGeneration == UNLIMITED;
  }

  /** Returns the areas outside which the change has no effect at {@code generation}. */
  public List<Rect> listAffectedAreas(long generation) {
    return expandOrigin(generation - originGeneration);
  }

  /**
   * Returns the areas that must be exact at {@code generation}, for the affected areas to be exact
   * up to {@link #lastGeneration}. Other cells may have any value.
   */
  public List<Rect> listRequiredAreas(long generation) {
    return expandOrigin(
        isUnlimited()
            ? Long.MAX_VALUE
            : (lastGeneration - originGeneration) + (lastGeneration - generation));
  }

  /** Returns whether an edit of {@code area} at {@code generation} can matter to the result. */
  boolean dependsOn(Rect area, long generation) {
    return listRequiredAreas(generation).stream()
        .anyMatch(required -> !required.intersection(area).isEmpty());
  }

  /**
   * Returns the affected cells in which two boards at the same generation differ: {@link Cells}, or
   * a {@link Quadtree} if HashLife holds a board and they are many.
   */
  public BlockSource computeDifference(Life first, Life second, long memoryLimitBytes) {
    List<Rect> areas = listAffectedAreas(first.generation());
    if (areas.stream()
        .anyMatch(area ->
            Math.max(first.countExpandedBlocks(area), second.countExpandedBlocks(area))
                > MAX_COMPARED_BLOCKS)) {
      // HashLife runs only on the plane, where there is one area.
      Quadtree difference =
          first
              .createTree()
              .combine(Universe.Operation.TOGGLE, second.createTree(), memoryLimitBytes)
              .clip(areas.getFirst(), memoryLimitBytes);
      return difference.countBlocks() > MAX_COMPARED_BLOCKS
          ? difference
          : difference.toCells(memoryLimitBytes);
    }
    return areas.stream()
        .map(area -> Cells.copyOf(first, area).xor(Cells.copyOf(second, area)))
        .reduce(Cells::union)
        .orElse(Cells.EMPTY);
  }

  /** The areas may overlap on a board with twisted or shifted edges. */
  private List<Rect> expandOrigin(long generationCount) {
    long distance = Math.min(generationCount, Integer.MAX_VALUE) * range;
    return geometry.isVolume()
        ? Volumes.listAreasNear(geometry, origin, distance)
        : geometry.getTopology().mapArea(origin.expand(distance));
  }
}
