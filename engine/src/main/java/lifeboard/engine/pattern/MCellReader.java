package lifeboard.engine.pattern;

import java.io.IOException;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import lifeboard.engine.BlockSource;
import lifeboard.engine.Cells;
import lifeboard.engine.Geometry;
import lifeboard.engine.Rect;
import org.jspecify.annotations.Nullable;

/**
 * Reads MCell files: lines of a keyword and a value. The {@code #L} lines come last, and have the
 * cells as runs.
 */
final class MCellReader {
  private static final Set<String> SUPPORTED_GAMES =
      Set.of("life", "generations", "larger than life");
  private static final java.util.regex.Pattern HEADER =
      java.util.regex.Pattern.compile("(?i)#MCell(\\h++\\d\\S*+)?$");
  private static final java.util.regex.Pattern CELLS_KEYWORD =
      java.util.regex.Pattern.compile("#L(\\s|$)");
  private static final java.util.regex.Pattern BOARD_SIZE =
      java.util.regex.Pattern.compile("(?i)(\\d{1,9})\\h*+x\\h*+(\\d{1,9})");

  private final TextScanner scanner;
  private final ReadContext context;
  private final PatternMetadata metadata;
  private final CheckedCellsBuilder builder;
  private final DeferredRunBuffer runs;

  private @Nullable Field game;
  private @Nullable Field rule;
  private @Nullable Field boardSize;
  private boolean isWrapping;
  private boolean hasGollyRule;
  private @Nullable SourcePosition cellsPosition;
  private long x;
  private long y;
  private long runCount;

  private MCellReader(TextScanner scanner, ReadContext context) {
    this.scanner = scanner;
    this.context = context;
    metadata = context.createMetadata();
    builder = context.createBuilder(Geometry.UNBOUNDED);
    runs = new DeferredRunBuffer(builder);
  }

  static boolean isHeader(String line) {
    return HEADER.matcher(line).lookingAt();
  }

  static Pattern read(TextScanner scanner, ReadContext context) throws IOException {
    return new MCellReader(scanner, context).readPattern();
  }

  private Pattern readPattern() throws IOException {
    for (scanner.skipWhitespace(); scanner.peek() != TextScanner.END; scanner.skipWhitespace()) {
      if (scanner.startsWith(CELLS_KEYWORD)) {
        readCellLine();
      } else if (scanner.peek() == '#') {
        readField();
      } else {
        throw scanner.createExpectedError("a line that starts with a keyword, such as #L");
      }
    }
    if (cellsPosition == null) {
      throw scanner.createError(TextScanner.NO_PATTERN_MESSAGE);
    }
    if (runCount > 0) {
      throw scanner.createExpectedError("a state or $ after the count");
    }
    runs.flush();
    return metadata.toPattern(centreCells(builder.build(), cellsPosition));
  }

  private void readField() throws IOException {
    SourcePosition position = scanner.getPosition();
    String line = TextScanner.strip(scanner.readRestOfLine());
    String[] parts = line.split("\\h", 2);
    Field field = new Field(parts.length < 2 ? "" : TextScanner.strip(parts[1]), position);
    String keyword = parts[0].toUpperCase(Locale.ROOT);
    if (cellsPosition != null && keyword.matches("#(MCELL|GAME|RULE|GOLLY|BOARD|WRAP)")) {
      throw position.createError(
          keyword + " must come before the cells; a file may contain only one pattern");
    }
    switch (keyword) {
      case "#GAME" -> game = field;
      case "#RULE" -> rule = hasGollyRule ? rule : field;
      case "#GOLLY" -> {
        rule = field;
        hasGollyRule = true;
      }
      case "#BOARD" -> boardSize = field;
      case "#WRAP" -> isWrapping = parseWrapFlag(field);
      case "#D" -> metadata.addCommentLine(parts.length < 2 ? "#D" : "#D " + parts[1], position);
      default -> {
        // The other keywords are MCell's display settings.
      }
    }
  }

  private static boolean parseWrapFlag(Field field) {
    if (!field.value().matches("[01]")) {
      throw field
          .position()
          .createError("#WRAP must be 0 or 1, but was \"%.40s\"".formatted(field.value()));
    }
    return field.value().equals("1");
  }

  private void applyRuleAndBoard() {
    if (!hasGollyRule
        && game != null
        && !SUPPORTED_GAMES.contains(game.value().toLowerCase(Locale.ROOT))) {
      metadata.requireFallbackRule(
          "the MCell game \"%.40s\" is not supported; Life, Generations and Larger than Life are"
              .formatted(game.value()),
          game.position());
    } else if (rule != null) {
      metadata.setRule(rule.value(), rule.position());
    }
    if (boardSize != null) {
      Matcher size = BOARD_SIZE.matcher(boardSize.value());
      if (!size.matches()) {
        throw boardSize.position().createError("expected a size such as #BOARD 200x100");
      }
      metadata.setRule(
          "%s:%s%s,%s"
              .formatted(
                  metadata.getGollyRule().rule(),
                  isWrapping ? "T" : "P",
                  size.group(1),
                  size.group(2)),
          boardSize.position());
    }
  }

  private void readCellLine() throws IOException {
    if (cellsPosition == null) {
      cellsPosition = scanner.getPosition();
      applyRuleAndBoard();
    }
    int maxState = FileStates.getMaxNumber(metadata.getGollyRule().rule());
    for (scanner.skip("#L".length()); !scanner.isAtLineEnd(); scanner.skip()) {
      int c = scanner.peek();
      if (TextScanner.isDigit(c)) {
        runCount = scanner.appendCountDigit(runCount);
      } else if (!TextScanner.isWhitespace(c)) {
        readTag(c, Math.max(runCount, 1), maxState);
        runCount = 0;
      }
    }
  }

  private void readTag(int tag, long length, int maxState) throws IOException {
    if (tag == '$') {
      x = 0;
      y += length;
      return;
    }
    if (tag != '.') {
      SourcePosition position = scanner.getPosition();
      int state = StateLetters.readState(scanner, StateLetters.FIRST_MCELL_PREFIX);
      if (state == 0) {
        throw scanner.createExpectedError("., a state from A to X, $ or a count");
      }
      // MCell saves a live cell's colour as a state that the rule does not have.
      runs.addRun(
          x, y, length, state <= maxState ? metadata.toState(state, position) : 1, position);
    }
    x += length;
  }

  private Cells centreCells(Cells cells, SourcePosition position) {
    Geometry geometry = metadata.getGollyRule().geometry();
    if (geometry.equals(Geometry.UNBOUNDED)) {
      return cells;
    }
    Rect bounds = cells.getBounds();
    int dx = computeShift(bounds.x(), bounds.width(), geometry.width());
    int dy = computeShift(bounds.y(), bounds.height(), geometry.height());
    CheckedCellsBuilder centred = context.createBuilder(geometry);
    cells.forEachBlockInOrder((blockX, blockY, rows) ->
        centred.addBlock(
            (long) blockX * BlockSource.BLOCK_SIZE + dx,
            (long) blockY * BlockSource.BLOCK_SIZE + dy,
            rows,
            position));
    return centred.build();
  }

  /** Follows Golly, which keeps a leading margin, unless that would move cells off the board. */
  private static int computeShift(int start, int length, int boardSize) {
    return boardSize == 0
        ? 0
        : Math.max(-start, Math.min((boardSize + 1 - length) / 2, boardSize - length - start));
  }

  private record Field(String value, SourcePosition position) {}
}
