package lifeboard.server.auth;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.security.MessageDigest;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.InviteKeys;
import lifeboard.protocol.Limits;
import lifeboard.protocol.Refusal;
import lifeboard.protocol.Role;
import lifeboard.server.storage.AccessRepository;
import lifeboard.server.storage.Store;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Creates, finds and revokes a server's invites. Thread-safe. */
public final class InviteService {
  private static final Logger LOG = LoggerFactory.getLogger(InviteService.class);

  /** How many of {@link Limits#MAX_INVITES} only server hosts may create. */
  private static final int INVITES_RESERVED_FOR_SERVER_HOSTS = 200;

  private final Store store;
  private final Runnable onRevoke;
  private final Map<Long, AccessRepository.StoredInvite> invites = new ConcurrentHashMap<>();
  private final String ownerKey = InviteKeys.generateKey();

  InviteService(Store store, Runnable onRevoke) {
    this.store = store;
    this.onRevoke = onRevoke;
    store
        .getAccessRepository()
        .getInitialInvites()
        .forEach(invite -> invites.put(invite.id(), invite));
  }

  /**
   * Returns a server host's key that is never listed or stored, and is valid until the server
   * stops.
   */
  public String getOwnerKey() {
    return ownerKey;
  }

  /** Returns all invites, oldest first. */
  public List<AccessRepository.StoredInvite> listInvites() {
    return invites.values().stream()
        .sorted(Comparator.comparingLong(AccessRepository.StoredInvite::id))
        .toList();
  }

  public AccessRepository.@Nullable StoredInvite findById(long id) {
    return invites.get(id);
  }

  /** Throws if the store is not writable, or {@code creator} has reached the invite limit. */
  public void checkCanCreate(ClientPrincipal creator) {
    checkCanCreate(creator, 1);
  }

  /** Like {@link #checkCanCreate(ClientPrincipal)}, for {@code inviteCount} invites. */
  public void checkCanCreate(ClientPrincipal creator, int inviteCount) {
    store.checkWritable();
    int maxInvites =
        Limits.MAX_INVITES - (creator.isServerHost() ? 0 : INVITES_RESERVED_FOR_SERVER_HOSTS);
    if (invites.size() + inviteCount > maxInvites) {
      throw new Refusal(
          ErrorCode.TOO_LARGE,
          "The server has reached its limit of " + maxInvites + " invites. Revoke one first");
    }
  }

  /** Completes when the invite is stored. */
  public synchronized CompletableFuture<AccessRepository.StoredInvite> createInvite(
      ClientPrincipal creator, @Nullable Long boardId, Role role, String label) {
    checkCanCreate(creator);
    AccessRepository.StoredInvite invite =
        store.getAccessRepository().createInvite(InviteKeys.generateKey(), boardId, role, label);
    invites.put(invite.id(), invite);
    return store.getAccessRepository().addInvite(invite).thenApply(stored -> invite);
  }

  /**
   * Creates an invite for server hosts if none exists and, if there are no invites at all, one each
   * for editors and viewers. Blocks until they are stored.
   */
  public void createInitialInvites() {
    if (invites.values().stream()
        .noneMatch(invite -> new ClientPrincipal(invite, "").isServerHost())) {
      List<Role> roles =
          invites.isEmpty() ? List.of(Role.HOST, Role.EDITOR, Role.VIEWER) : List.of(Role.HOST);
      roles.forEach(role -> createInvite(ClientPrincipal.ofOwner(""), null, role, "").join());
    }
  }

  /**
   * Disconnects every player who joined with {@code invite}. Completes when its removal is stored.
   */
  public CompletableFuture<?> revokeInvite(
      ClientPrincipal revoker, AccessRepository.StoredInvite invite) {
    store.checkWritable();
    if (invite.equals(revoker.invite())) {
      throw new Refusal(
          ErrorCode.FORBIDDEN,
          "You cannot revoke the invite link that you joined with. Create another and join with that first");
    }
    invites.remove(invite.id());
    onRevoke.run();
    LOG.info("Invite {} was revoked from {}.", invite.id(), revoker.address());
    return store.getAccessRepository().removeInvite(invite);
  }

  /** Compares {@code key} with every key in constant time, so that timing reveals nothing. */
  AccessRepository.@Nullable StoredInvite findByKey(String key) {
    byte[] keyBytes = requireNonNullElse(InviteKeys.tryParse(key), "").getBytes(UTF_8);
    AccessRepository.StoredInvite found =
        MessageDigest.isEqual(keyBytes, ownerKey.getBytes(UTF_8))
            ? ClientPrincipal.OWNER_INVITE
            : null;
    for (AccessRepository.StoredInvite invite : invites.values()) {
      found = MessageDigest.isEqual(keyBytes, invite.key().getBytes(UTF_8)) ? invite : found;
    }
    return found;
  }

  /** Returns the highest invite ID ever issued. IDs increase, and are never reused. */
  long getLastId() {
    return store.getAccessRepository().getLastInviteId();
  }

  boolean isActive(AccessRepository.StoredInvite invite) {
    return invite.id() == ClientPrincipal.OWNER_INVITE.id() || invites.containsKey(invite.id());
  }

  void removeBoardInvites(long boardId) {
    invites.values().removeIf(invite -> Objects.equals(invite.boardId(), boardId));
  }
}
