package lifeboard.browser;

import java.io.File;
import java.util.List;
import java.util.Map;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;

/** The installed Chromium. */
final class HeadlessChromium extends ChromeDriver implements TestBrowser {
  /** Referenced here, because the level of a logger is lost when it is garbage-collected. */
  private static final Logger DEVTOOLS_LOGGER = Logger.getLogger("org.openqa.selenium.devtools");

  HeadlessChromium(File browserFile, File driverFile) {
    super(
        new ChromeDriverService.Builder().usingDriverExecutable(driverFile).build(),
        createOptions(browserFile));
  }

  @Override
  public List<String> drainConsoleErrors() {
    // Chromium itself warns about a server that is down, a refused request, and a test that reads
    // pixels.
    return manage().logs().get(LogType.BROWSER).getAll().stream()
        .map(LogEntry::getMessage)
        .filter(
            line -> !line.matches(".*(WebSocket connection to|status of 4|willReadFrequently).*"))
        .toList();
  }

  private static ChromeOptions createOptions(File browserFile) {
    // Selenium warns that it has no DevTools bindings for this Chromium, which no test needs.
    DEVTOOLS_LOGGER.setLevel(Level.SEVERE);
    ChromeOptions options =
        new ChromeOptions()
            .setBinary(browserFile)
            .addArguments(
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--no-first-run",
                "--no-proxy-server",
                "--host-resolver-rules=MAP " + HOST + " 127.0.0.1, MAP * ~NOTFOUND",
                "--lang=en-US",
                "--window-size=1100,760",
                "--force-device-scale-factor=2");
    if (System.getProperty("user.name").equals("root")) {
      // Chromium does not start as root with its sandbox.
      options.addArguments("--no-sandbox");
    }
    options.setCapability(ChromeOptions.LOGGING_PREFS, Map.of("browser", "WARNING"));
    options.setAcceptInsecureCerts(true);
    return options;
  }
}
