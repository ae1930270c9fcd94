package lifeboard.desktop.tool;

import java.awt.Cursor;
import java.awt.Point;
import java.util.function.Consumer;
import lifeboard.desktop.canvas.Tool;
import org.jspecify.annotations.Nullable;

/** Passes the next clicked cell to a callback, such as to position a note. */
final class CellPickerTool implements Tool {
  final String hint;
  private final Consumer<Point> onPicked;
  private @Nullable Point pressedCell;

  CellPickerTool(String hint, Consumer<Point> onPicked) {
    this.hint = hint;
    this.onPicked = onPicked;
  }

  @Override
  public void onPress(int x, int y) {
    pressedCell = new Point(x, y);
  }

  @Override
  public void onRelease() {
    if (pressedCell != null) {
      onPicked.accept(pressedCell);
    }
  }

  @Override
  public int getCursorType(int x, int y) {
    return Cursor.CROSSHAIR_CURSOR;
  }
}
