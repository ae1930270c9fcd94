/**
 * Draws a volume in software, and lets the user turn, zoom and pan it. It knows nothing of boards
 * or connections. Scenes are immutable. The view runs on the Swing thread, and renders them on
 * another.
 */
@NullMarked
package lifeboard.desktop.volume.render;

import org.jspecify.annotations.NullMarked;
