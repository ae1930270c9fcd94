package lifeboard.desktop.swing;

import com.formdev.flatlaf.FlatDarkLaf;
import com.formdev.flatlaf.FlatLaf;
import com.formdev.flatlaf.FlatLightLaf;
import com.formdev.flatlaf.FlatSystemProperties;
import com.formdev.flatlaf.ui.FlatEmptyBorder;
import com.formdev.flatlaf.ui.FlatLineBorder;
import java.awt.Component;
import java.awt.Container;
import java.awt.Dimension;
import java.awt.GraphicsEnvironment;
import java.awt.Image;
import java.awt.Rectangle;
import java.awt.Window;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.SwingUtilities;
import javax.swing.UIManager;
import javax.swing.border.Border;
import lifeboard.engine.Rect;
import lifeboard.engine.pattern.Rle;
import lifeboard.engine.rule.Rule;
import lifeboard.local.SettingsStore;
import org.jspecify.annotations.Nullable;

/** Installs the light or dark theme and the UI scale, which all windows of a process share. */
public final class ThemeManager {
  private static final String AUTOMATIC_SCALE = "Automatic";

  /** A change takes effect at the next start. */
  public static final Setting<String> SCALE_SETTING =
      new Setting<>(
          "scale",
          List.of(AUTOMATIC_SCALE, "100%", "125%", "150%", "175%", "200%"),
          Function.identity());

  public static final Setting<Boolean> DARK_THEME_SETTING = Setting.ofBoolean("dark", false);

  private ThemeManager() {}

  /**
   * Installs the theme and scale stored in {@code settings}, and starts loading the icons. Call it
   * before creating any component.
   */
  public static void installSavedTheme(SettingsStore settings) {
    String scale = SCALE_SETTING.read(settings);
    if (!scale.equals(AUTOMATIC_SCALE)) {
      System.setProperty(FlatSystemProperties.UI_SCALE, scale);
    }
    applyTheme(DARK_THEME_SETTING.read(settings));
    Icons.preloadInBackground();
  }

  public static void installLightTheme() {
    applyTheme(false);
  }

  /** Changes the theme of every open window, and stores the choice in {@code settings}. */
  public static void setDarkTheme(boolean dark, SettingsStore settings) {
    DARK_THEME_SETTING.write(settings, dark);
    Map<JComponent, @Nullable Border> borders = new HashMap<>();
    Stream.of(Window.getWindows()).forEach(window -> collectBorders(window, borders));
    applyTheme(dark);
    FlatLaf.updateUI();
    borders.forEach(JComponent::setBorder);
  }

  /** Applies the theme to a component that was in no window when the theme last changed. */
  public static void updateDetachedComponent(JComponent component) {
    Map<JComponent, @Nullable Border> borders = new HashMap<>();
    collectBorders(component, borders);
    SwingUtilities.updateComponentTreeUI(component);
    borders.forEach(JComponent::setBorder);
  }

  /** Returns {@code preferredSize}, limited to the maximum window size of the screen. */
  public static Dimension clampToScreen(Dimension preferredSize) {
    Rectangle screenBounds =
        GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();

    return new Dimension(
        Math.min(screenBounds.width, preferredSize.width),
        Math.min(screenBounds.height, preferredSize.height));
  }

  /** Returns an image of a glider, for the title bar and the task bar. */
  public static Image createWindowIcon() {
    return CellImageRenderer.renderAtScale(
        Rle.parse("bo$2bo$3o!").cells(), Rule.CONWAY, new Rect(-1, -1, 5, 5), 13);
  }

  /**
   * Collects the borders to restore after a theme change. Swing treats FlatLaf's scaled borders,
   * and null borders, as the old theme's defaults and replaces them.
   */
  private static void collectBorders(
      Component component, Map<JComponent, @Nullable Border> borders) {
    if (component instanceof JComponent swingComponent) {
      Border border = swingComponent.getBorder();
      if (border == null
          || border.getClass() == FlatEmptyBorder.class
          || border.getClass() == FlatLineBorder.class) {
        borders.put(swingComponent, border);
      }
    }
    if (component instanceof Container container) {
      Stream.of(container.getComponents()).forEach(child -> collectBorders(child, borders));
    }
  }

  private static void applyTheme(boolean dark) {
    System.setProperty("apple.laf.useScreenMenuBar", "true");
    System.setProperty("apple.awt.application.name", "Lifeboard");
    System.setProperty("apple.eawt.quitStrategy", "CLOSE_ALL_WINDOWS");
    // On Windows FlatLaf would paint the title in a label, which could render a pattern name as
    // HTML.
    System.setProperty(FlatSystemProperties.USE_WINDOW_DECORATIONS, "false");
    Palette.setDark(dark);
    FlatLaf.setGlobalExtraDefaults(
        dark
            ? Map.of("@accentColor", "#2b8fbd", "@background", "#23282e", "@foreground", "#dde3e9")
            : Map.of("@accentColor", "#0b6e99"));
    FlatLaf.setup(dark ? new FlatDarkLaf() : new FlatLightLaf());
    UIManager.put("ScrollBar.width", 12);
  }
}
