package lifeboard.server.board;

import java.util.Comparator;
import java.util.List;
import lifeboard.engine.Rect;
import lifeboard.protocol.Command;
import lifeboard.server.storage.EditPosition;
import lifeboard.server.storage.EditRecord;
import org.jspecify.annotations.Nullable;

/** What a command changes in a board's past, as {@link AmendmentPlanner} has determined. */
sealed interface Amendment {
  /**
   * The undo or redo of an edit that replaced the whole board, which restores the moment before it.
   */
  record Restoration(EditRecord inverted) implements Amendment {}

  /** A change to the current edit list. */
  sealed interface ListChange extends Amendment {
    /** Returns the position of the first edit that changes. */
    EditPosition findEarliest();

    /** Returns a rectangle that contains every cell that the changed edits read or write. */
    Rect computeArea();

    /** Returns the edits that become active or inactive. */
    List<EditListEntry> edits();
  }

  /**
   * An undo, a redo or a revert.
   *
   * @param edits at least one, none of which is {@code active} yet
   * @param invertedMoment the entry that is taken from the player's stack; null for a revert
   */
  record Activation(List<EditListEntry> edits, boolean active, @Nullable Long invertedMoment)
      implements ListChange {
    @Override
    public EditPosition findEarliest() {
      return edits.stream()
          .map(EditListEntry::getPosition)
          .min(Comparator.naturalOrder())
          .orElseThrow();
    }

    @Override
    public Rect computeArea() {
      return edits.stream().map(EditListEntry::getArea).reduce(Rect.EMPTY, Rect::union);
    }
  }

  /** A paste or an alter at a past generation, by a player with {@code colour}. */
  record Insertion(long generation, Command.Edit edit, int colour, Rect area)
      implements ListChange {
    @Override
    public EditPosition findEarliest() {
      return EditPosition.atEndOf(generation);
    }

    @Override
    public Rect computeArea() {
      return area;
    }

    @Override
    public List<EditListEntry> edits() {
      return List.of();
    }
  }
}
