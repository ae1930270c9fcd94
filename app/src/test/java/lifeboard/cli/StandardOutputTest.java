package lifeboard.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import lifeboard.client.link.BotLink;
import lifeboard.engine.Edges;
import lifeboard.engine.Geometry;
import lifeboard.engine.Rect;
import lifeboard.engine.Soup;
import lifeboard.local.EmbeddedServer;
import lifeboard.protocol.Command;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@EnabledOnOs(value = OS.LINUX, disabledReason = "It needs /dev/full")
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class StandardOutputTest {
  @TempDir Path home;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "run -g 1 blinker.rle",
        "run -g 1 --json blinker.rle",
        "--version",
        "links --data data",
        "ctl ADDRESS watch",
        "ctl ADDRESS save"
      })
  void failsOnceIfOutputCannotBeWritten(String commandLine) throws IOException {
    Files.writeString(home.resolve("blinker.rle"), "3o!");
    try (EmbeddedServer server = EmbeddedServer.startLocal(home.resolve("data"));
        ChildProcess program =
            ChildProcess.startInShell(
                home,
                "exec \"$@\" >/dev/full",
                commandLine.replace("ADDRESS", server.getAddress().toStringWithKey()).split(" "))) {
      assertThat(program.readRemainingLines())
          .filteredOn(line -> line.contains("standard output"))
          .hasSize(1);
      assertThat(program.waitForExit()).isOne();
    }
  }

  @Test
  void ignoresAClosedPipe() throws IOException {
    try (EmbeddedServer server = EmbeddedServer.startLocal(home.resolve("data"));
        BotLink bot = BotLink.join(server.getAddress(), "Ada")) {
      // The RLE is several times the capacity of a pipe.
      bot.send(new Command.Configure(new Geometry(1_000, 1_000, Edges.DEAD), null, false));
      bot.send(
          new Command.Paste(
              Soup.generateCells(new Rect(0, 0, 800, 800), 0.5, 1), Command.Paste.Mode.ADD));
      String script = "{ \"$@\"; echo \"status $?\" >&2; } | true";
      try (ChildProcess program =
          ChildProcess.startInShell(
              home, script, "ctl", server.getAddress().toStringWithKey(), "save")) {
        assertThat(program.readRemainingLines()).containsExactly("status 0");
      }
    }
  }
}
