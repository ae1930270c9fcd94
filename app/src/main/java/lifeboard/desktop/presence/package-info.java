/**
 * Other players in the window: player list, cursors, drafts, chat and notes. Confined to the Swing
 * thread.
 */
@NullMarked
package lifeboard.desktop.presence;

import org.jspecify.annotations.NullMarked;
