package lifeboard.desktop.window;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.awt.Frame;
import java.awt.GraphicsDevice;
import java.awt.GraphicsEnvironment;
import java.awt.Rectangle;
import java.awt.Window;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.JFrame;
import lifeboard.desktop.action.MenuSection;
import lifeboard.desktop.action.WindowContext;
import lifeboard.desktop.swing.ThemeManager;
import lifeboard.local.SettingsStore;

/** Restores and saves a window's bounds, and toggles full-screen mode. */
final class WindowBoundsManager {
  private static final Dimension DEFAULT_SIZE = new Dimension(1200, 760);
  private static final Dimension MIN_SIZE = new Dimension(760, 420);

  private final JFrame window;
  private final SettingsStore settings;

  /** The last bounds while neither maximised nor full-screen. */
  private Rectangle normalBounds;

  WindowBoundsManager(WindowContext context) {
    window = context.window();
    settings = context.settings();
    restorePlacement();
    normalBounds = window.getBounds();
    window.addComponentListener(
        new ComponentAdapter() {
          @Override
          public void componentResized(ComponentEvent event) {
            updateNormalBounds();
          }

          @Override
          public void componentMoved(ComponentEvent event) {
            updateNormalBounds();
          }
        });
    context
        .menuBar()
        .addActions(
            MenuSection.APPEARANCE,
            context
                .actionFactory()
                .createToggle(
                    this::isFullScreen, "Full screen", "", () -> setFullScreen(!isFullScreen()))
                .withShortcut("F11"));
  }

  void savePlacement() {
    new WindowPlacement(normalBounds, isMaximised()).save(settings);
  }

  private void restorePlacement() {
    GraphicsEnvironment environment = GraphicsEnvironment.getLocalGraphicsEnvironment();

    window.setMinimumSize(ThemeManager.clampToScreen(UIScale.scale(MIN_SIZE)));
    window.setSize(ThemeManager.clampToScreen(UIScale.scale(DEFAULT_SIZE)));
    window.setLocationByPlatform(true);
    List<Rectangle> screens =
        Stream.of(environment.getScreenDevices())
            .map(screen -> screen.getDefaultConfiguration().getBounds())
            .toList();
    // A second window at the saved location would cover the first.
    boolean isOnlyWindow =
        Stream.of(Window.getWindows())
            .noneMatch(other -> other.isShowing() && window.getClass().isInstance(other));
    WindowPlacement.load(settings, screens)
        .ifPresent(saved -> {
          window.setSize(saved.bounds().getSize());
          if (isOnlyWindow) {
            window.setLocation(saved.bounds().getLocation());
            window.setExtendedState(saved.maximised() ? Frame.MAXIMIZED_BOTH : Frame.NORMAL);
          }
        });
  }

  private void updateNormalBounds() {
    if (!isFullScreen() && !isMaximised()) {
      normalBounds = window.getBounds();
    }
  }

  private boolean isMaximised() {
    return (window.getExtendedState() & Frame.MAXIMIZED_BOTH) == Frame.MAXIMIZED_BOTH;
  }

  private boolean isFullScreen() {
    return window.equals(getDevice().getFullScreenWindow());
  }

  private void setFullScreen(boolean fullScreen) {
    getDevice().setFullScreenWindow(fullScreen ? window : null);
  }

  private GraphicsDevice getDevice() {
    return window.getGraphicsConfiguration().getDevice();
  }
}
