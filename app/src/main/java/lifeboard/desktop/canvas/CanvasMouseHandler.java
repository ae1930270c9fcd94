package lifeboard.desktop.canvas;

import static java.util.Objects.requireNonNull;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Cursor;
import java.awt.Point;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import javax.swing.SwingUtilities;
import lifeboard.desktop.model.BoardViewModel;
import org.jspecify.annotations.Nullable;

/**
 * Forwards mouse events: the left button to the {@link Tool}, and the other buttons and the wheel
 * to the {@link Camera}.
 */
final class CanvasMouseHandler extends MouseAdapter {
  private static final double ZOOM_FACTOR_PER_NOTCH = 1.25;
  private static final int SCROLL_PIXELS_PER_NOTCH = 60;

  private final BoardViewModel viewModel;
  private final BoardCanvas canvas;
  private @Nullable Point panAnchor;
  private boolean toolActive;

  CanvasMouseHandler(BoardCanvas canvas, BoardViewModel viewModel) {
    this.viewModel = viewModel;
    this.canvas = canvas;
  }

  void install() {
    canvas.addMouseListener(this);
    canvas.addMouseMotionListener(this);
    canvas.addMouseWheelListener(this);
    canvas.addChangeListener(this::updateCursor);
  }

  boolean isToolActive() {
    return toolActive;
  }

  @Override
  public void mousePressed(MouseEvent event) {
    canvas.requestFocusInWindow();
    // If the last press opened a modal dialog, its release was never delivered.
    toolActive &= !SwingUtilities.isLeftMouseButton(event);
    if (toolActive || panAnchor != null) {
      return;
    }
    if (!SwingUtilities.isLeftMouseButton(event) || event.isAltDown() || canvas.isPanMode()) {
      panAnchor = event.getPoint();
      updateCursor();
    } else if (viewModel.isConnected()) {
      toolActive = true;
      canvas.getKeyboardCursor().setVisible(false);
      Point cell = trackPointer(event);
      canvas.getTool().onPress(cell.x, cell.y);
      canvas.fireChanged();
    }
  }

  @Override
  public void mouseDragged(MouseEvent event) {
    Point cell = trackPointer(event);
    if (panAnchor != null) {
      int dx = canvas.toDevicePixels(event.getX()) - canvas.toDevicePixels(panAnchor.x);
      int dy = canvas.toDevicePixels(event.getY()) - canvas.toDevicePixels(panAnchor.y);
      panAnchor = event.getPoint();
      canvas.moveCamera(camera -> camera.panBy(dx, dy));
    } else if (toolActive && !canvas.isPanMode()) {
      canvas.getTool().onDrag(cell.x, cell.y);
      canvas.fireChanged();
    }
  }

  @Override
  public void mouseReleased(MouseEvent event) {
    if (toolActive && SwingUtilities.isLeftMouseButton(event)) {
      toolActive = false;
      canvas.getTool().onRelease();
    }
    panAnchor = null;

    canvas.setMousePosition(canvas.contains(event.getPoint()) ? event.getPoint() : null);
  }

  @Override
  public void mouseMoved(MouseEvent event) {
    toolActive = false;
    canvas.setMousePosition(event.getPoint());
  }

  @Override
  public void mouseExited(MouseEvent event) {
    canvas.setMousePosition(null);
  }

  /** AWT reports a horizontal scroll as a wheel event with Shift held. */
  @Override
  public void mouseWheelMoved(MouseWheelEvent event) {
    double notches = event.getPreciseWheelRotation();
    double pixels = -notches * canvas.toDevicePixels(UIScale.scale(SCROLL_PIXELS_PER_NOTCH));
    boolean shouldZoom =
        canvas.getWheelModeDetector().shouldZoom(notches, event.getWhen())
            || event.isControlDown()
            || event.isMetaDown();
    if (event.isShiftDown()) {
      canvas.moveCamera(camera -> camera.panBy(pixels, 0));
    } else if (!shouldZoom) {
      canvas.moveCamera(camera -> camera.panBy(0, pixels));
    } else if (!toolActive) {
      canvas.zoomAt(
          canvas.toDevicePixels(event.getX()),
          canvas.toDevicePixels(event.getY()),
          Math.pow(ZOOM_FACTOR_PER_NOTCH, -notches));
    }
  }

  private void updateCursor() {
    Point cell = canvas.getTargetCell();
    int cursorType =
        panAnchor != null || canvas.isPanMode()
            ? Cursor.MOVE_CURSOR
            : canvas.getTool().getCursorType(cell.x, cell.y);
    if (canvas.getCursor().getType() != cursorType) {
      canvas.setCursor(Cursor.getPredefinedCursor(cursorType));
    }
  }

  private Point trackPointer(MouseEvent event) {
    canvas.setMousePosition(event.getPoint());
    return requireNonNull(canvas.getPointerCell());
  }
}
