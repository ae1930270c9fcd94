package lifeboard.engine;

import java.util.Locale;

/**
 * The size and edge type of a board. A bounded axis starts at 0; a size of 0 makes an axis
 * unbounded.
 *
 * @param shiftX what is added to x on crossing the bottom edge, before any mirroring
 * @param shiftY what is added to y on crossing the right edge, before any mirroring
 * @param depth the number of layers of a 3-D board, which is called a volume; 0 for a 2-D board
 */
public record Geometry(int width, int height, Edges edges, int shiftX, int shiftY, int depth) {
  public static final int MAX_SIDE = 1_000_000;

  public static final int MAX_VOLUME_SIDE = 512;

  /** Exclusive bound on the absolute value of a coordinate, also on an unbounded axis. */
  public static final int COORDINATE_LIMIT = 1 << 30;

  public static final Geometry UNBOUNDED = new Geometry(0, 0, Edges.DEAD);

  public Geometry {
    boolean isShifted = shiftX != 0 || shiftY != 0;
    if (depth != 0) {
      checkVolumeSides(width, height, depth);
      if (isShifted || (edges != Edges.DEAD && edges != Edges.WRAP)) {
        throw new IllegalArgumentException(
            "A 3-D board has dead or wrapping edges, not " + describeEdges(edges, shiftX, shiftY));
      }
    }
    checkSide("width", width);
    checkSide("height", height);
    if ((width == 0 || height == 0)
        && (isShifted || (edges != Edges.DEAD && edges != Edges.WRAP))) {
      throw new IllegalArgumentException(
          "A board with "
              + describeEdges(edges, shiftX, shiftY)
              + " needs both a width and a height");
    }
    if (edges == Edges.SPHERE && width != height) {
      throw new IllegalArgumentException(
          "A sphere's width and height must be equal, but are " + width + " and " + height);
    }
    if (shiftX != 0 && shiftY != 0) {
      throw new IllegalArgumentException(
          "Only one axis can have a shift, but the shifts are " + shiftX + " and " + shiftY);
    }
    checkShift("x", shiftX, width, edges, Edges.KLEIN_X);
    checkShift("y", shiftY, height, edges, Edges.KLEIN_Y);
  }

  /** Creates a 2-D geometry. */
  public Geometry(int width, int height, Edges edges, int shiftX, int shiftY) {
    this(width, height, edges, shiftX, shiftY, 0);
  }

  /** Creates a 2-D geometry without a shift. */
  public Geometry(int width, int height, Edges edges) {
    this(width, height, edges, 0, 0);
  }

  /** Creates the geometry of a 3-D board, whose edges are dead or wrapping. */
  public static Geometry createVolume(int width, int height, int depth, Edges edges) {
    checkVolumeSides(width, height, depth);
    return new Geometry(width, height, edges, 0, 0, depth);
  }

  public boolean isVolume() {
    return depth != 0;
  }

  /**
   * Returns the rectangle that contains every cell of the board: for a volume, its stacked layers.
   */
  public Rect getExtent() {
    if (isVolume()) {
      return new Rect(0, 0, width, height * depth);
    }
    return new Rect(
        getAxisStart(width), getAxisStart(height), getAxisLength(width), getAxisLength(height));
  }

  /** Returns whether both axes are bounded. */
  public boolean isBounded() {
    return width > 0 && height > 0;
  }

  /**
   * For a volume this is the topology of its stack, whose edges are dead. Its slices have their
   * own.
   */
  public Topology getTopology() {
    return new Topology(isVolume() ? new Geometry(width, height * depth, Edges.DEAD) : this);
  }

  @Override
  public String toString() {
    if (width == 0 && height == 0) {
      return "unbounded";
    }
    return formatSide(width)
        + " x "
        + formatSide(height)
        + (isVolume() ? " x " + depth : "")
        + ", "
        + (edges == Edges.WRAP && shiftX == 0 && shiftY == 0
            ? "wrapping"
            : describeEdges(edges, shiftX, shiftY));
  }

  private static String describeEdges(Edges edges, int shiftX, int shiftY) {
    String name =
        switch (edges) {
          case DEAD -> "dead edges";
          case WRAP -> "wrapping edges";
          case KLEIN_X -> "Klein bottle edges, top and bottom twisted";
          case KLEIN_Y -> "Klein bottle edges, left and right twisted";
          case CROSS_SURFACE -> "cross-surface edges";
          case SPHERE -> "sphere edges";
        };
    return name
        + (shiftX == 0 ? "" : ", x shifted by " + shiftX)
        + (shiftY == 0 ? "" : ", y shifted by " + shiftY);
  }

  /** On a Klein bottle, every shift is equivalent to 0 or 1, and to 0 if the side is odd. */
  private static void checkShift(String axis, int shift, int size, Edges edges, Edges twisted) {
    boolean isValid =
        edges == Edges.WRAP
            ? Math.abs((long) shift) < size
            : edges == twisted && shift == 1 && size % 2 == 0;
    if (shift != 0 && !isValid) {
      throw new IllegalArgumentException(
          "A shift in "
              + axis
              + " must be smaller than that side of a torus, or 1 on the twisted, even side of a Klein bottle, but is "
              + shift
              + " on a side of "
              + size
              + " with "
              + describeEdges(edges, 0, 0));
    }
  }

  private static int getAxisStart(int size) {
    return size == 0 ? 1 - COORDINATE_LIMIT : 0;
  }

  private static int getAxisLength(int size) {
    return size == 0 ? Integer.MAX_VALUE : size;
  }

  private static String formatSide(int size) {
    return size == 0 ? "unbounded" : String.format(Locale.ROOT, "%,d", size);
  }

  private static void checkVolumeSides(int width, int height, int depth) {
    if (Math.min(width, Math.min(height, depth)) < 1
        || Math.max(width, Math.max(height, depth)) > MAX_VOLUME_SIDE) {
      throw new IllegalArgumentException(
          "Each side of a 3-D board must be from 1 to %d, but the size is %d x %d x %d"
              .formatted(MAX_VOLUME_SIDE, width, height, depth));
    }
  }

  private static void checkSide(String name, int size) {
    if (size < 0 || size > MAX_SIDE) {
      throw new IllegalArgumentException(
          "The " + name + " must be from 1 to 1,000,000, or 0 for unbounded, not " + size);
    }
  }
}
