/**
 * The {@link lifeboard.server.storage.Store} interface, and the storage logic that does not depend
 * on a database: the journal, group commit, retention and the encoding of cells. Life is
 * deterministic, so a board is stored as snapshots and a journal of the edits between them;
 * docs/storage.md has the format.
 *
 * <p>One writer thread commits all changes. Reads run on the caller's thread.
 */
@NullMarked
package lifeboard.server.storage;

import org.jspecify.annotations.NullMarked;
