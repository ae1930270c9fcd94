package lifeboard.desktop.window;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.awt.Frame;
import java.awt.event.KeyEvent;
import java.io.IOException;
import java.util.Locale;
import java.util.stream.Stream;
import javax.swing.AbstractButton;
import javax.swing.JDialog;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import lifeboard.client.link.BoardAddress;
import lifeboard.client.link.BoardClient;
import lifeboard.client.link.InvitesApi;
import lifeboard.desktop.swing.NeedsDisplay;
import lifeboard.desktop.swing.RobotDriver;
import lifeboard.engine.Cells;
import lifeboard.engine.Rect;
import lifeboard.local.CredentialStore;
import lifeboard.local.EmbeddedServer;
import lifeboard.protocol.BoardPolicy;
import lifeboard.protocol.Command;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.Role;
import lifeboard.protocol.http.Invite;
import org.junit.jupiter.api.Test;

@NeedsDisplay
class SharingWindowTest extends WindowTestBase {
  @Override
  EmbeddedServer createServer() throws IOException {
    return startServerWithInvites();
  }

  @Test
  void inviteDialogReusesLinkUntilRevoked() {
    BoardWindow window = openWindow("Ada", 0);
    robot.click(RobotDriver.findButton(window, "Invite people…"));
    String first = waitForInviteLink();
    assertThat(first).startsWith("https://life.example/b/main#");
    robot.pressKeys(KeyEvent.VK_ESCAPE);
    RobotDriver.waitForFocusedWindow(BoardWindow.class);
    robot.click(RobotDriver.findButton(window, "Invite people…"));
    assertThat(waitForInviteLink()).isEqualTo(first);

    try (BoardClient grace =
        BoardClient.open(server.getAddress().withKey(BoardAddress.parse(first).key()), "Grace")
            .whenJoined()
            .join()) {
      assertThat(grace.getReplica().permissions().role()).isEqualTo(Role.EDITOR);
      JDialog dialog = RobotDriver.waitForFocusedWindow(JDialog.class);
      robot.click(RobotDriver.findButton(dialog, "Revoke…"));
      robot.click(RobotDriver.findButton(dialog, "Revoke"));
      await().until(() -> grace.getReplica().connectionErrorCode() == ErrorCode.WRONG_KEY);
      await().until(() -> !waitForInviteLink().equals(first));
    }
  }

  @Test
  void controlsFollowPermissionChanges() {
    BoardClient client =
        BoardClient.open(createInviteAddress(Role.VIEWER), "Grace").whenJoined().join();
    long grace = requireNonNull(client.getReplica().localPlayer()).id();
    BoardWindow window = openWindow(client, 0);
    AbstractButton next = RobotDriver.findButton(window, "Next");
    waitForText(window, "permissions", "Viewer");
    assertThat(RobotDriver.getOnEdt(next::isEnabled)).isFalse();
    String denialReason = RobotDriver.getOnEdt(() -> next.getToolTipText());
    assertThat(denialReason).contains("viewer");
    robot.click(findCanvas(window), getCellCentre(window, 1, 1));
    waitForText(window, "tool hint", denialReason + " You can pan, zoom, select and copy.");

    bot.send(new Command.Appoint(grace, Role.EDITOR)).join();
    await().until(() -> RobotDriver.getOnEdt(next::isEnabled));
    assertThat(getText(window, "banner")).isEqualTo("You are now an editor.");
    setPolicy(new BoardPolicy(BoardPolicy.Lock.CLOCK, 0, false, BoardPolicy.GuestAccess.NONE));
    waitForText(window, "permissions", "Editor, only hosts can run");
    assertThat(RobotDriver.getOnEdt(next::isEnabled)).isFalse();
    robot.click(findCanvas(window), getCellCentre(window, 9, 9));
    waitForCells(Cells.createFilled(new Rect(9, 9, 1, 1)));
  }

  @Test
  void showsAccessDeniedPanelAfterRemoval() {
    BoardClient client =
        BoardClient.open(createInviteAddress(Role.EDITOR), "Grace").whenJoined().join();
    long grace = requireNonNull(client.getReplica().localPlayer()).id();
    BoardWindow window = openWindow(client, 0);

    bot.send(new Command.Remove(grace)).join();
    await().until(() -> getText(window, "shut out").contains("removed"));
    waitForText(window, "connection", "Access denied to " + client.getAddress());
  }

  @Test
  void inviteCodeOpensItsBoardInSameWindow() {
    BoardAddress lesson = bot.boards().createBoard("lesson").join();
    String code = new InvitesApi(lesson).createBoardInvite(Role.EDITOR, "").join().key();
    BoardWindow window =
        openWindow(BoardClient.open(server.getAddress().withKey(null), "Grace"), 0);
    robot.click(RobotDriver.findComponent(window, "code", JTextField.class));
    robot.typeText(code.toLowerCase(Locale.ROOT));
    robot.pressKeys(KeyEvent.VK_ENTER);

    CredentialStore credentials = new CredentialStore(settings);
    await().until(() -> code.equals(credentials.addSavedKey(lesson.withKey(null)).key()));
    assertThat(credentials.listRecentAddresses()).containsExactly(lesson.toString());
    assertThat(
            RobotDriver.getOnEdt(() ->
                Stream.of(Frame.getFrames())
                    .filter(Frame::isShowing)
                    .map(Frame::getTitle)
                    .toList()))
        .containsExactly(lesson + " – Lifeboard");
  }

  @Test
  void draftSurvivesRejoinAfterRevocation() {
    Invite first = bot.inviter().createBoardInvite(Role.EDITOR, "").join();
    BoardWindow window =
        openWindow(
            BoardClient.open(server.getAddress().withKey(first.key()), "Grace").whenJoined().join(),
            0);
    robot.click(RobotDriver.findButton(window, "Draft"));
    robot.click(findCanvas(window), getCellCentre(window, 3, 3));
    RobotDriver.findButton(window, "Place");

    bot.inviter().revokeInvite(first.id()).join();
    robot.click(RobotDriver.findComponent(window, "code", JTextField.class));
    robot.typeText(bot.inviter().createBoardInvite(Role.EDITOR, "").join().key());
    robot.pressKeys(KeyEvent.VK_ENTER);
    await().until(() -> !RobotDriver.getOnEdt(window::isDisplayable));

    BoardWindow next = RobotDriver.waitForFocusedWindow(BoardWindow.class);
    waitForText(next, "permissions", "Editor");
    robot.click(RobotDriver.findButton(next, "Place"));
    waitForCells(Cells.of(3, 3));
  }

  private void setPolicy(BoardPolicy policy) {
    bot.send(Command.Govern.ofDifference(BoardPolicy.DEFAULT, policy)).join();
  }

  /** The field is empty until the server has responded. */
  private static String waitForInviteLink() {
    JTextField field =
        RobotDriver.findComponent(
            RobotDriver.waitForFocusedWindow(JDialog.class), "link", JTextField.class);
    return await()
        .until(() -> RobotDriver.<String>getOnEdt(field::getText), link -> !link.isEmpty());
  }

  private static String getText(BoardWindow window, String name) {
    return RobotDriver.getOnEdt(RobotDriver.findComponent(window, name, JTextArea.class)::getText);
  }
}
