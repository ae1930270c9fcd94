package lifeboard.desktop.canvas;

import static java.util.Objects.requireNonNullElse;
import static java.util.Objects.requireNonNullElseGet;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.GridBagConstraints;
import java.awt.GridBagLayout;
import java.awt.Insets;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import javax.accessibility.Accessible;
import javax.accessibility.AccessibleContext;
import javax.accessibility.AccessibleRole;
import javax.swing.JComponent;
import lifeboard.desktop.model.Areas;
import lifeboard.desktop.model.BoardViewModel;
import lifeboard.desktop.model.CommandSender;
import lifeboard.desktop.model.PendingEdits;
import lifeboard.desktop.swing.DevicePixels;
import lifeboard.desktop.swing.Palette;
import lifeboard.engine.Rect;
import lifeboard.engine.rule.StateNames;
import lifeboard.protocol.Command;
import lifeboard.protocol.Limits;
import lifeboard.protocol.edit.EditPrediction;
import lifeboard.protocol.tile.Viewport;
import org.jspecify.annotations.Nullable;

/**
 * The component that paints the board and subscribes to the tiles in its viewport. Swing thread
 * only.
 */
public final class BoardCanvas extends JComponent implements Accessible {
  private static final double OFFLINE_DIM_OPACITY = 0.6;

  private final BoardViewModel viewModel;
  private final PendingEdits pendingEdits;
  private final CommandSender commandSender;
  private final Camera camera = new Camera();
  private final BoardPainter painter = new BoardPainter(camera);
  private final List<Runnable> changeListeners = new ArrayList<>();
  private final List<Consumer<OverlayPainter>> layers = new ArrayList<>();
  private final KeyboardCursor keyboardCursor = new KeyboardCursor(this);
  private final ZoomAnimator zoomAnimator = new ZoomAnimator(this);
  private final WheelModeDetector wheelModeDetector = new WheelModeDetector();
  private final CanvasMouseHandler mouseHandler;
  private Tool tool = Tool.PAN;
  private @Nullable Point hoveredCell;
  private boolean hasConnected;
  private Viewport requestedViewport = Viewport.NONE;

  /** In component coordinates; null while the mouse is outside. */
  private @Nullable Point mousePosition;

  public BoardCanvas(
      BoardViewModel viewModel, PendingEdits pendingEdits, CommandSender commandSender) {
    this.viewModel = viewModel;
    this.pendingEdits = pendingEdits;
    this.commandSender = commandSender;
    setLayout(new GridBagLayout());
    setName("board");
    setOpaque(true);
    setFocusable(true);
    mouseHandler = new CanvasMouseHandler(this, viewModel);
    mouseHandler.install();
    addComponentListener(
        new ComponentAdapter() {
          @Override
          public void componentResized(ComponentEvent event) {
            moveCamera(_ -> {});
          }
        });
    addPropertyChangeListener("graphicsConfiguration", _ -> moveCamera(_ -> {}));
    viewModel.observeValue(
        viewModel::getGeometry,
        geometry -> moveCamera(movedCamera -> movedCamera.setGeometry(geometry)));
    viewModel.observeValue(
        viewModel::getRule,
        rule -> {
          painter.setRule(rule);
          moveCamera(movedCamera -> movedCamera.setHexagonal(rule.isHexagonal()));
        });
    viewModel.observeValue(
        () -> Optional.ofNullable(viewModel.getSlices().getSlice()),
        _ -> painter.clearColourHistory());
    viewModel.addListener(this::repaint);
    viewModel.observeValue(viewModel::isConnected, _ -> fitOnFirstConnect());
  }

  /** Callers must not modify the camera directly; use {@link #moveCamera}. */
  public Camera getCamera() {
    return camera;
  }

  public void moveCamera(Consumer<Camera> change) {
    zoomAnimator.stop();
    applyCameraChange(change);
  }

  /** Changes the camera without stopping a running zoom animation. */
  void applyCameraChange(Consumer<Camera> change) {
    camera.setViewSize(toDevicePixels(getWidth()), toDevicePixels(getHeight()));
    change.accept(camera);
    Viewport viewport = camera.computeViewport();
    if (!viewport.equals(requestedViewport) && getWidth() > 0) {
      requestedViewport = viewport;
      viewModel.setViewport(viewport);
    }
    fireChanged();
  }

