/**
 * The window's side of a board connection: the displayed state, the sending of commands, the
 * prediction of pending edits, and notifications. Swing thread only, but no class here needs a
 * display.
 */
@NullMarked
package lifeboard.desktop.model;

import org.jspecify.annotations.NullMarked;
