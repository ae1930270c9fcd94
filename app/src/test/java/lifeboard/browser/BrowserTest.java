package lifeboard.browser;

import static lifeboard.browser.BoardPage.waitUntil;
import static org.assertj.core.api.Assertions.assertThat;
import static org.openqa.selenium.interactions.PointerInput.Kind.MOUSE;
import static org.openqa.selenium.interactions.PointerInput.Kind.TOUCH;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Random;
import lifeboard.client.link.BoardClient;
import lifeboard.engine.Algorithm;
import lifeboard.engine.Cells;
import lifeboard.engine.Edges;
import lifeboard.engine.Geometry;
import lifeboard.engine.RandomCells;
import lifeboard.engine.Rect;
import lifeboard.engine.Soup;
import lifeboard.engine.pattern.Pattern;
import lifeboard.engine.pattern.Rle;
import lifeboard.engine.rule.Rule;
import lifeboard.engine.rule.StateColours;
import lifeboard.local.EmbeddedServer;
import lifeboard.protocol.Command;
import lifeboard.protocol.Rate;
import lifeboard.protocol.Role;
import lifeboard.protocol.ServerMessage;
import lifeboard.protocol.json.MessageCodec;
import lifeboard.server.ServerOptions;
import lifeboard.server.ServerTestBase;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;

/** Editing, rendering and reconnection in the browser page. */
class BrowserTest extends BrowserTestBase {
  @Test
  @Tag(TestBrowser.FIREFOX_TAG)
  void synchronizesEditsWithJavaClient() {
    joinAs(Role.EDITOR, "Bo");
    assertThat(browser.executeScript("return isSecureContext")).isEqualTo(false);
    hostClient.send(new Command.Toggle(4, 3)).join();
    page.waitForLiveCells("4,3");
    page.tapCell(MOUSE, 5, 3);
    page.tapCell(TOUCH, 6, 3);
    waitUntilHostSeesLiveCell(5, 3);
    waitUntilHostSeesLiveCell(6, 3);
    page.clickElement("next");
    page.waitForLiveCells("5,2", "5,3", "5,4");
    page.waitForText("status-bar", "Generation 1");
    page.waitForText("status-bar", "Population 3");

    page.typeKeys("board", Keys.ARROW_RIGHT, Keys.ARROW_RIGHT, Keys.SPACE);
    waitUntilHostSeesLiveCell(21, 12);
  }

  @Test
  void speedControlSetsStep() {
    hostClient.send(new Command.Configure(Geometry.UNBOUNDED, null, false)).join();
    hostClient.send(new Command.SetAlgorithm(Algorithm.HASHLIFE)).join();
    hostClient.send(Command.Speed.ofStep(7, false)).join();
    joinAs(Role.EDITOR, "Bo");
    page.waitForText("stepping", "Step 2^7 · HashLife");
    for (var option :
        Map.of(
                "2^20", Command.Speed.ofStep(20, false),
                "max", new Command.Speed(Rate.MAX),
                "30", new Command.Speed(new Rate(30)))
            .entrySet()) {
      browser.findElement(By.cssSelector("#speed [value='" + option.getKey() + "']")).click();
      waitUntil(() ->
          assertThat(hostClient.getReplica().status().toSpeed()).isEqualTo(option.getValue()));
    }
  }

  @Test
  @Tag(TestBrowser.FIREFOX_TAG)
  void parsesPopulationAboveSafeIntegersExactly() {
    joinAs(Role.VIEWER, "Bo");
    long population = (1L << 60) + 1;
    assertThat(
            browser.executeScript(
                "return import('/page/messages.js').then((m) => String(m.parseMessage(arguments[0]).population))",
                MessageCodec.encode(
                    new ServerMessage.Diff(1, population, 1, 0, null, null, 0, List.of()))))
        .isEqualTo(Long.toString(population));
  }

