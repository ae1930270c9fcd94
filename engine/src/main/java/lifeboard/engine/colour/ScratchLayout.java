package lifeboard.engine.colour;

import static lifeboard.engine.rule.ColouredRule.PLANE_COUNT;
import static lifeboard.engine.tiled.Tile.BANDS;
import static lifeboard.engine.tiled.Tile.WORDS_PER_BUFFER;

/**
 * The offsets of the buffers in the array through which the passes over a tile communicate. Each
 * buffer is indexed like one of the tile's.
 */
final class ScratchLayout {
  /** The base rule's result. The line before this buffer is overwritten too. */
  static final int ALIVE_NEXT_OFFSET = 3 * PLANE_COUNT * WORDS_PER_BUFFER + BANDS;

  /** The cells that are {@link OtherBirths}. The line before this buffer is overwritten too. */
  static final int OTHER_BIRTHS_OFFSET = ALIVE_NEXT_OFFSET + WORDS_PER_BUFFER + BANDS;

  /** A buffer that is never read. The first plane is not inherited, so its buffer is free. */
  static final int UNUSED_OFFSET = getOtherBirthsOffset(0);

  static final int WORD_COUNT = OTHER_BIRTHS_OFFSET + WORDS_PER_BUFFER;

  private ScratchLayout() {}

  /** Returns the offset of each cell's west neighbour in {@code plane}. */
  static int getWestOffset(int plane) {
    return (PLANE_COUNT + 2 * plane) * WORDS_PER_BUFFER;
  }

  static int getEastOffset(int plane) {
    return getWestOffset(plane) + WORDS_PER_BUFFER;
  }

  /** Returns the offset of the values that {@link OtherBirths} have in {@code plane}. */
  static int getOtherBirthsOffset(int plane) {
    return plane * WORDS_PER_BUFFER;
  }
}
