package lifeboard.desktop.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.awt.event.KeyEvent;
import java.io.IOException;
import lifeboard.client.link.BoardClient;
import lifeboard.desktop.swing.NeedsDisplay;
import lifeboard.desktop.swing.RobotDriver;
import lifeboard.local.EmbeddedServer;
import lifeboard.protocol.Role;
import lifeboard.protocol.ServerMessage.Players.AbsentPlayer;
import lifeboard.server.ServerTestBase;
import org.junit.jupiter.api.Test;

@NeedsDisplay
class AbsentPlayersTest extends WindowTestBase {
  @Override
  EmbeddedServer createServer() throws IOException {
    return EmbeddedServer.start(ServerTestBase.createSharedOptions(dataDirectory));
  }

  @Test
  void hostChangesRoleOfPlayerWhoLeft() {
    BoardWindow window = openWindow("Ada", 0);
    String key = bot.inviter().createBoardInvite(Role.EDITOR, "").join().key();
    BoardClient.open(server.getAddress().withKey(key), "Grace").whenJoined().join().close();

    robot.pressKeys(KeyEvent.VK_W);
    robot.click(RobotDriver.findButton(window, "Absent players…"));
    RobotDriver.findButton(window, "Grace – editor");
    // The first item of Grace's submenu is Viewer.
    robot.pressKeys(KeyEvent.VK_DOWN);
    robot.pressKeys(KeyEvent.VK_RIGHT);
    robot.pressKeys(KeyEvent.VK_ENTER);
    await()
        .untilAsserted(() ->
            assertThat(bot.getReplica().players().listAbsent())
                .extracting(AbsentPlayer::role)
                .containsExactly(Role.VIEWER));
  }
}
