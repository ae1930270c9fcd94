package lifeboard.engine.volume;

/**
 * Decodes the body of an RLE3 pattern, one character at a time. It is two-state RLE in which {@code
 * /} moves to the next layer. Malformed input throws {@link IllegalArgumentException}.
 */
public final class Rle3BodyDecoder {
  /** Receives {@code length} live cells along x. */
  @FunctionalInterface
  public interface RunSink {
    void addRun(int x, int y, int z, int length);
  }

  /**
   * Far beyond any volume. Counts and positions are limited to it, so that they cannot overflow.
   */
  private static final int MAX_COUNT = 100_000_000;

  private final RunSink sink;
  private int x;
  private int y;
  private int z;
  private int count;
  private boolean hasCount;
  private boolean isFinished;

  public Rle3BodyDecoder(RunSink sink) {
    this.sink = sink;
  }

  /** Returns whether the final {@code !} has been decoded. */
  public boolean isFinished() {
    return isFinished;
  }

  /** Returns the number of layers that have been started. */
  public int getLayerCount() {
    return z + 1;
  }

  public void decodeCharacter(char character) {
    if (character >= '0' && character <= '9') {
      count = count * 10 + character - '0';
      hasCount = true;
      if (count > MAX_COUNT) {
        throw new IllegalArgumentException("A run count is far larger than any 3-D board");
      }
    } else if (!Character.isWhitespace(character) && !Character.isSpaceChar(character)) {
      // 3D.lua reads a count of 0 as 1.
      decodeRun(Math.max(count, 1), character);
      count = 0;
      hasCount = false;
    }
  }

  /** Throws if the input so far ends within a run. The final {@code !} is optional. */
  public void checkComplete() {
    if (hasCount) {
      throw new IllegalArgumentException(
          "The pattern ends after the count " + count + ", so it may be truncated");
    }
  }

  private void decodeRun(int length, char tag) {
    switch (tag) {
      case 'b', '.' -> x = Math.min(x + length, MAX_COUNT);
      case 'o' -> {
        sink.addRun(x, y, z, length);
        x = Math.min(x + length, MAX_COUNT);
      }
      case '$' -> {
        x = 0;
        y = Math.min(y + length, MAX_COUNT);
      }
      case '/' -> {
        x = 0;
        y = 0;
        z = Math.min(z + length, MAX_COUNT);
      }
      case '!' -> isFinished = true;
      default ->
          throw new IllegalArgumentException(
              "Unexpected character %s in a 3-D pattern, which has only counts, b, o, $, / and !"
                  .formatted(
                      tag > ' ' && tag <= '~' ? "\"" + tag + "\"" : "U+%04X".formatted((int) tag)));
    }
  }
}
