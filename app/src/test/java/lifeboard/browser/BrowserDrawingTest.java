package lifeboard.browser;

import static lifeboard.browser.BoardPage.waitUntil;
import static org.assertj.core.api.Assertions.assertThat;
import static org.openqa.selenium.interactions.PointerInput.Kind.MOUSE;
import static org.openqa.selenium.interactions.PointerInput.Kind.TOUCH;

import lifeboard.engine.pattern.Rle;
import lifeboard.engine.rule.Rule;
import lifeboard.protocol.Command;
import lifeboard.protocol.Role;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;

/** The browser page's tools, and the transforms of a draft. */
class BrowserDrawingTest extends BrowserTestBase {
  @Test
  @Tag(TestBrowser.FIREFOX_TAG)
  void eachStrokeIsOneEdit() {
    joinAs(Role.EDITOR, "Bo");
    page.clickElement("draw-tool");
    page.dragBetweenCells(MOUSE, 5, 5, 9, 5);
    page.waitForLiveCells("5,5", "6,5", "7,5", "8,5", "9,5");

    page.clickElement("erase-tool");
    page.dragBetweenCells(TOUCH, 6, 5, 8, 5);
    page.waitForLiveCells("5,5", "9,5");

    page.clickElement("pan-tool");
    page.dragBetweenCells(MOUSE, 5, 9, 9, 9);
    assertThat(hostClient.send(new Command.Stop()).join().moment()).isEqualTo(2);
  }

  @Test
  void rotatesAndFlipsDrawnDraft() {
    joinAs(Role.EDITOR, "Bo");
    page.typeKeys("board", "d", Keys.chord(Keys.SHIFT, "d"));
    page.dragBetweenCells(MOUSE, 5, 5, 7, 5);
    page.tapCell(MOUSE, 5, 6);
    page.clickElement("rotate-right");
    page.typeKeys("board", "y", Keys.ENTER);

    page.waitForLiveCells("6,5", "6,6", "6,7", "5,7");
  }

  @Test
  void rotatesBySixtyDegreesOnHexagonalBoard() {
    hostClient.send(new Command.Configure(null, null, null, Rule.parse("B2/S34H"), false)).join();
    joinAs(Role.EDITOR, "Bo");
    page.waitForText("rule", "B2/S34H");
    page.pasteDraft("3o!");
    page.typeKeys("board", ">", Keys.ENTER);

    page.waitForLiveCells("19,11", "20,12", "21,13");
  }

  @Test
  void drawsSelectedState() {
    hostClient
        .send(new Command.Configure(null, null, null, Rule.parse("LifeHistory"), false))
        .join();
    joinAs(Role.EDITOR, "Bo");
    page.clickElement("draw-tool");
    browser.findElement(By.cssSelector("#state [value='4']")).click();
    page.dragBetweenCells(MOUSE, 5, 5, 7, 5);
    page.typeKeys("board", "6");
    page.tapCell(MOUSE, 6, 5);

    waitUntil(() ->
        assertThat(hostClient.boards().downloadPattern("main", null, null).join().cells())
            .isEqualTo(Rle.parseCells("DFD!", 1 << 20).translate(5, 5)));
  }
}
