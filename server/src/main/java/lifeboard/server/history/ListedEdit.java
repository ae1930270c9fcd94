package lifeboard.server.history;

import lifeboard.engine.Rect;
import lifeboard.protocol.edit.CellWrites;
import lifeboard.server.storage.EditPosition;
import org.jspecify.annotations.Nullable;

/** An edit of a board's edit list, as a {@link ListReplay} reads it. Thread-safe. */
public interface ListedEdit {
  EditPosition getPosition();

  /** Returns the bounding box of the cells that the edit writes. */
  Rect getArea();

  /** Returns null if the values must be read from the store. */
  @Nullable CellWrites getCachedWrites();
}
