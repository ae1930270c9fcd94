package lifeboard.protocol.http;

import java.util.List;
import lifeboard.protocol.WireEnum;

/**
 * The response to {@code GET /invites}: the invites that the requesting host may manage.
 *
 * @param addresses origins at which others may reach the server, the most likely first; empty if
 *     unknown
 */
public record InviteListResponse(Reachability reach, List<String> addresses, List<Invite> invites) {
  /** Whether other computers can connect to the server. */
  public enum Reachability implements WireEnum {
    /** Loopback only. */
    LOCAL("local"),
    /** Loopback only, but the server is embedded in a window and sharing can be enabled. */
    SHAREABLE("shareable"),
    /** Reachable, because sharing is enabled on an embedded server. */
    SHARING("sharing"),
    /** Reachable, because the server was started that way. */
    SHARED("shared");

    private final String wireName;

    Reachability(String wireName) {
      this.wireName = wireName;
    }

    @Override
    public String getWireName() {
      return wireName;
    }
  }
}
