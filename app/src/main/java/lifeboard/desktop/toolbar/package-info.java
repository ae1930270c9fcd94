/**
 * The buttons, menu items and shortcuts of the tools, with the hint bar and the preview panel.
 * Swing thread only.
 */
@NullMarked
package lifeboard.desktop.toolbar;

import org.jspecify.annotations.NullMarked;
