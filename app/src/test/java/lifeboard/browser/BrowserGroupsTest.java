package lifeboard.browser;

import static lifeboard.browser.BoardPage.waitUntil;
import static org.assertj.core.api.Assertions.assertThat;

import lifeboard.client.link.BoardClient;
import lifeboard.client.link.GroupsApi;
import lifeboard.protocol.Command;
import lifeboard.protocol.Role;
import lifeboard.protocol.http.GroupListResponse.Group;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.Actions;

class BrowserGroupsTest extends BrowserTestBase {
  @Test
  @Tag(TestBrowser.FIREFOX_TAG)
  void hostCreatesWatchesEntersAndDeletesGroups() {
    hostClient.send(new Command.Govern(null, null, true, null)).join();
    joinAs(Role.HOST, "Teacher");
    page.clickElement("groups-tab");
    page.typeKeys("group-count", Keys.BACK_SPACE, Keys.DELETE, "3", Keys.ENTER);
    page.waitForText("group-link-list", "group-3");
    Group second = hostClient.createGroupsApi().listGroups().join().groups().get(1);
    assertThat(page.getText("group-link-list")).contains(second.link());
    page.clickElement("links-close");

    try (BoardClient pupil =
        BoardClient.open(
                server.getAddress().withBoard(second.name()).withKey(second.key()), "<b>Bo")
            .whenJoined()
            .join()) {
      pupil.send(new Command.Go()).join();
      page.clickElement("groups-overview");
      page.waitForText("group-cards", "<b>Bo");
      page.waitForText("card-group-2", "Running");
      page.clickElement("overview-stop");
      waitUntil(() -> assertThat(pupil.getReplica().status().running()).isFalse());
      page.clickElement("show-group-1");
      waitUntil(() -> assertThat(pupil.getReplica().shownGroup().board()).isEqualTo("group-1"));
      page.waitUntilDisplayed("stop-showing");
      page.clickElement("stop-showing");
      waitUntil(() -> assertThat(page.isDisplayed("shown-group")).isFalse());
      page.clickElement("enter-group-2");
      waitUntil(() -> assertThat(pupil.getReplica().players().count()).isEqualTo(2));
    }
    page.waitUntilDisplayed("groups-tab");
    page.clickElement("groups-tab");
    page.waitUntilDisplayed("groups-back");
    page.clickElement("groups-back");
    page.waitForText("players", "Ada");
    page.clickElement("groups-tab");
    page.waitUntilDisplayed("groups-delete");
    page.clickElement("groups-delete");
    page.clickElement("groups-delete-confirm");
    waitUntil(
        () -> assertThat(hostClient.createGroupsApi().listGroups().join().groups()).isEmpty());
  }

  @Test
  @Tag(TestBrowser.FIREFOX_TAG)
  void pupilSeesShownGroupUntilHostEndsIt() {
    GroupsApi groups = hostClient.createGroupsApi();
    page.joinBoard(
        getUrl("/#" + groups.createGroups(2, null).join().groups().getLast().key()), "Bo");
    page.waitForText("run-state", "Stopped");
    assertThat(page.isDisplayed("groups-tab")).isFalse();
    groups.showGroup("group-1").join();
    page.waitForText("shown-group-title", "group-1");
    try (BoardClient author =
        hostClient.openOtherBoard(server.getAddress().withBoard("group-1")).whenJoined().join()) {
      author.send(new Command.Toggle(3, 2)).join();
    }
    page.waitForText("shown-counts", "Population 1");
    assertThat(
            browser.executeScript(
                "return document.getElementById('shown-picture').getContext('2d').getImageData(2, 2, 2, 1).data.join()"))
        .isEqualTo("251,252,253,255,11,110,153,255");
    new Actions(browser).sendKeys(Keys.ESCAPE, Keys.ESCAPE).perform();
    page.waitUntilDisplayed("shown-group");
    assertThat(page.isDisplayed("stop-showing")).isFalse();
    groups.stopShowing().join();
    waitUntil(() -> assertThat(page.isDisplayed("shown-group")).isFalse());
    page.waitForLiveCells();
  }
}
