package lifeboard.desktop.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.awt.AWTException;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.Robot;
import java.awt.Window;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import javax.swing.JLabel;
import lifeboard.client.link.BoardAddress;
import lifeboard.client.link.BoardClient;
import lifeboard.desktop.canvas.BoardCanvas;
import lifeboard.desktop.swing.RobotDriver;
import lifeboard.desktop.swing.ThemeManager;
import lifeboard.engine.Cells;
import lifeboard.engine.Geometry;
import lifeboard.engine.Rect;
import lifeboard.local.EmbeddedServer;
import lifeboard.local.SettingsStore;
import lifeboard.protocol.Role;
import lifeboard.server.ServerOptions;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Provides each test with a real server, a bot on its board, and methods to open real windows. */
@Timeout(120)
abstract class WindowTestBase {
  final RobotDriver robot = new RobotDriver();

  @TempDir Path dataDirectory;
  EmbeddedServer server;
  BoardClient bot;
  SettingsStore settings;

  /** The files that windows have passed to their {@code openFile} callback. */
  final List<Path> openedFiles = new CopyOnWriteArrayList<>();

  private final List<BoardClient> clients = new ArrayList<>();

  @BeforeEach
  void startServer() throws IOException {
    RobotDriver.runOnEdt(ThemeManager::installLightTheme);
    server = createServer();
    settings = new SettingsStore(dataDirectory.resolve("settings"));
    bot = connectClient("bot");
    bot.setView(new Rect(0, 0, 1_000, 1_000));
  }

  @AfterEach
  void closeWindowsAndServer() {
    RobotDriver.closeWindows();
    clients.forEach(BoardClient::close);
    server.close();
    settings.flush();
    assertThat(clients).allMatch(client -> client.getChecksumMismatchCount() == 0);
  }

  EmbeddedServer createServer() throws IOException {
    return EmbeddedServer.startLocal(dataDirectory);
  }

  EmbeddedServer startServerWithInvites() throws IOException {
    var deployment =
        new ServerOptions.Deployment(false, false, null, "https://life.example", false, null, null);
    return EmbeddedServer.start(new ServerOptions("127.0.0.1", 0, dataDirectory, deployment));
  }

  BoardAddress createInviteAddress(Role role) {
    return server.getAddress().withKey(bot.inviter().createBoardInvite(role, "").join().key());
  }

  /** Opens a window in the left (0) or right (1) half of the screen. */
  BoardWindow openWindow(String name, int screenHalf) {
    return openWindow(connectClient(name), screenHalf);
  }

  BoardWindow openWindow(BoardClient client, int screenHalf) {
    BoardWindow window =
        RobotDriver.getOnEdt(() -> BoardWindow.open(client, settings, openedFiles::add));
    await().until(() -> RobotDriver.getOnEdt(window::isFocused));
    Rectangle screen = window.getGraphicsConfiguration().getBounds();
    Rectangle bounds =
        new Rectangle(
            screenHalf * screen.width / 2, 0, screen.width / 2, Math.min(760, screen.height));
    await().until(() -> RobotDriver.getOnEdt(() -> ensureBounds(window, bounds)));
    return window;
  }

  static BoardCanvas findCanvas(BoardWindow window) {
    return RobotDriver.findComponent(window, "board", BoardCanvas.class);
  }

  static Point getCellCentre(BoardWindow window, int x, int y) {
    BoardCanvas canvas = findCanvas(window);
    return RobotDriver.getOnEdt(() -> canvas.getCellCentre(x, y));
  }

  static void waitForText(BoardWindow window, String label, String text) {
    JLabel component = RobotDriver.findComponent(window, label, JLabel.class);
    await()
        .untilAsserted(() -> assertThat(RobotDriver.getOnEdt(component::getText)).isEqualTo(text));
  }

  void waitForCells(Cells cells) {
    await()
        .untilAsserted(() ->
            assertThat(
                    Cells.copyOf(
                        bot.getReplica().getPrimaryTiles(), Geometry.UNBOUNDED.getExtent()))
                .isEqualTo(cells));
  }

  /** Whether the cell's pixel on the screen has the dark colour of a live cell. */
  static boolean isPaintedAlive(BoardWindow window, int x, int y) throws AWTException {
    Point cell = getCellCentre(window, x, y);
    Point origin = RobotDriver.getOnEdt(findCanvas(window)::getLocationOnScreen);
    return new Robot().getPixelColor(origin.x + cell.x, origin.y + cell.y).getRed() < 128;
  }

  /** The window manager is asynchronous, and may first position the window elsewhere. */
  private static boolean ensureBounds(Window window, Rectangle bounds) {
    boolean inPosition =
        window.getWidth() == bounds.width && Math.abs(window.getX() - bounds.x) < 10;
    if (!inPosition) {
      window.setBounds(bounds);
    }
    window.validate();
    return inPosition;
  }

  private BoardClient connectClient(String name) {
    BoardClient client = BoardClient.open(server.getAddress(), name).whenJoined().join();
    clients.add(client);
    return client;
  }
}
