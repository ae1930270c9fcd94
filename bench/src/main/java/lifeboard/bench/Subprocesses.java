package lifeboard.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;

/** Runs external programs. */
final class Subprocesses {
  private Subprocesses() {}

  /**
   * Runs {@code command} to completion and returns its standard output. Throws if its exit status
   * is not 0.
   */
  static String runAndCaptureOutput(String... command) throws IOException {
    Process process =
        new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.DISCARD).start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    if (process.onExit().join().exitValue() != 0) {
      throw new IOException(String.join(" ", command) + " failed: " + output);
    }
    return output;
  }
}
