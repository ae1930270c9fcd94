package lifeboard.cli.args;

import java.nio.file.Path;
import java.util.Set;
import lifeboard.client.link.BoardAddress;
import lifeboard.client.link.InvitesApi;
import lifeboard.local.EmbeddedServer;
import lifeboard.local.PlatformDirectories;
import lifeboard.protocol.http.InviteListResponse;
import org.jspecify.annotations.Nullable;

/** Supplies the key for a command-line address that has none. */
public final class DefaultKeyResolver {
  private static final Set<String> LOOPBACK_HOSTS = Set.of("localhost", "127.0.0.1");

  private DefaultKeyResolver() {}

  /**
   * Returns {@code address} with its own key, or else with {@code LIFEBOARD_KEY}, or else with the
   * key of this account's desktop server if it refers to that server.
   *
   * @throws IllegalArgumentException if {@code LIFEBOARD_KEY} is used and is not a valid key
   */
  public static BoardAddress addDefaultKey(BoardAddress address) {
    if (address.key() != null) {
      return address;
    }
    String key = System.getenv().getOrDefault("LIFEBOARD_KEY", "");
    if (key.isBlank()) {
      return address.withKey(findWindowServerKey(address, PlatformDirectories.getDataDirectory()));
    }
    try {
      return address.withKey(key);
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException("LIFEBOARD_KEY is not a valid key. " + e.getMessage(), e);
    }
  }

  /**
   * A desktop window's server requires its key wherever the system cannot identify the peer's
   * account. A shared server also has a key in its data directory, but is joined only with an
   * invite link.
   */
  static @Nullable String findWindowServerKey(BoardAddress address, Path dataDirectory) {
    BoardAddress advertised =
        LOOPBACK_HOSTS.contains(address.host())
            ? EmbeddedServer.readAdvertisedAddress(dataDirectory)
            : null;
    if (advertised == null || advertised.key() == null || advertised.port() != address.port()) {
      return null;
    }
    // If this request fails, so does the command's own, which reports the cause.
    InviteListResponse.Reachability reach =
        new InvitesApi(advertised)
            .listInvites()
            .thenApply(InviteListResponse::reach)
            .exceptionally(_ -> null)
            .join();
    return reach == InviteListResponse.Reachability.SHAREABLE
            || reach == InviteListResponse.Reachability.SHARING
        ? advertised.key()
        : null;
  }
}
