package lifeboard.protocol;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A summary of a board's history. Each edit and each generation adds one moment.
 *
 * @param start the earliest retained moment, not counting bookmarks
 * @param marks the edits, oldest first; a sample if there are many
 * @param authors the players who edited in the requested range; null if there are none
 */
public record Timeline(
    long start, long end, List<EditMarker> marks, @Nullable List<Author> authors) {
  public Timeline {
    authors = authors == null || authors.isEmpty() ? null : authors;
  }

  public Timeline(long start, long end, List<EditMarker> marks) {
    this(start, end, marks, null);
  }

  public List<Author> listAuthors() {
    return authors == null ? List.of() : authors;
  }

  /** A player, and the number of their edits. */
  public record Author(long player, String name, long editCount) {}

  /**
   * The edit that produced {@code moment}.
   *
   * @param generation the board's generation after the edit
   * @param time in milliseconds since the epoch
   * @param player the ID of the author; null if it was not stored
   */
  public record EditMarker(
      long moment,
      long generation,
      long time,
      String name,
      int colour,
      ActivityType act,
      @Nullable Long player) {
    public EditMarker(
        long moment, long generation, long time, String name, int colour, ActivityType act) {
      this(moment, generation, time, name, colour, act, null);
    }
  }
}
