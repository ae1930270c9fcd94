package lifeboard.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import lifeboard.client.link.BotLink;
import lifeboard.engine.Geometry;
import lifeboard.local.EmbeddedServer;
import lifeboard.protocol.Command;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests {@code backup} and {@code restore}. The backup has 1 live cell, and the server has 2. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "It checks POSIX permissions")
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class BackupCommandTest {
  private static final int PAGE_BYTES = 4096;

  @TempDir Path home;
  private Path dataDirectory;
  private Path database;
  private Path backup;

  @BeforeEach
  void createBackup() throws IOException {
    dataDirectory = home.resolve("data?100%");
    database = dataDirectory.resolve("boards.db");
    backup = Files.createDirectory(home.resolve("it's #1?")).resolve("backup.db");
    try (EmbeddedServer embeddedServer = EmbeddedServer.startLocal(dataDirectory);
        BotLink bot = BotLink.join(embeddedServer.getAddress(), "Ada")) {
      bot.send(new Command.Configure(Geometry.UNBOUNDED, null, false));
      bot.send(new Command.Toggle(0, -1));
      executeCommand(0, "backup", dataDirectory, backup);
      bot.send(new Command.Toggle(1, -1));
    }
  }

  @Test
  void restoresPrivateFilesToANewDirectory() throws IOException {
    Path restored = home.resolve("restored");
    executeCommand(0, "restore", restored, backup);
    assertThat(getPermissions(backup)).isEqualTo("rw-------");
    assertThat(getPermissions(restored)).isEqualTo("rwx------");
    assertThat(getPermissions(restored.resolve("boards.db"))).isEqualTo("rw-------");
    assertThat(readPopulation(restored)).isOne();
  }

  @Test
  void replacesAnEarlierBackupWithEveryEditAcknowledgedBeforeItStarted() throws IOException {
    Files.setPosixFilePermissions(backup, PosixFilePermissions.fromString("rw-r--r--"));
    AtomicInteger population = new AtomicInteger(2);
    AtomicBoolean isEditing = new AtomicBoolean(true);
    int expectedMinimum = 0;
    try (EmbeddedServer embeddedServer = EmbeddedServer.startLocal(dataDirectory);
        BotLink bot = BotLink.join(embeddedServer.getAddress(), "Ada")) {
      var editor =
          CompletableFuture.runAsync(() -> {
            while (isEditing.get()) {
              bot.send(new Command.Toggle(population.get(), 0));
              population.incrementAndGet();
            }
          });
      for (int index = 0; index < 5; index++) {
        expectedMinimum = population.get();
        executeCommand(0, "backup", dataDirectory, backup);
      }
      isEditing.set(false);
      editor.join();
    }
    assertThat(getPermissions(backup)).isEqualTo("rw-------");
    assertThat(backup.getParent().toFile().list()).containsExactly("backup.db");
    executeCommand(0, "restore", dataDirectory, backup);
    assertThat(readPopulation(dataDirectory))
        .isBetween((long) expectedMinimum, (long) population.get());
  }

  @ParameterizedTest
  @ValueSource(strings = {"empty", "text", "half", "zeroed page"})
  void keepsPreviousBackupWhenBackupFails(String damage) throws IOException {
    byte[] expected = Files.readAllBytes(backup);
    damageFile(database, damage);
    executeCommand(1, "backup", dataDirectory, backup);
    assertThat(backup).hasBinaryContent(expected);
    assertThat(backup.getParent().toFile().list()).containsExactly("backup.db");
  }

  @Test
  void rejectsOutputThatIsAnOpenDatabase() throws IOException {
    Path other = home.resolve("other");
    Path symbolicLink = Files.createSymbolicLink(home.resolve("link"), database);
    try (EmbeddedServer _ = EmbeddedServer.startLocal(other)) {
      for (Path target : List.of(database, symbolicLink, other.resolve("boards.db"), other)) {
        executeCommand(1, "backup", dataDirectory, target);
      }
    }
    assertThat(readPopulation(dataDirectory)).isEqualTo(2);
    assertThat(readPopulation(other)).isZero();
  }

  @Test
  void keepsTheReplacedDatabase() throws IOException {
    String output = executeCommand(0, "restore", dataDirectory, backup);
    assertThat(readPopulation(dataDirectory)).isOne();
    Path replaced = findReplacedDatabase();
    assertThat(output).contains(replaced.getParent().toString());
    executeCommand(0, "restore", dataDirectory, replaced);
    assertThat(readPopulation(dataDirectory)).isEqualTo(2);
  }

  @ParameterizedTest
  @ValueSource(strings = {"empty", "text", "half", "zeroed page"})
  void restoresOverADamagedDatabase(String damage) throws IOException {
    damageFile(database, damage);
    byte[] expected = Files.readAllBytes(database);
    executeCommand(0, "restore", dataDirectory, backup);
    assertThat(readPopulation(dataDirectory)).isOne();
    assertThat(findReplacedDatabase()).hasBinaryContent(expected);
  }

  @ParameterizedTest
  @ValueSource(strings = {"empty", "text", "half", "last byte", "zeroed page", "newer", "foreign"})
  void rejectsInvalidBackup(String damage) throws IOException {
    damageFile(backup, damage);
    String[] expectedFiles = dataDirectory.toFile().list();
    assertThat(executeCommand(1, "restore", dataDirectory, backup)).isNotBlank();
    assertThat(dataDirectory.toFile().list()).containsExactlyInAnyOrder(expectedFiles);
    assertThat(readPopulation(dataDirectory)).isEqualTo(2);
  }

  @Test
  void rejectsRestoreToLockedDirectory() throws IOException {
    try (ChildProcess server =
        new ChildProcess(home, Map.of(), "server", "--port=0", "--data=" + dataDirectory)) {
      server.readServerAddress();
      assertThat(executeCommand(1, "restore", dataDirectory, backup))
          .contains(dataDirectory.toString());
    }
    assertThat(readPopulation(dataDirectory)).isEqualTo(2);
  }

  @Test
  void handlesTheWriteAheadLogOfAKilledServer() throws IOException {
    try (ChildProcess server =
            new ChildProcess(home, Map.of(), "server", "--port=0", "--data=" + dataDirectory);
        BotLink bot = BotLink.join(server.readServerAddress(), "Ada")) {
      bot.send(new Command.Toggle(2, -1));
    }
    executeCommand(0, "restore", dataDirectory, backup);
    assertThat(readPopulation(dataDirectory)).isOne();
    executeCommand(0, "restore", dataDirectory, findReplacedDatabase());
    assertThat(readPopulation(dataDirectory)).isEqualTo(3);
  }

  @Test
  void usesStandardOutputAndInput() throws IOException {
    String script =
        "umask 022; \"$@\" backup --data data* - >piped.db && \"$@\" restore --data restored - <piped.db";
    try (ChildProcess shell = ChildProcess.startInShell(home, script)) {
      assertThat(shell.waitForExit()).as(shell.readRemainingLines().toString()).isZero();
    }
    assertThat(getPermissions(home.resolve("piped.db"))).isEqualTo("rw-------");
    assertThat(readPopulation(home.resolve("restored"))).isEqualTo(2);
  }

  private static void damageFile(Path file, String damage) throws IOException {
    byte[] bytes = Files.readAllBytes(file);
    switch (damage) {
      case "empty" -> bytes = new byte[0];
      case "text" -> Arrays.fill(bytes, (byte) 'x');
      case "half" -> bytes = Arrays.copyOf(bytes, bytes.length / 2);
      case "last byte" -> bytes = Arrays.copyOf(bytes, bytes.length - 1);
      case "zeroed page" -> Arrays.fill(bytes, PAGE_BYTES, 2 * PAGE_BYTES, (byte) 0);
      // The low bytes of user_version and application_id in SQLite's file header.
      case "newer" -> bytes[63] = 99;
      case "foreign" -> bytes[71] = 0;
      default -> throw new IllegalArgumentException(damage);
    }
    Files.write(file, bytes);
  }

  private Path findReplacedDatabase() throws IOException {
    try (Stream<Path> files = Files.list(dataDirectory)) {
      return files
          .filter(file -> file.getFileName().toString().startsWith("replaced-"))
          .findAny()
          .orElseThrow()
          .resolve("boards.db");
    }
  }

  private static long readPopulation(Path dataDirectory) throws IOException {
    try (EmbeddedServer embeddedServer = EmbeddedServer.startLocal(dataDirectory);
        BotLink bot = BotLink.join(embeddedServer.getAddress(), "Ada")) {
      return bot.replica().population();
    }
  }

  private static String getPermissions(Path file) throws IOException {
    return PosixFilePermissions.toString(Files.getPosixFilePermissions(file));
  }

  private static String executeCommand(
      int expectedStatus, String command, Path dataDirectory, Path file) {
    StringWriter output = new StringWriter();
    PrintWriter writer = new PrintWriter(output);
    int status =
        Main.createCommandLine(command)
            .setOut(writer)
            .setErr(writer)
            .execute(command, "--data=" + dataDirectory, file.toString());
    assertThat(status).as(output.toString()).isEqualTo(expectedStatus);
    assertThat(output.toString()).doesNotContain("Exception");
    return output.toString();
  }
}
