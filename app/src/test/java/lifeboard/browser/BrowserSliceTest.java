package lifeboard.browser;

import static lifeboard.browser.BoardPage.waitUntil;
import static org.assertj.core.api.Assertions.assertThat;
import static org.openqa.selenium.interactions.PointerInput.Kind.MOUSE;

import lifeboard.engine.Edges;
import lifeboard.engine.Geometry;
import lifeboard.protocol.Command;
import lifeboard.protocol.Role;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** Slices of a 3-D board on the browser page. */
class BrowserSliceTest extends BrowserTestBase {
  /** Its z and y slices both have the default size, which {@link BoardPage} can scan. */
  private static final Geometry BOX = Geometry.createVolume(40, 25, 25, Edges.DEAD);

  @Test
  @Tag(TestBrowser.FIREFOX_TAG)
  void cellIsShownOnlyInTheSlicesThatContainIt() {
    hostClient.send(new Command.Configure(BOX, null, true)).join();
    joinAs(Role.EDITOR, "Bo");
    page.waitForText("slice-label", "12");
    page.tapCell(MOUSE, 3, 12);
    page.waitForLiveCells("3,12");

    page.typeKeys("board", Keys.PAGE_UP);
    page.waitForText("slice-label", "13");
    page.waitForLiveCells();
    page.tapCell(MOUSE, 5, 12);
    page.tapCell(MOUSE, 7, 2);
    page.waitForLiveCells("5,12", "7,2");

    page.typeKeys("board", "a");
    page.waitForLiveCells("3,12", "5,13");
    page.typeKeys("slice", Keys.HOME, Keys.RIGHT);
    page.clickElement("slice-next");
    page.waitForLiveCells("7,13");
    page.pasteDraft("3o!");
    page.clickElement("place-draft");
    waitUntil(() -> assertThat(hostClient.getReplica().population()).isEqualTo(6));
  }

  @Test
  void pastedRle3IsPlacedInConsecutiveSlices() {
    hostClient.send(new Command.Configure(BOX, null, true)).join();
    joinAs(Role.EDITOR, "Bo");
    page.waitUntilDisplayed("slice");

    page.pasteDraft("3D version=1 size=5\nx=3 y=1 z=3 rule=3D5..7/6\no2/3o!");
    page.clickElement("flip-x");
    page.clickElement("place-draft");

    page.waitForLiveCells("21,12");
    page.clickElement("slice-next");
    page.waitForLiveCells();
    page.clickElement("slice-next");
    page.waitForLiveCells("19,12", "20,12", "21,12");
  }

  @Test
  void followsBoardIntoThreeDimensionsAndBack() {
    hostClient.send(new Command.Toggle(3, 4)).join();
    joinAs(Role.HOST, "Bo");

    page.clickElement("settings-tab");
    page.typeKeys("depth", "25", Keys.ENTER);
    page.waitUntilDisplayed("confirmation-accept");
    page.clickElement("confirmation-accept");
    page.waitUntilDisplayed("slice");
    page.tapCell(MOUSE, 8, 9);
    page.waitForLiveCells("3,4", "8,9");
    assertThat(page.isButtonEnabled("new-game")).isFalse();

    hostClient
        .send(new Command.Configure(new Geometry(40, 25, Edges.DEAD), null, false).withDepth(0))
        .join();
    waitUntil(() -> assertThat(page.isDisplayed("slice")).isFalse());
    page.tapCell(MOUSE, 1, 1);
    page.waitForLiveCells("3,4", "8,9", "1,1");
    assertThat(page.isButtonEnabled("new-game")).isTrue();
  }
}
