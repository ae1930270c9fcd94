/**
 * The algorithm for {@link lifeboard.engine.rule.ColouredRule}: kernels for the bit planes of the
 * tiled algorithm. {@link lifeboard.engine.colour.ColouredUniverse} is the entry point.
 *
 * <p>A universe is confined to one thread at a time. Worker threads touch its tiles only during a
 * step, and one background thread per rule warms up the vector kernels.
 */
@NullMarked
package lifeboard.engine.colour;

import org.jspecify.annotations.NullMarked;
