package lifeboard.bench;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import lifeboard.client.link.BoardClient;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.remote.RemoteWebDriver;

/** The part of {@link FeatureBenchmark} that uses the browser page, in a headless Chromium. */
final class BrowserFeatureBenchmark {
  /**
   * Waits until live cells, which are blue at every zoom level, fill the centre of the canvas with
   * pixels whose hash differs from the argument. Returns the new hash.
   */
  private static final String WAIT_FOR_NEW_FRAME_SCRIPT =
      """
      const canvas = document.getElementById("board");
      const hashCentre = () => {
        const {data} = canvas.getContext("2d").getImageData(canvas.width / 2, canvas.height / 2, 64, 64);
        const blueCount = data.filter((red, i) => i % 4 === 0 && data[i + 2] - red > 30).length;
        return blueCount > 400 ? data.reduce((hash, channel) => (31 * hash + channel) | 1) : 0;
      };
      const previousHash = arguments[0];
      while ([0, previousHash].includes(hashCentre())) await new Promise(requestAnimationFrame);
      return hashCentre();
      """;

  private final RemoteWebDriver browser;
  private long frameHash;

  private BrowserFeatureBenchmark(RemoteWebDriver browser) {
    this.browser = browser;
  }

  static void measureFeatures(
      TimingRecorder table, ServerProcess server, BoardClient host, int side) throws IOException {
    runWithBrowser(browser ->
        new BrowserFeatureBenchmark(browser)
            .measurePage(table, server.getAddress().formatOrigin()));
  }

  interface BrowserAction {
    void run(RemoteWebDriver browser) throws IOException;
  }

  /** Starts a browser, and quits it after {@code action}. */
  static void runWithBrowser(BrowserAction action) throws IOException {
    // Given the driver's path, Selenium downloads nothing.
    ChromeDriverService service =
        new ChromeDriverService.Builder()
            .usingDriverExecutable(findDriver())
            .usingAnyFreePort()
            .build();
    service.start();
    try {
      RemoteWebDriver browser =
          new RemoteWebDriver(service.getUrl(), createOptions(), /* enableTracing= */ false);
      try {
        action.run(browser);
      } finally {
        browser.quit();
      }
    } finally {
      // close() would leave the driver's process running.
      service.stop();
    }
  }

  private void measurePage(TimingRecorder table, String url) throws IOException {
    browser.get(url);
    // The tab stores the name, so the timed loads skip the join dialog.
    browser.findElement(By.id("name")).sendKeys("Ada", Keys.ENTER);
    waitForNewFrame();
    table.measureFeature(
        "Load, to the first frame",
        () -> {
          browser.get("about:blank");
          frameHash = 0;
        },
        () -> {
          browser.get(url);
          waitForNewFrame();
        });
    table.measureFeature(
        "Pan, by Shift and an arrow", () -> panBoard(Keys.LEFT), () -> panBoard(Keys.RIGHT));
  }

  private void panBoard(Keys arrow) {
    browser.findElement(By.id("board")).sendKeys(Keys.chord(Keys.SHIFT, arrow));
    waitForNewFrame();
  }

  private void waitForNewFrame() {
    frameHash = (Long) requireNonNull(browser.executeScript(WAIT_FOR_NEW_FRAME_SCRIPT, frameHash));
  }

  private static ChromeOptions createOptions() {
    ChromeOptions options =
        new ChromeOptions()
            .addArguments(
                "--headless",
                "--disable-gpu",
                "--disable-background-networking",
                "--disable-component-update",
                "--no-proxy-server",
                "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost",
                "--window-size=1100,760");
    if (System.getProperty("user.name").equals("root")) {
      // Chromium does not start as root with its sandbox.
      options.addArguments("--no-sandbox");
    }
    return options;
  }

  private static File findDriver() throws IOException {
    return Stream.of(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator))
        .map(directory -> Path.of(directory, "chromedriver"))
        .filter(Files::isExecutable)
        .findFirst()
        .orElseThrow(() ->
            new FeatureBenchmark.MissingPrerequisiteException(
                "chromium and chromedriver on the PATH"))
        .toFile();
  }
}
