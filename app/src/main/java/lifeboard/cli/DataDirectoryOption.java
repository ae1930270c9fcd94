package lifeboard.cli;

import static java.util.Objects.requireNonNullElseGet;

import java.nio.file.Path;
import lifeboard.local.PlatformDirectories;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The {@code --data} option, which selects a server's data directory. */
final class DataDirectoryOption {
  @Option(
      names = "--data",
      paramLabel = "DIR",
      defaultValue = "${env:LIFEBOARD_DATA}",
      description = "The server's data directory (LIFEBOARD_DATA; default: the platform's).")
  private @Nullable Path directory;

  Path getDirectory() {
    return requireNonNullElseGet(directory, PlatformDirectories::getDataDirectory);
  }
}
