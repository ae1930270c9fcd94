/**
 * Host controls: invite links, sharing the embedded server, the board's permissions, and group
 * boards. Confined to the Swing thread.
 */
@NullMarked
package lifeboard.desktop.sharing;

import org.jspecify.annotations.NullMarked;
