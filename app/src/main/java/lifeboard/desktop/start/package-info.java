/**
 * Opens the first window: the start dialog, a remote board or a local board. Confined to the Swing
 * thread.
 */
@NullMarked
package lifeboard.desktop.start;

import org.jspecify.annotations.NullMarked;
