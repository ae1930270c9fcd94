/**
 * Lists, opens, creates, copies, renames, deletes and recovers the boards of one server. Components
 * are confined to the Swing thread; {@code BoardCatalog} is called from background tasks.
 */
@NullMarked
package lifeboard.desktop.boards;

import org.jspecify.annotations.NullMarked;
