package lifeboard.server.storage;

import org.jspecify.annotations.Nullable;

/**
 * A board's catalog entry and its last committed state.
 *
 * @param damage why {@code state} is only an estimate; null if it is intact
 */
public record StoredBoard(
    CatalogEntry entry, BoardRecord state, @Nullable StorageException damage) {}
