/**
 * What the features of the board window build on: actions, the menu bar, the panel layout and
 * shared confirmation dialogs. Swing thread only.
 */
@NullMarked
package lifeboard.desktop.action;

import org.jspecify.annotations.NullMarked;
