package lifeboard.desktop.canvas;

import java.awt.Point;
import lifeboard.engine.Rect;
import org.jspecify.annotations.Nullable;

/** A cell cursor that the arrow keys move, for using the tools without a mouse. */
public final class KeyboardCursor {
  private final BoardCanvas canvas;
  private @Nullable Point cell;
  private boolean dragging;

  KeyboardCursor(BoardCanvas canvas) {
    this.canvas = canvas;
  }

  public boolean isVisible() {
    return cell != null;
  }

  public void setVisible(boolean visible) {
    if (visible) {
      moveBy(0, 0);
    } else if (cell != null) {
      releaseTool();
      cell = null;
      canvas.fireChanged();
    }
  }

  /** Shows the cursor, moves it, and scrolls it into view. */
  public void moveBy(int dx, int dy) {
    Point from = canvas.getTargetCell();
    Rect board = canvas.getCamera().getGeometry().getExtent();
    Point to =
        new Point(
            Math.clamp(from.x + dx, board.x(), board.right() - 1),
            Math.clamp(from.y + dy, board.y(), board.bottom() - 1));
    cell = to;
    canvas.moveCamera(camera -> camera.scrollIntoView(new Rect(to.x, to.y, 1, 1)));
  }

  /** Moves the cursor as a mouse drag does, until {@link #releaseTool}. */
  public void dragBy(int dx, int dy) {
    if (!dragging) {
      setVisible(true);
      pressTool();
    }
    moveBy(dx, dy);
    canvas.getTool().onDrag(canvas.getTargetCell().x, canvas.getTargetCell().y);
    canvas.fireChanged();
  }

  public void releaseTool() {
    if (dragging) {
      dragging = false;
      canvas.getTool().onRelease();
      canvas.fireChanged();
    }
  }

  /** Applies the tool at the pointer. If there is no pointer, this only shows the cursor. */
  public void clickCell() {
    if (canvas.getPointerCell() == null) {
      setVisible(true);
    } else if (!dragging) {
      pressTool();
      releaseTool();
    }
  }

  @Nullable Point getCell() {
    return cell;
  }

  private void pressTool() {
    dragging = !canvas.isPanMode();
    if (dragging) {
      canvas.getTool().onPress(canvas.getTargetCell().x, canvas.getTargetCell().y);
    }
  }
}
