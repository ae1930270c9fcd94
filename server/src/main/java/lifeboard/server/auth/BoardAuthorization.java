package lifeboard.server.auth;

import java.util.Comparator;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import lifeboard.protocol.BoardPolicy;
import lifeboard.protocol.Command;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.Limits;
import lifeboard.protocol.MatchAccess;
import lifeboard.protocol.Permission;
import lifeboard.protocol.Permissions;
import lifeboard.protocol.Player;
import lifeboard.protocol.Refusal;
import lifeboard.protocol.Role;
import lifeboard.protocol.TextValidator;
import lifeboard.server.storage.AccessRepository;
import lifeboard.server.storage.StoredPaste;
import org.jspecify.annotations.Nullable;

/**
 * One player's access to one board. Permissions are recomputed on every call, so a revoked invite
 * or a new lock also applies to commands that are already queued. Thread-safe.
 */
public final class BoardAuthorization {
  private final AuthService authService;
  private final BoardAcl acl;
  private final ClientPrincipal principal;
  private final PlayerIdentity identity;
  private final String nameSkeleton;
  private final long createdAtNanos;

  BoardAuthorization(
      AuthService authService, BoardAcl acl, ClientPrincipal principal, PlayerIdentity identity) {
    this.authService = authService;
    this.acl = acl;
    this.principal = principal;
    this.identity = identity;
    nameSkeleton = ReservedHostNames.computeSkeleton(identity.requestedName());
    createdAtNanos = authService.getScheduler().getNanoTime();
  }

  public long getBoardId() {
    return acl.boardId;
  }

  public BoardAcl getAcl() {
    return acl;
  }

  public ClientPrincipal getPrincipal() {
    return principal;
  }

  public long getPlayerId() {
    return identity.playerId();
  }

  /** Returns the current permissions, or throws {@link Refusal} if the player has no access. */
  public Permissions getPermissions() {
    if (principal.invite() != null
        && !authService.getInviteService().isActive(principal.invite())) {
      throw new Refusal(ErrorCode.WRONG_KEY, "Your invite link has been revoked");
    }
    BoardPolicy policy = acl.getPolicy();
    MatchAccess match = acl.findMatchAccess(identity.subjectId());
    if (principal.isServerHost()) {
      return new Permissions(Role.HOST, true, policy, match);
    } else if (isHostOfParent()) {
      return new Permissions(Role.HOST, false, policy, match);
    }
    Role baseRole =
        findBaseRole(acl)
            .orElseThrow(() -> AuthService.createNotInvitedError(principal).toException());
    Role role = acl.overrides.resolveRole(identity.subjectId(), principal, baseRole);
    if (role == null) {
      throw new Refusal(ErrorCode.REMOVED, "A host has removed you from this board");
    }
    return new Permissions(role, false, policy, match);
  }

  /** Returns {@link #resolveName}, and reserves the name if the player has a host's key. */
  public String claimName() {
    if (principal.findRole(acl.boardId) == Role.HOST && hasRole(Role.HOST)) {
      authService.reserveHostName(this);
    }
    return resolveName();
  }

  /**
   * Returns the name that others see: the requested one, with a number appended if the player is
   * not a host and it looks like a host's name.
   */
  public String resolveName() {
    if (hasRole(Role.HOST) || !isHostName(nameSkeleton)) {
      return identity.requestedName();
    }
    // Padding could push the number out of a label.
    int[] codePoints =
        TextValidator.removeInvisible(identity.requestedName()).codePoints().toArray();
    for (int number = 2; ; number++) {
      String suffix = " (" + number + ")";
      String name =
          new String(
                  codePoints,
                  0,
                  Math.min(codePoints.length, Limits.MAX_NAME_LENGTH - suffix.length()))
              + suffix;
      if (!isHostName(ReservedHostNames.computeSkeleton(name))) {
        return name;
      }
    }
  }

  /** Returns false, and does not throw, if the player has no access to the board. */
  public boolean isGranted(Permission permission) {
    return findPermissions().filter(permissions -> permissions.isGranted(permission)).isPresent();
  }

