package lifeboard.protocol.tile;

import java.util.Arrays;
import lifeboard.engine.BlockSource;
import lifeboard.engine.Blocks;
import lifeboard.engine.Geometry;
import lifeboard.engine.Rect;

/**
 * Presents the slices of a viewport as one 2-D board of samples, in which each layer lies below the
 * previous one by the viewport's height. It reads only the cells that those samples cover.
 */
record SliceLayers(Viewport viewport, SliceRange slices, Geometry volume, BlockSource stack)
    implements BlockSource {
  /** For each scale, the lowest bit of each sample in a word. */
  private static final long[] SAMPLE_MASKS = {
    -1L, 0x5555555555555555L, 0x1111111111111111L, 0x0101010101010101L
  };

  @Override
  public void forEachBlock(Rect area, Visitor visitor) {
    Rect range = area.toGridCoordinates(BLOCK_SHIFT);
    long[] rows = new long[BLOCK_SIZE];
    for (int layer = 0; layer < slices.getLayerCount(); layer++) {
      for (int tileY = viewport.y(); tileY < viewport.y() + viewport.height(); tileY++) {
        int stackedY = tileY + layer * viewport.height();
        for (int tileX = viewport.x(); tileX < viewport.x() + viewport.width(); tileX++) {
          if (range.contains(tileX, stackedY) && readTile(layer, tileX, tileY, rows)) {
            visitor.visit(tileX, stackedY, rows);
          }
        }
      }
    }
  }

  /** Overwrites {@code rows}, and returns whether the tile has a live sample. */
  private boolean readTile(int layer, int tileX, int tileY, long[] rows) {
    int scale = slices.scale();
    int side = BLOCK_SIZE << scale;
    Rect area = new Rect(tileX * side, tileY * side, side, side);
    Arrays.fill(rows, 0);
    for (int offset = layer << scale;
        offset < Math.min((layer + 1) << scale, slices.count());
        offset++) {
      slices
          .getFirstSlice()
          .move(volume, offset)
          .createView(volume, stack)
          .forEachBlock(
              area,
              (blockX, blockY, cells) ->
                  addSamples(
                      cells,
                      (blockX * BLOCK_SIZE - area.x()) >> scale,
                      (blockY * BLOCK_SIZE - area.y()) >> scale,
                      rows));
    }
    return Blocks.countUsedPlanes(rows) > 0;
  }

  /**
   * Adds the samples of the block {@code cells} to {@code rows}, from {@code left}, {@code top}.
   */
  private void addSamples(long[] cells, int left, int top, long[] rows) {
    int scale = slices.scale();
    for (int row = 0; row < BLOCK_SIZE >> scale; row++) {
      long word = 0;
      for (int cellRow = row << scale; cellRow < (row + 1) << scale; cellRow++) {
        word |= cells[cellRow];
      }
      for (int shift = 0; shift < scale; shift++) {
        word |= word >>> (1 << shift);
      }
      rows[top + row] |= (scale == 0 ? word : Long.compress(word, SAMPLE_MASKS[scale])) << left;
    }
  }
}