  @Test
  @Tag(TestBrowser.FIREFOX_TAG)
  void restoresRejectedDraft() {
    joinAs(Role.EDITOR, "Bo");
    page.pasteDraft("#N Glider\nx = 3, y = 3, rule = B3/S23\nbo$2bo$\n3o!");
    page.dragBetweenCells(TOUCH, 20, 12, 0, 5);
    page.clickElement("place-draft");
    // The draft crosses the left edge, so the server rejects it.
    waitUntil(() -> assertThat(page.getText("toast")).isNotEmpty());
    page.dragBetweenCells(MOUSE, 0, 5, 11, 5);
    page.tapCell(MOUSE, 15, 5);
    page.waitForLiveCells();
    page.clickElement("place-draft");
    page.waitForLiveCells("11,4", "12,5", "10,6", "11,6", "12,6", "15,5");
    assertThat(hostClient.send(new Command.Stop()).join().moment()).isEqualTo(1);
  }

  @Test
  void roundTripsEngineRle() {
    Cells soup = Soup.generateCells(new Rect(0, 0, 150, 90), 0.1, 5);
    assertThat(Rle.parse(reformatRleInPage(Rle.format(Pattern.of(soup)))).cells()).isEqualTo(soup);
  }

  @Test
  void roundTripsMultiStateRle() {
    Cells soup = RandomCells.generateCells(new Random(1), new Rect(0, 0, 70, 40), 256);
    assertThat(Rle.parseCells(reformatRleInPage(Rle.format(Pattern.of(soup))), 1 << 20))
        .isEqualTo(soup);
  }

  @ParameterizedTest
  @ValueSource(ints = {40, 6_000})
  void drawsStateInItsColour(int side) {
    Rule rule = Rule.parse("LifeHistory");
    Geometry geometry = new Geometry(side, side, Edges.SPHERE);
    Cells marks = Cells.createFilled(geometry.getExtent()).mapStates(_ -> 4);
    joinAs(Role.EDITOR, "Ben");

    hostClient.send(new Command.Load(new Pattern(marks, geometry, rule, "", "", List.of()))).join();

    waitUntil(() ->
        assertThat(page.getCentreRgb()).isEqualTo(StateColours.getRgb(rule, 4, false) & 0xffffff));
  }

  @Test
  void resendsPendingEditToRenamedBoard() {
    hostClient.boards().createBoard("old").join();
    page.joinBoard(
        getUrl("/b/old#" + hostClient.inviter().createServerInvite(Role.EDITOR, "").join().key()),
        "Bo");
    page.waitForText("run-state", "Stopped");
    proxy.dropsClientData = true;
    proxy.dropsServerData = true;
    page.tapCell(MOUSE, 2, 2);
    hostClient.boards().renameBoard("old", "new").join();
    hostClient.boards().createBoard("old").join();
    page.waitForText("status-banner", "Reconnecting");
    proxy.dropsClientData = false;
    proxy.dropsServerData = false;
    page.waitForText("title", "new");
    page.waitForLiveCells("2,2");
    assertThat(hostClient.boards().downloadPattern("old", null, null).join().cells())
        .isEqualTo(Cells.EMPTY);
  }

  @Test
  void retriesRejectedView() {
    joinAs(Role.VIEWER, "Bo");
    // Each view gets this error instead of reaching the server.
    browser.executeScript(
        """
        const send = WebSocket.prototype.send;
        window.rejectsViews = true;
        WebSocket.prototype.send = function (text) {
          if (!rejectsViews || JSON.parse(text).type !== "view") return send.call(this, text);
          const error = {type: "error", code: "over_budget", message: "No memory", slot: 0};
          this.onmessage({data: JSON.stringify(error)});
        };
        """);
    hostClient.send(new Command.Configure(new Geometry(0, 0, Edges.DEAD), null, false)).join();
    hostClient.send(new Command.Summon(new Rect(9_000, 9_000, 500, 500))).join();
    page.waitForText("status-banner", "cannot be shown. No memory. Retrying");
    browser.executeScript("rejectsViews = false");
    waitUntil(() -> assertThat(page.getText("status-banner")).isEmpty());
  }

