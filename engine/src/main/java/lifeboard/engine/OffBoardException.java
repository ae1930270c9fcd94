package lifeboard.engine;

/**
 * Thrown when a live cell would lie beyond a dead edge or the coordinate limit. Nothing is
 * modified.
 */
public final class OffBoardException extends IllegalArgumentException {
  public OffBoardException(String message) {
    super(message);
  }
}
