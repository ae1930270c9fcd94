/** The timeline, bookmarks, Undo, Redo and Reset. Use it on the Swing thread. */
@NullMarked
package lifeboard.desktop.timeline;

import org.jspecify.annotations.NullMarked;
