package lifeboard.engine.pattern;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import lifeboard.engine.Cells;
import lifeboard.engine.Geometry;
import lifeboard.engine.pattern.PatternCollection.Entry;
import lifeboard.engine.pattern.RleLocator.Comment;
import lifeboard.engine.rule.ColouredRule;
import lifeboard.engine.rule.Rule;
import org.jspecify.annotations.Nullable;

/**
 * Reads RLE patterns: parses the comments and header, computes the cells' offset, and delegates the
 * cell data to {@link RleBodyParser}.
 */
final class RleReader {
  private static final String CXRLE_PREFIX = "#CXRLE";

  private static final java.util.regex.Pattern POSITION =
      java.util.regex.Pattern.compile(
          "Pos\\s*=\\s*([+-]?\\d{1,18})\\s*,\\s*([+-]?\\d{1,18})(?!\\d)");

  private static final java.util.regex.Pattern GENERATION =
      java.util.regex.Pattern.compile("\\bGen\\h*+=\\h*+(\\H*+)");

  /** XLife's position line, which is ignored, as in Golly. */
  private static final java.util.regex.Pattern XLIFE_POSITION =
      java.util.regex.Pattern.compile("#[PR]\\s*+-?\\d++\\s++-?\\d++\\s*+");

  private static final java.util.regex.Pattern CAPITALIZED_BODY =
      java.util.regex.Pattern.compile("[\\d.B$\\s\\h]*+O[\\d.BO$\\s\\h]*+(!|$)");
  private static final int BODY_SAMPLE_LENGTH = 4_096;
  private static final int STATE_OF_CAPITAL_O = 15;

  private final TextScanner scanner;
  private final ReadContext context;
  private final PatternMetadata metadata;
  private @Nullable String rule;
  private SourcePosition rulePosition = new SourcePosition(1, 1);
  private @Nullable Offset declaredOffset;
  private @Nullable RleHeader header;

  /** Golly reads the position and generation only from #CXRLE lines before any other comment. */
  private boolean isBeforeOtherComments = true;

  RleReader(TextScanner scanner, ReadContext context) {
    this.scanner = scanner;
    this.context = context;
    metadata = context.createMetadata();
  }

  /**
   * Reads every pattern of a text.
   *
   * @param leadingComments the comment lines that precede the current position
   */
  static List<Entry> readAll(
      TextScanner scanner, ReadContext context, List<Comment> leadingComments) throws IOException {
    List<Entry> entries = new ArrayList<>();
    for (List<Comment> comments = leadingComments; ; ) {
      RleReader reader = new RleReader(scanner, context);
      comments.forEach(comment -> reader.readComment(comment.line(), comment.position()));
      try {
        Cells cells = reader.readPositionedCells();
        comments = reader.readTrailer();
        entries.add(context.createEntry(reader.metadata.toPattern(cells)));
      } catch (UnsupportedRuleException e) {
        entries.add(context.createEntry(e));
        reader.skipBody();
        comments = reader.readTrailer();
      }
      if (scanner.peek() == TextScanner.END) {
        return entries;
      }
      context.checkCapacity(scanner.getPosition());
    }
  }

  /** Reads a text that must contain exactly one pattern. */
  Pattern readSingle() throws IOException {
    Cells cells = readPositionedCells();
    readToEnd();
    return metadata.toPattern(cells);
  }

  /** Reads up to the cell data, and returns the rule without its board. */
  Optional<Rule> readDeclaredRule() throws IOException {
    readPreamble();
    return Optional.ofNullable(findDeclaredRule());
  }

  /** Returns null if the preamble has no rule, or one that is not supported. */
  private @Nullable Rule findDeclaredRule() {
    try {
      return rule == null ? null : Rule.parse(rule.split(":", 2)[0].strip());
    } catch (IllegalArgumentException _) {
      return null;
    }
  }

  /** Reads up to the cell data, and returns the rule and geometry. */
  private GollyRule readRule() throws IOException {
    readPreamble();
    if (rule != null) {
      metadata.setRule(rule, rulePosition);
    }
    return metadata.getGollyRule();
  }

  /** Reads the cells with their states as written, unless the rule is one with colours. */
  Cells readCells() throws IOException {
    readPreamble();
    if (findDeclaredRule() instanceof ColouredRule coloured) {
      metadata.setRule(coloured.toString(), rulePosition);
    }
    Cells cells = readBody(Geometry.UNBOUNDED, 0, 0, false);
    readToEnd();
    return cells;
  }

  private Cells readPositionedCells() throws IOException {
    GollyRule gollyRule = readRule();
    Offset start = computeStartOffset(gollyRule.geometry());
    return readBody(
        gollyRule.geometry(),
        gollyRule.getOriginX() + start.x(),
        gollyRule.getOriginY() + start.y(),
        isCapitalizedBodyNext(gollyRule.rule()));
  }

