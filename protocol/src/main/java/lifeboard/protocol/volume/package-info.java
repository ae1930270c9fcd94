/**
 * Relates the protocol's 2-D commands and previews to the slices of a 3-D board. Pure functions,
 * usable on any thread.
 */
@NullMarked
package lifeboard.protocol.volume;

import org.jspecify.annotations.NullMarked;
