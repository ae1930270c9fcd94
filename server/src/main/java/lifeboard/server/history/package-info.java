/**
 * Reconstructs earlier moments from the store, on dedicated threads, so that a tick thread never
 * waits for a read.
 */
@NullMarked
package lifeboard.server.history;

import org.jspecify.annotations.NullMarked;