  /** Programs write #CXRLE and do not capitalize, so their O is state 15 even without a rule. */
  private boolean isCapitalizedBodyNext(Rule bodyRule) throws IOException {
    return bodyRule.getStateCount() <= STATE_OF_CAPITAL_O
        && (rule != null || declaredOffset == null)
        && CAPITALIZED_BODY.matcher(scanner.lookAhead(BODY_SAMPLE_LENGTH)).lookingAt();
  }

  private void skipBody() throws IOException {
    for (int c = scanner.peek(); c != TextScanner.END; c = scanner.peek()) {
      scanner.skip();
      if (c == '!') {
        return;
      }
    }
  }

  private void readPreamble() throws IOException {
    for (scanner.skipWhitespace(); ; scanner.skipWhitespace()) {
      SourcePosition position = scanner.getPosition();
      if (scanner.peek() == '#') {
        readComment(scanner.readRestOfLine(), position);
      } else if (header == null && RleHeader.isNext(scanner)) {
        header = RleHeader.read(scanner);
        if (header.rule() != null) {
          rule = header.rule();
          rulePosition = header.rulePosition();
        }
      } else {
        return;
      }
    }
  }

  private void parseExtendedFields(String line, SourcePosition position) {
    if (line.contains("Pos")) {
      declaredOffset = parsePosition(line, position);
    }
    Matcher generation = GENERATION.matcher(line);
    if (generation.find()) {
      metadata.setGeneration(TextScanner.strip(generation.group(1)), position);
    }
  }

  private void readComment(String line, SourcePosition position) {
    isBeforeOtherComments &= line.startsWith(CXRLE_PREFIX);
    if (isBeforeOtherComments) {
      parseExtendedFields(line, position);
    }
    if (line.startsWith(CXRLE_PREFIX) || XLIFE_POSITION.matcher(line).matches()) {
      return;
    }
    String commentRule = PatternMetadata.findRule(line);
    if (commentRule == null || rule != null) {
      metadata.addCommentLine(line, position);
    } else {
      rule = commentRule;
      rulePosition = position;
    }
  }

  private Cells readBody(Geometry geometry, long left, long top, boolean isCapitalized)
      throws IOException {
    boolean isDeclaredEmpty = header != null && header.width() == 0 && header.height() == 0;
    if (scanner.peek() == TextScanner.END && !isDeclaredEmpty) {
      throw scanner.createError(TextScanner.NO_PATTERN_MESSAGE);
    }
    if (header == null && scanner.peek() == '!') {
      scanner.skip();
      scanner.skipWhitespace();
      if (scanner.peek() != TextScanner.END) {
        throw scanner.createError("there is no pattern: no cells come before the closing !");
      }
    }
    RleBodyParser body =
        new RleBodyParser(
            scanner, metadata, context.createBuilder(geometry), left, top, isCapitalized);
    return body.readCells(header == null ? 0 : header.height());
  }

  /**
   * Skips to the next pattern or the end of input, and collects this pattern's trailing comments.
   *
   * @return the comment lines that belong to the next pattern
   */
  private List<Comment> readTrailer() throws IOException {
    List<Comment> comments = RleLocator.skipProse(scanner);
    // A #CXRLE line is the first of its pattern, so the lines before it belong to this one.
    int ownCount =
        (int) comments.stream().takeWhile(c -> !c.line().startsWith(CXRLE_PREFIX)).count();
    if (ownCount == comments.size() && scanner.peek() != TextScanner.END) {
      return comments;
    }
    for (Comment comment : comments.subList(0, ownCount)) {
      if (comment.line().startsWith("#C ")) {
        metadata.addCommentLine(comment.line(), comment.position());
      }
    }
    return comments.subList(ownCount, comments.size());
  }

  private void readToEnd() throws IOException {
    readTrailer();
    if (scanner.peek() != TextScanner.END) {
      throw scanner.createError("expected one pattern, but a second one starts here");
    }
  }

  /**
   * Follows Golly: the declared offset if any, else centred if the declared size fits, else the top
   * left corner.
   */
  private Offset computeStartOffset(Geometry geometry) {
    if (declaredOffset != null) {
      return declaredOffset;
    }
    if (header == null || geometry.equals(Geometry.UNBOUNDED)) {
      return new Offset(0, 0);
    }
    if (fitsAxis(header.width(), geometry.width())
        && fitsAxis(header.height(), geometry.height())) {
      return new Offset(-header.width() / 2, -header.height() / 2);
    }
    return new Offset(-geometry.width() / 2, -geometry.height() / 2);
  }

  private static boolean fitsAxis(long size, int axisSize) {
    return size > 0 && (axisSize == 0 || size <= axisSize);
  }

  private static Offset parsePosition(String line, SourcePosition position) {
    Matcher numbers = POSITION.matcher(line);
    if (!numbers.find()) {
      throw position.createError("expected a position such as #CXRLE Pos=-3,5");
    }
    return new Offset(Long.parseLong(numbers.group(1)), Long.parseLong(numbers.group(2)));
  }

  /** An offset from Golly's origin. */
  private record Offset(long x, long y) {}
}
