package lifeboard.server.storage;

import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import lifeboard.protocol.BoardPolicy;
import lifeboard.protocol.Role;
import org.jspecify.annotations.Nullable;

/**
 * Stores invites, reserved host names and the sharing state, and provides all access data as it was
 * when the store was opened. Policies and role overrides are written through a board's {@link
 * Journal}. A returned future completes when the change is committed. Thread-safe.
 */
public interface AccessRepository {
  /** An invite. {@code boardId} is null for an invite to the whole server. */
  record StoredInvite(long id, String key, @Nullable Long boardId, Role role, String label) {}

  /**
   * A role override that a host has set.
   *
   * @param subjectId the player's device ID or, without a device secret, their player ID
   * @param role null if the player was removed
   * @param name the player's name at the time
   * @param inviteId the invite that the player had joined with; null for a guest
   * @param baseRole the role that the player had without an override
   * @param lastInviteId the highest invite ID that had been issued at the time
   */
  record RoleOverride(
      long boardId,
      long subjectId,
      @Nullable Role role,
      String name,
      @Nullable Long inviteId,
      Role baseRole,
      long lastInviteId) {
    /** The {@code inviteId} of an override from store format 2, which did not record it. */
    public static final long UNKNOWN_INVITE_ID = -1;
  }

  /** A name that a host has used. {@code boardId} is null for a host of the whole server. */
  record HostName(@Nullable Long boardId, String name) {}

  /**
   * Whether the desktop app's embedded server is shared, and the port on which it last was (0 if
   * never).
   */
  record SharingState(boolean enabled, int port) {}

  /**
   * Makes a board a group of the board {@code parentId}.
   *
   * @param number the one in its original name
   * @param inviteId its invite for editors, which may have been revoked; null if it never had one
   */
  record StoredGroup(long boardId, long parentId, int number, @Nullable Long inviteId) {}

  List<StoredInvite> getInitialInvites();

  List<StoredGroup> getInitialGroups();

  /** Stores {@code groups} in one transaction. */
  CompletableFuture<?> addGroups(List<StoredGroup> groups);

  /** Returns the policies by board id. */
  Map<Long, BoardPolicy> getInitialPolicies();

  /** Returns the role overrides, oldest first. */
  List<RoleOverride> getInitialRoleOverrides();

  /** Returns the reserved names, oldest first. */
  List<HostName> getInitialHostNames();

  /** Returns the highest invite ID ever issued, including revoked ones. */
  long getLastInviteId();

  /**
   * Allocates an invite ID, which is higher than all earlier ones. The invite is stored by {@link
   * #addInvite}.
   */
  StoredInvite createInvite(String key, @Nullable Long boardId, Role role, String label);

  /** The invite is not stored if its board has been purged in the meantime. */
  CompletableFuture<?> addInvite(StoredInvite invite);

  CompletableFuture<?> removeInvite(StoredInvite invite);

  void addHostName(HostName name);

  void removeHostName(HostName name);

  SharingState getSharingState();

  CompletableFuture<?> setSharingState(SharingState state);
}
