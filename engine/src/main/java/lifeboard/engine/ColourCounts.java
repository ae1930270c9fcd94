package lifeboard.engine;

import static lifeboard.engine.BlockSource.BLOCK_SIZE;
import static lifeboard.engine.rule.ColouredRule.COLOUR_COUNT;
import static lifeboard.engine.rule.ColouredRule.NO_OWNER;

import java.util.Arrays;
import java.util.List;
import lifeboard.engine.rule.ColouredRule;

/**
 * The number of live cells of each colour of a {@link ColouredRule}.
 *
 * @param counts indexed by colour; the last is that of {@link ColouredRule#NO_OWNER}
 */
public record ColourCounts(List<Long> counts) {

  public ColourCounts {
    if (counts.size() != NO_OWNER + 1) {
      throw new IllegalArgumentException(
          "counts must have " + (NO_OWNER + 1) + " elements, but has " + counts.size());
    }
    counts = List.copyOf(counts);
  }

  /** Counts all cells of {@code source}. */
  public static ColourCounts countCells(BlockSource source) {
    return countCells(source, Geometry.UNBOUNDED.getExtent());
  }

  /** Counts the cells of {@code source} within {@code area}. */
  public static ColourCounts countCells(BlockSource source, Rect area) {
    long[] counts = new long[NO_OWNER + 1];
    source.forEachBlock(
        area,
        (blockX, blockY, rows) -> addBlock(Blocks.clipToArea(blockX, blockY, rows, area), counts));
    return new ColourCounts(Arrays.stream(counts).boxed().toList());
  }

  /** Returns the count of {@code colour}, which may be {@link ColouredRule#NO_OWNER}. */
  public long getCount(int colour) {
    return counts.get(colour);
  }

  private static void addBlock(long[] block, long[] counts) {
    int wordCount = ColouredRule.PLANE_COUNT * BLOCK_SIZE;
    long[] rows = block.length < wordCount ? Arrays.copyOf(block, wordCount) : block;
    for (int row = 0; row < BLOCK_SIZE; row++) {
      if (rows[row] == 0) {
        continue;
      }
      long owned = rows[ColouredRule.OWNER_PLANE * BLOCK_SIZE + row];
      int index = ColouredRule.FIRST_COLOUR_PLANE * BLOCK_SIZE + row;
      counts[NO_OWNER] += Long.bitCount(rows[row] & ~owned);
      for (int colour = 0; colour < COLOUR_COUNT; colour++) {
        counts[colour] +=
            Long.bitCount(
                owned
                    & (rows[index] ^ ((colour & 1) - 1L))
                    & (rows[index + BLOCK_SIZE] ^ ((colour >> 1 & 1) - 1L))
                    & (rows[index + 2 * BLOCK_SIZE] ^ ((colour >> 2) - 1L)));
      }
    }
  }
}
