/** The catalog of a server's boards, and the opening and eviction of each. Thread-safe. */
@NullMarked
package lifeboard.server.registry;

import org.jspecify.annotations.NullMarked;
