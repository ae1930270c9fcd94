package lifeboard.server.storage;

import org.jspecify.annotations.Nullable;

/**
 * The identity of a board.
 *
 * @param id never reused for another board
 * @param deletedAtMillis when the board was deleted, in milliseconds since 1970; null if it is not
 *     deleted
 * @param creatorInviteId the invite whose quota the board counts against
 */
public record CatalogEntry(
    long id, String name, @Nullable Long deletedAtMillis, long creatorInviteId) {
  /** The creator of a board that a host of the whole server created. */
  public static final long NO_CREATOR = 0;

  /** The creator of a board that a guest created. All guests share one quota. */
  public static final long GUEST_CREATOR = -1;

  /** Returns this entry with {@code newName}, and not deleted. */
  public CatalogEntry withName(String newName) {
    return new CatalogEntry(id, newName, null, creatorInviteId);
  }

  public CatalogEntry withDeletedAt(long nowMillis) {
    return new CatalogEntry(id, name, nowMillis, creatorInviteId);
  }
}
