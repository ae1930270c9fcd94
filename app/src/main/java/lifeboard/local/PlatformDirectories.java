package lifeboard.local;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;

/** The platform's standard directories for application data and settings. */
public final class PlatformDirectories {
  private PlatformDirectories() {}

  /** Returns the default directory of the board database. */
  public static Path getDataDirectory() {
    return resolveDirectory("LOCALAPPDATA", "XDG_DATA_HOME", ".local/share");
  }

  /** Returns the directory of the settings file. */
  public static Path getSettingsDirectory() {
    return resolveDirectory("APPDATA", "XDG_CONFIG_HOME", ".config");
  }

  private static Path resolveDirectory(
      String windowsVariable, String unixVariable, String unixDefault) {
    String osName = System.getProperty("os.name");
    Path home = Path.of(System.getProperty("user.home"));
    if (osName.startsWith("Windows")) {
      return getPathFromEnvironment(windowsVariable, home).resolve("Lifeboard");
    }
    return osName.startsWith("Mac")
        ? home.resolve("Library/Application Support/Lifeboard")
        : getPathFromEnvironment(unixVariable, home.resolve(unixDefault)).resolve("lifeboard");
  }

  private static Path getPathFromEnvironment(String variable, Path defaultPath) {
    Path path = Path.of(requireNonNullElse(System.getenv(variable), ""));
    return path.isAbsolute() ? path : defaultPath;
  }
}
