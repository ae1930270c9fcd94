package lifeboard.engine.pattern;

import java.io.IOException;
import java.util.List;
import lifeboard.engine.pattern.PatternCollection.Entry;

/**
 * The readable formats, and their detection from the start of the input. Malformed input goes to
 * the reader of the most similar format, which reports the error.
 */
enum InputFormat {
  RLE,
  RLE_AFTER_PROSE,
  RLE3,
  PLAINTEXT,
  HASH_GRID,
  DIGIT_GRID,
  DBLIFE,
  MCELL,
  LIFE_10X,
  MACROCELL,
  APGCODE,
  PATTERN_STRINGS,
  UNKNOWN;

  /** The number of characters examined, which exceeds the limit on the length of the comments. */
  static final int DETECTION_PREFIX_LENGTH = 1 << 20;

  private static final LinePrefix SIX_FIELDS =
      new LinePrefix("[^:]*+:[^:]*+:(\\s*+\\d++\\s*+:){4}");
  private static final LinePrefix SOME_FIELDS = new LinePrefix("[^:]*+:[^:]*+:");
  private static final LinePrefix RLE_HEADER = new LinePrefix(RleHeader.START);
  private static final LinePrefix TERMINATED_RUNS = new LinePrefix("[\\dbo$]++!");
  private static final LinePrefix RUNS = new LinePrefix("([.A-Xboxy ]|[p-y][A-X])*+[\\d$!]");
  private static final LinePrefix UNCOUNTED_RUNS = new LinePrefix("[.A-Xboxy ]++$");
  private static final LinePrefix DOTTED_RUNS = new LinePrefix("[\\d.O]++$");
  private static final LinePrefix APGCODE_PREFIX = new LinePrefix(ApgcodeReader.START);
  private static final LinePrefix COORDINATES = new LinePrefix("[+-]?\\d++\\s++[+-]?\\d++$");
  private static final LinePrefix ROW = new LinePrefix("[.*OoXx\\s]++$|[.*O][^\\d$!]*+$");

  /** A line that consists entirely of cell data, and so cannot be skipped as prose. */
  private static final LinePrefix CELL_DATA =
      new LinePrefix(
          "[.*OoXx\\s]++$|[+-]?\\d++\\s++[+-]?\\d++$|([\\dbo.A-X]|[p-y][A-X])*+[$!]\\S*+$");

  /**
   * Throws {@link PatternException} if {@code head}, which starts on {@code firstLine}, is
   * unsupported or ambiguous.
   */
  static InputFormat detectFormat(String head, long firstLine) {
    checkNotBinary(head);
    if (PlaintextReader.isHashGrid(head)) {
      return HASH_GRID;
    }
    // The format that the comments so far suggest.
    InputFormat hint = RLE;
    long lineNumber = firstLine - 1;
    for (String rawLine : (Iterable<String>) head.lines()::iterator) {
      lineNumber++;
      String line = TextScanner.strip(rawLine);

      if (Life10xFormat.isHeader(line)) {
        return LIFE_10X;
      } else if (MCellReader.isHeader(line)) {
        return MCELL;
      } else if (line.startsWith("#") || line.startsWith("!")) {
        hint = hint == RLE ? inferFromComment(line) : hint;
      } else if (!line.isEmpty()) {
        return detectFromFirstDataLine(
            head, line, hint, new SourcePosition(lineNumber, rawLine.indexOf(line) + 1));
      }
    }
    return hint == LIFE_10X ? RLE : hint;
  }

  /** Rejects a NUL up to the first line of cells. Text after a pattern may contain anything. */
  static void checkNotBinary(String head) {
    int nulIndex = head.indexOf('\0');
    if (nulIndex >= 0
        && PlaintextReader.streamDataLines(head.substring(0, nulIndex + 1)).limit(2).count() < 2) {
      throw new PatternException(
          head.startsWith("PK\3\4")
              ? "A zip archive must be opened as a file, and cannot be inside another archive."
              : "This is a binary file, or UTF-16. A pattern must be saved as UTF-8 text.");
    }
  }

