/**
 * Matches in the board window: the New game dialog, the lobby, the hand of stamps, the score, the
 * replay, and the bots that run in the window's process. Confined to the Swing thread.
 */
@NullMarked
package lifeboard.desktop.match;

import org.jspecify.annotations.NullMarked;
