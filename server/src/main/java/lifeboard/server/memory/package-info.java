/**
 * Heap accounting. Every object that a client can make large holds a {@link
 * lifeboard.server.memory.Lease} from the {@link lifeboard.server.memory.MemoryBudget} for as long
 * as it is reachable. Thread-safe, except where a class says otherwise.
 */
@NullMarked
package lifeboard.server.memory;

import org.jspecify.annotations.NullMarked;