  List<Entry> readEntries(TextScanner scanner, ReadContext context) throws IOException {
    try {
      return switch (this) {
        case RLE -> RleReader.readAll(scanner, context, List.of());
        case RLE_AFTER_PROSE -> RleReader.readAll(scanner, context, RleLocator.skipProse(scanner));
        case RLE3 -> Rle3Reader.readAll(scanner, context);
        case APGCODE -> ApgcodeReader.readAll(scanner, context);
        case PATTERN_STRINGS -> new PatternStringReader(scanner, context).readAll();
        case PLAINTEXT ->
            listEntry(PlaintextReader.read(scanner, AsciiGridCodec.DOTS, context), context);
        case HASH_GRID ->
            listEntry(PlaintextReader.read(scanner, AsciiGridCodec.HASHES, context), context);
        case DIGIT_GRID ->
            listEntry(PlaintextReader.read(scanner, AsciiGridCodec.DIGITS, context), context);
        case DBLIFE -> listEntry(DblifeReader.read(scanner, context), context);
        case MCELL -> listEntry(MCellReader.read(scanner, context), context);
        case LIFE_10X -> listEntry(Life10xFormat.read(scanner, context), context);
        case MACROCELL -> listEntry(MacrocellReader.read(scanner, context), context);
        case UNKNOWN -> throw createUnknownFormatError(scanner);
      };
    } catch (UnsupportedRuleException e) {
      return List.of(context.createEntry(e));
    }
  }

  private static List<Entry> listEntry(Pattern pattern, ReadContext context) {
    return List.of(context.createEntry(pattern));
  }

  private static PatternException createUnknownFormatError(TextScanner scanner) throws IOException {
    for (scanner.skipWhitespace();
        scanner.peek() == '#' || scanner.peek() == '!';
        scanner.skipWhitespace()) {
      scanner.skipLine();
    }
    return scanner.createError(
        "this is not the start of RLE, RLE3, plaintext, Life 1.05 or 1.06, macrocell, MCell, dblife, an apgcode or a pattern string");
  }

  private static InputFormat inferFromComment(String comment) {
    if (SIX_FIELDS.matchesStartOf(comment)
        && !comment.startsWith(PatternStringReader.COMMENT_PREFIX)) {
      return PATTERN_STRINGS;
    } else if (Life10xFormat.isBlockStart(comment) || PatternMetadata.findRule(comment) != null) {
      return LIFE_10X;
    }
    return comment.startsWith("!") ? PLAINTEXT : RLE;
  }

  private static InputFormat detectFromFirstDataLine(
      String head, String line, InputFormat hint, SourcePosition position) {
    if (SIX_FIELDS.matchesStartOf(line)) {
      return PATTERN_STRINGS;
    } else if (line.startsWith("[M2]")) {
      return MACROCELL;
    } else if (Rle3Reader.isHeader(line)) {
      return RLE3;
    } else if (isDblife(head, line, hint)) {
      return DBLIFE;
    } else if (hint != LIFE_10X && PlaintextReader.isDigitGrid(head)) {
      if (COORDINATES.matchesStartOf(line)
          && PlaintextReader.streamDataLines(head).allMatch(COORDINATES::matchesStartOf)) {
        throw position.createError(
            "these lines may be rows of cells, or coordinates; remove the spaces, or start with the line #Life 1.06");
      }
      return DIGIT_GRID;
    } else if (hint != PLAINTEXT
        && (RLE_HEADER.matchesStartOf(line) || TERMINATED_RUNS.matchesStartOf(line))) {
      return RLE;
    } else if (!CELL_DATA.matchesStartOf(line) && RleLocator.containsHeader(head)) {
      return head.lines().map(TextScanner::strip).anyMatch(Rle3Reader::isHeader)
          ? RLE3
          : RLE_AFTER_PROSE;
    } else if (SOME_FIELDS.matchesStartOf(line)) {
      return PATTERN_STRINGS;
    } else if (APGCODE_PREFIX.matchesStartOf(line)) {
      return APGCODE;
    } else if (COORDINATES.matchesStartOf(line)) {
      return LIFE_10X;
    } else if (ROW.matchesStartOf(line) || hint == PLAINTEXT) {
      return hint == LIFE_10X ? LIFE_10X : PLAINTEXT;
    } else if (RUNS.matchesStartOf(line)) {
      return RLE;
    } else if (UNCOUNTED_RUNS.matchesStartOf(line) && (head.contains("$") || head.contains("!"))) {
      // Without either character it may be a grid, whose lines RLE would join into one row.
      return RLE;
    }
    return UNKNOWN;
  }

  /** Without a ! comment or a cursor command, counted rows may be the wrapped lines of an RLE. */
  private static boolean isDblife(String head, String firstDataLine, InputFormat hint) {
    return DblifeReader.CURSOR_COMMAND.matcher(firstDataLine).lookingAt()
        || (DOTTED_RUNS.matchesStartOf(firstDataLine)
            && (hint == PLAINTEXT || !(head.contains("$") || head.contains("!")))
            && PlaintextReader.streamDataLines(head).anyMatch(DblifeReader::isDistinctiveLine));
  }

  /** A regular expression that is matched at the start of a line. */
  private record LinePrefix(java.util.regex.Pattern regex) {
    LinePrefix(String regex) {
      this(java.util.regex.Pattern.compile(regex));
    }

    boolean matchesStartOf(String line) {
      return regex.matcher(line).lookingAt();
    }
  }
}
