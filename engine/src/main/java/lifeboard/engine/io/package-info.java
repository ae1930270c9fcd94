/**
 * File I/O utilities: atomic replacement, byte counting and error messages. Runs on the caller's
 * thread.
 */
@NullMarked
package lifeboard.engine.io;

import org.jspecify.annotations.NullMarked;
