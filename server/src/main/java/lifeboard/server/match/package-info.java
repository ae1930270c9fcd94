/**
 * The state machine of a match: its phases, seats, banks and leaderboard. It reads no clock and
 * does no I/O. The records are immutable, and the other classes are confined to a tick thread.
 */
@NullMarked
package lifeboard.server.match;

import org.jspecify.annotations.NullMarked;
