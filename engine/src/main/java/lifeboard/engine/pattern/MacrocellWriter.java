package lifeboard.engine.pattern;

import static lifeboard.engine.pattern.MacrocellNodes.LEAF_LEVEL;
import static lifeboard.engine.pattern.MacrocellNodes.LEAF_SIDE;

import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.longs.Long2IntMap;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import lifeboard.engine.hashlife.NodeSink;
import lifeboard.engine.hashlife.Quadtree;
import lifeboard.engine.rule.ColouredRule;
import lifeboard.engine.rule.LargerThanLifeRule;
import lifeboard.engine.rule.Rule;

/**
 * Writes the quadtree that {@link MacrocellReader} reads, bottom up. The {@code intern} methods
 * write a node on its first occurrence and return its index, which is 0 for an empty node.
 */
final class MacrocellWriter implements NodeSink {
  /** The text of each 8-bit leaf row. */
  private static final char[][] LEAF_ROW_TEXTS =
      IntStream.range(0, 256).mapToObj(MacrocellWriter::formatLeafRow).toArray(char[][]::new);

  private final BufferedTextWriter out;

  private final Long2IntMap indexByLeaf = new Long2IntOpenHashMap();
  private final Map<Node, Integer> indexByNode = new HashMap<>();

  /** Two-state rules have leaves of 8 x 8 cells, and the others nodes of four states. */
  private final boolean isMultiState;

  private final Rule rule;
  private int nodeCount;

  private MacrocellWriter(BufferedTextWriter out, Rule rule) {
    isMultiState = rule.getStateCount() > 2;
    this.rule = rule;
    this.out = out;
  }

  static boolean supportsRule(Rule rule) {
    return !(rule instanceof LargerThanLifeRule)
        && !ColouredRule.removeColours(rule).alternatesByGeneration();
  }

  static void write(Pattern pattern, BufferedTextWriter out) {
    GollyRule gollyRule = new GollyRule(pattern);
    Rule rule = gollyRule.rule();
    if (!supportsRule(rule)) {
      throw new PatternException(
          "Golly cannot open a macrocell file with the rule " + rule + ". Use RLE.");
    }
    Quadtree tree =
        pattern
            .toTree()
            .translate(
                -gollyRule.getOriginX(),
                -gollyRule.getOriginY() - MacrocellReader.ROOT_CENTRE_Y,
                Long.MAX_VALUE);
    out.append("[M2] (Lifeboard) population " + tree.getExactPopulation()).append('\n');
    out.append("#R " + gollyRule).append('\n');
    if (pattern.getWritableGeneration() > 0) {
      out.append("#G " + pattern.getWritableGeneration()).append('\n');
    }
    PatternMetadata.write(pattern, "#N ", "#O ", "#C ", out);
    tree.writeNodes(new MacrocellWriter(out, rule));
  }

  @Override
  public int internLeaf(long[] words) {
    return internSquare(words, LEAF_LEVEL + 1, 0, 0);
  }

  @Override
  public int internNode(int level, int northWest, int northEast, int southWest, int southEast) {
    Node node = new Node(level, northWest, northEast, southWest, southEast);
    if (node.isEmpty()) {
      return 0;
    }
    // Above the file's leaves, the tree's nodes are already distinct.
    return level > LEAF_LEVEL
        ? writeNode(node)
        : indexByNode.computeIfAbsent(node, this::writeNode);
  }

  /** Interns the part of a tree's leaf whose top left cell is at {@code x, y}. */
  private int internSquare(long[] words, int level, int x, int y) {
    if (level == 0) {
      // A node of level 1 has its cells' states in place of child indices.
      int state = 0;
      for (int plane = 0; plane < rule.getPlaneCount(); plane++) {
        state |= (int) (readRow(words, plane, y) >>> x & 1) << plane;
      }
      return FileStates.toNumber(rule, state);
    }
    if (isMultiState || level > LEAF_LEVEL) {
      int halfSide = 1 << (level - 1);
      return internNode(
          level,
          internSquare(words, level - 1, x, y),
          internSquare(words, level - 1, x + halfSide, y),
          internSquare(words, level - 1, x, y + halfSide),
          internSquare(words, level - 1, x + halfSide, y + halfSide));
    }
    long bits = 0;
    for (int row = 0; row < LEAF_SIDE; row++) {
      bits |= (readRow(words, 0, y + row) >>> x & 0xff) << (row * LEAF_SIDE);
    }
    return bits == 0 ? 0 : indexByLeaf.computeIfAbsent(bits, this::writeLeaf);
  }

  /** Returns the row in the low 16 bits. */
  private static long readRow(long[] words, int plane, int row) {
    return words[4 * plane + row / 4] >>> (row % 4 * 16);
  }

  private int writeLeaf(long bits) {
    for (long remainingBits = bits; remainingBits != 0; remainingBits >>>= LEAF_SIDE) {
      out.append(LEAF_ROW_TEXTS[(int) remainingBits & 0xff]);
    }
    out.append('\n');
    return ++nodeCount;
  }

  private static char[] formatLeafRow(int row) {
    StringBuilder text = new StringBuilder();
    for (int remainingBits = row; remainingBits != 0; remainingBits >>= 1) {
      text.append(".*".charAt(remainingBits & 1));
    }
    return text.append('$').toString().toCharArray();
  }

  private int writeNode(Node node) {
    out.appendInt(node.level());
    out.append(' ').appendInt(node.northWest()).append(' ').appendInt(node.northEast());
    out.append(' ')
        .appendInt(node.southWest())
        .append(' ')
        .appendInt(node.southEast())
        .append('\n');
    return ++nodeCount;
  }

  private record Node(int level, int northWest, int northEast, int southWest, int southEast) {
    /** Child indices are mostly consecutive, which makes the default record hash collide. */
    @Override
    public int hashCode() {
      return HashCommon.mix(HashCommon.mix(HashCommon.mix(northWest) + northEast) + southWest)
          + southEast;
    }

    boolean isEmpty() {
      return (northWest | northEast | southWest | southEast) == 0;
    }
  }
}
