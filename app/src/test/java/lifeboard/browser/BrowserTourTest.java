package lifeboard.browser;

import static lifeboard.browser.BoardPage.waitUntil;
import static org.assertj.core.api.Assertions.assertThat;
import static org.openqa.selenium.interactions.PointerInput.Kind.MOUSE;

import lifeboard.protocol.Command;
import lifeboard.protocol.Role;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The guided tour in the browser page. */
class BrowserTourTest extends BrowserTestBase {
  @Test
  @Tag(TestBrowser.FIREFOX_TAG)
  void stepsAdvanceAsPlayerPerformsThem() {
    startTourAs(Role.EDITOR);
    page.waitForText("tour-title", "Draw a blinker");
    tapCells(14, 18, 15, 18);
    page.waitForLiveCells("14,18", "15,18");
    assertThat(page.getText("tour-title")).contains("Draw a blinker");
    tapCells(16, 18);
    page.waitForText("tour-title", "Step it");
    page.clickElement("next");
    page.waitForText("tour-title", "Run it");
    page.clickElement("go");
    page.waitForText("tour-title", "Place a glider");
    page.clickElement("draft");
    // A mirror image of the pictured glider.
    tapCells(10, 8, 9, 9, 9, 10, 10, 10, 11, 10);
    page.clickElement("place-draft");
    page.waitForText("tour-title", "Undo it");
    page.clickElement("undo");
    page.waitForText("tour-title", "That is the tour");
    waitUntil(() -> assertThat(hostClient.getReplica().population()).isEqualTo(3));
    page.clickElement("tour-close");
    assertThat(page.isDisplayed("tour")).isFalse();
  }

  @Test
  void leavesRunningBoardRunning() {
    hostClient.send(new Command.Go()).join();
    page.joinBoard(
        getUrl("/#" + hostClient.inviter().createBoardInvite(Role.EDITOR, "").join().key()), "Bo");
    acceptOffer();
    page.pasteDraft("3o!");
    page.clickElement("place-draft");
    page.waitForText("tour-title", "Place a glider");
    assertThat(hostClient.getReplica().status().running()).isTrue();
  }

  @Test
  void viewerGetsNoEditingSteps() {
    startTourAs(Role.VIEWER);
    page.waitForText("tour-title", "That is the tour");
  }

  @Test
  void laterVisitsStartTourOnlyFromHelp() {
    joinAs(Role.EDITOR, "Bo");
    page.waitUntilDisplayed("tour-offer");
    browser.navigate().refresh();
    waitUntil(() -> assertThat(page.isButtonEnabled("go")).isTrue());
    assertThat(page.isDisplayed("tour-offer")).isFalse();
    page.clickElement("help-tab");
    page.clickElement("tour-start");
    page.waitForText("tour-title", "The rules");
  }

  private void startTourAs(Role role) {
    joinAs(role, "Bo");
    acceptOffer();
  }

  private static void acceptOffer() {
    page.waitUntilDisplayed("tour-offer");
    page.clickElement("tour-accept");
    page.clickElement("tour-advance");
  }

  private static void tapCells(int... coordinates) {
    for (int i = 0; i < coordinates.length; i += 2) {
      page.tapCell(MOUSE, coordinates[i], coordinates[i + 1]);
    }
  }
}
