package lifeboard.bench;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import lifeboard.client.link.BoardClient;
import lifeboard.engine.Edges;
import lifeboard.engine.Geometry;
import lifeboard.engine.Rect;
import lifeboard.engine.pattern.Pattern;
import lifeboard.engine.rule.ColouredRule;
import lifeboard.engine.rule.Rule;
import lifeboard.protocol.Command;
import lifeboard.protocol.Rate;
import org.openqa.selenium.By;
import org.openqa.selenium.Dimension;
import org.openqa.selenium.Keys;
import org.openqa.selenium.remote.RemoteWebDriver;

/**
 * Measures how long the browser page takes to paint a frame of a running soup on a canvas of 1920 x
 * 1080 pixels, in a headless Chromium without a GPU.
 */
public final class BrowserPaintBenchmark {
  private static final int WIDTH_PX = 1920;
  private static final List<String> DEFAULT_CELL_SIZES_PX = List.of("0.7", "1", "2", "6", "14");

  /** The page fits an area into this fraction of its canvas. */
  private static final double FIT_FRACTION = 0.96;

  private static final Rate RATE = new Rate(30);

  /**
   * Times each animation frame that follows a diff. Reading a pixel makes the browser rasterize the
   * frame, which it would otherwise do after the callback.
   */
  private static final String INSTALL_TIMERS_SCRIPT =
      """
      const canvas = document.getElementById("board");
      Object.assign(canvas.style, {position: "fixed", inset: 0, width: "1920px", height: "1080px"});
      window.frameMillis = [];
      const requestFrame = requestAnimationFrame;
      window.requestAnimationFrame = (callback) => requestFrame((time) => {
        const label = document.getElementById("generation");
        const previousGeneration = label.textContent;
        const start = performance.now();
        callback(time);
        canvas.getContext("2d").getImageData(0, 0, 1, 1);
        if (label.textContent !== previousGeneration) frameMillis.push(performance.now() - start);
      });
      """;

  /** Returns the median of 25 frames, after 15 that let the view settle and the JIT compile. */
  private static final String MEASURE_SCRIPT =
      """
      frameMillis.length = 0;
      while (frameMillis.length < 40) await new Promise((resolve) => setTimeout(resolve, 50));
      return frameMillis.slice(15, 40).sort((a, b) => a - b)[12];
      """;

  private BrowserPaintBenchmark() {}

  /** The arguments are the sizes of a cell in pixels, in place of the default ones. */
  public static void main(String[] args) throws IOException {
    List<String> cellSizes = args.length == 0 ? DEFAULT_CELL_SIZES_PX : List.of(args);
    try (ServerProcess server = new ServerProcess();
        BoardClient host = server.connectHost()) {
      BrowserFeatureBenchmark.runWithBrowser(browser -> {
        browser.manage().window().setSize(new Dimension(WIDTH_PX, 1220));
        browser.get(server.getAddress().formatOrigin());
        browser.findElement(By.id("name")).sendKeys("Bo", Keys.ENTER);
        browser.executeScript(INSTALL_TIMERS_SCRIPT);
        System.out.println("| Pixels per cell | Two states, in ms | Colours, in ms |");
        for (String cellSize : cellSizes) {
          System.out.printf(
              Locale.ROOT,
              "| %s | %.1f | %.1f |%n",
              cellSize,
              measureFrameMillis(browser, host, Double.parseDouble(cellSize), false),
              measureFrameMillis(browser, host, Double.parseDouble(cellSize), true));
        }
      });
    }
  }

  private static double measureFrameMillis(
      RemoteWebDriver browser, BoardClient host, double cellSizePx, boolean hasColours) {
    int side = (int) Math.ceil(WIDTH_PX / cellSizePx);
    host.send(
            new Command.Load(
                new Pattern(
                    hasColours
                        ? SoupBoards.generateMixedColours(side)
                        : SoupBoards.generateCells(side),
                    new Geometry(side, side, Edges.WRAP),
                    hasColours ? new ColouredRule(Rule.CONWAY) : Rule.CONWAY,
                    "",
                    "",
                    List.of())))
        .join();
    // The page fits a resized board, which must not override the summon.
    browser.executeScript("await new Promise((resolve) => setTimeout(resolve, 500))");
    int width = (int) (FIT_FRACTION * WIDTH_PX / cellSizePx);
    host.send(new Command.Summon(new Rect((side - width) / 2, side / 2, width, 1))).join();
    SoupBoards.startBoard(host, RATE);
    return ((Number) requireNonNull(browser.executeScript(MEASURE_SCRIPT))).doubleValue();
  }
}
