/**
 * One open board: its state, its command processing and its stepping. All of it is confined to the
 * board's tick thread, which never blocks on a socket or disk once the board is open. Other threads
 * call {@link lifeboard.server.board.BoardActor}.
 */
@NullMarked
package lifeboard.server.board;

import org.jspecify.annotations.NullMarked;
