package lifeboard.desktop.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.io.IOException;
import javax.swing.JDialog;
import javax.swing.JLabel;
import javax.swing.JTextField;
import lifeboard.client.link.BoardClient;
import lifeboard.desktop.swing.NeedsDisplay;
import lifeboard.desktop.swing.RobotDriver;
import lifeboard.local.CredentialStore;
import lifeboard.local.EmbeddedServer;
import lifeboard.local.LocalServerManager;
import org.junit.jupiter.api.Test;

/** A second window that finds the first window's embedded server through the data directory. */
@NeedsDisplay
class LocalServerSharingTest extends WindowTestBase {
  @Test
  void doesNotSaveOwnerKey() throws IOException {
    try (LocalServerManager localServer = new LocalServerManager(dataDirectory);
        BoardClient client = localServer.joinBoard("main", "Ada").whenJoined().join()) {
      openWindow(client, 0);

      assertThat(client.getAddress().key()).isEqualTo(server.getAddress().key()).isNotNull();
      assertThat(new CredentialStore(settings).listRecentAddresses()).isEmpty();
      assertThat(new CredentialStore(settings).listBoardsWithKeys(client.getAddress())).isEmpty();
    }
  }

  @Test
  void showsInviteLinkAndSharingBanner() throws IOException {
    assumeFalse(EmbeddedServer.listNetworkAddresses().isEmpty(), "No non-loopback network address");
    try (LocalServerManager localServer = new LocalServerManager(dataDirectory);
        BoardClient client = localServer.joinBoard("main", "Ada").whenJoined().join()) {
      BoardWindow window = openWindow(client, 0);
      robot.click(RobotDriver.findButton(window, "Invite people…"));
      robot.click(
          RobotDriver.findButton(RobotDriver.waitForFocusedWindow(JDialog.class), "Start sharing"));

      await().until(() -> !bot.inviter().listInvites().join().invites().isEmpty());
      String expectedLink = bot.inviter().listInvites().join().invites().getFirst().link();
      JTextField field =
          RobotDriver.findComponent(
              RobotDriver.waitForFocusedWindow(JDialog.class), "link", JTextField.class);
      assertThat(RobotDriver.<String>getOnEdt(field::getText)).isEqualTo(expectedLink);
      JLabel banner = RobotDriver.findComponent(window, "sharing", JLabel.class);
      await().until(() -> RobotDriver.getOnEdt(banner::isShowing));
    }
  }
}
