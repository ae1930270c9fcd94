package lifeboard.browser;

import static lifeboard.browser.BoardPage.waitUntil;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import lifeboard.protocol.MatchCommand;
import lifeboard.protocol.MatchMode;
import lifeboard.protocol.MatchPhase;
import lifeboard.protocol.MatchSettings;
import lifeboard.protocol.MatchStatus;
import lifeboard.protocol.Role;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.Actions;

/** Matches on the browser page, against a Java client. */
class BrowserMatchTest extends BrowserTestBase {
  /** A fixed bank, and few enough generations that a glider is still near where it was placed. */
  private static final MatchSettings SLOW_ROUND =
      new MatchSettings(MatchMode.ROUND, 10, 1, 80, 64, 12, 12, 0);

  @Test
  @Tag(TestBrowser.FIREFOX_TAG)
  void guestPlaysRoundFromLinkToRematch() {
    hostClient.send(new MatchCommand.NewMatch(SLOW_ROUND)).join();
    hostClient.send(new MatchCommand.JoinMatch()).join();
    hostClient.send(new MatchCommand.Ready(true)).join();
    joinAs(Role.EDITOR, "Bo");
    page.waitForText("match-teams", "Bo (you) Not ready");
    page.clickElement("match-team-4");
    page.waitForText("match-teams", "Purple");
    page.clickElement("match-ready");
    page.waitForText("match-countdown", "You are Purple");
    page.waitForText("match-bank", "12");

    // The glider, turned once and then mirrored, travels down and right again.
    page.typeKeys("board", "2", "r");
    waitUntil(() -> assertThat(getLabel("match-stamp-1")).endsWith("down and left"));
    page.typeKeys("board", "x");
    waitUntil(() -> assertThat(getLabel("match-stamp-1")).endsWith("down and right"));
    waitUntil(() -> assertThat(getStatus().phase()).isEqualTo(MatchPhase.PLAYING));
    clickBoardCentre();
    page.waitForText("match-bank", "7");
    page.clickElement("match-stamp-6");
    clickBoardCentre();
    page.waitForText("toast", "36");

    page.waitForText("match-title", "You win");
    assertThat(getStatus().winners()).containsExactly(4);
    page.clickElement("game-tab");
    page.waitForText("leaderboard", "Bo\t1\t1");
    page.waitUntilDisplayed("match-rematch");
    page.clickElement("match-rematch");
    waitUntil(() ->
        assertThat(getStatus().seats())
            .filteredOn(MatchStatus.Seat::ready)
            .extracting(MatchStatus.Seat::name)
            .containsExactly("Bo"));
  }

  @Test
  void hostCreatesJoinsLeavesAndEndsArena() {
    joinAs(Role.HOST, "Bo");
    page.clickElement("settings-tab");
    page.clickElement("new-game");
    page.waitUntilDisplayed("new-game-mode");
    page.typeKeys("new-game-mode", Keys.END);
    page.clickElement("new-game-confirm");

    page.waitUntilDisplayed("footer-join");
    page.clickElement("footer-join");
    page.waitUntilDisplayed("match-hand");
    waitUntil(() -> assertThat(getStatus().seats()).hasSize(1));
    page.clickElement("game-tab");
    page.clickElement("game-leave");
    waitUntil(() -> assertThat(getStatus().seats()).isEmpty());
    page.clickElement("end-game");
    page.clickElement("end-game-confirm");

    page.waitUntilDisplayed("go");
    waitUntil(() -> assertThat(hostClient.getReplica().match()).isNull());
  }

  @Test
  void viewerWatchesWithoutSeat() {
    hostClient.send(new MatchCommand.NewMatch(SLOW_ROUND)).join();
    hostClient.send(new MatchCommand.JoinMatch()).join();

    joinAs(Role.VIEWER, "Bo");

    page.waitForText("match-teams", "Ada");
    assertThat(page.isButtonEnabled("match-join")).isFalse();
    assertThat(getStatus().seats()).extracting(MatchStatus.Seat::name).containsExactly("Ada");
  }

  private MatchStatus getStatus() {
    return hostClient.getReplica().match().status();
  }

  private String getLabel(String id) {
    return browser.findElement(By.id(id)).getAccessibleName();
  }

  private void clickBoardCentre() {
    new Actions(browser, Duration.ZERO).click(browser.findElement(By.id("board"))).perform();
  }
}
