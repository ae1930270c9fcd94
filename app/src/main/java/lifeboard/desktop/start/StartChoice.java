package lifeboard.desktop.start;

import java.util.List;
import lifeboard.client.link.BoardAddress;
import org.jspecify.annotations.Nullable;

/** The button of the start dialog that Enter activates. */
enum StartChoice {
  JOIN,
  PLAY;

  /**
   * Joining is the default only if it can succeed: the user has entered an address or a code, the
   * address is another computer's, or the probe found its server.
   *
   * @param address the text of the address field
   * @param runningServer the local server that the probe found, or null
   */
  static StartChoice selectDefault(
      String address, boolean editedByUser, @Nullable BoardAddress runningServer) {
    if (editedByUser) {
      return JOIN;
    }
    try {
      BoardAddress parsed = BoardAddress.parse(address);
      boolean isLocal = List.of("localhost", "127.0.0.1", "[::1]").contains(parsed.host());
      return !isLocal || (runningServer != null && runningServer.port() == parsed.port())
          ? JOIN
          : PLAY;
    } catch (IllegalArgumentException _) {
      return PLAY;
    }
  }
}
