/**
 * The dialogs that choose a pattern from the library or from a file. They run on the Swing thread.
 */
@NullMarked
package lifeboard.desktop.library;

import org.jspecify.annotations.NullMarked;
