package lifeboard.cli;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.stream.Stream;
import lifeboard.cli.args.BoardSizeParser;
import lifeboard.cli.args.RuleOption;
import lifeboard.engine.BlockSource;
import lifeboard.engine.Cells;
import lifeboard.engine.Edges;
import lifeboard.engine.Geometry;
import lifeboard.engine.Rect;
import lifeboard.engine.Soup;
import lifeboard.engine.hashlife.Quadtree;
import lifeboard.engine.pattern.Pattern;
import lifeboard.engine.rule.Rule;
import lifeboard.engine.rule.VolumeRule;
import lifeboard.engine.volume.Axis;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options of {@code run} that generate a soup, or override a file's rule and geometry. */
final class BoardOptions {
  @Mixin private final RuleOption ruleOption = new RuleOption();

  @Option(
      names = "--size",
      paramLabel = "N|WxH|WxHxD",
      description = "Centre the pattern on a board of this size; 0 is unbounded.")
  private @Nullable String size;

  @Option(
      names = "--edges",
      paramLabel = "EDGES",
      description =
          "A bounded board's edges: "
              + BoardSizeParser.EDGES_NAMES
              + " (default: the file's, or dead).")
  private @Nullable String edges;

  @Option(
      names = "--shift-x",
      paramLabel = "N",
      description = "Shift the joined top and bottom edges by N cells.")
  private @Nullable Integer shiftX;

  @Option(
      names = "--shift-y",
      paramLabel = "N",
      description = "Shift the joined left and right edges by N cells.")
  private @Nullable Integer shiftY;

  @Option(
      names = "--soup",
      paramLabel = "N|WxH|WxHxD",
      description = "Run a random pattern of this size instead of a file.")
  private @Nullable String soup;

  @Option(
      names = "--density",
      paramLabel = "FRACTION",
      description = "The soup's fraction of live cells (default: 0.5).")
  private @Nullable Double density;

  @Option(names = "--seed", paramLabel = "N", description = "The soup's random seed (default: 1).")
  private @Nullable Long seed;

  boolean hasSoup() {
    return soup != null;
  }

  /**
   * Throws {@link IllegalArgumentException} if an option or a combination of options is invalid.
   */
  void validateOptions() {
    if (soup == null && (density != null || seed != null)) {
      throw new IllegalArgumentException("--density and --seed require --soup");
    }
    if (soup != null && resolveRule(null) instanceof VolumeRule) {
      BoardSizeParser.parseVolume("--soup", soup, Edges.DEAD);
    } else if (soup != null && BoardSizeParser.hasDepth(soup)) {
      throw new IllegalArgumentException(
          "--soup " + soup + " is 3-D, so it needs a 3-D --rule, such as " + VolumeRule.BAYS_5766);
    } else if (soup != null && !BoardSizeParser.parse("--soup", soup, Edges.DEAD).isBounded()) {
      throw new IllegalArgumentException("Each side in --soup must be 1 or more, but was " + soup);
    }
    var _ = Soup.generateCells(Rect.EMPTY, requireNonNullElse(density, 0.5), 0);
    resolveRule(null);
    if (size != null && BoardSizeParser.hasDepth(size)) {
      BoardSizeParser.parseVolume("--size", size, Edges.DEAD);
    } else if (size != null) {
      BoardSizeParser.parse(size, Edges.DEAD);
    }
    if (edges != null) {
      BoardSizeParser.parseEdges(edges);
    }
  }

  Pattern createSoup() {
    Rule rule = resolveRule(null);
    Geometry geometry =
        rule instanceof VolumeRule
            ? BoardSizeParser.parseVolume("--soup", requireNonNull(soup), Edges.WRAP)
            : BoardSizeParser.parse("--soup", requireNonNull(soup), Edges.DEAD);
    Rect area = geometry.getExtent();
    new Cells.Builder().checkCapacity(area.toGridCoordinates(BlockSource.BLOCK_SHIFT).area());
    Cells cells =
        Soup.generateCells(area, requireNonNullElse(density, 0.5), requireNonNullElse(seed, 1L));
    return geometry.isVolume()
        ? new Pattern(cells, geometry, rule, "", "", List.of())
        : Pattern.of(cells);
  }

