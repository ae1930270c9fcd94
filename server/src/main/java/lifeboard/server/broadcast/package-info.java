/**
 * Sends a board's state to its subscribers. The tick thread publishes immutable frames, and each
 * event loop updates its own subscribers from them.
 */
@NullMarked
package lifeboard.server.broadcast;

import org.jspecify.annotations.NullMarked;
