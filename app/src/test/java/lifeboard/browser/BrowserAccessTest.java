package lifeboard.browser;

import static lifeboard.browser.BoardPage.waitUntil;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.openqa.selenium.interactions.PointerInput.Kind.MOUSE;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import lifeboard.client.link.BoardAddress;
import lifeboard.client.link.InvitesApi;
import lifeboard.protocol.BoardPolicy;
import lifeboard.protocol.Command;
import lifeboard.protocol.Player;
import lifeboard.protocol.Role;
import lifeboard.protocol.http.Invite;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Invites, roles and player identity in the browser page. */
class BrowserAccessTest extends BrowserTestBase {
  @Test
  @Tag(TestBrowser.FIREFOX_TAG)
  void enablesControlsByRoleAndLock() {
    joinAs(Role.VIEWER, "Bo");
    page.tapCell(MOUSE, 1, 1);
    page.waitForText("toast", "You are a viewer");
    assertThat(listEnabledButtons()).isEmpty();

    long id = getBrowserPlayer().id();
    hostClient.send(new Command.Appoint(id, Role.EDITOR)).join();
    waitUntil(
        () -> assertThat(listEnabledButtons()).containsExactly("go", "next", "draft", "paste"));
    hostClient.send(new Command.Govern(BoardPolicy.Lock.CLOCK, null, null, null)).join();
    page.waitForText("hint", "locked the clock");
    assertThat(listEnabledButtons()).containsExactly("draft", "paste");
    hostClient.send(new Command.Govern(BoardPolicy.Lock.BOARD, null, null, null)).join();
    page.waitForText("hint", "locked the board");
    assertThat(listEnabledButtons()).isEmpty();
  }

  @Test
  void showsPlayerNameAsText() {
    String markup = "<img src=x onerror=alert(1)>";
    joinAs(Role.VIEWER, markup);
    page.waitForText("players", markup);
  }

  @Test
  void removedPlayerStaysRemovedAfterReload() {
    joinAs(Role.EDITOR, "Bo");
    hostClient.send(new Command.Remove(getBrowserPlayer().id())).join();
    page.waitForText("join-dialog", "removed you");
    browser.navigate().refresh();
    page.waitForText("join-dialog", "removed you");
  }

  @Test
  @Tag(TestBrowser.FIREFOX_TAG)
  void reloadKeepsPlayerIdentity() {
    joinAs(Role.EDITOR, "Bo");
    Player original = getBrowserPlayer();
    page.tapCell(MOUSE, 1, 1);
    page.waitForLiveCells("1,1");
    browser.navigate().refresh();
    page.waitForLiveCells("1,1");
    page.tapCell(MOUSE, 2, 1);
    page.waitForLiveCells("1,1", "2,1");
    assertThat(getBrowserPlayer()).isEqualTo(original);
  }

  @Test
  void duplicatedTabJoinsAsNewPlayer() {
    joinAs(Role.EDITOR, "Bo");
    browser.executeScript("window.copy = open('/')");
    waitUntil(() -> assertThat(hostClient.getReplica().players().count()).isEqualTo(3));
    browser.executeScript("copy.close()");
  }

  @Test
  void removesKeyFromAddressBar() {
    joinAs(Role.EDITOR, "Bo");
    assertThat(browser.getCurrentUrl()).isEqualTo(getUrl("/"));
  }

  @Test
  @ChromiumOnly("history page")
  void keyIsNotListedInBrowserHistory() {
    String firstKey = hostClient.inviter().createBoardInvite(Role.EDITOR, "").join().key();
    String secondKey = hostClient.inviter().createBoardInvite(Role.VIEWER, "").join().key();
    page.joinBoard(getUrl("/b/main#" + firstKey), "Bo");
    page.waitForText("run-state", "Stopped");
    // Only the fragment differs, so the page is not loaded again.
    browser.get(getUrl("/b/main#" + secondKey));
    page.waitForText("hint", "You are a viewer");

    assertThat(searchHistory(String.valueOf(proxy.getPort()))).isNotEmpty();
    assertThat(searchHistory(firstKey)).isEmpty();
    assertThat(searchHistory(secondKey)).isEmpty();
  }

  @Test
  void newTabKeepsDemotion() {
    joinAs(Role.EDITOR, "Bo");
    Player original = getBrowserPlayer();
    hostClient.send(new Command.Appoint(original.id(), Role.VIEWER)).join();
    String key = (String) browser.executeScript("return sessionStorage['lifeboard.key']");
    // A new tab has localStorage, but an empty sessionStorage.
    browser.executeScript("addEventListener('pagehide', () => sessionStorage.clear())");
    browser.get("about:blank");
    page.joinBoard(getUrl("/#" + key), "Bo again");
    page.waitForText("players", "Bo again");
    page.waitForText("hint", "You are a viewer");
  }

  @Test
  @Tag(TestBrowser.FIREFOX_TAG)
  void inviteCodeOpensItsBoard() {
    BoardAddress lesson = hostClient.boards().createBoard("lesson").join();
    InvitesApi invites = new InvitesApi(lesson.withKey(server.getAddress().key()));
    Invite invite = invites.createBoardInvite(Role.EDITOR, "Class").join();
    page.joinBoard(getUrl("/"), "Bo");
    page.waitForText("join-dialog", "requires an invite");
    page.typeKeys("code", "AAAA-AAAA-AAAA\n");
    page.waitForText("join-dialog", "That code is invalid");
    page.typeKeys("code", invite.key() + "\n");
    page.waitForText("title", "lesson");
  }

  @Test
  void rejoinsWithNewLinkAfterRevocation() {
    InvitesApi invites = hostClient.inviter();
    Invite invite = invites.createBoardInvite(Role.EDITOR, "Class").join();
    page.joinBoard(getUrl("/b/main#" + invite.key()), "Bo");
    page.waitForText("run-state", "Stopped");
    invites.revokeInvite(invite.id()).join();
    page.waitForText("join-dialog", "revoked your invite");
    browser.get(getUrl("/b/main#" + invites.createBoardInvite(Role.VIEWER, "Late").join().key()));
    page.waitForText("hint", "You are a viewer");
  }

  /** Returns the URLs that Chromium's history page lists for {@code query}. */
  private static List<?> searchHistory(String query) {
    browser.get("chrome://history/?q=" + query);
    String script =
        """
        const list = document.querySelector("history-app")?.shadowRoot?.querySelector("history-list");
        if (list?.searchedTerm !== arguments[0]) return null;
        return (list.historyData_ ?? []).map(entry => entry.url);
        """;
    return (List<?>)
        await()
            .atMost(BoardPage.TIMEOUT)
            .until(() -> browser.executeScript(script, query), Objects::nonNull);
  }

  private static List<String> listEnabledButtons() {
    return Stream.of("go", "next", "draft", "paste", "clear")
        .filter(page::isButtonEnabled)
        .toList();
  }
}
