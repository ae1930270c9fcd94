/**
 * Computes what an edit command does to a board. The server applies the result and a client
 * predicts with the same code, so they cannot disagree. Pure functions, usable on any thread.
 */
@NullMarked
package lifeboard.protocol.edit;

import org.jspecify.annotations.NullMarked;
