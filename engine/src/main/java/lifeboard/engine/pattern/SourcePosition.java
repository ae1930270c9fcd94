package lifeboard.engine.pattern;

/** A position in the input text. {@code line} and {@code column} are 1-based. */
record SourcePosition(long line, long column) {
  PatternException createError(String message) {
    return new PatternException(this + ": " + message);
  }

  /** Returns an exception that prefixes the message of {@code cause} with this position. */
  PatternException createError(RuntimeException cause) {
    return new PatternException(this + ": " + cause.getMessage(), cause);
  }

  @Override
  public String toString() {
    return "Line " + line + ", column " + column;
  }
}
