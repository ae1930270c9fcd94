package lifeboard.protocol.http;

import java.util.List;
import lifeboard.protocol.BoardPicture;
import org.jspecify.annotations.Nullable;

/**
 * The group boards that were created from the board {@code parent}, in the order of their creation.
 *
 * @param shown the name of the group that is shown to everybody, if any
 * @param version with thumbnails, the value of {@code since} for the next request
 */
public record GroupListResponse(
    String parent, List<Group> groups, @Nullable String shown, @Nullable Long version) {
  /**
   * One group board.
   *
   * @param names those of the first few connected players
   * @param link null in a response with thumbnails, as is {@code key}
   * @param key null if the group has no invite, or the request had no key
   * @param picture null unless thumbnails were requested and it has changed
   */
  public record Group(
      String name,
      int players,
      List<String> names,
      boolean running,
      @Nullable String link,
      @Nullable String key,
      @Nullable BoardPicture picture) {
    /** Returns {@code names}, and how many other players there are. */
    public String formatPlayers() {
      return String.join(", ", names)
          + (players > names.size() ? " and " + (players - names.size()) + " more" : "");
    }

    public Group withLink(String newLink, @Nullable String newKey) {
      return new Group(name, players, names, running, newLink, newKey, picture);
    }

    public Group withPicture(@Nullable BoardPicture newPicture) {
      return new Group(name, players, names, running, link, key, newPicture);
    }
  }
}
