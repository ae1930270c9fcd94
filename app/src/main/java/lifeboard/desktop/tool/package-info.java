/**
 * The editing tools and their state: strokes, the draft, the stamp, the selection and the placement
 * preview. Swing thread only, but no class here needs a display.
 */
@NullMarked
package lifeboard.desktop.tool;

import org.jspecify.annotations.NullMarked;
