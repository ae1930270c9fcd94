/**
 * Rule names and descriptions, and the panel that selects a board's rule. Use it on the Swing
 * thread.
 */
@NullMarked
package lifeboard.desktop.rule;

import org.jspecify.annotations.NullMarked;
