package lifeboard.engine.pattern;

import java.util.List;
import java.util.Objects;
import lifeboard.engine.Algorithm;
import lifeboard.engine.BlockSource;
import lifeboard.engine.Cells;
import lifeboard.engine.Geometry;
import lifeboard.engine.Life;
import lifeboard.engine.ResourceLimitException;
import lifeboard.engine.RuleConstraints;
import lifeboard.engine.StateConversion;
import lifeboard.engine.Universe;
import lifeboard.engine.hashlife.Quadtree;
import lifeboard.engine.rule.ColouredRule;
import lifeboard.engine.rule.Rule;
import lifeboard.engine.rule.VolumeRule;
import lifeboard.engine.volume.Voxels;
import org.jspecify.annotations.Nullable;

/**
 * Cells with the metadata of a pattern file. Immutable.
 *
 * @param content {@link Cells} in the coordinates of {@code geometry}, or on the unbounded plane a
 *     {@link Quadtree}, which may have more cells than {@link #cells} can hold
 * @param rule null if the file specifies none; the cells may then have any states
 * @param name empty if absent, as is {@code author}
 * @param generation the generation count of these cells; 0 if the file specifies none
 */
public record Pattern(
    BlockSource content,
    Geometry geometry,
    @Nullable Rule rule,
    String name,
    String author,
    List<String> comments,
    long generation) {
  /**
   * The largest generation that is read from or written to a file. It is far enough below 2^53 that
   * a board loaded at it can keep running with a count that is exact in JavaScript.
   */
  public static final long MAX_FILE_GENERATION = 1_000_000_000_000_000L;

  public Pattern {
    if (generation < 0) {
      throw new IllegalArgumentException("generation must be >= 0, but was " + generation);
    }
    if (!(content instanceof Quadtree && geometry.equals(Geometry.UNBOUNDED))) {
      content = geometry.getTopology().mapCells(toCells(content), 0, 0);
    }
    if (rule != null) {
      if (content instanceof Cells cells) {
        RuleConstraints.checkStates(cells, rule);
      } else {
        RuleConstraints.checkState(findMaxState(content), rule);
      }
      RuleConstraints.checkGeometry(geometry, rule);
    }
    comments = List.copyOf(comments);
  }

  /** Creates a pattern at generation 0. */
  public Pattern(
      BlockSource content,
      Geometry geometry,
      @Nullable Rule rule,
      String name,
      String author,
      List<String> comments) {
    this(content, geometry, rule, name, author, comments, 0);
  }

  /** Returns a pattern on the unbounded plane, without metadata. */
  public static Pattern of(Cells cells) {
    return new Pattern(cells, Geometry.UNBOUNDED, null, "", "", List.of());
  }

  /** Returns a snapshot of {@code life}. */
  public static Pattern of(Life life) {
    return of(Cells.EMPTY).withBoard(life);
  }

  /** Returns a snapshot of {@code life} with this pattern's name, author and comments. */
  public Pattern withBoard(Life life) {
    return new Pattern(
        life.holdsTree() ? life.createTree() : life.copyCells(),
        life.getGeometry(),
        life.getRule(),
        name,
        author,
        comments,
        life.generation());
  }

  /**
   * Returns the cells. A tree is expanded on every call.
   *
   * @throws ResourceLimitException if a tree's cells exceed a quarter of the heap or the coordinate
   *     limit
   */
  public Cells cells() {
    return toCells(content);
  }

  /**
   * Returns the number of nonzero cells, saturated at {@link Long#MAX_VALUE}. A tree is not
   * expanded.
   */
  public long countCells() {
    return content.countNonzeroCells();
  }

  /** Returns the approximate heap size of {@code content}. */
  public long getMemoryBytes() {
    return content instanceof Quadtree tree
        ? tree.getMemoryBytes()
        : (long) cells().getBlockCount() * Cells.BLOCK_BYTES;
  }

  /**
   * Returns this pattern with {@link Cells} as its content.
   *
   * @throws ResourceLimitException if a tree's cells exceed {@code memoryLimitBytes} or the
   *     coordinate limit
   */
  public Pattern expandTree(long memoryLimitBytes) {
    return content instanceof Quadtree tree
        ? new Pattern(
            expandTree(tree, memoryLimitBytes), geometry, rule, name, author, comments, generation)
        : this;
  }

  /**
   * Returns the nonzero cells in their bounding box. A 2-D pattern becomes one layer.
   *
   * @throws IllegalArgumentException if that is larger than any volume
   */
  public Voxels toVoxels() {
    return geometry.isVolume()
        ? Voxels.copyOf(content, geometry)
        : Voxels.fromLayers(List.of(cells().translateToOrigin()));
  }

  /**
   * Throws {@link PatternException} if this is a volume, whose content is its stacked layers.
   *
   * @param subject starts the message, such as "The pattern editor"
   */
  public void checkTwoDimensional(String subject) {
    if (geometry.isVolume()) {
      throw new PatternException(subject + " supports only 2-D patterns, and this one is 3-D.");
    }
  }

  /** Returns the cells as a tree. */
  public Quadtree toTree() {
    return content instanceof Quadtree tree ? tree : Quadtree.of(cells());
  }

  /** Returns a copy with the same cells and the given generation count. */
  public Pattern withGeneration(long generation) {
    return new Pattern(content, geometry, rule, name, author, comments, generation);
  }

  /**
   * Returns this pattern if it has a name, and otherwise a copy that is named {@code defaultName}.
   */
  public Pattern withDefaultName(String defaultName) {
    return name.isEmpty()
        ? new Pattern(content, geometry, rule, defaultName, author, comments, generation)
        : this;
  }

  /** Returns a copy with the same metadata and no live cells. */
  public Pattern withoutCells() {
    return new Pattern(Cells.EMPTY, geometry, rule, name, author, comments, generation);
  }

  /**
   * Returns a copy with the base of a coloured rule and the same live cells, or else this pattern.
   */
  public Pattern withoutColours() {
    if (!(rule instanceof ColouredRule coloured)) {
      return this;
    }
    BlockSource liveCells =
        content instanceof Quadtree tree
            ? tree.mapStates(
                StateConversion.createMapping(coloured, coloured.base()), Long.MAX_VALUE)
            : StateConversion.convertCells(cells(), coloured, coloured.base());
    return new Pattern(liveCells, geometry, coloured.base(), name, author, comments, generation);
  }

  /** Returns {@code rule}, or if it is null Conway's rule, or for a volume Life 5766. */
  public Rule getRuleOrDefault() {
    return Objects.requireNonNullElse(
        rule, geometry.isVolume() ? VolumeRule.BAYS_5766 : Rule.CONWAY);
  }

  /** Throws {@link PatternException} if there is no rule, and the states are not Conway's. */
  public void checkRuleSpecified() {
    if (rule == null && findMaxState(content) > 1) {
      throw new PatternException(
          "A cell has state "
              + findMaxState(content)
              + ", but the pattern does not specify a rule.");
    }
  }

  /** Returns a new board that contains this pattern, after {@link #checkRuleSpecified}. */
  public Life toLife() {
    return toLife(Algorithm.TILED, true);
  }

  /**
   * Like {@link #toLife()}, with {@link Life#setAlgorithm} and {@link
   * Life#setCoordinateLimitEnabled}.
   */
  public Life toLife(Algorithm algorithm, boolean hasCoordinateLimit) {
    checkRuleSpecified();
    Life life = new Life(geometry, getRuleOrDefault());
    life.setGeneration(generation);
    life.setAlgorithm(algorithm);
    life.setCoordinateLimitEnabled(hasCoordinateLimit);
    if (content instanceof Quadtree tree) {
      life.applyTree(Universe.Operation.ADD, tree);
    } else {
      life.add(cells());
    }
    return life;
  }

  /** Returns the generation if a reader would accept it, and otherwise only the rule's phase. */
  long getWritableGeneration() {
    return generation <= MAX_FILE_GENERATION ? generation : isInOddPhase() ? 1 : 0;
  }

  /** Whether these cells would step differently at generation 0, as an emulated B0 rule's do. */
  boolean isInOddPhase() {
    return getRuleOrDefault().alternatesByGeneration() && generation % 2 == 1;
  }

  private static Cells toCells(BlockSource content) {
    return switch (content) {
      case Cells cells -> cells;
      case Quadtree tree -> expandTree(tree, Cells.Builder.DEFAULT_MEMORY_LIMIT_BYTES);
      default ->
          throw new IllegalArgumentException(
              "content must be Cells or a Quadtree, but is a " + content.getClass().getName());
    };
  }

  private static Cells expandTree(Quadtree tree, long memoryLimitBytes) {
    try {
      return tree.toCells(memoryLimitBytes);
    } catch (ResourceLimitException e) {
      throw e.isMemoryLimit()
          ? ResourceLimitException.forExpandedTree(tree.getExactPopulation(), memoryLimitBytes)
          : e;
    }
  }

  private static int findMaxState(BlockSource content) {
    return content instanceof Quadtree tree ? tree.findMaxState() : toCells(content).getMaxState();
  }
}
