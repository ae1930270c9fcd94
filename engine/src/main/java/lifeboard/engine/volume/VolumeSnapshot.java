package lifeboard.engine.volume;

import lifeboard.engine.BlockSource;
import lifeboard.engine.Rect;

/** An immutable copy of a generation, with the rows of its non-empty strips in one array. */
final class VolumeSnapshot implements BlockSource {
  private final StripGrid grid;
  private final long[] words;

  /** The index in {@code words} of each strip, or -1 if it is empty. */
  private final int[] offsets;

  /** {@code words} must have room for every non-empty strip, and is retained. */
  VolumeSnapshot(StripGrid grid, long[][] strips, long[] words) {
    this.grid = grid;
    this.words = words;
    offsets = new int[strips.length];
    int offset = 0;
    for (int index = 0; index < strips.length; index++) {
      offsets[index] = StripGrid.isAbsent(strips[index]) ? -1 : offset;
      if (offsets[index] >= 0) {
        System.arraycopy(strips[index], StripGrid.FIRST_ROW, words, offset, grid.height);
        offset += grid.height;
      }
    }
  }

  @Override
  public void forEachBlock(Rect area, Visitor visitor) {
    grid.forEachBlock(this::copyRows, area, visitor);
  }

  private boolean copyRows(int stripIndex, int y, long[] target, int targetIndex, int length) {
    if (offsets[stripIndex] < 0) {
      return false;
    }
    System.arraycopy(words, offsets[stripIndex] + y, target, targetIndex, length);
    return true;
  }
}
