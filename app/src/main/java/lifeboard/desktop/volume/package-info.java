/**
 * The window's features for 3-D boards: the volume beside the slice, the slice's controls and 3-D
 * stamps. The slice itself reaches the other packages as a 2-D board, through {@link
 * lifeboard.desktop.model.SliceModel}. Swing thread only, but frames are decoded on a worker
 * thread.
 */
@NullMarked
package lifeboard.desktop.volume;

import org.jspecify.annotations.NullMarked;