  public void zoomBy(double factor) {
    zoomAt(camera.getWidth() / 2, camera.getHeight() / 2, factor);
  }

  /** Starts an animated zoom anchored at the device pixel {@code x}, {@code y}. */
  void zoomAt(int x, int y, double factor) {
    zoomAnimator.zoomAt(x, y, factor);
  }

  /** Whether the left button is pressed and its events go to the tool. */
  public boolean isToolActive() {
    return mouseHandler.isToolActive();
  }

  public WheelModeDetector getWheelModeDetector() {
    return wheelModeDetector;
  }

  public void setColourMode(ColourMode colourMode) {
    painter.setColourMode(colourMode);
    repaint();
  }

  public void setGridVisible(boolean visible) {
    painter.setGridVisible(visible);
    repaint();
  }

  /** Fits the camera to the whole board or, if the board is unbounded, to its live cells. */
  public void fitBoard() {
    if (camera.getGeometry().isBounded()) {
      moveCamera(movedCamera -> movedCamera.fitArea(movedCamera.getGeometry().getExtent()));
    } else {
      fitPattern();
    }
  }

  public void fitPattern() {
    commandSender.send(
        new Command.Locate(),
        ack -> {
          Rect liveBounds = requireNonNullElse(ack.bounds(), Rect.EMPTY);
          Rect defaultBounds =
              camera.getGeometry().isBounded()
                  ? camera.getGeometry().getExtent()
                  : Limits.DEFAULT_GEOMETRY.getExtent();
          moveCamera(movedCamera ->
              movedCamera.fitArea(liveBounds.isEmpty() ? defaultBounds : liveBounds));
        });
  }

  public Tool getTool() {
    return tool;
  }

  public void setTool(Tool newTool) {
    tool.cancelDrag();
    tool = newTool;
    fireChanged();
  }

  /** Whether a left-button drag pans the camera. */
  boolean isPanMode() {
    return tool.isPanMode(camera.computeViewport().zoom() > 0);
  }

  public KeyboardCursor getKeyboardCursor() {
    return keyboardCursor;
  }

  /** Adds a layer that is painted above the cells and below the tool. */
  public void addLayer(Consumer<OverlayPainter> layer) {
    layers.add(layer);
  }

  /** Like {@link #addLayer}, but below the other layers. */
  public void addBottomLayer(Consumer<OverlayPainter> layer) {
    layers.addFirst(layer);
  }

  /**
   * Adds a child component above the board, or moves it to another anchor.
   *
   * @param anchor a {@link GridBagConstraints} anchor
   */
  public void addFloatingComponent(JComponent component, int anchor) {
    GridBagConstraints constraints = new GridBagConstraints();
    constraints.gridx = 0;
    constraints.weightx = 1;
    constraints.anchor = anchor;
    constraints.gridy = 0;
    constraints.weighty = 1;
    constraints.insets = UIScale.scale(new Insets(8, 8, 8, 8));
    add(component, constraints);
    revalidate();
  }

  /** Adds a transparent child component that always has the size of the canvas. */
  public void addCoveringComponent(JComponent component) {
    GridBagConstraints constraints = new GridBagConstraints();
    constraints.gridx = 0;
    constraints.gridy = 0;
    constraints.weightx = 1;
    constraints.weighty = 1;
    constraints.fill = GridBagConstraints.BOTH;
    component.setPreferredSize(new Dimension());
    component.setMinimumSize(new Dimension());
    add(component, constraints);
  }

  /** Returns the pointer's cell, or the centre of the visible area if there is no pointer. */
  public Point getTargetCell() {
    return requireNonNullElseGet(getPointerCell(), () -> Areas.getCentre(camera.getVisibleArea()));
  }

  /**
   * Returns the cell of the keyboard cursor if that is visible, otherwise the cell under the mouse,
   * or null if the mouse is outside the canvas.
   */
  public @Nullable Point getPointerCell() {
    if (keyboardCursor.isVisible()) {
      return keyboardCursor.getCell();
    }
    return mousePosition == null
        ? null
        : camera.toCell(toDevicePixels(mousePosition.x), toDevicePixels(mousePosition.y));
  }

