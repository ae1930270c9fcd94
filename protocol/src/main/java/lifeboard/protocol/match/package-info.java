/**
 * The rules of a match: the start layout, where a team may place cells, its banks and the stamps.
 * The server enforces them, and the window's preview and the bots use the same code. Pure
 * functions, usable on any thread.
 */
@NullMarked
package lifeboard.protocol.match;

import org.jspecify.annotations.NullMarked;
