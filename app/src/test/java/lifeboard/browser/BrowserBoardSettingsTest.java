package lifeboard.browser;

import static lifeboard.browser.BoardPage.waitUntil;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import lifeboard.engine.rule.Rule;
import lifeboard.protocol.Role;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;

/** The Library and Board tabs of the browser page. */
class BrowserBoardSettingsTest extends BrowserTestBase {
  @Test
  @Tag(TestBrowser.FIREFOX_TAG)
  void editorPlacesLibraryPatternButCannotChangeBoard() {
    joinAs(Role.EDITOR, "Bo");
    chooseLibraryPattern("blinker", "Blinker");
    page.waitUntilDisplayed("place-draft");
    page.clickElement("place-draft");
    page.waitForLiveCells("19,12", "20,12", "21,12");

    assertThat(page.isButtonEnabled("library-load")).isFalse();
    assertThat(browser.findElement(By.id("width")).isEnabled()).isFalse();
  }

  @Test
  void hostLoadsLibraryPatternAsBoard() {
    joinAs(Role.HOST, "Bo");
    chooseLibraryPattern("gosper gun", "Gosper glider gun");
    page.clickElement("library-load");
    acceptConfirmation();

    page.waitForText("pattern-title", "Gosper glider gun");
    page.waitForText("population", "36");
  }

  @Test
  @Tag(TestBrowser.FIREFOX_TAG)
  void hostChangesEverySetting() {
    joinAs(Role.HOST, "Bo");
    page.clickElement("settings-tab");
    replaceText("width", "50");
    acceptConfirmation();
    page.waitForText("geometry", "50 × 25");
    replaceText("density", "100");
    acceptConfirmation();
    page.waitForText("population", "1,250");

    page.clickElement("reset-size");
    acceptConfirmation();
    waitUntil(() ->
        assertThat(browser.findElements(By.cssSelector("dialog[aria-label^=Crop]"))).hasSize(1));
    assertThat(hostClient.getReplica().status().width()).isEqualTo(50);
    acceptConfirmation();
    page.waitForText("population", "1,000");

    selectOption("#edges [value='wrap']");
    acceptConfirmation();
    page.waitForText("geometry", "joined");
    selectOption("#rule-preset [value='B36/S23']");
    page.clickElement("apply-rule");
    acceptConfirmation();
    page.waitForText("rule-description", "3 or 6");
    page.clickElement("colours");
    acceptConfirmation();
    page.waitForText("rule-description", "colour");
    assertThat(hostClient.getReplica().status().rule()).isEqualTo(Rule.parse("B36/S23"));
  }

  @Test
  @Tag(TestBrowser.FIREFOX_TAG)
  void savesOpenedFile(@TempDir Path directory) throws IOException {
    Path file = Files.writeString(directory.resolve("row.cells"), "!Name: Row\nOOOO\n");
    joinAs(Role.HOST, "Bo");
    page.clickElement("settings-tab");
    page.typeKeys("draft-file", file.toString());
    page.waitUntilDisplayed("place-draft");
    page.typeKeys("board-file", file.toString());
    acceptConfirmation();
    page.waitForText("pattern-title", "Row");

    // Records the download instead of writing it to the user's download directory.
    browser.executeScript(
        """
        URL.createObjectURL = (blob) => (blob.text().then((text) => (window.savedText = text)), "#");
        HTMLAnchorElement.prototype.click = function () { window.savedName = this.download; };
        """);
    page.clickElement("save-board");
    waitUntil(() ->
        assertThat((String) browser.executeScript("return window.savedText")).contains("4o!"));
    assertThat(browser.executeScript("return window.savedName")).isEqualTo("main.rle");
  }

  private static void chooseLibraryPattern(String query, String name) {
    page.clickElement("library-tab");
    page.typeKeys("library-search", query);
    waitUntil(() -> assertThat(page.getText("library-list").strip()).startsWith(name));
    selectOption("#library-list button");
  }

  private static void selectOption(String selector) {
    waitUntil(() -> assertThat(browser.findElements(By.cssSelector(selector))).isNotEmpty());
    browser.findElement(By.cssSelector(selector)).click();
  }

  private static void replaceText(String id, String text) {
    browser.findElement(By.id(id)).clear();
    page.typeKeys(id, text, Keys.ENTER);
  }

  /** Uses the keyboard, because the page discards a quick second click on the same spot. */
  private static void acceptConfirmation() {
    waitUntil(() -> assertThat(browser.findElements(By.id("confirmation-accept"))).isNotEmpty());
    page.typeKeys("confirmation-accept", Keys.ENTER);
  }
}
