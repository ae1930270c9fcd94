package lifeboard.desktop.start;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.file.Path;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.SwingUtilities;
import lifeboard.client.link.BoardAddress;
import lifeboard.desktop.match.NewGameDialog;
import lifeboard.desktop.swing.NeedsDisplay;
import lifeboard.desktop.swing.RobotDriver;
import lifeboard.desktop.swing.ThemeManager;
import lifeboard.desktop.task.TaskRunner;
import lifeboard.desktop.window.BoardWindow;
import lifeboard.local.EmbeddedServer;
import lifeboard.local.SettingsStore;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@NeedsDisplay
class StartDialogTest {
  /** Bound but not listening, so that its port refuses connections. */
  private final Socket unusedPort = new Socket();

  @TempDir Path dataDirectory;

  @BeforeEach
  void reservePort() throws IOException {
    unusedPort.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
  }

  @AfterEach
  void closeDialogAndPort() throws IOException {
    RobotDriver.closeWindows();
    unusedPort.close();
  }

  @Test
  void playIsDefaultWithoutServer() {
    assertThat(getDefaultLabel(openDialog(unusedPort.getLocalPort()))).isEqualTo("Play");
  }

  @Test
  void joinIsDefaultWithRunningServer() throws IOException {
    try (EmbeddedServer server = EmbeddedServer.startLocal(dataDirectory)) {
      assertThat(getDefaultLabel(openDialog(server.getAddress().port()))).isEqualTo("Join");
    }
  }

  @Test
  void joinBecomesDefaultWhenAddressIsTyped() {
    StartDialog dialog = openDialog(unusedPort.getLocalPort());
    RobotDriver robot = new RobotDriver();
    robot.click(RobotDriver.findComponent(dialog, "address", JComboBox.class));
    robot.typeText("/guns");
    await().until(() -> getDefaultLabel(dialog), "Join"::equals);
  }

  @Test
  void newGameOpensALocalMatch() throws IOException {
    try (EmbeddedServer server = EmbeddedServer.startLocal(dataDirectory)) {
      StartDialog dialog = openDialog(server.getAddress().port());
      RobotDriver robot = new RobotDriver();

      robot.click(RobotDriver.findButton(dialog, "New game…"));
      robot.click(
          RobotDriver.findButton(
              RobotDriver.waitForFocusedWindow(NewGameDialog.class), "Open an arena"));

      BoardWindow window = RobotDriver.waitForFocusedWindow(BoardWindow.class);
      RobotDriver.findComponent(window, "hand", JComponent.class);
      assertThat(RobotDriver.<String>getOnEdt(window::getTitle)).contains("/arena");
      RobotDriver.closeWindows();
    }
  }

  /** Returns when the result of the first probe is displayed. */
  private StartDialog openDialog(int port) {
    StartDialog dialog =
        RobotDriver.getOnEdt(() -> {
          ThemeManager.installLightTheme();
          var launcher =
              new WindowLauncher(
                  new SettingsStore(dataDirectory.resolve("settings")), dataDirectory, "Ada");
          var created =
              new StartDialog(
                  launcher,
                  new TaskRunner(SwingUtilities::invokeLater, _ -> {}),
                  BoardAddress.ofLocalhost(port));
          created.setVisible(true);
          return created;
        });
    RobotDriver.waitForFocusedWindow(StartDialog.class);
    JLabel result = RobotDriver.findComponent(dialog, "local server", JLabel.class);
    await().until(() -> RobotDriver.<String>getOnEdt(result::getText).contains(":" + port));
    return dialog;
  }

  private static String getDefaultLabel(StartDialog dialog) {
    return RobotDriver.getOnEdt(() -> dialog.getRootPane().getDefaultButton().getText());
  }
}
