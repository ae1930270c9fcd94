package lifeboard.browser;

import static lifeboard.browser.BoardPage.waitUntil;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import lifeboard.client.link.BoardClient;
import lifeboard.engine.Rect;
import lifeboard.local.EmbeddedServer;
import lifeboard.protocol.Player;
import lifeboard.protocol.Role;
import lifeboard.server.ServerTestBase;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/**
 * Opens the page in the selected {@link BrowserType}, through a {@link LossyTcpProxy}, on a server
 * where a Java client has joined as the host "Ada".
 */
@ExtendWith(BrowserInstalledCondition.class)
@Timeout(120)
abstract class BrowserTestBase {
  static TestBrowser browser;
  static BoardPage page;

  @TempDir Path dataDirectory;
  EmbeddedServer server;
  LossyTcpProxy proxy;
  BoardClient hostClient;

  @BeforeAll
  static void startBrowser() {
    browser = BrowserType.getSelected().startBrowser();
    page = new BoardPage(browser);
  }

  @AfterAll
  static void stopBrowser() {
    browser.quit();
  }

  @BeforeEach
  void startServer() throws IOException {
    server = EmbeddedServer.start(ServerTestBase.createSharedOptions(dataDirectory));
    proxy = new LossyTcpProxy(server.getAddress().port());
    hostClient = BoardClient.open(server.getAddress(), "Ada").whenJoined().join();
    hostClient.setView(new Rect(0, 0, 40, 25));
  }

  @AfterEach
  void stopServerAndCheckConsole() throws IOException {
    browser.get("about:blank");
    hostClient.close();
    server.close();
    proxy.close();
    assertThat(browser.drainConsoleErrors()).isEmpty();
  }

  void joinAs(Role role, String name) {
    page.joinBoard(
        getUrl("/#" + hostClient.inviter().createBoardInvite(role, "Class").join().key()), name);
    page.waitForText("player-count", "2 players");
    page.waitForText("run-state", "Stopped");
  }

  String getUrl(String path) {
    return "http://" + TestBrowser.HOST + ":" + proxy.getPort() + path;
  }

  Player getBrowserPlayer() {
    waitUntil(() -> assertThat(hostClient.getReplica().players().count()).isEqualTo(2));
    return hostClient.getReplica().players().players().stream()
        .filter(candidate -> !candidate.name().equals("Ada"))
        .findAny()
        .orElseThrow();
  }
}
