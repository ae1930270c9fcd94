/**
 * Formats and parses the numbers and phrases that the window and the command line share. Stateless.
 */
@NullMarked
package lifeboard.text;

import org.jspecify.annotations.NullMarked;