  /**
   * Returns {@code pattern} with the overridden rule and geometry, centred if the size changed.
   *
   * @throws IllegalArgumentException if the pattern does not fit, or {@code --edges} is given for
   *     an unbounded board
   */
  Pattern applyTo(Pattern pattern) {
    Geometry fileGeometry = pattern.geometry();
    if (fileGeometry.isVolume()) {
      return applyToVolume(pattern);
    }
    if (resolveRule(null) instanceof VolumeRule
        || (size != null && BoardSizeParser.hasDepth(size))) {
      throw new IllegalArgumentException(
          "The pattern is 2-D, so a 3-D --rule or --size does not apply to it");
    }
    Geometry geometry = resolveGeometry(fileGeometry);
    Rule resolvedRule = resolveRule(pattern.rule());
    BlockSource content = ruleOption.convertStates(pattern);
    if (geometry.equals(Geometry.UNBOUNDED) && fileGeometry.equals(geometry)) {
      return new Pattern(
          content, geometry, resolvedRule, pattern.name(), pattern.author(), pattern.comments());
    }
    Cells cells =
        content instanceof Quadtree tree
            ? tree.toCells(Cells.Builder.DEFAULT_MEMORY_LIMIT_BYTES)
            : (Cells) content;
    if (!geometry.getExtent().equals(fileGeometry.getExtent())) {
      Rect bounds = cells.getBounds();
      if (bounds.width() > geometry.getExtent().width()
          || bounds.height() > geometry.getExtent().height()) {
        throw new IllegalArgumentException(
            "The pattern is %d x %d, and does not fit the board (%s)"
                .formatted(bounds.width(), bounds.height(), geometry));
      }
      cells =
          cells.translate(
              computeCentringOffset(bounds.x(), bounds.width(), geometry.width()),
              computeCentringOffset(bounds.y(), bounds.height(), geometry.height()));
    }
    return new Pattern(
        cells, geometry, resolvedRule, pattern.name(), pattern.author(), pattern.comments());
  }

  /** Returns the value of {@code --rule}, or {@code fileRule} if it is absent. */
  @Nullable Rule resolveRule(@Nullable Rule fileRule) {
    Rule rule = ruleOption.parseRule();
    return rule == null ? fileRule : rule;
  }

  private Pattern applyToVolume(Pattern pattern) {
    Geometry fileVolume = pattern.geometry();
    Geometry sides =
        size == null ? fileVolume : BoardSizeParser.parseVolume("--size", size, Edges.DEAD);
    Geometry volume =
        new Geometry(
            sides.width(),
            sides.height(),
            edges == null ? fileVolume.edges() : BoardSizeParser.parseEdges(edges),
            requireNonNullElse(shiftX, 0),
            requireNonNullElse(shiftY, 0),
            sides.depth());
    boolean keepsSize =
        Stream.of(Axis.values()).allMatch(axis -> axis.getSize(volume) == axis.getSize(fileVolume));
    return new Pattern(
        keepsSize ? pattern.cells() : pattern.toVoxels().placeCentred(volume),
        volume,
        resolveRule(pattern.rule()),
        pattern.name(),
        pattern.author(),
        pattern.comments());
  }

  private Geometry resolveGeometry(Geometry fileGeometry) {
    Geometry sides = size == null ? fileGeometry : BoardSizeParser.parse(size, Edges.DEAD);
    if (sides.width() == 0 && sides.height() == 0) {
      if (edges != null || shiftX != null || shiftY != null) {
        throw new IllegalArgumentException(
            "--edges and shifts require a bounded board; add --size");
      }
      return Geometry.UNBOUNDED;
    }
    boolean keepsShift = edges == null && shiftX == null && shiftY == null;
    return new Geometry(
        sides.width(),
        sides.height(),
        edges == null ? fileGeometry.edges() : BoardSizeParser.parseEdges(edges),
        keepsShift ? fileGeometry.shiftX() : requireNonNullElse(shiftX, 0),
        keepsShift ? fileGeometry.shiftY() : requireNonNullElse(shiftY, 0));
  }

  private static int computeCentringOffset(int start, int length, int boardSize) {
    return boardSize == 0 ? 0 : (boardSize - length) / 2 - start;
  }
}
