package lifeboard.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import lifeboard.client.link.BoardAddress;
import lifeboard.client.link.BoardsApi;
import lifeboard.client.link.BotLink;
import lifeboard.client.link.Trust;
import lifeboard.desktop.swing.NeedsDisplay;
import lifeboard.engine.pattern.Patterns;
import lifeboard.local.EmbeddedServer;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/**
 * Tests the distribution archive, unpacked into a path with spaces and started through a symbolic
 * link.
 */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "It starts the Unix launcher")
@Timeout(value = 180, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class DistributionArchiveIT {
  @TempDir static Path home;
  private static Path installDirectory;
  private static Path launcher;
  private static Path jar;
  private static ChildProcess server;
  private static BoardAddress address;

  @TempDir static Path workingDirectory;

  @BeforeAll
  static void unpackArchiveAndStartServer() throws IOException {
    Path apps = Files.createDirectory(home.resolve("my apps"));
    String archive = System.getProperty("lifeboard.archive");
    runCommand("unzip", "-q", archive, "-d", apps.toString());
    installDirectory = apps.resolve(Path.of(archive).getFileName().toString().replace(".zip", ""));
    jar = installDirectory.resolve("lifeboard.jar");
    launcher =
        Files.createSymbolicLink(
            home.resolve("life"), home.relativize(installDirectory.resolve("lifeboard")));
    server = startProcess(launcher.toString(), "server", "--port", "0");
    address = server.readServerAddress();
  }

  @AfterAll
  static void stopServerAndAssertNoStrayFiles() throws IOException {
    server.close();
    assertThat(workingDirectory).isEmptyDirectory();
    assertThat(installDirectory.toFile().list())
        .containsExactlyInAnyOrder(
            "README.md", "docs", "lifeboard", "lifeboard.cmd", "lifeboard.jar");
  }

  @Test
  void scriptingCommandsPrintNoWarnings() throws IOException {
    assertThat(runCommand(launcher.toString(), "--version")).matches("Lifeboard \\d\\S+");
    assertThat(runCommand(launcher.toString(), "completion"))
        .startsWith("#!")
        .contains("--own-boards");
    assertThat(runCommand(launcher.toString(), "ctl", address.toString(), "status", "--json"))
        .matches("\\{.*}");
  }

  @Test
  void launcherPassesKeyOutsideProcessArguments() throws IOException {
    Path data = home.resolve("shared boards");
    try (ChildProcess shared =
        startProcess(
            launcher.toString(),
            "server",
            "--port=0",
            "--data=" + data,
            "--public-url=http://life.example")) {
      shared.readLineContaining("links --data");
      BoardAddress link = EmbeddedServer.readAdvertisedAddress(data);
      try (ChildProcess watch =
          startProcess(launcher.toString(), "ctl", link.toStringWithKey(), "watch")) {
        assertThat(watch.readLineContaining("{")).contains("\"generation\":0");
        assertThat(watch.process.info().commandLine().orElseThrow()).endsWith("ctl [hidden] watch");
      }
    }
  }

  @Test
  void ctlLoadsNoSwing() throws IOException {
    assertThat(
            runCommand(
                ChildProcess.getJdkToolPath("java"),
                "-verbose:class",
                "-jar",
                jar.toString(),
                "ctl",
                address.toString(),
                "status"))
        .contains("lifeboard.client.link.BotLink")
        .doesNotContain("javax.swing", "java.awt");
  }

  @Test
  void servesJar() throws IOException, InterruptedException {
    assertThat(server.readLineContaining("/lifeboard.jar")).contains(address.formatOrigin());
    HttpClient http = HttpClient.newHttpClient();
    for (int i = 0; i < 2; i++) {
      assertThat(jar).hasBinaryContent(fetchBody(http, address.formatOrigin() + "/lifeboard.jar"));
    }
  }

  @Test
  void servesMetrics() throws IOException, InterruptedException {
    byte[] body = fetchBody(HttpClient.newHttpClient(), address.formatOrigin() + "/metrics");
    assertThat(new String(body, UTF_8)).contains("# TYPE lifeboard_");
  }

  @Test
  void servesBoardAndJarOverTls() throws Exception {
    Path certificate = home.resolve("certificate.pem");
    Path key = home.resolve("key.pem");
    runCommand(
        "openssl",
        "req",
        "-x509",
        "-newkey",
        "rsa:2048",
        "-nodes",
        "-subj",
        "/CN=localhost",
        "-out",
        certificate.toString(),
        "-keyout",
        key.toString());
    try (ChildProcess secure =
        startProcess(
            launcher.toString(),
            "server",
            "--port=0",
            "--data=" + home.resolve("tls"),
            "--public-url=https://localhost",
            "--tls-cert=" + certificate,
            "--tls-key=" + key)) {
      assertThat(secure.readLineContaining("/lifeboard.jar"))
          .contains("https://localhost/lifeboard.jar");
      BoardAddress advertised = EmbeddedServer.readAdvertisedAddress(home.resolve("tls"));
      BoardAddress link =
          new BoardAddress("localhost", advertised.port(), "main", true, advertised.key());
      assertThat(
              runCommand(
                  launcher.toString(),
                  "ctl",
                  link.toStringWithKey(),
                  "next",
                  "--trust=" + certificate))
          .isEqualTo("Done, at generation 1.");
      assertThat(
              runCommand(
                  launcher.toString(),
                  "ctl",
                  link.toStringWithKey(),
                  "save",
                  "--trust=" + certificate))
          .contains("rule = B3/S23");
      try (ChildProcess clientWithoutTrust =
          startProcess(launcher.toString(), "ctl", link.toStringWithKey(), "save")) {
        assertThat(clientWithoutTrust.readRemainingLines())
            .singleElement()
            .asString()
            .contains("--trust");
        assertThat(clientWithoutTrust.waitForExit()).isEqualTo(3);
      }
      Trust.only(certificate);
      assertThat(jar)
          .hasBinaryContent(
              fetchBody(HttpClient.newHttpClient(), link.formatOrigin() + "/lifeboard.jar"));
    }
  }

  @Test
  @NeedsDisplay
  void jarOpensWindowWithoutLauncher() throws IOException {
    try (BotLink bot = BotLink.join(address, "Bot");
        ChildProcess window =
            startProcess(
                ChildProcess.getJdkToolPath("java"),
                "-Duser.home=" + home,
                "-jar",
                jar.toString(),
                address.toString(),
                "--name",
                "Ada")) {
      // A window reports its viewport only after it has been laid out.
      bot.await(replica -> !replica.company().poses().isEmpty());
      window.process.toHandle().destroy();
      assertThat(window.readRemainingLines()).isEmpty();
    }
  }

  @Test
  void runsDocumentedBotExample() throws IOException {
    BotLink.awaitResult(new BoardsApi(address, "Ada").createBoard("bots"));
    String output = runExample("Bot", address.withBoard("bots").toString());
    assertThat(output).contains("The glider arrived");
    assertThat(
            BotLink.awaitResult(new BoardsApi(address, "Ada").downloadPattern("bots", null, null))
                .cells()
                .getPopulation())
        .isEqualTo(5);
  }

  @Test
  void engineExamplePrintsDocumentedOutput() throws IOException {
    Path saved = home.resolve("later.rle");
    String output = runExample("Methuselah", saved.toString());
    assertThat(output).isEqualTo("Generation 1103 has 116 cells");
    assertThat(readScriptingManual()).contains(output);
    assertThat(Patterns.read(saved).get(0).cells().getPopulation()).isEqualTo(116);
  }

  private static String runExample(String name, String argument) throws IOException {
    String source =
        Stream.of(readScriptingManual().split("```(java)?\n"))
            .filter(block -> block.contains("class " + name + " {"))
            .findAny()
            .orElseThrow();
    Path file = Files.writeString(home.resolve(name + ".java"), source);
    return runCommand(
        ChildProcess.getJdkToolPath("java"), "-cp", jar.toString(), file.toString(), argument);
  }

  private static String readScriptingManual() throws IOException {
    return Files.readString(installDirectory.resolve("docs/scripting.md"));
  }

  private static byte[] fetchBody(HttpClient http, String url)
      throws IOException, InterruptedException {
    return http.send(
            HttpRequest.newBuilder(URI.create(url)).build(),
            HttpResponse.BodyHandlers.ofByteArray())
        .body();
  }

  private static String runCommand(String... command) throws IOException {
    try (ChildProcess program = startProcess(command)) {
      String output = String.join("\n", program.readRemainingLines());
      assertThat(program.waitForExit()).as(output).isZero();
      return output;
    }
  }

  private static ChildProcess startProcess(String... command) throws IOException {
    return new ChildProcess(
        new ProcessBuilder(command).directory(workingDirectory.toFile()),
        Map.of(
            "HOME", home.toString(),
            "LIFEBOARD_DATA", home.resolve("data").toString(),
            "JAVA_HOME", System.getProperty("java.home")));
  }
}
