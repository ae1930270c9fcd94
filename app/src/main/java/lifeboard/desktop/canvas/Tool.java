package lifeboard.desktop.canvas;

import java.awt.Cursor;
import java.awt.Point;
import org.jspecify.annotations.Nullable;

/**
 * Handles the left mouse button on the board. Coordinates are cells, and may be outside the board.
 */
public interface Tool {
  /** A tool whose drags always pan the camera. */
  Tool PAN =
      new Tool() {
        @Override
        public boolean isPanMode(boolean zoomedOut) {
          return true;
        }
      };

  /**
   * Whether a drag pans the camera instead of reaching this tool.
   *
   * @param zoomedOut whether one pixel covers several cells
   */
  default boolean isPanMode(boolean zoomedOut) {
    return false;
  }

  /** Called when the pointer enters another cell. */
  default void onHover(int x, int y) {}

  default void onPress(int x, int y) {}

  default void onDrag(int x, int y) {}

  default void onRelease() {}

  /** Cancels the current drag. Returns false if there was none. */
  default boolean cancelDrag() {
    return false;
  }

  /** Returns one of the {@link Cursor} type constants. */
  default int getCursorType(int x, int y) {
    return Cursor.DEFAULT_CURSOR;
  }

  /** Paints the tool's state on top of the board. */
  default void paintOverlay(OverlayPainter overlay, @Nullable Point pointer) {}
}
