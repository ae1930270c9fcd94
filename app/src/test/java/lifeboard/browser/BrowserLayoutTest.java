package lifeboard.browser;

import static lifeboard.browser.BoardPage.waitUntil;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import lifeboard.engine.Edges;
import lifeboard.engine.Geometry;
import lifeboard.engine.Rect;
import lifeboard.engine.rule.ColouredRule;
import lifeboard.engine.rule.Rule;
import lifeboard.engine.rule.StateColours;
import lifeboard.protocol.Command;
import lifeboard.protocol.Role;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The browser page on small screens, and on boards whose cells are smaller than a pixel. */
@ChromiumOnly("device emulation")
class BrowserLayoutTest extends BrowserTestBase {
  /** Returns the IDs of the visible controls that are partly off the screen or covered. */
  private static final String FIND_OBSCURED_SCRIPT =
      """
      return [...document.querySelectorAll("button, select, #population")]
        .filter(element => element.checkVisibility())
        .filter(element => {
          const box = element.getBoundingClientRect();
          return [box.left + 2, box.right - 2].some(
            x => !element.contains(document.elementFromPoint(x, box.top + box.height / 2)));
        })
        .map(element => element.id);
      """;

  @AfterEach
  void restoreScreenSize() {
    browser.executeCdpCommand("Emulation.clearDeviceMetricsOverride", Map.of());
  }

  @ParameterizedTest
  @CsvSource({"320, 568", "568, 300"})
  void smallScreenShowsEveryControlAndKeepsHalfForTheBoard(int width, int height) {
    hostClient.send(new Command.Configure(new Geometry(500, 400, Edges.WRAP), null, false)).join();
    hostClient.send(new Command.Randomize(1, null, null)).join();
    joinAs(Role.EDITOR, "Bo");
    page.pasteDraft("3o!");

    browser.executeCdpCommand(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", width, "height", height, "deviceScaleFactor", 2, "mobile", true));

    page.waitForText("population", "200,000");
    assertThat((List<?>) browser.executeScript(FIND_OBSCURED_SCRIPT)).isEmpty();
    assertThat((Long) browser.executeScript("return document.getElementById('board').clientHeight"))
        .isGreaterThan(height / 2);
  }

  @Test
  void loneCellsOfSparseBoardHaveFullContrast() {
    hostClient.send(new Command.Configure(Geometry.UNBOUNDED, null, false)).join();
    hostClient.send(new Command.Toggle(-50_000, -30_000)).join();
    hostClient.send(new Command.Toggle(50_000, 30_000)).join();

    joinAs(Role.VIEWER, "Bo");

    // Two dots of 3 x 3 CSS pixels, at a pixel ratio of 2.
    waitUntil(() -> assertThat(page.countLivePixels()).isGreaterThanOrEqualTo(2 * 6 * 6));
  }

  @Test
  void drawsCellInItsOwnersColour() {
    hostClient.send(Command.Configure.ofColours(true)).join();
    joinAs(Role.VIEWER, "Bo");

    hostClient.send(Command.Alter.of(new Rect(0, 0, 40, 25), Command.Alter.Op.INVERT)).join();

    int state = ColouredRule.toState(hostClient.getReplica().localPlayer().colour());
    int expectedRgb = StateColours.getRgb(new ColouredRule(Rule.CONWAY), state, false);
    waitUntil(() -> assertThat(page.getCentreRgb()).isEqualTo(expectedRgb & 0xffffff));
  }
}
