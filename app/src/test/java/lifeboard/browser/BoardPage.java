package lifeboard.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.openqa.selenium.interactions.PointerInput.Origin.viewport;

import com.google.gson.Gson;
import java.time.Duration;
import java.util.List;
import org.awaitility.core.ThrowingRunnable;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.interactions.PointerInput;
import org.openqa.selenium.interactions.Sequence;

/**
 * A page object for the browser page. It uses only what a user can see: text, buttons and the
 * canvas's pixels.
 */
record BoardPage(TestBrowser browser) {
  static final Duration TIMEOUT = Duration.ofSeconds(30);

  /**
   * Locates a board that is entirely visible, and its live cells, from the canvas's pixels. The
   * board begins at the first pixel that is not the off-board colour, to within its outline.
   */
  private static final String SCAN_BOARD_SCRIPT =
      """
      const [columns, rows] = arguments;
      const canvas = document.getElementById("board");
      const {data} = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      const getPixelColour = (x, y) => {
        const i = 4 * (Math.floor(y) * canvas.width + Math.floor(x));
        return "#" + (1 << 24 | data[i] << 16 | data[i + 1] << 8 | data[i + 2]).toString(16).slice(1);
      };
      const getThemeColour = name => getComputedStyle(canvas).getPropertyValue(name);
      let [left, top] = [0, 0];
      while (getPixelColour(left, canvas.height / 2) === getThemeColour("--off-board")) left++;
      while (getPixelColour(canvas.width / 2, top) === getThemeColour("--off-board")) top++;
      const cellSize = (canvas.width - 2 * left) / columns;
      const live = [];
      for (let y = 0; y < rows; y++) {
        for (let x = 0; x < columns; x++) {
          const colour = getPixelColour(left + (x + 0.5) * cellSize, top + (y + 0.5) * cellSize);
          if (colour === getThemeColour("--live")) live.push(x + "," + y);
        }
      }
      const box = canvas.getBoundingClientRect();
      const ratio = canvas.width / box.width;
      return JSON.stringify({left: box.left + left / ratio, top: box.top + top / ratio, cellSize: cellSize / ratio, liveCells: live});
      """;

  /** The board's position and cell size in CSS pixels, and its live cells as "x,y". */
  record BoardScan(double left, double top, double cellSize, List<String> liveCells) {
    int toPixelX(int cellX) {
      return (int) (left + (cellX + 0.5) * cellSize);
    }

    int toPixelY(int cellY) {
      return (int) (top + (cellY + 0.5) * cellSize);
    }
  }

  static void waitUntil(ThrowingRunnable assertion) {
    await().atMost(TIMEOUT).pollInterval(Duration.ofMillis(30)).untilAsserted(assertion);
  }

  void joinBoard(String url, String playerName) {
    browser.get(url);
    findElement("name").clear();
    typeKeys("name", playerName, Keys.ENTER);
  }

  void clickElement(String id) {
    findElement(id).click();
  }

  /** A line feed is typed as Enter, which Firefox's driver does not do by itself. */
  void typeKeys(String id, CharSequence... keys) {
    findElement(id).sendKeys(String.join("", keys).replace("\n", Keys.ENTER));
  }

  /** Pastes {@code text} through the dialog, and waits until it is the draft. */
  void pasteDraft(String text) {
    clickElement("paste");
    typeKeys("rle", text);
    clickElement("paste-confirm");
    waitUntilDisplayed("place-draft");
  }

  boolean isDisplayed(String id) {
    return findElement(id).isDisplayed();
  }

  void waitUntilDisplayed(String id) {
    waitUntil(() -> assertThat(isDisplayed(id)).as(id).isTrue());
  }

  /** Counts the canvas's pixels that have exactly the colour of a live cell. */
  long countLivePixels() {
    return (Long)
        browser.executeScript(
            """
            const canvas = document.getElementById("board");
            const {data} = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
            const live = parseInt(getComputedStyle(canvas).getPropertyValue("--live").slice(1), 16);
            let count = 0;
            for (let i = 0; i < data.length; i += 4) if ((data[i] << 16 | data[i + 1] << 8 | data[i + 2]) === live) count++;
            return count;
            """);
  }

  String getText(String id) {
    return findElement(id).getDomProperty("innerText");
  }

  void waitForText(String id, String expectedText) {
    waitUntil(() -> assertThat(getText(id)).contains(expectedText));
  }

  boolean isButtonEnabled(String id) {
    return "false".equals(findElement(id).getDomAttribute("aria-disabled"));
  }

  /**
   * Waits until exactly {@code cells}, each as "x,y", are drawn as live on a board of the default
   * size.
   */
  void waitForLiveCells(String... cells) {
    waitUntil(() -> assertThat(scanBoard().liveCells()).containsExactlyInAnyOrder(cells));
  }

  void tapCell(PointerInput.Kind kind, int x, int y) {
    dragBetweenCells(kind, x, y, x, y);
  }

  void dragBetweenCells(PointerInput.Kind kind, int fromX, int fromY, int toX, int toY) {
    BoardScan board = scanBoard();
    PointerInput pointer = new PointerInput(kind, kind.name());
    int button = PointerInput.MouseButton.LEFT.asArg();
    browser.perform(
        List.of(
            new Sequence(pointer, 0)
                .addAction(
                    pointer.createPointerMove(
                        Duration.ZERO, viewport(), board.toPixelX(fromX), board.toPixelY(fromY)))
                .addAction(pointer.createPointerDown(button))
                .addAction(
                    pointer.createPointerMove(
                        Duration.ZERO, viewport(), board.toPixelX(toX), board.toPixelY(toY)))
                .addAction(pointer.createPointerUp(button))));
  }

  /**
   * Returns "live" or "dead" if the centre of the canvas has that colour of the style sheet, or
   * else "other".
   */
  String getCentreColourName() {
    return (String)
        browser.executeScript(
            """
            const canvas = document.getElementById("board");
            const pixel = canvas.getContext("2d").getImageData(canvas.width / 2 + 5, canvas.height / 2 + 5, 1, 1);
            const colour = "#" + [...pixel.data.slice(0, 3)].map(n => n.toString(16).padStart(2, "0")).join("");
            return ["live", "dead"].find(name => getComputedStyle(canvas).getPropertyValue("--" + name) === colour) ?? "other";
            """);
  }

  /** Returns the colour near the centre of the canvas, as 0xRRGGBB. */
  int getCentreRgb() {
    return ((Number)
            browser.executeScript(
                """
                const canvas = document.getElementById("board");
                const {data} = canvas.getContext("2d").getImageData(canvas.width / 2 + 5, canvas.height / 2 + 5, 1, 1);
                return data[0] << 16 | data[1] << 8 | data[2];
                """))
        .intValue();
  }

  private WebElement findElement(String id) {
    return browser.findElement(By.id(id));
  }

  private BoardScan scanBoard() {
    return new Gson()
        .fromJson((String) browser.executeScript(SCAN_BOARD_SCRIPT, 40, 25), BoardScan.class);
  }
}
