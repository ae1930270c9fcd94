package lifeboard.server.auth;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SequencedMap;
import lifeboard.protocol.Role;
import lifeboard.server.storage.AccessRepository.RoleOverride;
import org.jspecify.annotations.Nullable;

/** The roles that hosts have given to the players of one board, by subject ID. Thread-safe. */
final class RoleOverrides {
  private final SequencedMap<Long, RoleOverride> overrides = new LinkedHashMap<>();

  /** The name skeleton of each subject who was appointed host. */
  private final Map<Long, String> hostSkeletons = new HashMap<>();

  /**
   * Replaces the subject's override. Beyond {@link BoardAcl#MAX_ROLE_OVERRIDES}, the oldest is
   * evicted.
   */
  synchronized void putOverride(RoleOverride override) {
    overrides.putLast(override.subjectId(), override);
    hostSkeletons.remove(override.subjectId());
    if (override.role() == Role.HOST) {
      hostSkeletons.put(override.subjectId(), ReservedHostNames.computeSkeleton(override.name()));
    }
    if (overrides.size() > BoardAcl.MAX_ROLE_OVERRIDES) {
      hostSkeletons.remove(overrides.pollFirstEntry().getKey());
    }
  }

  synchronized @Nullable RoleOverride findOverride(long subjectId) {
    return overrides.get(subjectId);
  }

  synchronized List<RoleOverride> listNewestFirst() {
    return List.copyOf(overrides.sequencedValues().reversed());
  }

  /** Returns whether an appointed host other than {@code subjectId} has this name skeleton. */
  synchronized boolean isNameOfOtherHost(String skeleton, long subjectId) {
    return hostSkeletons.entrySet().stream()
        .anyMatch(host -> host.getKey() != subjectId && host.getValue().equals(skeleton));
  }

  /**
   * Returns the effective role of a subject, or null if they are removed.
   *
   * <p>A promotion applies only with the invite that the player had when promoted, so revoking that
   * invite ends it. A demotion or removal applies with any invite or none, except an invite that is
   * newer than the override or higher than the player's role before it.
   *
   * @param baseRole the role that {@code principal} or the guest policy grants
   */
  @Nullable Role resolveRole(long subjectId, ClientPrincipal principal, Role baseRole) {
    RoleOverride override = findOverride(subjectId);
    if (override == null) {
      return baseRole;
    }
    Role role = override.role();
    if (role != null && role.includes(baseRole)) {
      return hasSameInvite(override, principal) ? role : baseRole;
    }
    Long inviteId = principal.getInviteId();
    Role inviteRole = principal.findRole(override.boardId());
    if (inviteId == null || inviteRole == null || (role != null && role.includes(inviteRole))) {
      return role;
    }
    boolean lifted =
        inviteId > override.lastInviteId() || !override.baseRole().includes(inviteRole);
    return lifted ? inviteRole : role;
  }

  private static boolean hasSameInvite(RoleOverride override, ClientPrincipal principal) {
    return Objects.equals(override.inviteId(), RoleOverride.UNKNOWN_INVITE_ID)
        ? principal.findRole(override.boardId()) != null
        : Objects.equals(override.inviteId(), principal.getInviteId());
  }
}
