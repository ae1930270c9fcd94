package lifeboard.client.link;

import static java.util.Objects.requireNonNullElse;

import java.net.URI;
import java.util.Locale;
import java.util.regex.Matcher;
import lifeboard.protocol.InviteKeys;
import lifeboard.protocol.Limits;
import lifeboard.protocol.TextValidator;
import org.jspecify.annotations.Nullable;

/**
 * The server, name and invite key of a board.
 *
 * @param secure whether to use TLS
 * @param key an invite key, or null
 */
public record BoardAddress(
    String host, int port, String board, boolean secure, @Nullable String key) {
  private static final java.util.regex.Pattern ADDRESS_PATTERN =
      java.util.regex.Pattern.compile(
          "(?i)(?:(?<scheme>wss?|https?)://)?(?<host>[a-z0-9._-]+|\\[[0-9a-f:.]+])(?::(?<port>\\d{1,9}))?(?:/(?!(?:ws|b)/$)(?:(?:ws/|b/)?(?<board>[\\w-]+)/?)?)?");

  public BoardAddress {
    if (port < 1 || port > 65_535) {
      throw new IllegalArgumentException("The port must be from 1 to 65535, not " + port);
    }
    board = TextValidator.validateBoardName(board);
    key = key == null ? null : InviteKeys.parse(key);
  }

  /** Creates an address with no TLS and no key. */
  public BoardAddress(String host, int port, String board) {
    this(host, port, board, false, null);
  }

  /** Returns the address of the main board of the server on localhost at {@code port}. */
  public static BoardAddress ofLocalhost(int port) {
    return new BoardAddress("localhost", port, Limits.MAIN_BOARD_NAME);
  }

  /**
   * Parses an invite link, or {@code HOST[:PORT][/BOARD]} optionally followed by # or a space and
   * an invite key.
   *
   * @throws IllegalArgumentException if {@code text} has neither form
   */
  public static BoardAddress parse(String text) {
    String[] addressAndKey = text.strip().split("\\s*#\\s*|\\s+", 2);
    if (addressAndKey[0].equals(InviteKeys.tryParse(addressAndKey[0]))) {
      // As a host name, the secret would be sent to a DNS server.
      throw new IllegalArgumentException(
          "That is only an invite code. Put the server's address and # before it");
    }
    Matcher parts = ADDRESS_PATTERN.matcher(addressAndKey[0]);
    if (!parts.matches()) {
      throw new IllegalArgumentException(
          "\""
              + addressAndKey[0]
              + "\" is neither an invite link nor an address such as localhost, localhost:3323 or localhost:3323/main");
    }
    String scheme = requireNonNullElse(parts.group("scheme"), "").toLowerCase(Locale.ROOT);
    boolean secure = scheme.equals("https") || scheme.equals("wss");
    // With a scheme, the default port is the same as in a browser.
    int defaultPort = scheme.isEmpty() ? Limits.DEFAULT_PORT : secure ? 443 : 80;
    return new BoardAddress(
        parts.group("host"),
        parts.group("port") == null ? defaultPort : Integer.parseInt(parts.group("port")),
        requireNonNullElse(parts.group("board"), Limits.MAIN_BOARD_NAME),
        secure,
        addressAndKey.length > 1 && !addressAndKey[1].isEmpty() ? addressAndKey[1] : null);
  }

  public BoardAddress withBoard(String newBoard) {
    return new BoardAddress(host, port, newBoard, secure, key);
  }

  public BoardAddress withKey(@Nullable String newKey) {
    return new BoardAddress(host, port, board, secure, newKey);
  }

  /** Returns the server without the board, in the shortest form that {@link #parse} accepts. */
  public String formatServer() {
    return secure ? formatOrigin() : host + (port == Limits.DEFAULT_PORT ? "" : ":" + port);
  }

  /** Returns the server's web origin, such as {@code http://localhost:3323}. */
  public String formatOrigin() {
    return (secure ? "https://" : "http://")
        + host
        + (port == (secure ? 443 : 80) ? "" : ":" + port);
  }

  /** Like {@link #toString}, but includes the key, so the result is a secret. */
  public String toStringWithKey() {
    return this + (key == null ? "" : "#" + key);
  }

  /** Returns the shortest form that {@link #parse} accepts, without the key. */
  @Override
  public String toString() {
    return formatServer() + (board.equals(Limits.MAIN_BOARD_NAME) ? "" : "/" + board);
  }

  URI toUri(String scheme, String path) {
    return URI.create(scheme + (secure ? "s" : "") + "://" + host + ":" + port + path);
  }
}
