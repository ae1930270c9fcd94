package lifeboard.browser;

import static lifeboard.browser.BoardPage.waitUntil;
import static org.assertj.core.api.Assertions.assertThat;
import static org.openqa.selenium.interactions.PointerInput.Kind.MOUSE;
import static org.openqa.selenium.interactions.PointerInput.Kind.TOUCH;

import lifeboard.engine.Edges;
import lifeboard.engine.Geometry;
import lifeboard.engine.Rect;
import lifeboard.protocol.Command;
import lifeboard.protocol.Role;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.Actions;

/** Drafts and pasted patterns in the browser page. */
class BrowserDraftTest extends BrowserTestBase {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "x = 3, y = 1, rule = b3s23\n3o!",
        "!Name: Blinker\nOOO",
        "x = 5, y = 1, rule = LifeHistory\nBACAD!"
      })
  void placesPastedTextWithoutWarning(String text) {
    joinAs(Role.EDITOR, "Bo");

    page.pasteDraft(text);
    page.clickElement("place-draft");

    page.waitForLiveCells("19,12", "20,12", "21,12");
    assertThat(page.getText("toast")).isEmpty();
  }

  @Test
  void warnsOfOtherRule() {
    joinAs(Role.EDITOR, "Bo");

    page.pasteDraft("x = 3, y = 1, rule = B36/S23\n3o!");

    page.waitForText("toast", "B36/S23");
  }

  @ParameterizedTest
  @CsvSource({"'x = 3, y = 3\nbo$2b', truncated", "'x = 0, y = 0\n60000o!', '50,000'"})
  void showsWhyTextIsRefused(String text, String expectedMessage) {
    joinAs(Role.EDITOR, "Bo");
    page.clickElement("paste");
    page.typeKeys("rle", text);

    page.clickElement("paste-confirm");

    page.waitForText("rle-error", expectedMessage);
  }

  @Test
  void draftModeEndsWhenPasteIsPlaced() {
    joinAs(Role.EDITOR, "Bo");
    page.pasteDraft("o!");
    page.clickElement("place-draft");

    page.tapCell(MOUSE, 15, 2);

    page.waitForLiveCells("20,12", "15,2");
  }

  @Test
  void enterPlacesDraftAfterClickOnDraftButton() {
    joinAs(Role.EDITOR, "Bo");
    page.clickElement("draft");

    new Actions(browser).sendKeys(Keys.ARROW_RIGHT, Keys.SPACE, Keys.ENTER).perform();

    page.waitForLiveCells("20,12");
  }

  @Test
  void reloadKeepsDraft() {
    joinAs(Role.EDITOR, "Bo");
    page.clickElement("draft");
    page.tapCell(TOUCH, 7, 5);

    browser.navigate().refresh();
    waitUntil(() -> assertThat(page.isButtonEnabled("place-draft")).isTrue());
    page.clickElement("place-draft");

    page.waitForLiveCells("7,5");
  }

  @Test
  void refusesDraftLargerThanWrappingBoard() {
    hostClient.send(new Command.Configure(new Geometry(40, 25, Edges.WRAP), null, false)).join();
    joinAs(Role.EDITOR, "Bo");
    page.pasteDraft("41o!");

    page.clickElement("place-draft");

    page.waitForText("toast", "41 × 1");
    assertThat(hostClient.send(new Command.Locate()).join().bounds().isEmpty()).isTrue();
  }

  @Test
  void offersToShowDraftThatIsOffScreen() {
    hostClient.send(new Command.Configure(Geometry.UNBOUNDED, null, false)).join();
    joinAs(Role.EDITOR, "Bo");
    page.pasteDraft("3o!");
    hostClient.send(new Command.Summon(new Rect(9_000, 9_000, 40, 25))).join();
    page.waitUntilDisplayed("show-draft");

    page.clickElement("show-draft");

    waitUntil(() -> assertThat(page.isDisplayed("show-draft")).isFalse());
  }

  @Test
  void doubleClickOnDialogButtonTogglesNoCell() {
    joinAs(Role.EDITOR, "Bo");
    page.clickElement("paste");

    new Actions(browser).doubleClick(browser.findElement(By.id("paste-cancel"))).perform();
    page.tapCell(MOUSE, 1, 1);

    page.waitForLiveCells("1,1");
  }

  @Test
  void announcesCellAfterToggle() {
    joinAs(Role.EDITOR, "Bo");

    page.typeKeys("board", Keys.ARROW_RIGHT, Keys.SPACE);

    page.waitForText("announcement", "20, 12: live");
  }

  @Test
  void showsAllowanceBeforeItRefuses() {
    hostClient.send(new Command.Govern(null, 120, null, null)).join();

    joinAs(Role.EDITOR, "Bo");

    page.waitForText("hint", "120 cells a minute");
  }
}