  @Test
  @Tag(TestBrowser.FIREFOX_TAG)
  void appliesPendingEditsOnceAfterServerRestart() throws IOException {
    joinAs(Role.EDITOR, "Bo");
    proxy.dropsServerData = true;
    page.tapCell(MOUSE, 1, 1);
    waitUntilHostSeesLiveCell(1, 1);
    proxy.dropsClientData = true;
    page.tapCell(MOUSE, 2, 2);
    int port = server.getAddress().port();
    server.close();
    page.waitForText("status-banner", "Reconnecting");
    page.tapCell(MOUSE, 3, 3);
    page.waitForText("toast", "until you are connected");

    proxy.dropsClientData = false;
    proxy.dropsServerData = false;
    server =
        EmbeddedServer.start(
            new ServerOptions(
                "127.0.0.1",
                port,
                dataDirectory,
                ServerTestBase.createSharedOptions(dataDirectory).deployment()));
    page.waitForLiveCells("1,1", "2,2");
    try (BoardClient observer = BoardClient.open(server.getAddress(), "Cy").whenJoined().join()) {
      assertThat(observer.send(new Command.Stop()).join().moment()).as("edit count").isEqualTo(2);
    }
  }

  @Test
  void requestsViewAgainAfterChecksumMismatch() {
    joinAs(Role.VIEWER, "Bo");
    hostClient.send(new Command.Toggle(1, 1)).join();
    page.waitForLiveCells("1,1");
    // Corrupts the next decoded tile to flip cell 0,0, and records the views sent afterwards.
    browser.executeScript(
        """
        window.events = [];
        const decode = window.atob;
        window.atob = () => {
          window.atob = decode;
          events.push("corrupted");
          return String.fromCharCode(0);
        };
        const send = WebSocket.prototype.send;
        WebSocket.prototype.send = function (text) {
          if (events.length > 0 && JSON.parse(text).type === "view") events.push("view");
          send.call(this, text);
        };
        """);
    hostClient.send(new Command.Toggle(4, 3)).join();
    waitUntil(() ->
        assertThat(browser.executeScript("return events.join()")).isEqualTo("corrupted,view"));
    page.waitForLiveCells("1,1", "4,3");
  }

  @Test
  void summonShowsDistantAreaOfUnboundedBoard() {
    joinAs(Role.VIEWER, "Bo");
    Rect distantArea = new Rect(-1_000_000_000, -900_000_000, 1_500, 1_500);
    Geometry unbounded = new Geometry(0, 0, Edges.DEAD);
    hostClient.send(new Command.Configure(unbounded, Rule.parse("B3/S23"), false)).join();
    hostClient.send(new Command.Randomize(1, distantArea, null)).join();
    page.waitForText("status-bar", "Population 2,250,000");
    hostClient.send(new Command.Summon(new Rect(0, 0, 5_000, 5_000))).join();
    page.waitForText("toast", "Ada brought everyone here");
    waitUntil(() -> assertThat(page.getCentreColourName()).isEqualTo("dead"));
    hostClient.send(new Command.Summon(distantArea)).join();
    waitUntil(() -> assertThat(page.getCentreColourName()).isEqualTo("live"));
  }

  @Test
  void pageFilesAreNeverCached() {
    // Otherwise a browser could combine files from two versions of the page.
    browser.get(getUrl("/"));
    for (String path : List.of("/", "/page/main.js", "/page/style.css")) {
      assertThat(
              browser.executeScript(
                  "return (await fetch(arguments[0])).headers.get('cache-control')", path))
          .as(path)
          .isEqualTo("no-store");
    }
  }

  /** Returns {@code rle} as the page decodes and encodes it. */
  private String reformatRleInPage(String rle) {
    browser.get(getUrl("/"));
    return (String)
        browser.executeScript(
            """
            const {decodeRle, encodeRle} = await import("/page/rle.js");
            return encodeRle(decodeRle(arguments[0]));
            """,
            rle);
  }

  private void waitUntilHostSeesLiveCell(int x, int y) {
    waitUntil(
        () -> assertThat(hostClient.getReplica().getPrimaryTiles().getShade(x, y)).isPositive());
  }
}
