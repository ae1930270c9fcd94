package lifeboard.engine.pattern;

import lifeboard.engine.Cells;
import lifeboard.engine.Rect;
import lifeboard.engine.rule.Rule;

/** Writes one pattern as RLE. */
final class RleWriter {
  private final RleTokenWriter tokens;
  private final Rect bounds;
  private final boolean isMultiState;
  private int x;
  private int y;

  private RleWriter(BufferedTextWriter out, Rect bounds, boolean isMultiState) {
    this.isMultiState = isMultiState;
    tokens = new RleTokenWriter(out);
    this.bounds = bounds;
    x = bounds.x();
    y = bounds.y();
  }

  static void write(Pattern pattern, BufferedTextWriter out) {
    Cells cells = pattern.cells();
    Rect bounds = cells.getBounds();
    GollyRule gollyRule = new GollyRule(pattern);
    // Golly reads the position and generation only from the first lines.
    out.append("#CXRLE Pos=").appendInt(bounds.x() - gollyRule.getOriginX());
    out.append(',').appendInt(bounds.y() - gollyRule.getOriginY());
    if (pattern.getWritableGeneration() > 0) {
      out.append(" Gen=" + pattern.getWritableGeneration());
    }
    out.append('\n');
    PatternMetadata.write(pattern, "#N ", "#O ", "#C ", out);
    out.append("x = ").appendInt(bounds.width()).append(", y = ").appendInt(bounds.height());
    // Multi-state cells without a rule are a fragment, such as a paste, that is not in Conway's.
    if (pattern.rule() != null || cells.getMaxState() <= 1) {
      out.append(", rule = " + gollyRule);
    }
    out.append('\n');
    RleWriter body =
        new RleWriter(out, bounds, gollyRule.rule().getStateCount() > 2 || cells.getMaxState() > 1);
    Rule rule = gollyRule.rule();
    cells.forEachStateRun(
        (x, y, length, state) -> body.writeRun(x, y, length, FileStates.toNumber(rule, state)));
    body.tokens.writeToken(1, '!');
    out.append('\n');
  }

  private void writeRun(int left, int row, int length, int state) {
    if (row > y) {
      tokens.writeToken(row - y, '$');
      x = bounds.x();
      y = row;
    }
    if (left > x) {
      tokens.writeToken(left - x, isMultiState ? '.' : 'b');
    }
    if (isMultiState) {
      tokens.writeState(length, state);
    } else {
      tokens.writeToken(length, 'o');
    }
    x = left + length;
  }
}
