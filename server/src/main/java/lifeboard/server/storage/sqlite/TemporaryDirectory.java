package lifeboard.server.storage.sqlite;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** A directory that only its owner can read. Closing it deletes it and the files in it. */
record TemporaryDirectory(Path path) implements AutoCloseable {
  static TemporaryDirectory createIn(Path parent) throws IOException {
    Path path = Files.createTempDirectory(parent, ".lifeboard-");
    path.toFile().deleteOnExit();
    return new TemporaryDirectory(path);
  }

  /** Creates an empty file that only its owner can read, and that Ctrl+C does not leave behind. */
  Path createFile() throws IOException {
    Path file = Files.createTempFile(path, "", ".db");
    for (String suffix : new String[] {"", "-journal", "-wal", "-shm"}) {
      Path.of(file + suffix).toFile().deleteOnExit();
    }
    return file;
  }

  @Override
  public void close() throws IOException {
    try (DirectoryStream<Path> files = Files.newDirectoryStream(path)) {
      for (Path file : files) {
        Files.delete(file);
      }
    }
    Files.delete(path);
  }
}
