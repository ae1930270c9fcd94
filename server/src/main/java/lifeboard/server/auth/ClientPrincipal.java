package lifeboard.server.auth;

import lifeboard.protocol.Role;
import lifeboard.server.storage.AccessRepository;
import org.jspecify.annotations.Nullable;

/**
 * An authenticated client.
 *
 * @param invite the invite whose key it presented; null for a guest
 * @param address its IP address
 */
public record ClientPrincipal(AccessRepository.@Nullable StoredInvite invite, String address) {
  /** The implicit invite of the account that runs the server. */
  static final AccessRepository.StoredInvite OWNER_INVITE =
      new AccessRepository.StoredInvite(0, "", null, Role.HOST, "");

  public static ClientPrincipal ofOwner(String address) {
    return new ClientPrincipal(OWNER_INVITE, address);
  }

  public boolean isServerHost() {
    return isServerWide() && invite != null && invite.role() == Role.HOST;
  }

  /** Returns the ID of the board that the invite is restricted to, or null if there is none. */
  public @Nullable Long getBoardId() {
    return invite == null ? null : invite.boardId();
  }

  /** Returns null for a guest. */
  @Nullable Long getInviteId() {
    return invite == null ? null : invite.id();
  }

  boolean isServerWide() {
    return invite != null && invite.boardId() == null;
  }

  @Nullable Role findRole(long boardId) {
    return invite != null && (invite.boardId() == null || invite.boardId() == boardId)
        ? invite.role()
        : null;
  }
}
