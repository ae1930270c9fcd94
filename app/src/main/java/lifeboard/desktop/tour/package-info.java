/** The guided tour of the rules and of editing a running board. Confined to the Swing thread. */
@NullMarked
package lifeboard.desktop.tour;

import org.jspecify.annotations.NullMarked;
