package lifeboard.server.storage;

/**
 * A snapshot whose chunks are queued for writing. It becomes visible only when a {@link
 * JournalEntry} that refers to it is committed.
 *
 * @param header the snapshot's moment, generation, geometry, rule and metadata. Its cells are
 *     ignored.
 */
public record StagedSnapshot(
    long id, Snapshot header, long population, int blockCount, long timeMillis) {}
