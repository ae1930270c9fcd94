package lifeboard.desktop.editor;

import java.util.List;
import java.util.Locale;
import lifeboard.engine.Cells;
import lifeboard.engine.Edges;
import lifeboard.engine.Geometry;
import lifeboard.engine.Rect;
import lifeboard.engine.pattern.Pattern;
import lifeboard.engine.pattern.PatternCollection;
import lifeboard.engine.pattern.Patterns;
import lifeboard.engine.pattern.ReadOptions;

/**
 * A pattern converted to a document whose world the editor supports.
 *
 * @param warning describes what the conversion changed; empty if it changed nothing
 */
record ImportedPattern(EditorDocument document, String warning) {
  /** Enough for a spaceship to move through all preview frames. */
  static final int MARGIN_CELLS = 12;

  private static final String BARE_RLE_OR_APGCODE = "[\\dbo$]++!|x[spq]\\d++_\\w++";

  /**
   * Keeps the geometry of {@code pattern} if it is supported, and otherwise creates a world around
   * its cells.
   *
   * @throws InvalidEditException if the cells span more than {@link EditorWorld#MAX_SIDE}
   */
  static ImportedPattern of(Pattern pattern) {
    if (pattern.geometry().isVolume()) {
      throw new InvalidEditException(
          "The pattern is 3-D, but the editor supports only 2-D patterns. Open it on a board instead.");
    }
    Geometry originalGeometry = pattern.geometry();
    Rect bounds = pattern.content().computeBounds();
    if (Math.max(bounds.width(), bounds.height()) > EditorWorld.MAX_SIDE) {
      throw new InvalidEditException(
          String.format(
              Locale.ROOT,
              "The pattern is %,d x %,d cells, but the editor supports at most %3$d x %3$d.",
              bounds.width(),
              bounds.height(),
              EditorWorld.MAX_SIDE));
    }
    Cells cells = pattern.cells();
    int width = chooseWorldSide(originalGeometry.width(), bounds.width());
    int height = chooseWorldSide(originalGeometry.height(), bounds.height());
    int column =
        isSupportedSide(originalGeometry.width()) ? bounds.x() : (width - bounds.width()) / 2;
    int row =
        isSupportedSide(originalGeometry.height()) ? bounds.y() : (height - bounds.height()) / 2;
    EditorWorld world = new EditorWorld(width, height, pattern.getRuleOrDefault());
    EditorDocument.Metadata metadata =
        new EditorDocument.Metadata(pattern.name(), pattern.author(), pattern.comments());
    return new ImportedPattern(
        new EditorDocument(
            metadata, world, column, row, cells.translateToOrigin().translate(column, row)),
        describeWorldChange(originalGeometry, world.toGeometry()));
  }

  /**
   * Parses a pattern in any format.
   *
   * @throws IllegalArgumentException with a user-facing message, if {@code text} is malformed or
   *     the pattern is too large
   */
  static ImportedPattern parse(String text) {
    return convertEntries(text, parseEntries(text));
  }

  /** Returns the patterns in {@code text}. A macrocell stays a tree until its size is checked. */
  static List<PatternCollection.Entry> parseEntries(String text) {
    return Patterns.parseCollection(text, ReadOptions.DEFAULT.withTrees()).entries();
  }

  /** Converts the first of the {@code entries} that were parsed from {@code text}. */
  static ImportedPattern convertEntries(String text, List<PatternCollection.Entry> entries) {
    ImportedPattern first = of(entries.getFirst().getPattern());
    if (entries.size() > 1) {
      String collectionWarning = "This is the first of " + entries.size() + " patterns. ";
      return new ImportedPattern(first.document, (collectionWarning + first.warning).strip());
    }
    return DocumentStringFormat.isSinglePatternString(text) && first.warning.isEmpty()
        ? new ImportedPattern(DocumentStringFormat.parse(text, EditorDocument.EMPTY), "")
        : first;
  }

  /**
   * Returns whether {@code pasted} is a whole pattern, rather than a fragment of a field's text.
   */
  static boolean looksLikeCompletePattern(String pasted) {
    String text = pasted.strip();
    return DocumentStringFormat.isSinglePatternString(text)
        || text.matches(BARE_RLE_OR_APGCODE)
        || (text.contains("\n") && !text.matches("[01\\s]*+"));
  }

  private static boolean isSupportedSide(int side) {
    return side > 0 && side <= EditorWorld.MAX_SIDE;
  }

  private static int chooseWorldSide(int originalSide, int span) {
    int preferredSide = isSupportedSide(originalSide) ? originalSide : span + 2 * MARGIN_CELLS;
    return Math.clamp(preferredSide, EditorWorld.MIN_SIDE, EditorWorld.MAX_SIDE);
  }

  private static String describeWorldChange(Geometry original, Geometry actual) {
    if (original.equals(actual) || (original.width() == 0 && original.height() == 0)) {
      return "";
    }
    String limit =
        original.edges() != Edges.DEAD
            ? "dead edges"
            : "sides of " + EditorWorld.MIN_SIDE + " to " + EditorWorld.MAX_SIDE + " cells";
    return "The pattern's world ("
        + original
        + ") was changed, because the editor only supports "
        + limit
        + ".";
  }
}
