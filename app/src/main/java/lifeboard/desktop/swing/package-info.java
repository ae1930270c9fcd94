/**
 * Swing utilities shared by all windows: theme, colours, icons, dialogs and HTML-free text. Use
 * them on the Swing thread, unless a class says otherwise.
 */
@NullMarked
package lifeboard.desktop.swing;

import org.jspecify.annotations.NullMarked;
