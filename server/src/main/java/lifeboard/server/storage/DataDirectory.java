package lifeboard.server.storage;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import lifeboard.engine.io.AtomicFileWriter;
import lifeboard.engine.io.IoErrorMessages;

/**
 * A server's data directory, locked so that only one server at a time uses it. Its exceptions have
 * user-facing messages.
 */
public final class DataDirectory implements AutoCloseable {
  private static final String LOCK_FILE = "lock";
  private static final String ADDRESS_FILE = "address";

  /**
   * Closing any channel on a file releases the whole process's lock on it, so a lock file must not
   * be opened twice.
   */
  private static final Set<Path> LOCKED_DIRECTORIES = ConcurrentHashMap.newKeySet();

  /** Thrown if another server has locked the directory. */
  public static final class InUseException extends IOException {
    InUseException(Path directory) {
      super(
          "The data directory "
              + directory
              + " is in use by another Lifeboard server or window. Close it, or choose another directory with --data.");
    }
  }

  private final Path path;
  private final FileChannel lockChannel;

  private DataDirectory(Path directory) throws IOException {
    this.path = directory;
    lockChannel =
        FileChannel.open(
            directory.resolve(LOCK_FILE), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
    if (lockChannel.tryLock() == null) {
      lockChannel.close();
      throw new InUseException(directory);
    }
  }

  /** Locks the directory at {@code path}, creating it if it is missing. */
  public static DataDirectory lock(Path path) throws IOException {
    try {
      Path directory = createIfMissing(path).toRealPath();
      if (!LOCKED_DIRECTORIES.add(directory)) {
        throw new InUseException(directory);
      }
      try {
        return new DataDirectory(directory);
      } catch (IOException e) {
        LOCKED_DIRECTORIES.remove(directory);
        throw e;
      }
    } catch (InUseException e) {
      throw e;
    } catch (IOException e) {
      throw new IOException(
          "Cannot use " + path + " as a data directory: " + IoErrorMessages.formatReason(e), e);
    }
  }

  /**
   * Returns the address that was written by the server that holds the lock, or was killed while
   * holding it.
   */
  public static String readServerAddress(Path directory) throws IOException {
    return Files.readString(directory.resolve(ADDRESS_FILE)).strip();
  }

  /**
   * Writes the server's address for this user's other processes. Only the owner can read the file.
   */
  public void writeServerAddress(String address) throws IOException {
    AtomicFileWriter.writeOwnerOnly(
        path.resolve(ADDRESS_FILE), out -> out.write((address + "\n").getBytes(UTF_8)));
  }

  public Path getPath() {
    return path;
  }

  @Override
  public void close() throws IOException {
    try (lockChannel) {
      Files.deleteIfExists(path.resolve(ADDRESS_FILE));
    } finally {
      LOCKED_DIRECTORIES.remove(path);
    }
  }

  private static Path createIfMissing(Path directory) throws IOException {
    if (Files.isDirectory(directory)) {
      return directory;
    }
    // The directory holds the invite keys.
    setPosixPermissions(Files.createDirectories(directory), "rwx------");
    return directory;
  }

  /** Does nothing on a file system without POSIX permissions. */
  public static void setPosixPermissions(Path path, String permissions) throws IOException {
    PosixFileAttributeView attributes =
        Files.getFileAttributeView(path, PosixFileAttributeView.class);
    if (attributes != null) {
      attributes.setPermissions(PosixFilePermissions.fromString(permissions));
    }
  }
}
