package lifeboard.browser;

import static lifeboard.browser.BoardPage.waitUntil;
import static org.assertj.core.api.Assertions.assertThat;
import static org.openqa.selenium.interactions.PointerInput.Kind.TOUCH;

import lifeboard.engine.Rect;
import lifeboard.protocol.ClientMessage;
import lifeboard.protocol.Command;
import lifeboard.protocol.Role;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;

/** Presence, chat, notes and following in the browser page. */
class BrowserPresenceTest extends BrowserTestBase {
  /** Counts the canvas's pixels that have exactly the colour of a CSS variable. */
  private static final String COUNT_PIXELS_SCRIPT =
      """
      const canvas = document.getElementById("board");
      const {data} = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      const rgb = parseInt(getComputedStyle(canvas).getPropertyValue(arguments[0]).slice(1), 16);
      let count = 0;
      for (let i = 0; i < data.length; i += 4) if ((data[i] << 16 | data[i + 1] << 8 | data[i + 2]) === rgb) count++;
      return count;
      """;

  @Test
  @Tag(TestBrowser.FIREFOX_TAG)
  void drawsCursorAndDraftOfAnotherPlayer() {
    joinAs(Role.VIEWER, "Bo");
    int colour = hostClient.getReplica().localPlayer().colour();
    assertThat(countPixels(colour)).isZero();

    hostClient.sendPresence(new ClientMessage.CursorPosition(5, 5));
    waitUntil(() -> assertThat(countPixels(colour)).isPositive());
    hostClient.sendPresence(new ClientMessage.CursorPosition(null, null));
    waitUntil(() -> assertThat(countPixels(colour)).isZero());
    hostClient.sendPresence(new ClientMessage.Draft(new Rect(9, 9, 3, 3), null));
    waitUntil(() -> assertThat(countPixels(colour)).isPositive());
    hostClient.close();
    waitUntil(() -> assertThat(countPixels(colour)).isZero());
  }

  @Test
  @Tag(TestBrowser.FIREFOX_TAG)
  void exchangesChatAndCountsUnreadMessages() {
    joinAs(Role.EDITOR, "Bo");
    page.clickElement("help-tab");

    hostClient.send(new Command.Say("<b>Look</b>")).join();
    waitUntil(() -> assertThat(getUnreadCount()).isEqualTo("1"));
    page.typeKeys("board", "/");
    page.waitForText("chat-log", "Ada: <b>Look</b>");
    waitUntil(() -> assertThat(getUnreadCount()).isNull());
    page.typeKeys("chat-text", "Lazy, isn't it/z.", Keys.ENTER);

    waitUntil(() ->
        assertThat(hostClient.getReplica().company().activityEvents().getLast().text())
            .isEqualTo("Lazy, isn't it/z."));
    assertThat(page.isDisplayed("timeline")).isFalse();
  }

  @Test
  @Tag(TestBrowser.FIREFOX_TAG)
  void addsAndRemovesNoteWithoutEditingItsCell() {
    hostClient.send(new Command.Note(1, 20, "By the host")).join();
    joinAs(Role.EDITOR, "Bo");

    page.clickElement("add-note");
    page.tapCell(TOUCH, 7, 9);
    page.typeKeys("note-text", "The gun", Keys.ENTER);

    page.waitForText("notes", "Bo: The gun");
    assertThat(page.isButtonEnabled("remove-note-1-20")).isFalse();
    page.clickElement("remove-note-7-9");
    waitUntil(() -> assertThat(page.getText("notes")).doesNotContain("The gun"));
    assertThat(hostClient.send(new Command.Locate()).join().bounds().isEmpty()).isTrue();
  }

  @Test
  void followsPlayerUntilCameraIsMoved() {
    long hostId = hostClient.getReplica().localPlayer().id();
    hostClient.sendPresence(new ClientMessage.ViewAndSelection(new Rect(2, 2, 8, 6), null));
    joinAs(Role.VIEWER, "Bo");

    page.clickElement("follow-" + hostId);
    waitForBrowserView(new Rect(2, 2, 8, 6));
    hostClient.sendPresence(new ClientMessage.ViewAndSelection(new Rect(20, 10, 18, 12), null));
    waitForBrowserView(new Rect(20, 10, 18, 12));
    assertThat(page.isDisplayed("follow-banner")).isTrue();
    page.clickElement("zoom-in");

    waitUntil(() -> assertThat(page.isDisplayed("follow-banner")).isFalse());
  }

  @Test
  void hostBringsEveryoneToTheirView() {
    joinAs(Role.HOST, "Bo");

    page.clickElement("summon");

    waitUntil(() -> assertThat(hostClient.getReplica().company().lastSummon()).isNotNull());
    assertThat(hostClient.getReplica().company().lastSummon().area())
        .isEqualTo(new Rect(0, 0, 40, 25));
  }

  private void waitForBrowserView(Rect expected) {
    waitUntil(() ->
        assertThat(hostClient.getReplica().company().getViewArea(getBrowserPlayer()))
            .isEqualTo(expected));
  }

  private static long countPixels(int colour) {
    return (Long) browser.executeScript(COUNT_PIXELS_SCRIPT, "--player-" + colour);
  }

  private static String getUnreadCount() {
    return browser.findElement(By.id("people-tab")).getDomAttribute("data-unread");
  }
}
