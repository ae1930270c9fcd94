package lifeboard.server.storage;

import java.util.List;
import java.util.concurrent.CompletableFuture;

/**
 * The stored list of boards. Updates and purges are committed even while the disk is full, and do
 * not need the board to be open. Thread-safe.
 */
public interface CatalogRepository {
  /** Returns the boards that existed when the store was opened, including deleted ones. */
  List<StoredBoard> getInitialBoards();

  /** Allocates a board id. The entry is stored by {@link Journal#putCatalogEntry}. */
  CatalogEntry createEntry(String name, long creatorInviteId);

  /** Completes when {@code entry} is committed. */
  CompletableFuture<Void> updateEntry(CatalogEntry entry);

  /** Deletes all of a board's data. Its journal must be cancelled, or have no pending commits. */
  CompletableFuture<Void> purgeBoard(CatalogEntry entry);
}
