/**
 * Displays the board: the camera, painting, and mouse and keyboard input to the active tool. Swing
 * thread only, except where a method says otherwise.
 */
@NullMarked
package lifeboard.desktop.canvas;

import org.jspecify.annotations.NullMarked;
