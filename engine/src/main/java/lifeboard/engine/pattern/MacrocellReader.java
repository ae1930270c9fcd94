package lifeboard.engine.pattern;

import java.io.IOException;
import java.math.BigInteger;
import java.util.BitSet;
import java.util.regex.Matcher;
import lifeboard.engine.BlockSource;
import lifeboard.engine.Blocks;
import lifeboard.engine.Cells;
import lifeboard.engine.Geometry;
import lifeboard.engine.ResourceLimitException;
import lifeboard.engine.hashlife.Quadtree;
import lifeboard.engine.rule.Rule;
import org.jspecify.annotations.Nullable;

/**
 * Reads Golly's macrocell format: a quadtree, a node a line, numbered from 1, with the root last.
 *
 * <p>A line is an 8 x 8 leaf such as {@code .*$..*$***$}, or a level and four earlier nodes, where
 * 0 is an empty one. At level 1 the four are cell states.
 *
 * <p>The format has no end marker, and a file that is truncated after its first subtree is still a
 * valid tree. {@link MacrocellWriter} therefore adds the population to the first line, which Golly
 * ignores.
 */
final class MacrocellReader {
  /** Golly's origin is the bottom left cell of the root's north-east quadrant. */
  static final int ROOT_CENTRE_Y = 1;

  private static final java.util.regex.Pattern GENERATION =
      java.util.regex.Pattern.compile("#G[\\h\\d]");

  private static final java.util.regex.Pattern POPULATION =
      java.util.regex.Pattern.compile("\\[M2] \\(Lifeboard\\) population (\\d{1,700})");

  private final TextScanner scanner;
  private final ReadContext context;
  private final PatternMetadata metadata;

  private final BitSet referencedNodes = new BitSet();
  private @Nullable BigInteger declaredPopulation;

  /** Null before the first node, until which the rule may change. */
  private @Nullable MacrocellNodes nodes;

  private MacrocellReader(TextScanner scanner, ReadContext context) {
    this.scanner = scanner;
    this.context = context;
    metadata = context.createMetadata();
  }

  static Pattern read(TextScanner scanner, ReadContext context) throws IOException {
    return new MacrocellReader(scanner, context).readPattern();
  }

  private Pattern readPattern() throws IOException {
    // This builder stays empty. It only supplies the limit check and its error message.
    CheckedCellsBuilder limitChecker = context.createBuilder(Geometry.UNBOUNDED);
    SourcePosition rootPosition = scanner.getPosition();
    try {
      for (scanner.skipWhitespace(); scanner.peek() != TextScanner.END; scanner.skipWhitespace()) {
        SourcePosition position = scanner.getPosition();
        if (scanner.peek() == '#') {
          readComment(scanner.readRestOfLine(), position);
        } else if (nodes == null && scanner.peek() == '[') {
          readFormatLine();
        } else {
          rootPosition = position;
          limitChecker.checkCapacity(getNodes().getListBytes() / Cells.BLOCK_BYTES, position);
          if (TextScanner.isDigit(scanner.peek())) {
            readNode();
          } else {
            readLeaf();
          }
        }
      }
      checkTreeComplete(rootPosition);
      return buildPattern(rootPosition);
    } catch (ResourceLimitException e) {
      throw rootPosition.createError(e);
    }
  }

  /** Without a rule, a file whose first node is not a two-state leaf may have any states. */
  private MacrocellNodes getNodes() throws IOException {
    if (nodes == null) {
      Rule rule = metadata.toPattern(Cells.EMPTY).rule();
      int planeCount =
          rule != null
              ? rule.getPlaneCount()
              : TextScanner.isDigit(scanner.peek()) ? Blocks.MAX_PLANE_COUNT : 1;
      nodes = new MacrocellNodes(planeCount, context.getRemainingBytes());
    }
    return nodes;
  }

  private void readFormatLine() throws IOException {
    Matcher population = POPULATION.matcher(scanner.readRestOfLine());
    if (population.lookingAt()) {
      declaredPopulation = new BigInteger(population.group(1));
    }
  }

  private void checkTreeComplete(SourcePosition rootPosition) throws IOException {
    int nodeCount = getNodes().getNodeCount();
    int unreferencedIndex = referencedNodes.nextClearBit(1);
    if (unreferencedIndex < nodeCount) {
      throw rootPosition.createError(
          "the file is truncated: no later node contains node " + unreferencedIndex);
    }
    // A complete tree has a leaf and a root above it.
    if (nodeCount < 2 && declaredPopulation == null) {
      throw scanner.createError(
          "the file is truncated or has no pattern: it ends before a root node");
    }
  }

