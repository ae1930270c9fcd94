package lifeboard.browser;

import static lifeboard.browser.BoardPage.waitUntil;
import static org.assertj.core.api.Assertions.assertThat;

import lifeboard.client.link.BoardAddress;
import lifeboard.client.link.InvitesApi;
import lifeboard.engine.pattern.Rle;
import lifeboard.protocol.BoardPolicy;
import lifeboard.protocol.Command;
import lifeboard.protocol.Role;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;

/** Addresses, links and codes as people type them, and the ways on from a rejected join. */
class BrowserAddressTest extends BrowserTestBase {
  @ParameterizedTest
  @ValueSource(strings = {"/b/lab2/", "/lab2", "/b/Lab2"})
  void opensBoardFromTypedPath(String path) {
    hostClient.boards().createBoard("lab2").join();
    String key = hostClient.inviter().createServerInvite(Role.VIEWER, "").join().key();

    page.joinBoard(getUrl(path + "#" + key), "Bo");

    page.waitForText("title", "lab2");
    assertThat(browser.getCurrentUrl()).isEqualTo(getUrl("/b/lab2"));
  }

  @Test
  void usesCodeInPath() {
    page.joinBoard(getUrl("/" + createBoardWithKey("lab2", Role.EDITOR)), "Bo");

    page.waitForText("title", "lab2");
    assertThat(browser.getCurrentUrl()).isEqualTo(getUrl("/b/lab2"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"/b/old", "/b/nwe", "/"})
  void linkOpensItsOwnBoardWhileGuestsAreAllowed(String path) {
    String key = createBoardWithKey("old", Role.EDITOR);
    hostClient.boards().renameBoard("old", "new").join();
    allowGuests();

    page.joinBoard(getUrl(path + "#" + key), "Bo");

    page.waitForText("title", "new");
  }

  @Test
  void guestEntersCodeAfterJoining() {
    allowGuests();
    page.joinBoard(getUrl("/"), "Bo");
    page.waitForText("hint", "You are a viewer");

    page.clickElement("change-identity");
    page.typeKeys("code", createBoardWithKey("lab2", Role.EDITOR), Keys.ENTER);

    page.waitForText("title", "lab2");
    page.waitForText("players", "you, editor");
  }

  @Test
  void correctsName() {
    joinAs(Role.EDITOR, "Bp");
    long playerId = getBrowserPlayer().id();

    page.clickElement("change-identity");
    page.typeKeys("name", "Bo", Keys.ENTER);

    waitUntil(() -> assertThat(getBrowserPlayer().name()).isEqualTo("Bo"));
    assertThat(getBrowserPlayer().id()).isEqualTo(playerId);
  }

  @ParameterizedTest
  @ValueSource(strings = {"/b/missing", "/b/my%20board"})
  void offersOtherBoardsInsteadOfMissingOne(String path) {
    allowGuests();
    page.joinBoard(getUrl(path), "Bo");
    page.waitForText("join-board-list", "main");

    browser.findElement(By.linkText("main")).click();

    page.waitForText("title", "main");
  }

  @ParameterizedTest
  @ValueSource(strings = {"/", "/b/second"})
  void backReturnsToFirstLinksBoardAndRole(String secondPath) {
    String mainKey = hostClient.inviter().createBoardInvite(Role.EDITOR, "").join().key();
    String secondKey = createBoardWithKey("second", Role.VIEWER);
    page.joinBoard(getUrl("/#" + mainKey), "Bo");
    page.waitForText("title", "main");
    browser.get(getUrl(secondPath + "#" + secondKey));
    page.waitForText("title", "second");

    browser.navigate().back();

    page.waitForText("title", "main");
    page.waitForText("players", "you, editor");
  }

  @Test
  void showsBoardNameBesidePatternTitle() {
    joinAs(Role.VIEWER, "Bo");

    hostClient.send(new Command.Load(Rle.parse("#N Blinker\n3o!"))).join();

    page.waitForText("pattern-title", "Blinker");
    assertThat(page.getText("title")).isEqualTo("main");
  }

  private void allowGuests() {
    hostClient.send(new Command.Govern(null, null, null, BoardPolicy.GuestAccess.VIEWER)).join();
  }

  private String createBoardWithKey(String boardName, Role role) {
    BoardAddress board = hostClient.boards().createBoard(boardName).join();
    return new InvitesApi(board.withKey(server.getAddress().key()))
        .createBoardInvite(role, "")
        .join()
        .key();
  }
}
