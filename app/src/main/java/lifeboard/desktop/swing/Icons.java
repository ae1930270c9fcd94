package lifeboard.desktop.swing;

import com.formdev.flatlaf.extras.FlatSVGIcon;
import java.awt.Color;
import java.awt.Component;
import java.awt.Graphics;
import java.util.Locale;
import javax.swing.Icon;
import javax.swing.UIManager;

/**
 * The button icons. Each constant names a single-colour SVG resource: {@code ROTATE_LEFT} is {@code
 * icons/rotate-left.svg}. It is painted at the UI scale, in the text colour of its component. Use
 * them on the Swing thread.
 *
 * <p>They wrap {@link FlatSVGIcon} and do not expose it, because FlatLaf would apply its own grey
 * filter on a disabled button, and the icon would no longer match the button's text.
 */
public enum Icons implements Icon {
  GO,
  STOP,
  NEXT,
  CLEAR,
  RANDOM,
  MINUS,
  PLUS,
  DRAW,
  EYEDROPPER,
  ERASE,
  LINE,
  RECTANGLE,
  SELECT,
  PAN,
  STAMP,
  DRAFT,
  FREEZE,
  LIBRARY,
  ROTATE_LEFT,
  ROTATE_RIGHT,
  FLIP_HORIZONTAL,
  FLIP_VERTICAL,
  STEP_BACK,
  STEP_FORWARD,
  BOOKMARK,
  UNDO,
  REDO,
  SIDE_PANEL,
  PLOT,
  FIT,
  GAME;

  private static final int SIZE_PX = 16;

  @SuppressWarnings("ImmutableEnumChecker") // Its only mutable state is a cache of the parsed SVG.
  private final FlatSVGIcon svgIcon;

  Icons() {
    String fileName = name().toLowerCase(Locale.ROOT).replace('_', '-') + ".svg";
    // With an explicit size, the file is not parsed until the icon is first painted.
    svgIcon = new FlatSVGIcon("lifeboard/desktop/swing/icons/" + fileName, SIZE_PX, SIZE_PX);
    svgIcon.setColorFilter(new FlatSVGIcon.ColorFilter((component, _) -> getTextColour(component)));
  }

  /**
   * Fills FlatSVGIcon's document cache on another thread. Loading the SVG parser is slow, and would
   * otherwise delay the first paint of a board window.
   */
  static void preloadInBackground() {
    Thread.ofPlatform()
        .name("icon-preload")
        .daemon()
        .start(() -> {
          for (Icons icon : values()) {
            // A separate instance, because only the cache is thread-safe.
            var _ = new FlatSVGIcon(icon.svgIcon.getName()).hasFound();
          }
        });
  }

  @Override
  public void paintIcon(Component component, Graphics graphics, int x, int y) {
    svgIcon.paintIcon(component, graphics, x, y);
  }

  @Override
  public int getIconWidth() {
    return svgIcon.getIconWidth();
  }

  @Override
  public int getIconHeight() {
    return svgIcon.getIconHeight();
  }

  private static Color getTextColour(Component component) {
    return component.isEnabled()
        ? component.getForeground()
        : UIManager.getColor("Label.disabledForeground");
  }
}
