/**
 * Threads, timers and clocks. The server's logic starts no thread and reads no clock elsewhere, so
 * a test can run all of it deterministically on one thread.
 */
@NullMarked
package lifeboard.server.scheduling;

import org.jspecify.annotations.NullMarked;
