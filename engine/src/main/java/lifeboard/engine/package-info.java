/**
 * The Game of Life: {@link lifeboard.engine.Life} holds a board and steps it with a {@link
 * lifeboard.engine.Universe}, {@link lifeboard.engine.Cells} carries cells into and out of it, and
 * {@link lifeboard.engine.Topology} maps cells across its edges.
 *
 * <p>A {@code Life} is confined to one thread at a time, and uses worker threads only during a
 * step. Builders and visitors are not thread-safe; the other public classes are immutable.
 */
@NullMarked
package lifeboard.engine;

import org.jspecify.annotations.NullMarked;
