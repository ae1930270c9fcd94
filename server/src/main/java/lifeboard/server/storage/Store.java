package lifeboard.server.storage;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * All the persistent state of a server, independent of the database. Thread-safe.
 *
 * <p>Writes are asynchronous. After a transient error, such as a full disk, they are retried until
 * they succeed, and {@link #getLastWriteError} reports the cause meanwhile. A permanent error fails
 * only the journal or the future of the write that caused it. The store allocates the ids of
 * boards, snapshots and invites.
 */
public interface Store extends AutoCloseable {
  CatalogRepository getCatalog();

  AccessRepository getAccessRepository();

  BoardReader getBoardReader();

  DiskUsage getDiskUsage();

  /**
   * Opens the journal of a board. A board must have only one journal in use at a time.
   *
   * @param onFailure is called on the writer thread after a permanent write error. The journal then
   *     commits nothing more.
   */
  Journal openJournal(long boardId, Consumer<StorageException> onFailure);

  /** Returns random bytes that stay the same for the lifetime of the database. */
  byte[] getServerSecret();

  /**
   * Returns the highest id of a stored edit's author who had no token, when the store was opened.
   */
  long getHighestAnonymousAuthorId();

  /**
   * Sets disk space aside, so that boards can be purged from a full disk. Call it once the server
   * has started.
   */
  void reserveDiskSpace();

  /** Returns the cause of the current transient write error, or null while writes succeed. */
  @Nullable String getLastWriteError();

  /**
   * Sets the listener that is called, on the writer thread, when {@link #getLastWriteError}
   * changes.
   */
  void setWriteErrorListener(Runnable listener);

  /** Throws a {@link StorageException} while there is a transient write error. */
  default void checkWritable() {
    String writeError = getLastWriteError();
    if (writeError != null) {
      throw new StorageException(StorageException.Kind.UNAVAILABLE, writeError);
    }
  }

  /** Closes the database. Writes that have not been committed are lost. */
  @Override
  void close();
}
