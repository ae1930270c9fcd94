package lifeboard.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import lifeboard.client.link.BoardAddress;
import lifeboard.client.link.BoardClient;
import lifeboard.client.link.BotLink;
import lifeboard.local.EmbeddedServer;
import lifeboard.protocol.Command;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.Refusal;
import lifeboard.protocol.Role;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine.ParameterException;

@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ServerCommandTest {
  private static final String KEY_PATTERN = "#\\w{4}-\\w{4}-\\w{4}";

  @TempDir Path home;

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Windows has no SIGTERM")
  void exitsWithStatus0OnSigterm() throws IOException {
    try (ChildProcess server = new ChildProcess(home, Map.of("LIFEBOARD_PORT", "0"), "server");
        BoardClient link =
            BoardClient.open(server.readServerAddress(), "Ada").whenJoined().join()) {
      link.send(new Command.Go()).join();
      server.process.toHandle().destroy();
      assertThat(server.readRemainingLines()).anyMatch(line -> line.contains("Stopped"));
      assertThat(server.waitForExit()).isZero();
    }
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "It runs the logged command in sh")
  void logsTheCommandThatPrintsTheLinksInsteadOfTheKeys() throws IOException {
    Path data = home.resolve("Ada's boards");
    try (ChildProcess server =
        startSharedServer(Map.of("LIFEBOARD_DATA", data.toString(), "LIFEBOARD_MAX_DISK", ""))) {
      String hint = server.readLineContaining("./lifeboard ");
      BoardAddress link;
      try (ChildProcess links =
          ChildProcess.startInShell(home, hint.replaceFirst(".*\\./lifeboard ", "\"\\$@\" "))) {
        link =
            BoardAddress.parse(links.readLineContaining("viewers").replaceFirst(" *viewers", ""));
      }
      assertThat(link.host()).isEqualTo("life.example");
      BoardAddress localAddress = EmbeddedServer.readAdvertisedAddress(data);
      assertThatThrownBy(() -> BotLink.join(localAddress.withKey(null), "Ada"))
          .isInstanceOfSatisfying(
              Refusal.class, error -> assertThat(error.code()).isEqualTo(ErrorCode.NO_KEY));
      try (BotLink viewer = BotLink.join(localAddress.withKey(link.key()), "Ada")) {
        assertThat(viewer.replica().permissions().role()).isEqualTo(Role.VIEWER);
      }
      server.process.toHandle().destroy();
      assertThat(hint + server.readRemainingLines())
          .contains("Stopped")
          .doesNotContainPattern(KEY_PATTERN);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "false, 'viewers +http://life.example/#.*'",
    "true, .*docker exec 0123456789ab lifeboard links --data /.*"
  })
  @EnabledOnOs(value = OS.LINUX, disabledReason = "It needs util-linux's script")
  void printsKeysToATerminalOnlyOutsideAContainer(boolean isInContainer, String expectedLine)
      throws IOException {
    String command =
        ChildProcess.createJavaCommand(
                List.of(), Main.class, "server", "--port=0", "--public-url=http://life.example")
            .stream()
            .collect(Collectors.joining("' '", "HOSTNAME=0123456789ab exec '", "'"));
    Map<String, String> variables =
        Map.of("LIFEBOARD_DATA", home.toString(), "LIFEBOARD_CONTAINER", "" + isInContainer);
    try (ChildProcess terminal =
        new ChildProcess(new ProcessBuilder("script", "-qec", command, "/dev/null"), variables)) {
      assertThat(terminal.readLineContaining(isInContainer ? "links" : "viewers").strip())
          .matches(expectedLine);
      terminal.process.descendants().forEach(ProcessHandle::destroy);
      assertThat(terminal.readRemainingLines().toString()).doesNotContainPattern(KEY_PATTERN);
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "A loaded DLL cannot be deleted")
  void leavesTheTemporaryDirectoryEmpty(boolean isKilled, @TempDir Path temporaryDirectory)
      throws IOException {
    try (ChildProcess server = startServer("-Djava.io.tmpdir=" + temporaryDirectory, Main.class)) {
      server.readServerAddress();
      if (isKilled) {
        server.process.destroyForcibly();
      } else {
        server.process.toHandle().destroy();
      }
      server.waitForExit();
      assertThat(temporaryDirectory).isEmptyDirectory();
    }
  }

  @Test
  @EnabledOnOs(value = OS.LINUX, disabledReason = "It needs util-linux's prlimit")
  void exitsWithStatus1IfTheFinalStateCannotBeStored() throws Exception {
    try (ChildProcess server = new ChildProcess(home, Map.of(), "server", "--port=0");
        BotLink bot = BotLink.join(server.readServerAddress(), "Ada")) {
      bot.send(new Command.Go());
      Process limit =
          new ProcessBuilder("prlimit", "--fsize=0", "--pid=" + server.process.pid()).start();
      assertThat(limit.waitFor()).isZero();
      var _ = bot.link().send(new Command.Toggle(1, 1));
      bot.await(replica -> replica.status().pausedBecause() != null);
      server.process.toHandle().destroy();
      assertThat(server.waitForExit()).isOne();
    }
  }

  @ParameterizedTest
  @EnumSource(FaultyServerMain.Fault.class)
  void exitsWithStatus3AfterAFatalError(FaultyServerMain.Fault fault) throws IOException {
    try (ChildProcess server = startServer("-Xmx32m", FaultyServerMain.class)) {
      server.readServerAddress();
      server.process.outputWriter().append(fault + "\n").flush();
      assertThat(server.waitForExit()).isEqualTo(3);
      assertThat(server.readLineContaining("is exiting"))
          .contains(fault == FaultyServerMain.Fault.UNCAUGHT_EXCEPTION ? "uncaught" : "-Xmx");
    }
  }

  @ParameterizedTest
  @CsvSource({"10G, 10737418240", "500m, 524288000", "1.5GiB, 1610612736", "2 TB, 2199023255552"})
  void parsesMaxDisk(String size, long expectedBytes) {
    assertThat(
            Main.createCommandLine()
                .parseArgs("server", "--max-disk", size)
                .subcommand()
                .matchedOptionValue("--max-disk", 0L))
        .isEqualTo(expectedBytes);
  }

  @ParameterizedTest
  @ValueSource(strings = {"10", "0G", "-1G", "G", "10X", "99999999999T"})
  void rejectsAnInvalidMaxDisk(String size) {
    assertThatThrownBy(() -> Main.createCommandLine().parseArgs("server", "--max-disk=" + size))
        .isInstanceOf(ParameterException.class)
        .hasMessageContainingAll("--max-disk", "'" + size + "'");
  }

  @ParameterizedTest
  @CsvSource({"--port, 65536", "--max-connections, 0", "--max-per-address, -1"})
  void reportsOptionAndValueThatIsOutOfRange(String option, String value) throws IOException {
    try (ChildProcess server =
        new ChildProcess(home, Map.of("LIFEBOARD_PORT", "0"), "server", option + "=" + value)) {
      assertThat(server.readLineContaining(option)).endsWith(" " + value);
      assertThat(server.waitForExit()).isOne();
    }
  }

  private ChildProcess startSharedServer(Map<String, String> variables) throws IOException {
    return new ChildProcess(
        home, variables, "server", "--port=0", "--public-url=http://life.example");
  }

  private ChildProcess startServer(String javaOption, Class<?> mainClass) throws IOException {
    return new ChildProcess(
        new ProcessBuilder(
            ChildProcess.createJavaCommand(
                List.of(javaOption), mainClass, "server", "--port=0", "--data=" + home)),
        Map.of());
  }
}
