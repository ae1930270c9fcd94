package lifeboard.protocol.http;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The response to {@code GET /boards}: the server's boards, sorted by name.
 *
 * @param invitedBoard the name of the board that the request's key is for; null if it has no key,
 *     or one for the whole server
 */
public record BoardListResponse(List<Entry> boards, @Nullable String invitedBoard) {
  public BoardListResponse(List<Entry> boards) {
    this(boards, null);
  }

  /**
   * One board. A width or height of 0 means unbounded, and {@code depth} is null unless it is 3-D.
   */
  public record Entry(
      String name,
      int players,
      int width,
      int height,
      long generation,
      long population,
      boolean running,
      @Nullable Integer depth) {
    public Entry(
        String name,
        int players,
        int width,
        int height,
        long generation,
        long population,
        boolean running) {
      this(name, players, width, height, generation, population, running, null);
    }
  }
}
