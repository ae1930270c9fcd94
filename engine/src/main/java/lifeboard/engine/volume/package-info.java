/**
 * Three-dimensional boards. A volume's cells are ordinary 2-D cells, called its <i>stack</i>: the
 * cell x,y,z is at x, z * height + y. Only this package converts between the two. {@link
 * lifeboard.engine.volume.Slice} presents a plane of a volume as a 2-D board, and {@link
 * lifeboard.engine.volume.Voxels} is a 3-D pattern.
 *
 * <p>The value types are immutable. A {@link lifeboard.engine.volume.VolumeUniverse} belongs to one
 * thread, and uses worker threads within a step.
 */
@NullMarked
package lifeboard.engine.volume;

import org.jspecify.annotations.NullMarked;
