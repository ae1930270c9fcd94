package lifeboard.browser;

import static lifeboard.browser.BoardPage.waitUntil;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import lifeboard.client.link.BoardClient;
import lifeboard.protocol.BoardPolicy;
import lifeboard.protocol.Command;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.Role;
import lifeboard.protocol.http.Invite;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;

/** Invites, moderation and the list of boards in the browser page. */
class BrowserHostTest extends BrowserTestBase {
  @Test
  @Tag(TestBrowser.FIREFOX_TAG)
  void showsAndRevokesInvite() {
    joinAs(Role.HOST, "Bo");

    page.clickElement("invite");
    waitUntil(() ->
        assertThat(browser.findElements(By.cssSelector("#invite-current .qr-code"))).hasSize(1));
    Invite invite = listEditorInvites().getFirst();
    assertThat(browser.findElement(By.id("invite-link")).getDomProperty("value"))
        .isEqualTo(invite.link());
    assertThat(page.getText("invite-code").replace("-", ""))
        .isEqualTo(invite.key().replace("-", ""));
    page.clickElement("revoke-invite-" + invite.id());
    page.clickElement("revoke-confirm");

    waitUntil(() -> assertThat(listEditorInvites()).isEmpty());
    waitUntil(() -> assertThat(page.getText("invite-current")).isEmpty());
  }

  @Test
  void setsLockAndAllowance() {
    joinAs(Role.HOST, "Bo");

    page.clickElement("permissions");
    browser.findElement(By.cssSelector("#lock [value=clock]")).click();
    page.typeKeys("allowance", "250", Keys.ENTER);

    waitUntil(() ->
        assertThat(hostClient.getReplica().permissions().policy())
            .extracting(BoardPolicy::lock, BoardPolicy::allowance)
            .containsExactly(BoardPolicy.Lock.CLOCK, 250));
  }

  @Test
  @Tag(TestBrowser.FIREFOX_TAG)
  void revertsDemotesAndRemovesPlayer() {
    joinAs(Role.HOST, "Bo");
    String key = hostClient.inviter().createBoardInvite(Role.EDITOR, "").join().key();
    try (BoardClient editor =
        BoardClient.open(server.getAddress().withKey(key), "Cy").whenJoined().join()) {
      String manageButtonId = "manage-" + editor.getReplica().localPlayer().id();
      hostClient.send(new Command.Toggle(5, 15)).join();
      editor.send(new Command.Toggle(9, 15)).join();
      page.waitForText("players", "Cy");

      page.clickElement(manageButtonId);
      page.clickElement("revert-player");
      page.waitForText("revert-summary", "1 edit by Cy");
      page.waitUntilDisplayed("revert-confirm");
      page.clickElement("revert-confirm");
      waitUntil(() -> assertThat(hostClient.getReplica().population()).isOne());
      page.waitForLiveCells("5,15");

      page.clickElement(manageButtonId);
      browser.findElement(By.cssSelector("#player-role [value=viewer]")).click();
      page.clickElement("player-confirm");
      page.waitForText("players", "Cy viewer");

      page.clickElement(manageButtonId);
      page.clickElement("remove-player");
      page.clickElement("remove-confirm");
      waitUntil(
          () -> assertThat(editor.getReplica().connectionErrorCode()).isEqualTo(ErrorCode.REMOVED));
      page.waitUntilDisplayed("absent-toggle");
    }
  }

  @Test
  void disablesHostControlsForEditor() {
    joinAs(Role.EDITOR, "Bo");
    waitUntil(() -> assertThat(page.isButtonEnabled("chat-send")).isTrue());

    assertThat(List.of("invite", "permissions", "summon")).noneMatch(page::isButtonEnabled);
    assertThat(page.getText("players")).doesNotContain("Manage");
  }

  @Test
  @Tag(TestBrowser.FIREFOX_TAG)
  void editorCreatesBoardAndReturnsToTheInvitedOne() {
    hostClient.send(new Command.Govern(null, null, true, null)).join();
    joinAs(Role.EDITOR, "Bo");

    page.clickElement("boards");
    page.clickElement("new-board");
    page.typeKeys("board-name", "Glider Guns", Keys.ENTER);
    waitUntilOnBoard("glider-guns", "you, host");
    page.clickElement("boards");
    page.waitForText("board-list", "main\n1 player");
    page.clickElement("open-board-main");

    waitUntilOnBoard("main", "you, editor");
  }

  private static void waitUntilOnBoard(String name, String expectedRole) {
    waitUntil(() -> assertThat(browser.getTitle()).startsWith(name));
    page.waitForText("players", expectedRole);
  }

  private List<Invite> listEditorInvites() {
    return hostClient.inviter().listInvites().join().invites().stream()
        .filter(invite -> invite.role() == Role.EDITOR && invite.board() != null)
        .toList();
  }
}
