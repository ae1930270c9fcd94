/**
 * Pattern import and export for a board window: files, the clipboard, drag and drop, and images.
 * Use it on the Swing thread; reading, writing and encoding run as background tasks.
 */
@NullMarked
package lifeboard.desktop.io;

import org.jspecify.annotations.NullMarked;
