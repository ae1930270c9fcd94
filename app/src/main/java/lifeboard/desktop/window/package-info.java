/** The main window, with its toolbar, banner, side panel and status bar. Swing thread only. */
@NullMarked
package lifeboard.desktop.window;

import org.jspecify.annotations.NullMarked;
