package lifeboard.browser;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Map.entry;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URL;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.Stream;
import org.openqa.selenium.ImmutableCapabilities;
import org.openqa.selenium.remote.RemoteWebDriver;

/**
 * The installed Firefox. It runs geckodriver itself, because Firefox reports the page's errors only
 * in that process's output.
 */
final class HeadlessFirefox extends RemoteWebDriver implements TestBrowser {
  private static final String LISTENING_MARKER = "Listening on ";

  /** The first group leaves no name but {@link #HOST} resolvable, and stops background requests. */
  private static final Map<String, Object> PREFERENCES =
      Map.ofEntries(
          entry("network.dns.disabled", true),
          entry("network.dns.localDomains", HOST),
          entry("network.proxy.type", 0),
          entry("network.trr.mode", 5),
          entry("network.captive-portal-service.enabled", false),
          entry("network.connectivity-service.enabled", false),
          entry("app.normandy.enabled", false),
          entry("browser.region.network.url", ""),
          entry("browser.safebrowsing.malware.enabled", false),
          entry("browser.safebrowsing.phishing.enabled", false),
          entry("datareporting.healthreport.uploadEnabled", false),
          entry("datareporting.policy.dataSubmissionEnabled", false),
          entry("dom.push.connection.enabled", false),
          entry("extensions.getAddons.cache.enabled", false),
          entry("extensions.systemAddon.update.enabled", false),
          entry("media.gmp-manager.updateEnabled", false),
          entry("services.settings.server", "data:,#remote-settings-dummy/v1"),
          entry("devtools.console.stdout.content", true),
          entry("dom.security.https_first", false),
          entry("intl.accept_languages", "en-US"),
          entry("layout.css.devPixelsPerPx", "2"));

  private final Process driverProcess;
  private final Queue<String> consoleErrors = new ConcurrentLinkedQueue<>();

  private HeadlessFirefox(File browserFile, Process driverProcess, URL driverUrl) {
    super(
        driverUrl,
        new ImmutableCapabilities(
            "browserName",
            "firefox",
            "acceptInsecureCerts",
            true,
            "moz:firefoxOptions",
            Map.of(
                "binary", browserFile.getPath(),
                "args", List.of("--headless", "--width=1100", "--height=760"),
                "prefs", PREFERENCES)),
        false);
    this.driverProcess = driverProcess;
  }

  static HeadlessFirefox startBrowser(File browserFile, File driverFile) {
    ProcessBuilder builder =
        new ProcessBuilder(driverFile.getPath(), "--port=0", "--websocket-port=0")
            .redirectErrorStream(true);
    // A release build ignores services.settings.server without this variable.
    builder.environment().put("MOZ_REMOTE_SETTINGS_DEVTOOLS", "1");
    builder.environment().put("MOZ_HEADLESS_WIDTH", "3840");
    builder.environment().put("MOZ_HEADLESS_HEIGHT", "2160");
    try {
      Process process = builder.start();
      try {
        BufferedReader output = process.inputReader(UTF_8);
        HeadlessFirefox browser = new HeadlessFirefox(browserFile, process, readDriverUrl(output));
        Thread.ofPlatform().daemon().start(() -> browser.collectConsoleErrors(output));
        return browser;
      } catch (IOException | RuntimeException e) {
        process.destroy();
        throw e;
      }
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot start " + driverFile, e);
    }
  }

  @Override
  public List<String> drainConsoleErrors() {
    return Stream.generate(consoleErrors::poll).takeWhile(Objects::nonNull).toList();
  }

  @Override
  public Map<String, Object> executeCdpCommand(String commandName, Map<String, Object> parameters) {
    throw new UnsupportedOperationException(commandName + " requires a @ChromiumOnly test");
  }

  @Override
  public void quit() {
    try {
      super.quit();
    } finally {
      driverProcess.destroy();
    }
  }

  private static URL readDriverUrl(BufferedReader output) throws IOException {
    for (String line; (line = output.readLine()) != null; ) {
      int index = line.indexOf(LISTENING_MARKER);
      if (index >= 0) {
        return URI.create("http://" + line.substring(index + LISTENING_MARKER.length())).toURL();
      }
    }
    throw new IOException("geckodriver exited before it listened on a port");
  }

  private void collectConsoleErrors(BufferedReader output) {
    try {
      for (String line; (line = output.readLine()) != null; ) {
        // Firefox's own scripts log here too, with other URL schemes.
        if (line.startsWith("JavaScript error: http")) {
          consoleErrors.add(line);
        }
      }
    } catch (IOException _) {
      // The driver has been stopped.
    }
  }
}
