package lifeboard.desktop.volume.render;

import lifeboard.engine.BlockSource;
import lifeboard.engine.Geometry;
import lifeboard.engine.Rect;
import lifeboard.engine.volume.Axis;

/**
 * The live cells of a volume as one dense array of bits, for drawing. A voxel is a cube of {@link
 * #getCellsPerVoxel} cells a side, which is more than 1 at a reduced resolution. Immutable.
 */
public final class VoxelBitmap {
  private final Geometry geometry;
  private final int cellsPerVoxel;
  private final int width;
  private final int height;
  private final int depth;
  private final int wordsPerRow;
  private final long[] words;
  private long voxelCount;

  private VoxelBitmap(Geometry geometry, int cellsPerVoxel) {
    this.geometry = geometry;
    this.cellsPerVoxel = cellsPerVoxel;
    width = Math.ceilDiv(geometry.width(), cellsPerVoxel);
    height = Math.ceilDiv(geometry.height(), cellsPerVoxel);
    depth = Math.ceilDiv(geometry.depth(), cellsPerVoxel);
    wordsPerRow = Math.ceilDiv(width, Long.SIZE);
    words = new long[wordsPerRow * height * depth];
  }

  /**
   * Copies layers that lie one below the other in a plane: voxel x,y,z is at x, z * {@code
   * layerPitch} + y of {@code layers}.
   *
   * @param geometry the size of the volume, in cells
   */
  public static VoxelBitmap copyOf(
      Geometry geometry, int cellsPerVoxel, BlockSource layers, int layerPitch) {
    VoxelBitmap bitmap = new VoxelBitmap(geometry, cellsPerVoxel);
    layers.forEachBlock(
        new Rect(0, 0, bitmap.width, bitmap.depth * layerPitch),
        (blockX, blockY, rows) -> bitmap.copyBlock(blockX, blockY, rows, layerPitch));
    return bitmap;
  }

  public Geometry getGeometry() {
    return geometry;
  }

  public int getCellsPerVoxel() {
    return cellsPerVoxel;
  }

  public long getVoxelCount() {
    return voxelCount;
  }

  /** Returns the length of a side, in voxels. */
  int getSize(Axis axis) {
    return axis.select(width, height, depth);
  }

  /** Returns the voxels of a row from x = 64 * {@code wordIndex}, which is the lowest bit. */
  long getWord(int wordIndex, int y, int z) {
    return words[(z * height + y) * wordsPerRow + wordIndex];
  }

  private void copyBlock(int blockX, int blockY, long[] rows, int layerPitch) {
    long mask = -1L >>> -Math.min(Long.SIZE, width - blockX * Long.SIZE);
    for (int row = 0; row < BlockSource.BLOCK_SIZE; row++) {
      int planeY = blockY * BlockSource.BLOCK_SIZE + row;
      int y = planeY % layerPitch;
      int z = planeY / layerPitch;
      if (y < height && z < depth) {
        words[(z * height + y) * wordsPerRow + blockX] = rows[row] & mask;
        voxelCount += Long.bitCount(rows[row] & mask);
      }
    }
  }
}
