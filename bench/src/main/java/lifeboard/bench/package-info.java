/**
 * Benchmarks and load generators. Each benchmark has a main method that prints its results, uses
 * only loopback, and ends by itself. In-process timing loops use JMH; end-to-end latencies are
 * timed on the main thread.
 */
@NullMarked
package lifeboard.bench;

import org.jspecify.annotations.NullMarked;
