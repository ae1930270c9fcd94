package lifeboard.engine;

import java.util.List;

/** Presents {@link Edges} to the user. */
public final class EdgeDescriptions {
  private EdgeDescriptions() {}

  /** Returns the edges that a 3-D board, or else a 2-D board, can have. */
  public static List<Edges> listChoices(boolean isVolume) {
    return isVolume ? List.of(Edges.DEAD, Edges.WRAP) : List.of(Edges.values());
  }

  public static String getTitle(Edges edges) {
    return switch (edges) {
      case DEAD -> "Dead edges";
      case WRAP -> "Wrapping (torus)";
      case KLEIN_X -> "Klein bottle, top twisted";
      case KLEIN_Y -> "Klein bottle, sides twisted";
      case CROSS_SURFACE -> "Cross-surface";
      case SPHERE -> "Sphere";
    };
  }

  public static String describeEdges(Edges edges) {
    return switch (edges) {
      case DEAD -> "Cells outside the board are always dead";
      case WRAP -> "Opposite edges are joined";
      case KLEIN_X -> "Opposite edges are joined, and what crosses the top or bottom is mirrored";
      case KLEIN_Y -> "Opposite edges are joined, and what crosses the left or right is mirrored";
      case CROSS_SURFACE -> "Opposite edges are joined, and what crosses any of them is mirrored";
      case SPHERE ->
          "The top is joined to the left, and the bottom to the right; the board must be square";
    };
  }
}
