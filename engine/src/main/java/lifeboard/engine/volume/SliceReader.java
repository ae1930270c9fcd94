package lifeboard.engine.volume;

import java.util.Arrays;
import lifeboard.engine.BlockSource;
import lifeboard.engine.Blocks;
import lifeboard.engine.Geometry;
import lifeboard.engine.Rect;

/** Gathers the blocks of a slice from a stack. {@code extent} is the slice's. */
record SliceReader(Slice slice, Geometry volume, Rect extent, BlockSource stack)
    implements BlockSource {
  @Override
  public void forEachBlock(Rect area, Visitor visitor) {
    Rect range = area.intersection(extent).toGridCoordinates(BLOCK_SHIFT);
    long[] rows = new long[BLOCK_SIZE];
    for (int blockY = range.y(); blockY < range.bottom(); blockY++) {
      for (int blockX = range.x(); blockX < range.right(); blockX++) {
        Arrays.fill(rows, 0);
        Rect block = new Rect(blockX * BLOCK_SIZE, blockY * BLOCK_SIZE, BLOCK_SIZE, BLOCK_SIZE);
        readBlock(block.intersection(extent), rows);
        if (Blocks.countUsedPlanes(rows) > 0) {
          visitor.visit(blockX, blockY, rows);
        }
      }
    }
  }

  @Override
  public int getState(int column, int row) {
    if (!extent.contains(column, row)) {
      return 0;
    }
    Voxel voxel = slice.toVoxel(column, row);
    return stack.getState(voxel.x(), Volumes.toStackRow(volume, voxel.y(), voxel.z()));
  }

  private void readBlock(Rect block, long[] rows) {
    Cuboid box = slice.toBox(block);
    for (int layer = 0; layer < box.depth(); layer++) {
      int top = Volumes.toStackRow(volume, box.y(), box.z() + layer);
      int layerOffset = layer;
      stack.forEachBlock(
          new Rect(box.x(), top, box.width(), box.height()),
          (_, blockY, source) -> {
            int offset = blockY * BLOCK_SIZE - top;
            int start = Math.max(0, offset);
            int end = Math.min(box.height(), offset + BLOCK_SIZE);
            switch (slice.axis()) {
              case X -> {
                for (int row = start; row < end; row++) {
                  rows[row] |= (source[row - offset] >>> box.x() & 1) << layerOffset;
                }
              }
              case Y -> rows[layerOffset] = source[-offset];
              case Z -> System.arraycopy(source, start - offset, rows, start, end - start);
            }
          });
    }
  }
}
