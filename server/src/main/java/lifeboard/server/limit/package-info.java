/**
 * Limits on rates, connections and concurrent large work. Any thread may call these classes, except
 * that a {@link lifeboard.server.limit.TokenBucket} is not thread-safe.
 */
@NullMarked
package lifeboard.server.limit;

import org.jspecify.annotations.NullMarked;
