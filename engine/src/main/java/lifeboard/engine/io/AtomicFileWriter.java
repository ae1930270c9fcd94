package lifeboard.engine.io;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.concurrent.ThreadLocalRandom;

/**
 * Replaces a file atomically, by writing a temporary file in the same directory and renaming it.
 */
public final class AtomicFileWriter {
  /** Writes the new content of a file. */
  @FunctionalInterface
  public interface ContentWriter {
    void writeTo(OutputStream out) throws IOException;
  }

  private final Path target;
  private final Path temporaryFile;
  private final boolean targetExists;
  private final boolean isOwnerOnly;

  private AtomicFileWriter(Path file, boolean isOwnerOnly) throws IOException {
    IoErrorMessages.checkNotDirectory(file);
    this.isOwnerOnly = isOwnerOnly;
    targetExists = Files.exists(file);
    // Resolves a symbolic link, so that its target is replaced and the link is preserved.
    target = targetExists ? file.toRealPath() : file;
    if (targetExists && !Files.isWritable(target)) {
      throw new AccessDeniedException(file.toString());
    }
    // Files.createTempFile creates the file with owner-only permissions.
    String name = ".lifeboard-%016x.part".formatted(ThreadLocalRandom.current().nextLong());
    temporaryFile =
        isOwnerOnly
            ? Files.createTempFile(target.toAbsolutePath().getParent(), ".lifeboard-", ".part")
            : Files.createFile(target.resolveSibling(name));
  }

  /**
   * Writes {@code file}. If that fails or {@code content} throws, an existing file is unchanged.
   */
  public static void write(Path file, ContentWriter content) throws IOException {
    new AtomicFileWriter(file, false).writeAndCommit(content);
  }

  /** Like {@link #write}, but only the owner can read the resulting file. */
  public static void writeOwnerOnly(Path file, ContentWriter content) throws IOException {
    new AtomicFileWriter(file, true).writeAndCommit(content);
  }

  /** Throws if {@link #write} could not create or replace {@code file}. Modifies nothing. */
  public static void checkWritable(Path file) throws IOException {
    Files.delete(new AtomicFileWriter(file, false).temporaryFile);
  }

  private void writeAndCommit(ContentWriter content) throws IOException {
    try {
      try (OutputStream out = openTemporaryFile()) {
        content.writeTo(out);
      }
      commit();
    } finally {
      Files.deleteIfExists(temporaryFile);
    }
  }

  private OutputStream openTemporaryFile() throws IOException {
    PosixFileAttributeView targetAttributes =
        Files.getFileAttributeView(target, PosixFileAttributeView.class);
    if (targetExists && !isOwnerOnly && targetAttributes != null) {
      Files.setPosixFilePermissions(temporaryFile, targetAttributes.readAttributes().permissions());
    }
    return Files.newOutputStream(temporaryFile);
  }

  private void commit() throws IOException {
    if (targetExists) {
      // Without an fsync, a power failure could lose both the old and the new content.
      try (FileChannel channel = FileChannel.open(temporaryFile, WRITE)) {
        channel.force(false);
      }
    }
    Files.move(temporaryFile, target, ATOMIC_MOVE);
  }
}
