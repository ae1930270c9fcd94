/** The counters, gauges and histograms served at /metrics. Thread-safe. */
@NullMarked
package lifeboard.server.metrics;

import org.jspecify.annotations.NullMarked;
