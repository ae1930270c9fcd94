package lifeboard.browser;

import static lifeboard.browser.BoardPage.waitUntil;
import static org.assertj.core.api.Assertions.assertThat;
import static org.openqa.selenium.interactions.PointerInput.Kind.MOUSE;

import java.io.IOException;
import java.nio.file.Path;
import lifeboard.client.link.BoardClient;
import lifeboard.local.EmbeddedServer;
import lifeboard.protocol.Command;
import lifeboard.protocol.Role;
import lifeboard.server.ServerOptions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The page on a server that is deployed behind a TLS-terminating proxy. */
class BrowserTlsTest extends BrowserTestBase {
  @Test
  @Tag(TestBrowser.FIREFOX_TAG)
  void joinsEditsAndPastesThroughProxy(@TempDir Path directory) throws Exception {
    try (TlsProxy tlsProxy = new TlsProxy(directory.resolve("proxy.p12"));
        EmbeddedServer proxiedServer = startServerBehind(tlsProxy, directory.resolve("data"));
        BoardClient client =
            BoardClient.open(proxiedServer.getAddress(), "Ada").whenJoined().join()) {
      tlsProxy.startForwarding(proxiedServer.getAddress().port());
      String key = client.inviter().createBoardInvite(Role.EDITOR, "Class").join().key();

      page.joinBoard(tlsProxy.getPublicUrl() + "/#" + key, "Bo");
      page.waitForText("player-count", "2 players");
      assertThat(browser.executeScript("return isSecureContext")).isEqualTo(true);

      client.send(new Command.Toggle(4, 3)).join();
      page.waitForLiveCells("4,3");
      page.tapCell(MOUSE, 5, 3);
      page.waitForLiveCells("4,3", "5,3");
      page.pasteDraft("3o!");
      page.clickElement("place-draft");

      waitUntil(() ->
          assertThat(
                  client
                      .boards()
                      .downloadPattern("main", null, null)
                      .join()
                      .cells()
                      .getPopulation())
              .isEqualTo(5));
    }
  }

  private static EmbeddedServer startServerBehind(TlsProxy tlsProxy, Path dataDirectory)
      throws IOException {
    var deployment =
        new ServerOptions.Deployment(false, false, null, tlsProxy.getPublicUrl(), true, null, null);
    return EmbeddedServer.start(new ServerOptions("127.0.0.1", 0, dataDirectory, deployment));
  }
}
