/**
 * Overviews of a large board: the minimap, auto-fit and the population chart. All of it runs on the
 * Swing thread.
 */
@NullMarked
package lifeboard.desktop.overview;

import org.jspecify.annotations.NullMarked;
