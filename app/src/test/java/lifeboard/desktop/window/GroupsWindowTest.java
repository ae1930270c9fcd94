package lifeboard.desktop.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.awt.Point;
import java.awt.event.KeyEvent;
import java.io.IOException;
import javax.swing.JDialog;
import javax.swing.JList;
import javax.swing.JTextArea;
import lifeboard.client.link.BoardClient;
import lifeboard.client.link.GroupsApi;
import lifeboard.desktop.swing.NeedsDisplay;
import lifeboard.desktop.swing.RobotDriver;
import lifeboard.engine.Rect;
import lifeboard.local.EmbeddedServer;
import lifeboard.protocol.Command;
import lifeboard.protocol.http.GroupListResponse.Group;
import org.junit.jupiter.api.Test;

@NeedsDisplay
class GroupsWindowTest extends WindowTestBase {
  @Override
  EmbeddedServer createServer() throws IOException {
    return startServerWithInvites();
  }

  @Test
  void hostCreatesShowsAndOpensGroups() {
    bot.send(new Command.Toggle(1, 1)).join();
    BoardWindow window = openWindow("Teacher", 0);
    robot.pressKeys(KeyEvent.VK_ALT, KeyEvent.VK_P);
    robot.click(RobotDriver.findButton(window, "Groups…"));
    JDialog dialog = RobotDriver.waitForFocusedWindow(JDialog.class);
    robot.click(RobotDriver.findButton(dialog, "Create groups"));
    await().until(() -> RobotDriver.getOnEdt(() -> !dialog.isFocused()));
    JDialog linksDialog = RobotDriver.waitForFocusedWindow(JDialog.class);
    Group first = bot.createGroupsApi().listGroups().join().groups().getFirst();
    String links =
        RobotDriver.getOnEdt(
            RobotDriver.findComponent(linksDialog, "group links", JTextArea.class)::getText);
    assertThat(links).contains(first.link()).hasLineCount(6);
    robot.click(RobotDriver.findButton(linksDialog, "Close"));

    JList<?> list = RobotDriver.findComponent(dialog, "groups", JList.class);
    await().until(() -> RobotDriver.getOnEdt(() -> list.getModel().getSize() == 6));
    assertThat(
            RobotDriver.getOnEdt(() -> (Group) list.getModel().getElementAt(0))
                .picture()
                .population())
        .isEqualTo(1);
    robot.click(list, new Point(40, 40));
    robot.click(RobotDriver.findButton(dialog, "Show to everybody"));
    await().until(() -> "group-1".equals(bot.getReplica().shownGroup().board()));
    robot.click(RobotDriver.findButton(dialog, "Open"));
    await()
        .until(() ->
            RobotDriver.getOnEdt(
                () -> ((Group) list.getModel().getElementAt(0)).names().contains("Teacher")));
  }

  @Test
  void pupilCannotEditUntilShowingEnds() {
    GroupsApi groups = bot.createGroupsApi();
    Group own = groups.createGroups(2, null).join().groups().getLast();
    try (BoardClient pupil =
        BoardClient.open(server.getAddress().withBoard(own.name()).withKey(own.key()), "Pupil")
            .whenJoined()
            .join()) {
      BoardWindow window = openWindow(pupil, 0);

      groups.showGroup("group-1").join();
      waitForText(window, "shown group", "A host is showing group-1 (read-only)");
      robot.click(window.getGlassPane());
      groups.stopShowing().join();

      robot.click(findCanvas(window), getCellCentre(window, 5, 5));
      await().until(() -> pupil.getReplica().cells(new Rect(5, 5, 1, 1)).getPopulation() == 1);
      assertThat(pupil.getReplica().population()).isEqualTo(1);
    }
  }
}
