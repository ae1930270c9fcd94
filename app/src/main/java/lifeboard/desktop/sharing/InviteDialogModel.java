package lifeboard.desktop.sharing;

import io.netty.util.NetUtil;
import java.io.IOException;
import java.net.InetAddress;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import lifeboard.client.link.BoardAddress;
import lifeboard.client.link.BoardClient;
import lifeboard.local.EmbeddedServer;
import lifeboard.protocol.Role;
import lifeboard.protocol.http.Invite;
import lifeboard.protocol.http.InviteListResponse;
import org.jspecify.annotations.Nullable;

/**
 * The state of the invite dialog: the selected invite, all invites, and the server's origins.
 *
 * @param addresses never empty; the most likely to be reachable comes first
 */
record InviteDialogModel(Invite invite, List<Invite> allInvites, List<String> addresses) {
  /**
   * Reuses a matching invite, or creates one if there is none. Blocks.
   *
   * @param board null for a server-wide invite
   * @param label empty for the default invite
   */
  static InviteDialogModel findOrCreateInvite(
      BoardClient client, Role role, @Nullable String board, String label) throws IOException {
    InviteListResponse invites = client.inviter().listInvites().join();
    if (invites.reach() == InviteListResponse.Reachability.SHARING
        && invites.addresses().isEmpty()) {
      throw new IOException("This computer has no network address, so nobody can connect to it");
    }
    Optional<Invite> matching =
        invites.invites().stream()
            .filter(candidate ->
                candidate.role() == role
                    && Objects.equals(candidate.board(), board)
                    && candidate.label().equals(label))
            .findFirst();
    Invite invite =
        matching.orElseGet(() ->
            (board == null
                    ? client.inviter().createServerInvite(role, label)
                    : client.inviter().createBoardInvite(role, label))
                .join());
    return new InviteDialogModel(
        invite,
        Stream.concat(invites.invites().stream(), Stream.of(invite)).distinct().toList(),
        invites.addresses().isEmpty()
            ? guessServerOrigins(client.getAddress(), EmbeddedServer.listNetworkAddresses())
            : invites.addresses());
  }

  /**
   * Returns likely origins of a server that does not know its own address, as in a container. May
   * block on a DNS lookup.
   */
  static List<String> guessServerOrigins(
      BoardAddress connectedAddress, List<InetAddress> localAddresses) throws IOException {
    if (localAddresses.isEmpty()
        || !InetAddress.getByName(connectedAddress.host()).isLoopbackAddress()) {
      return List.of(connectedAddress.formatOrigin());
    }
    return localAddresses.stream()
        .map(NetUtil::toAddressString)
        .map(host ->
            new BoardAddress(
                    host.contains(":") ? "[" + host + "]" : host,
                    connectedAddress.port(),
                    connectedAddress.board(),
                    connectedAddress.secure(),
                    null)
                .formatOrigin())
        .toList();
  }
}
