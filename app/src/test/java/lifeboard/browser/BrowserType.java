package lifeboard.browser;

import java.io.File;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The browsers that the tests can use, and the names of their executables. */
enum BrowserType {
  CHROMIUM("chromedriver", "chromium", "chromium-browser", "google-chrome"),
  FIREFOX("geckodriver", "firefox-esr", "firefox");

  static final String SYSTEM_PROPERTY = "lifeboard.browser";

  private final String driverName;

  @SuppressWarnings("ImmutableEnumChecker") // An unmodifiable list of strings.
  private final List<String> browserNames;

  BrowserType(String driverName, String... browserNames) {
    this.driverName = driverName;
    this.browserNames = List.of(browserNames);
  }

  /** Returns the browser that {@link #SYSTEM_PROPERTY} names; Chromium by default. */
  static BrowserType getSelected() {
    return valueOf(System.getProperty(SYSTEM_PROPERTY, "chromium").toUpperCase(Locale.ROOT));
  }

  boolean isInstalled() {
    return findOnPath(browserNames).isPresent() && findOnPath(List.of(driverName)).isPresent();
  }

  String describeExecutables() {
    return browserNames.getFirst() + " and " + driverName;
  }

  /** Selenium is given both executables, so it downloads nothing. */
  TestBrowser startBrowser() {
    File browserFile = findOnPath(browserNames).orElseThrow();
    File driverFile = findOnPath(List.of(driverName)).orElseThrow();
    return switch (this) {
      case CHROMIUM -> new HeadlessChromium(browserFile, driverFile);
      case FIREFOX -> HeadlessFirefox.startBrowser(browserFile, driverFile);
    };
  }

  private static Optional<File> findOnPath(List<String> names) {
    return Stream.of(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator))
        .flatMap(directory -> names.stream().map(name -> new File(directory, name)))
        .filter(File::canExecute)
        .findFirst();
  }
}