  private Pattern buildPattern(SourcePosition position) throws IOException {
    boolean keepsTree =
        context.keepsTrees() && metadata.getGollyRule().geometry().equals(Geometry.UNBOUNDED);
    Quadtree tree = getNodes().buildTree(keepsTree ? ROOT_CENTRE_Y : 0);
    if (declaredPopulation != null && !declaredPopulation.equals(tree.getExactPopulation())) {
      throw position.createError(
          "the file is truncated or corrupt: its first line gives population %d, but it has %d"
              .formatted(declaredPopulation, tree.getExactPopulation()));
    }
    return metadata.toPattern(keepsTree ? tree : expandTree(tree, position));
  }

  private Cells expandTree(Quadtree tree, SourcePosition position) {
    GollyRule gollyRule = metadata.getGollyRule();
    CheckedCellsBuilder builder = context.createBuilder(gollyRule.geometry());
    builder.checkCapacity(tree.countBlocks(), position);
    long centreX = gollyRule.getOriginX();
    long centreY = gollyRule.getOriginY() + (long) ROOT_CENTRE_Y;
    tree.forEachBlock(
        Geometry.UNBOUNDED.getExtent(),
        (blockX, blockY, rows) ->
            builder.addBlock(
                centreX + (long) blockX * BlockSource.BLOCK_SIZE,
                centreY + (long) blockY * BlockSource.BLOCK_SIZE,
                rows,
                position));
    Cells cells = builder.build();
    if (cells.getPopulation() != tree.getPopulation()) {
      throw position.createError("a live cell is beyond the largest coordinate, 2^30 - 1");
    }
    return cells;
  }

  private void readComment(String line, SourcePosition position) {
    String rule = PatternMetadata.findRule(line);
    if (rule != null) {
      if (nodes != null) {
        throw position.createError("the rule must come before the nodes");
      }
      metadata.setRule(rule, position);
    } else if (line.startsWith("#FRAME")) {
      throw position.createError("timelines are not supported; in Golly, save one frame by itself");
    } else if (GENERATION.matcher(line).lookingAt()) {
      metadata.setGeneration(TextScanner.strip(line.substring("#G".length())), position);
    } else {
      metadata.addCommentLine(line, position);
    }
  }

  private void readLeaf() throws IOException {
    long bits = 0;
    int x = 0;
    int y = 0;
    for (int c = scanner.peek(); c == '.' || c == '*' || c == '$'; c = scanner.peek()) {
      if (y >= MacrocellNodes.LEAF_SIDE || (x >= MacrocellNodes.LEAF_SIDE && c != '$')) {
        throw scanner.createError("a leaf has at most 8 rows of 8 cells");
      }
      if (c == '$') {
        x = 0;
        y++;
      } else {
        bits |= (c == '*' ? 1L : 0L) << (y * MacrocellNodes.LEAF_SIDE + x++);
      }
      scanner.skip();
    }
    scanner.readLineEnd("a leaf of ., * and $, or a node of five numbers");
    getNodes().addLeaf(bits);
  }

  private void readNode() throws IOException {
    int level = (int) scanner.readInteger("a node's level", 1, Quadtree.MAX_LEVEL);
    int[] children = new int[4];
    for (int i = 0; i < children.length; i++) {
      children[i] = level == 1 ? readState() : readChild(level - 1);
    }
    scanner.readLineEnd("the end of the line");
    getNodes().addNode(level, children);
  }

  private int readState() throws IOException {
    SourcePosition position = scanner.getPosition();
    int state =
        metadata.toState(
            (int) scanner.readInteger("a cell's state", 0, Blocks.MAX_STATE), position);
    if (state >> getNodes().getPlaneCount() != 0) {
      throw position.createError("a cell has state " + state + " in a file of two-state leaves");
    }
    return state;
  }

  private int readChild(int level) throws IOException {
    SourcePosition position = scanner.getPosition();
    int number =
        (int) scanner.readInteger("the number of an earlier node", 0, getNodes().getNodeCount());
    if (number > 0 && getNodes().getLevel(number) != level) {
      throw position.createError(
          "node " + number + " has level " + getNodes().getLevel(number) + ", not " + level);
    }
    referencedNodes.set(number);
    return number;
  }
}
