package lifeboard.engine.pattern;

/** Writes the runs of RLE or RLE3, and wraps their lines. */
final class RleTokenWriter {
  private static final int MAX_LINE_LENGTH = 70;

  private final BufferedTextWriter out;
  private int column;

  RleTokenWriter(BufferedTextWriter out) {
    this.out = out;
  }

  void writeState(int count, int state) {
    char prefix = StateLetters.getRlePrefix(state);
    startToken(count, prefix == 0 ? 1 : 2);
    if (prefix != 0) {
      out.append(prefix);
    }
    out.append(StateLetters.getLetter(state));
  }

  void writeToken(int count, char tag) {
    if (count < 10 && column + 2 <= MAX_LINE_LENGTH) {
      column += out.appendShortRun(count, tag);
    } else {
      startToken(count, 1);
      out.append(tag);
    }
  }

  /** Writes a count, on a new line if it would otherwise be split from its tag. */
  private void startToken(int count, int tagLength) {
    int length = tagLength + (count == 1 ? 0 : count < 10 ? 1 : Integer.toString(count).length());
    if (column + length > MAX_LINE_LENGTH) {
      out.append('\n');
      column = 0;
    }
    if (count > 1) {
      out.appendInt(count);
    }
    column += length;
  }
}
