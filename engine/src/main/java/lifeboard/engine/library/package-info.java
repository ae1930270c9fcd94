/** The built-in pattern library and its search. Immutable and thread-safe. */
@NullMarked
package lifeboard.engine.library;

import org.jspecify.annotations.NullMarked;