  /** Converts an area of cells to component coordinates. */
  public Rectangle toComponentBounds(Rect area) {
    double scale = 1 / DevicePixels.getDeviceScale(this);
    return AffineTransform.getScaleInstance(scale, scale)
        .createTransformedShape(camera.toPixelBounds(area))
        .getBounds();
  }

  /** Returns the centre of a cell in component coordinates. */
  public Point getCellCentre(int x, int y) {
    Rectangle cell = toComponentBounds(new Rect(x, y, 1, 1));
    return new Point((int) cell.getCenterX(), (int) cell.getCenterY());
  }

  /** Notifies the change listeners and repaints. */
  public void fireChanged() {
    Point pointer = getPointerCell();
    if (pointer != null && !pointer.equals(hoveredCell)) {
      tool.onHover(pointer.x, pointer.y);
    }
    hoveredCell = pointer;
    updateAccessibleDescription();
    changeListeners.forEach(Runnable::run);
    repaint();
  }

  @Override
  public AccessibleContext getAccessibleContext() {
    if (accessibleContext == null) {
      accessibleContext =
          new AccessibleJComponent() {
            @Override
            public AccessibleRole getAccessibleRole() {
              return AccessibleRole.CANVAS;
            }
          };
      accessibleContext.setAccessibleName("Board");
    }
    return accessibleContext;
  }

  /** Returns false because floating components may overlap. */
  @Override
  public boolean isOptimizedDrawingEnabled() {
    return false;
  }

  /** Calls {@code listener} after each change of the camera, the pointer or the tool. */
  public void addChangeListener(Runnable listener) {
    changeListeners.add(listener);
  }

  /**
   * Calls {@code listener} now, and after each change of the board, the camera, the pointer or the
   * tool.
   */
  public void addStateListener(Runnable listener) {
    addChangeListener(listener);
    viewModel.addListener(listener);
  }

  @Override
  protected void paintComponent(Graphics graphics) {

    BufferedImage image =
        painter.paintBoard(
            viewModel.getDisplayedTiles(), viewModel.getGeneration(), this::paintOverlay);
    Graphics2D g = DevicePixels.createGraphics(graphics, DevicePixels.getDeviceScale(this));
    g.drawImage(image, 0, 0, null);

    g.dispose();
  }

  void setMousePosition(@Nullable Point position) {
    mousePosition = position;
    fireChanged();
  }

  int toDevicePixels(int length) {
    return DevicePixels.toDevicePixels(this, length);
  }

  private void paintOverlay(OverlayPainter overlay) {
    for (EditPrediction edit : pendingEdits.getVisiblePredictions()) {
      overlay.drawErasedCells(edit.died());
      overlay.drawPendingCells(edit.born());
    }
    layers.forEach(layer -> layer.accept(overlay));
    tool.paintOverlay(overlay, getPointerCell());
    Point cursor = keyboardCursor.getCell();
    if (cursor != null) {
      overlay.drawOutline(new Rect(cursor.x, cursor.y, 1, 1), Palette.SELECTION, 0);
    }
    if (!viewModel.isConnected()) {
      overlay.dimImage(OFFLINE_DIM_OPACITY);
    }
  }

  /**
   * A pattern that was just loaded may not be in a frame yet, so this waits for the frame of the
   * server's current moment.
   */
  private void fitOnFirstConnect() {
    if (viewModel.isConnected() && !hasConnected) {
      hasConnected = true;
      commandSender.send(
          new Command.Locate(), ack -> viewModel.runWhenDisplayed(ack, this::fitBoard));
    }
  }

  private void updateAccessibleDescription() {
    Point cell = keyboardCursor.getCell();
    getAccessibleContext()
        .setAccessibleDescription(
            cell == null
                ? "Press K to show the keyboard cursor, the arrow keys to move it, and T to toggle its cell."
                : "x %d, y %d, %s"
                    .formatted(
                        cell.x,
                        cell.y,
                        StateNames.getName(
                                viewModel.getRule(), pendingEdits.getDisplayedState(cell.x, cell.y))
                            .toLowerCase(Locale.ROOT)));
  }
}
