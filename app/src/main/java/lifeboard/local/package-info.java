/**
 * Local state: platform directories, settings, saved keys and the embedded server. Calls block on
 * the disk, and must not run on the event dispatch thread, unless documented otherwise.
 */
@NullMarked
package lifeboard.local;

import org.jspecify.annotations.NullMarked;
