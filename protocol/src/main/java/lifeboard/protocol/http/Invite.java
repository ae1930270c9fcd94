package lifeboard.protocol.http;

import lifeboard.protocol.Role;
import org.jspecify.annotations.Nullable;

/**
 * An invite, which grants {@code role} to anyone who presents {@code key}.
 *
 * @param board the board's name; null if the invite is for the whole server
 * @param label the host's description of the invite; may be empty
 * @param link the invite URL for the server's first address
 */
public record Invite(
    long id, String key, @Nullable String board, Role role, String label, String link) {
  /**
   * Returns the invite URL of {@code board}, or of the main board if null. The key is in the
   * fragment, which browsers do not send, so it appears in no access log.
   *
   * @param address an origin such as {@code http://192.0.2.7:3323}
   */
  public static String formatLink(String address, @Nullable String board, String key) {
    return address + (board == null ? "/" : "/b/" + board) + "#" + key;
  }

  /** Returns this invite's URL for the origin {@code address}. */
  public String formatLinkFor(String address) {
    return formatLink(address, board, key);
  }
}
