package lifeboard.engine.volume;

/** The position of a cell in a volume. */
public record Voxel(int x, int y, int z) {
  public int getCoordinate(Axis axis) {
    return axis.select(x, y, z);
  }
}
