package lifeboard.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.awt.event.KeyEvent;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import lifeboard.client.link.BoardClient;
import lifeboard.desktop.swing.NeedsDisplay;
import lifeboard.desktop.swing.RobotDriver;
import lifeboard.local.EmbeddedServer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@NeedsDisplay
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class MainTest {
  @TempDir Path home;

  @Test
  void exitsWithStatus0WhenJoinedWindowCloses() throws IOException {
    try (EmbeddedServer server = EmbeddedServer.startLocal(home.resolve("data"));
        BoardClient bot = BoardClient.open(server.getAddress(), "bot");
        ChildProcess window =
            new ChildProcess(home, Map.of(), server.getAddress().toString(), "--name", "Ada")) {
      await()
          .atMost(Duration.ofSeconds(60))
          .until(() ->
              bot.getReplica().players().players().stream()
                  .anyMatch(player -> player.name().equals("Ada")));
      pressKeyUntilExit(window, robot -> robot.pressShortcut(KeyEvent.VK_W));
      assertThat(window.waitForExit()).isZero();
    }
  }

  @Test
  void exitsWithStatus1ForMalformedFile() throws IOException {
    Path file = Files.writeString(home.resolve("bad.rle"), "x = 3, y = 1\n3?!\n");
    try (ChildProcess window = new ChildProcess(home, Map.of(), file.toString())) {
      pressKeyUntilExit(window, robot -> robot.pressKeys(KeyEvent.VK_ESCAPE));

      assertThat(String.join(" ", window.readRemainingLines()))
          .contains("bad.rle", "ine 2, column 2");
      assertThat(window.waitForExit()).isOne();
    }
  }

  @Test
  void reportsMissingFileWithoutConnecting() {
    StringWriter errors = new StringWriter();
    assertThat(Main.createCommandLine().setErr(new PrintWriter(errors)).execute("gun.rle"))
        .isEqualTo(2);
    assertThat(errors.toString()).contains("gun.rle");
  }

  /**
   * Repeats the key press, because there is no way to detect when another process's window has
   * focus.
   */
  private static void pressKeyUntilExit(ChildProcess window, Consumer<RobotDriver> keyPress) {
    RobotDriver robot = new RobotDriver();
    await()
        .atMost(Duration.ofSeconds(60))
        .pollInterval(Duration.ofMillis(500))
        .until(() -> {
          keyPress.accept(robot);
          return window.process.waitFor(2, TimeUnit.SECONDS);
        });
  }
}
