package lifeboard.server.storage;

import java.util.List;
import lifeboard.engine.Rect;
import lifeboard.protocol.ActivityType;
import org.jspecify.annotations.Nullable;

/**
 * The author of the edit that produced {@code moment}, and its effect on the board's edit list.
 *
 * @param generation the board's generation after the edit
 * @param listId the moment at which the edit list that is current after the edit began
 * @param invertedMoment for an undo or a redo, the moment of the record that it inverts
 */
public record EditRecord(
    long moment,
    long generation,
    long timeMillis,
    long playerId,
    String playerName,
    ActivityType activity,
    long listId,
    @Nullable Long invertedMoment,
    Effect effect) {
  /** No player has this id. */
  public static final long NO_PLAYER = 0;

  /** A change to the edit list. */
  public sealed interface Effect {}

  /**
   * Adds an active edit, whose id is the record's moment.
   *
   * @param generation the generation that the edit applies to, which may be a past one
   * @param area the bounding box of the cells that it writes
   * @param cellCount the number of cells that it changed at that generation
   */
  public record Insertion(long generation, Rect area, long cellCount) implements Effect {}

  /**
   * Activates or deactivates edits.
   *
   * @param earliest the first of their positions
   */
  public record Activation(boolean active, List<Long> editIds, EditPosition earliest)
      implements Effect {}

  /** Replaces the whole board. It starts a new list, unless it is the undo or redo of another. */
  public record Replacement() implements Effect {}

  /** Returns the board to the generation of the previous record, and keeps the list. */
  public record Rewind() implements Effect {}

  /**
   * Returns a record without an author, at which a list begins because nothing earlier is known.
   */
  public static EditRecord ofBarrier(long moment, long generation) {
    return new EditRecord(
        moment, generation, 0, NO_PLAYER, "", ActivityType.CREATE, moment, null, new Replacement());
  }

  /**
   * Returns the position of the first edit that this record changes, or null if it changes none.
   */
  public @Nullable EditPosition findEarliestChange() {
    return switch (effect) {
      case Insertion insertion -> new EditPosition(insertion.generation(), moment);
      case Activation activation -> activation.earliest();
      case Replacement _, Rewind _ -> null;
    };
  }
}