  /** Returns whether the player has access with {@code role} or a higher one. */
  public boolean hasRole(Role role) {
    return findPermissions().filter(permissions -> permissions.role().includes(role)).isPresent();
  }

  /** Throws {@link Refusal} unless the player may run {@code command}. */
  public void checkCommand(Command command) {
    getPermissions()
        .findDenial(command)
        .ifPresent(denial -> {
          throw denial.toException();
        });
  }

  /**
   * Deducts {@code cellCount} from an editor's quota, or throws {@link Refusal}. Hosts have no
   * quota.
   */
  public void chargeQuota(long cellCount) {
    requireQuota(cellCount, cellCount);
  }

  /** Like {@link #chargeQuota}, but deducts nothing. */
  public void checkQuota(long cellCount) {
    requireQuota(cellCount, 0);
  }

  /** Describes {@code player} for {@link AuthService#restoreAuthorization}. */
  public StoredPaste.Author toAuthor(Player player) {
    return new StoredPaste.Author(
        player.id(), identity.subjectId(), principal.getInviteId(), player.name(), player.colour());
  }

  /**
   * Registers the player as connected, and returns the action that unregisters them.
   *
   * @param changeListener runs, on any thread, whenever the player's permissions may have changed
   */
  public Runnable registerPlayer(Runnable changeListener) {
    return acl.registerPlayer(this, changeListener);
  }

  public PlayerIdentity getIdentity() {
    return identity;
  }

  String getNameSkeleton() {
    return nameSkeleton;
  }

  long getCreatedAtNanos() {
    return createdAtNanos;
  }

  /** Returns the role even if the player can no longer join, or null if they are removed. */
  @Nullable Role findLastRole() {
    return acl.overrides.resolveRole(
        identity.subjectId(), principal, findBaseRole(acl).orElse(Role.VIEWER));
  }

  /** Describes the player as an override that leaves their role unchanged. */
  AccessRepository.RoleOverride toOverride() {
    return new AccessRepository.RoleOverride(
        acl.boardId,
        identity.subjectId(),
        findLastRole(),
        resolveName(),
        principal.getInviteId(),
        findBaseRole(acl).orElse(Role.VIEWER),
        authService.getInviteService().getLastId());
  }

  private void requireQuota(long cellCount, long chargedCount) {
    if (!hasRole(Role.HOST)) {
      acl.quotaTracker.chargeQuota(
          this,
          cellCount,
          chargedCount,
          acl.getPolicy().allowance(),
          authService.getScheduler().getNanoTime());
    }
  }

  /** Returns empty if the player has no access to the board. */
  private Optional<Permissions> findPermissions() {
    try {
      return Optional.of(getPermissions());
    } catch (Refusal _) {
      return Optional.empty();
    }
  }

  /** A host of a board is also a host of its groups. */
  private boolean isHostOfParent() {
    Long parentId = authService.getGroupDirectory().findParentId(acl.boardId);
    if (parentId == null) {
      return false;
    }
    BoardAcl parent = authService.getOrCreateAcl(parentId);
    return findBaseRole(parent)
        .filter(role ->
            parent.overrides.resolveRole(identity.subjectId(), principal, role) == Role.HOST)
        .isPresent();
  }

  /**
   * Returns the highest role that the invite or a guest policy grants on the board of {@code
   * boardAcl}.
   */
  private Optional<Role> findBaseRole(BoardAcl boardAcl) {
    return Stream.of(
            principal.findRole(boardAcl.boardId),
            boardAcl.getPolicy().guests().toRole(),
            authService.getGuestPolicy().toRole())
        .filter(Objects::nonNull)
        .max(Comparator.naturalOrder());
  }

  private boolean isHostName(String skeleton) {
    return authService.isServerHostName(skeleton)
        || acl.hostNames.containsSkeleton(skeleton)
        || acl.overrides.isNameOfOtherHost(skeleton, identity.subjectId());
  }
}
