package lifeboard.browser;

import static lifeboard.browser.BoardPage.waitUntil;
import static org.assertj.core.api.Assertions.assertThat;
import static org.openqa.selenium.interactions.PointerInput.Kind.MOUSE;

import lifeboard.engine.Cells;
import lifeboard.engine.Rect;
import lifeboard.protocol.Command;
import lifeboard.protocol.Role;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;

/** Undo, Freeze, the timeline and waiting pastes in the browser page. */
class BrowserHistoryTest extends BrowserTestBase {
  private static final Rect BLOCK = new Rect(30, 20, 2, 2);

  @Test
  @Tag(TestBrowser.FIREFOX_TAG)
  void undoesAndRedoesOwnEditWhileRunning() {
    hostClient.send(createPaste(BLOCK)).join();
    joinAs(Role.EDITOR, "Bo");
    hostClient.send(new Command.Go()).join();
    page.pasteDraft("2o$2o!");
    page.clickElement("place-draft");
    page.waitForText("population", "8");

    page.typeKeys("board", Keys.chord(Keys.CONTROL, "z"));
    page.waitForLiveCells("30,20", "31,20", "30,21", "31,21");
    page.clickElement("redo");

    page.waitForText("population", "8");
    assertThat(hostClient.getReplica().status().running()).isTrue();
  }

  @Test
  void undoAppliesToDraftBeforeBoard() {
    joinAs(Role.EDITOR, "Bo");
    page.tapCell(MOUSE, 3, 9);
    page.clickElement("draft");
    page.tapCell(MOUSE, 10, 9);
    page.tapCell(MOUSE, 20, 9);

    page.clickElement("undo");
    page.clickElement("place-draft");

    page.waitForLiveCells("3,9", "10,9");
  }

  @Test
  @Tag(TestBrowser.FIREFOX_TAG)
  void editsFrozenGenerationAndReturnsToLiveAfterPlacingDraft() {
    joinAs(Role.EDITOR, "Bo");
    page.clickElement("freeze");
    hostClient.send(new Command.Next(5L)).join();
    page.waitForText("timeline-caption", "generation 0, 5 behind");

    page.tapCell(MOUSE, 3, 9);
    page.waitForLiveCells("3,9");
    assertThat(locateLiveCells().isEmpty()).isTrue();
    page.pasteDraft("3o!");
    page.clickElement("place-draft");

    // The lone cell has died, and the blinker has made an odd number of steps.
    page.waitForLiveCells("20,11", "20,12", "20,13");
    assertThat(page.getText("generation")).isEqualTo("5");
    assertThat(page.isDisplayed("timeline")).isFalse();
  }

  @Test
  void frozenViewStepsAndEndsWhenBoardIsCleared() {
    hostClient.send(createPaste(new Rect(19, 12, 3, 1))).join();
    hostClient.send(new Command.Next(2L)).join();
    joinAs(Role.VIEWER, "Bo");
    page.waitForText("generation", "2");

    page.typeKeys("board", "z", ",");
    page.waitForLiveCells("20,11", "20,12", "20,13");
    hostClient.send(new Command.Clear()).join();

    page.waitForLiveCells();
    assertThat(page.isDisplayed("timeline")).isFalse();
  }

  @Test
  @Tag(TestBrowser.FIREFOX_TAG)
  void hostViewsAndRestoresPastMoment() {
    hostClient.send(new Command.Toggle(5, 15)).join();
    hostClient.send(new Command.Bookmark("One cell", null)).join();
    hostClient.send(new Command.Toggle(9, 15)).join();
    hostClient.send(new Command.Toggle(13, 15)).join();
    joinAs(Role.HOST, "Bo");
    page.clickElement("timeline-toggle");
    waitUntil(() ->
        assertThat(browser.findElements(By.cssSelector("#timeline-marks .bookmark"))).hasSize(1));

    page.typeKeys("timeline-slider", Keys.ARROW_LEFT);
    page.waitForLiveCells("5,15", "9,15");
    assertThat(page.isButtonEnabled("paste")).isFalse();
    page.clickElement("back-to-live");
    page.waitForLiveCells("5,15", "9,15", "13,15");
    page.typeKeys("timeline-slider", Keys.HOME);
    page.waitForLiveCells();
    page.clickElement("bookmarks");
    page.clickElement("show-bookmark-0");
    page.waitForLiveCells("5,15");
    page.clickElement("restore");
    page.waitForText("restore-discards", "2 edits by Ada");
    page.clickElement("restore-confirm");

    waitUntil(() -> assertThat(locateLiveCells()).isEqualTo(new Rect(5, 15, 1, 1)));
  }

  @Test
  void showsPastMomentWithItsOwnSizeAndRule() {
    hostClient.send(new Command.Toggle(5, 15)).join();
    hostClient.send(new Command.Configure(64, 64, null, null, true).withDepth(8)).join();
    joinAs(Role.VIEWER, "Bo");
    page.waitForText("population", "1");

    page.typeKeys("board", ",");
    page.waitForText("timeline-caption", "after an edit by Ada");
    page.clickElement("fit");

    page.waitForLiveCells("5,15");
  }

  @Test
  void editsFrozenSliceOfVolume() {
    hostClient.send(new Command.Configure(40, 25, null, null, true).withDepth(8)).join();
    joinAs(Role.EDITOR, "Bo");
    page.clickElement("freeze");
    hostClient.send(new Command.Next(3L)).join();
    page.waitForText("timeline-caption", "3 behind");

    page.tapCell(MOUSE, 20, 15);

    page.waitForLiveCells("20,15");
    assertThat(hostClient.getReplica().population()).isZero();
  }

  @Test
  void showsWaitingPastesAndReleasesHeldOnes() {
    joinAs(Role.EDITOR, "Bo");
    var _ = hostClient.send(createPaste(new Rect(2, 20, 2, 2)).withGeneration(30));
    var held = hostClient.send(createPaste(BLOCK).withHold());
    page.waitForText("scheduled-edits", "Ada: in 30 generations");
    page.waitForText("scheduled-edits", "Ada is ready");

    page.clickElement("place-together");

    held.join();
    assertThat(locateLiveCells()).isEqualTo(BLOCK);
  }

  private Rect locateLiveCells() {
    return hostClient.send(new Command.Locate()).join().bounds();
  }

  private static Command.Paste createPaste(Rect area) {
    return new Command.Paste(Cells.createFilled(area), Command.Paste.Mode.ADD);
  }
}
