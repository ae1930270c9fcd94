/**
 * Scheduled and ready placements: their actions, list and countdowns. Use it on the Swing thread.
 */
@NullMarked
package lifeboard.desktop.schedule;

import org.jspecify.annotations.NullMarked;
