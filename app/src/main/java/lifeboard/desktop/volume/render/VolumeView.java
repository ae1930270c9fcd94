package lifeboard.desktop.volume.render;

import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import java.awt.image.BufferedImage;
import java.util.function.Consumer;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import lifeboard.desktop.swing.DevicePixels;
import lifeboard.desktop.swing.KeyBindings;
import lifeboard.desktop.swing.Palette;
import lifeboard.engine.volume.Voxel;
import org.jspecify.annotations.Nullable;

/**
 * Shows a {@link VolumeScene}. A drag or an arrow key turns it, a drag with Shift or another button
 * pans it, the wheel zooms, and a click selects a cell.
 */
public final class VolumeView extends JPanel {
  private static final double RADIANS_PER_PIXEL = 0.008;
  private static final double RADIANS_PER_KEY = Math.toRadians(5);
  private static final double ZOOM_PER_STEP = 1.2;

  private final Consumer<Voxel> cellClickListener;
  private final BackgroundRenderer renderer =
      new BackgroundRenderer(Thread::startVirtualThread, this::repaint);
  private VolumeCamera camera = VolumeCamera.DEFAULT;
  private @Nullable VolumeScene scene;

  public VolumeView(Consumer<Voxel> cellClickListener) {
    this.cellClickListener = cellClickListener;
    setName("volumeView");
    getAccessibleContext().setAccessibleName("Volume");
    setBackground(Palette.DEAD_CELL);
    setFocusable(true);
    MouseAdapter mouseHandler = new VolumeMouseHandler();
    addMouseListener(mouseHandler);
    addMouseMotionListener(mouseHandler);
    addMouseWheelListener(mouseHandler);
    KeyBindings.bindKey(this, "LEFT", () -> setCamera(camera.turnBy(RADIANS_PER_KEY, 0)));
    KeyBindings.bindKey(this, "RIGHT", () -> setCamera(camera.turnBy(-RADIANS_PER_KEY, 0)));
    KeyBindings.bindKey(this, "UP", () -> setCamera(camera.turnBy(0, -RADIANS_PER_KEY)));
    KeyBindings.bindKey(this, "DOWN", () -> setCamera(camera.turnBy(0, RADIANS_PER_KEY)));
    KeyBindings.bindKey(this, "shift UP", () -> zoomBySteps(1));
    KeyBindings.bindKey(this, "shift DOWN", () -> zoomBySteps(-1));
    KeyBindings.bindKey(this, "HOME", () -> setCamera(VolumeCamera.DEFAULT));
  }

  /** Null shows nothing. */
  public void setScene(@Nullable VolumeScene scene) {
    this.scene = scene;
    repaint();
  }

  public VolumeCamera getCamera() {
    return camera;
  }

  public void setCamera(VolumeCamera camera) {
    this.camera = camera;
    repaint();
  }

  /** Zooms about the centre of the view: in if {@code stepCount} is positive. */
  public void zoomBySteps(double stepCount) {
    zoomAt(stepCount, new Point(getWidth() / 2, getHeight() / 2));
  }

  @Override
  protected void paintComponent(Graphics graphics) {
    super.paintComponent(graphics);
    if (scene == null) {
      return;
    }
    BufferedImage image =
        renderer.requestImage(
            new BackgroundRenderer.RenderRequest(
                scene,
                camera,
                getFont().deriveFont((float) toDevicePixels(getFont().getSize2D())),
                DevicePixels.toDevicePixels(this, getWidth()),
                DevicePixels.toDevicePixels(this, getHeight()),
                Palette.isDark()));
    if (image != null) {
      Graphics2D g = DevicePixels.createGraphics(graphics, DevicePixels.getDeviceScale(this));
      g.drawImage(image, 0, 0, null);
      g.dispose();
    }
  }

  private void zoomAt(double stepCount, Point anchor) {
    if (scene != null) {
      setCamera(
          camera.zoomBy(
              Math.pow(ZOOM_PER_STEP, stepCount),
              renderer.getFrontRenderer().createProjection(scene, camera).getMaxZoom(),
              toDevicePixels(anchor.x - getWidth() / 2.0),
              toDevicePixels(anchor.y - getHeight() / 2.0)));
    }
  }

  private double toDevicePixels(double length) {
    return length * DevicePixels.getDeviceScale(this);
  }

  private final class VolumeMouseHandler extends MouseAdapter {
    private Point previousPoint = new Point();

    @Override
    public void mousePressed(MouseEvent event) {
      previousPoint = event.getPoint();
      requestFocusInWindow();
    }

    @Override
    public void mouseDragged(MouseEvent event) {
      int dx = event.getX() - previousPoint.x;
      int dy = event.getY() - previousPoint.y;
      previousPoint = event.getPoint();
      setCamera(
          SwingUtilities.isLeftMouseButton(event) && !event.isShiftDown()
              ? camera.turnBy(-dx * RADIANS_PER_PIXEL, dy * RADIANS_PER_PIXEL)
              : camera.panBy(toDevicePixels(dx), toDevicePixels(dy)));
    }

    @Override
    public void mouseClicked(MouseEvent event) {
      if (scene != null && SwingUtilities.isLeftMouseButton(event)) {
        renderer
            .getFrontRenderer()
            .findCellAt(
                scene,
                camera,
                (int) toDevicePixels(event.getX()),
                (int) toDevicePixels(event.getY()))
            .ifPresent(cellClickListener);
      }
    }

    @Override
    public void mouseWheelMoved(MouseWheelEvent event) {
      zoomAt(-event.getPreciseWheelRotation(), event.getPoint());
    }
  }
}
