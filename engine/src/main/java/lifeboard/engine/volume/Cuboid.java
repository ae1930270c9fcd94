package lifeboard.engine.volume;

/** A box of cells in a volume. */
public record Cuboid(int x, int y, int z, int width, int height, int depth) {
  public static final Cuboid EMPTY = new Cuboid(0, 0, 0, 0, 0, 0);

  public boolean isEmpty() {
    return width == 0 || height == 0 || depth == 0;
  }
}
