package lifeboard.engine.volume;

import static lifeboard.engine.BlockSource.BLOCK_SIZE;

import java.util.List;
import java.util.stream.IntStream;
import lifeboard.engine.BlockSource;
import lifeboard.engine.Blocks;
import lifeboard.engine.Cells;
import lifeboard.engine.Geometry;
import lifeboard.engine.Rect;
import lifeboard.engine.Soup;

/** Operations on the stack of a whole volume. */
public final class Volumes {
  /** Receives up to 64 cells of a row. Bit 0 of {@code word} is at {@code x}. */
  @FunctionalInterface
  public interface WordVisitor {
    void visit(int x, int y, int z, long word);
  }

  private Volumes() {}

  /** Returns the row of the stack that has the cells at {@code y}, {@code z}. */
  public static int toStackRow(Geometry volume, int y, int z) {
    return z * volume.height() + y;
  }

  /** Returns the position of the stack's cell at {@code x}, {@code stackRow}. */
  public static Voxel toVoxel(Geometry volume, int x, int stackRow) {
    return new Voxel(x, stackRow % volume.height(), stackRow / volume.height());
  }

  /** Visits the nonzero words of a volume, in unspecified order. Each x is a multiple of 64. */
  public static void forEachWord(BlockSource stack, Geometry volume, WordVisitor visitor) {
    forEachWord(stack, volume.getExtent(), volume.height(), visitor);
  }

  /** Returns the bounding box of the live cells, or {@link Cuboid#EMPTY} if there are none. */
  public static Cuboid computeBounds(BlockSource stack, Geometry volume) {
    Rect bounds = stack.computeBounds();
    if (bounds.isEmpty()) {
      return Cuboid.EMPTY;
    }
    int[] rowRange = {Integer.MAX_VALUE, 0};
    forEachWord(
        stack,
        volume,
        (_, y, _, _) -> {
          rowRange[0] = Math.min(rowRange[0], y);
          rowRange[1] = Math.max(rowRange[1], y + 1);
        });
    int firstLayer = bounds.y() / volume.height();
    int endLayer = Math.ceilDiv(bounds.bottom(), volume.height());
    return new Cuboid(
        bounds.x(),
        rowRange[0],
        firstLayer,
        bounds.width(),
        rowRange[1] - rowRange[0],
        endLayer - firstLayer);
  }

  /**
   * Returns the cells of a board after its geometry changes; either may be 2-D. Cells keep their
   * coordinates, and those outside {@code to} are dropped. A 2-D board corresponds to the
   * {@linkplain Slice#createMiddle middle} z slice of a volume.
   */
  public static Cells convertCells(BlockSource cells, Geometry from, Geometry to) {
    if (!from.isVolume()) {
      if (!to.isVolume()) {
        return Cells.copyOf(cells, to.getExtent());
      }
      Slice middle = Slice.createMiddle(Axis.Z, to);
      return middle.mapCells(to, Cells.copyOf(cells, middle.getGeometry(to).getExtent()));
    }
    if (!to.isVolume()) {
      return Cells.copyOf(Slice.createMiddle(Axis.Z, from).createView(from, cells), to.getExtent());
    }
    Cells.Builder converted = new Cells.Builder(Long.MAX_VALUE);
    Rect area = new Rect(0, 0, to.width(), to.depth() * from.height());
    forEachWord(
        cells,
        area,
        from.height(),
        (x, y, z, word) -> {
          if (y < to.height()) {
            converted.addWord(x, toStackRow(to, y, z), word);
          }
        });
    return converted.build();
  }

  /**
   * Returns the areas of the stack that {@code box} covers, one for each layer. What is outside the
   * volume is clipped.
   */
  public static List<Rect> mapBox(Geometry volume, Cuboid box) {
    Rect area =
        new Rect(box.x(), box.y(), box.width(), box.height())
            .intersection(new Rect(0, 0, volume.width(), volume.height()));
    return IntStream.range(
            Math.max(0, box.z()), Math.clamp((long) box.z() + box.depth(), 0, volume.depth()))
        .filter(_ -> !area.isEmpty())
        .mapToObj(
            z -> new Rect(area.x(), toStackRow(volume, area.y(), z), area.width(), area.height()))
        .toList();
  }

  /**
   * Returns at most four disjoint areas of the stack that contain every cell within {@code
   * distance} of {@code stackArea}, across wrapping edges. They span the whole height of their
   * layers.
   */
  public static List<Rect> listAreasNear(Geometry volume, Rect stackArea, long distance) {
    if (stackArea.isEmpty()) {
      return List.of();
    }
    int height = volume.height();
    Rect topView =
        Rect.fromCorners(
            stackArea.x(),
            stackArea.y() / height,
            stackArea.right() - 1,
            (stackArea.bottom() - 1) / height);
    return new Slice(Axis.Y, 0)
        .getGeometry(volume).getTopology().mapArea(topView.expand(distance)).stream()
            .map(
                part -> new Rect(part.x(), part.y() * height, part.width(), part.height() * height))
            .toList();
  }

  /** Like {@link Soup#generateCells}, for a pattern of this size. */
  public static Voxels generateSoup(int width, int height, int depth, double density, long seed) {
    return Voxels.fromStack(
        Soup.generateCells(new Rect(0, 0, width, height * depth), density, seed),
        width,
        height,
        depth);
  }

  /**
   * Visits the nonzero words within {@code area} of a stack whose layers have {@code height} rows.
   */
  static void forEachWord(BlockSource stack, Rect area, int height, WordVisitor visitor) {
    stack.forEachBlock(
        area,
        (blockX, blockY, rows) -> {
          int left = blockX * BLOCK_SIZE;
          int top = blockY * BLOCK_SIZE;
          long mask = createMask(area.x() - left, area.right() - left);
          int endRow = Math.min(BLOCK_SIZE, area.bottom() - top);
          for (int row = Math.max(0, area.y() - top); row < endRow; row++) {
            long word = Blocks.getNonzeroWord(rows, row) & mask;
            if (word != 0) {
              visitor.visit(left, (top + row) % height, (top + row) / height, word);
            }
          }
        });
  }

  /** Returns the bits from {@code start} to before {@code end}, which are clamped to the word. */
  static long createMask(int start, int end) {
    int first = Math.max(start, 0);
    int count = Math.min(end, Long.SIZE) - first;
    return count <= 0 ? 0 : -1L >>> -count << first;
  }
}
