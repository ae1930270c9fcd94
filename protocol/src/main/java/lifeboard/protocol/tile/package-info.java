/**
 * Tiles of a board at some zoom, as sent to subscribers, and the diffs between them. Tiles are
 * immutable; an extractor is confined to the thread that creates it.
 */
@NullMarked
package lifeboard.protocol.tile;

import org.jspecify.annotations.NullMarked;
