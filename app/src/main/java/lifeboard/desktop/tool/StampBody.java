package lifeboard.desktop.tool;

import lifeboard.engine.Cells;
import lifeboard.engine.GridTransform;
import lifeboard.engine.Rect;
import lifeboard.engine.rule.Rule;
import lifeboard.engine.volume.Slice;
import lifeboard.protocol.ClientMessage;
import lifeboard.protocol.Command;

/**
 * An immutable stamp that extends beyond the displayed plane. The {@link StampTool} moves its
 * footprint like any other stamp, and {@code area} below is the footprint's bounds on the board.
 */
public interface StampBody {
  /** Returns the projection of all cells onto the displayed plane, with its bounds at 0,0. */
  Cells computeFootprint();

  /** Returns the cells that would be placed in the displayed plane, relative to the footprint. */
  Cells computeSection();

  StampBody applyTransform(GridTransform transform);

  /** Steps the cells in isolation. The result's footprint is empty if they die out. */
  StampBody stepGeneration(Rule rule);

  Command.Paste toPasteCommand(Rect area, Command.Paste.Mode mode);

  /** {@code slice} is the one that was displayed with {@code area}; it may have moved since. */
  ClientMessage.Draft toDraftMessage(Rect area, Slice slice);
}
