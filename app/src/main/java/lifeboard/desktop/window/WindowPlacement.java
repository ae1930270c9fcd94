package lifeboard.desktop.window;

import static java.util.Objects.requireNonNullElse;

import java.awt.Rectangle;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import lifeboard.local.SettingsStore;

/** The saved bounds of the last closed window, at which the next one opens. */
record WindowPlacement(Rectangle bounds, boolean maximised) {
  private static final String SETTINGS_KEY = "window";
  private static final Pattern FORMAT =
      Pattern.compile("(-?\\d{1,6}) (-?\\d{1,6}) (\\d{1,6}) (\\d{1,6}) (true|false)");

  /**
   * Returns the saved placement, clamped to the screen that it overlaps most. Empty if it is
   * missing, malformed or on none of {@code screens}.
   */
  static Optional<WindowPlacement> load(SettingsStore settings, List<Rectangle> screens) {
    Matcher matcher = FORMAT.matcher(requireNonNullElse(settings.get(SETTINGS_KEY), ""));
    if (!matcher.matches()) {
      return Optional.empty();
    }
    int[] values =
        IntStream.rangeClosed(1, 4).map(i -> Integer.parseInt(matcher.group(i))).toArray();
    Rectangle savedBounds = new Rectangle(values[0], values[1], values[2], values[3]);
    return screens.stream()
        .filter(savedBounds::intersects)
        .max(Comparator.comparingInt(screen -> screen.intersection(savedBounds).width))
        .map(screen ->
            new WindowPlacement(
                clampToScreen(screen, savedBounds), Boolean.parseBoolean(matcher.group(5))));
  }

  void save(SettingsStore settings) {
    settings.put(
        SETTINGS_KEY,
        bounds.x + " " + bounds.y + " " + bounds.width + " " + bounds.height + " " + maximised);
  }

  private static Rectangle clampToScreen(Rectangle screen, Rectangle savedBounds) {
    int width = Math.min(savedBounds.width, screen.width);
    int height = Math.min(savedBounds.height, screen.height);
    return new Rectangle(
        Math.clamp(savedBounds.x, screen.x, screen.x + screen.width - width),
        Math.clamp(savedBounds.y, screen.y, screen.y + screen.height - height),
        width,
        height);
  }
}
