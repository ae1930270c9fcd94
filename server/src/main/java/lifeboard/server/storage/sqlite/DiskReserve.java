package lifeboard.server.storage.sqlite;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * A file that holds disk space back, because deleting rows needs free space.
 *
 * @param reserveFile null to reserve nothing
 */
record DiskReserve(@Nullable Path reserveFile) {
  /** Enough for a checkpoint of the write-ahead log, and for the log of a purge. */
  private static final int RESERVE_BYTES = 4 << 20;

  private static final int CHUNK_BYTES = 32 << 10;

  /**
   * Releases the reserve if the disk is full, so that the server can start and a host can purge
   * boards.
   */
  void releaseIfDiskIsFull() throws IOException {
    if (reserveFile != null
        && Files.exists(reserveFile)
        && Files.getFileStore(reserveFile).getUsableSpace() < RESERVE_BYTES) {
      Files.delete(reserveFile);
    }
  }

  /** Returns the reserved space to the file system. */
  void release() {
    try {
      if (reserveFile != null) {
        Files.deleteIfExists(reserveFile);
      }
    } catch (IOException _) {
      // The write that needed the space then fails, and reports the cause.
    }
  }

  /**
   * Reserves as much of {@link #RESERVE_BYTES} as the disk has free, and returns whether the
   * reserve is complete.
   */
  boolean refill() {
    if (reserveFile == null) {
      return true;
    }
    try (OutputStream out =
        Files.newOutputStream(reserveFile, StandardOpenOption.CREATE, StandardOpenOption.APPEND)) {
      // Random, because zeros take no space on a file system that compresses.
      SplittableRandom random = new SplittableRandom();
      byte[] chunk = new byte[CHUNK_BYTES];
      for (long size = Files.size(reserveFile); size < RESERVE_BYTES; size += chunk.length) {
        random.nextBytes(chunk);
        out.write(chunk);
      }
      return true;
    } catch (IOException _) {
      return false;
    }
  }
}
