/**
 * Background tasks with progress, cancellation and error reporting. All blocking work leaves the
 * Swing thread through {@code TaskRunner}: task bodies run on worker threads, and everything else
 * on the Swing thread.
 */
@NullMarked
package lifeboard.desktop.task;

import org.jspecify.annotations.NullMarked;
