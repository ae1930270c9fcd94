package lifeboard.engine.rule;

/** The neighbourhoods of a {@link VolumeRule}. Each is a subset of the 26 adjacent cells. */
public enum VolumeNeighbourhood {
  MOORE("", 26, "that touch it"),
  FACE("F", 6, "that share a face with it"),
  CORNER("C", 8, "that share only a corner with it"),
  EDGE("E", 12, "that share only an edge with it"),
  /**
   * Densely packed spheres, sheared onto the cubic grid. Most turns and flips do not preserve it.
   */
  HEXAHEDRAL("H", 12, "that touch it in a dense packing of spheres");

  private final String suffix;
  private final int neighbourCount;
  private final String relativeClause;

  VolumeNeighbourhood(String suffix, int neighbourCount, String relativeClause) {
    this.suffix = suffix;
    this.neighbourCount = neighbourCount;
    this.relativeClause = relativeClause;
  }

  public int getNeighbourCount() {
    return neighbourCount;
  }

  /** Returns a phrase such as "the 6 cells that share a face with it". */
  public String describeNeighbours() {
    return "the " + neighbourCount + " cells " + relativeClause;
  }

  /** Returns whether the cell at this offset is a neighbour. Each component is -1, 0 or 1. */
  public boolean contains(int dx, int dy, int dz) {
    int axisCount = Math.abs(dx) + Math.abs(dy) + Math.abs(dz);
    return switch (this) {
      case MOORE -> axisCount > 0;
      case FACE -> axisCount == 1;
      case EDGE -> axisCount == 2;
      case CORNER -> axisCount == 3;
      case HEXAHEDRAL -> axisCount == 1 || (axisCount == 2 && dx + dy + dz == 0);
    };
  }

  String getSuffix() {
    return suffix;
  }
}
