package lifeboard.server.board;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import lifeboard.protocol.ActivityType;
import lifeboard.protocol.BoardPolicy;
import lifeboard.protocol.Command;
import lifeboard.protocol.Player;
import lifeboard.protocol.Role;
import lifeboard.server.auth.BoardAcl;
import lifeboard.server.auth.BoardAuthorization;
import lifeboard.server.auth.PlayerIdGenerator;
import lifeboard.server.presence.PresenceTracker;
import lifeboard.server.storage.AccessRepository;
import lifeboard.server.storage.Journal;
import org.jspecify.annotations.Nullable;

/**
 * Applies the commands that change a board's policy or a player's role. Confined to the tick
 * thread.
 */
final class PolicyCommandHandler {
  private final Journal journal;
  private final EditRecorder recorder;
  private final PresenceTracker presence;

  PolicyCommandHandler(Journal journal, PresenceTracker presence, EditRecorder recorder) {
    this.recorder = recorder;
    this.journal = journal;
    this.presence = presence;
  }

  void handleCommand(Player host, BoardAuthorization authorization, Command.Moderation command) {
    switch (command) {
      case Command.Govern govern -> updatePolicy(host, authorization.getAcl(), govern);
      case Command.Appoint appoint ->
          overrideRole(host, authorization, appoint.player(), appoint.role());
      case Command.Remove remove -> overrideRole(host, authorization, remove.player(), null);
    }
  }

  private void updatePolicy(Player host, BoardAcl acl, Command.Govern govern) {
    BoardPolicy before = acl.getPolicy();
    BoardPolicy after = govern.applyTo(before);
    if (!after.equals(before)) {
      journal.putPolicy(after);
      if (before.lock() == BoardPolicy.Lock.BOARD && after.lock() != BoardPolicy.Lock.BOARD) {
        recorder.recordUnlock();
      }
      acl.setPolicy(after);
      presence.logActivity(host, ActivityType.GOVERN, describeChanges(before, after), null);
    }
  }

  private void overrideRole(
      Player host, BoardAuthorization authorization, long playerId, @Nullable Role role) {
    AccessRepository.RoleOverride override =
        authorization.getAcl().overrideRole(authorization, playerId, role);
    if (PlayerIdGenerator.isPersistent(override.subjectId())) {
      journal.putRoleOverride(override, BoardAcl.MAX_ROLE_OVERRIDES);
    }
    presence.invalidatePlayerList();
    String name = override.name();
    presence.logActivity(
        host,
        ActivityType.GOVERN,
        role == null
            ? "removed " + name
            : "made " + name + (role == Role.EDITOR ? " an " : " a ") + role.getWireName(),
        null);
  }

  private static String describeChanges(BoardPolicy before, BoardPolicy after) {
    List<String> changes = new ArrayList<>();
    if (after.lock() != before.lock()) {
      changes.add(
          switch (after.lock()) {
            case NONE ->
                before.lock() == BoardPolicy.Lock.CLOCK
                    ? "let editors run the board"
                    : "let editors edit and run the board";
            case CLOCK -> "let only hosts run the board";
            case BOARD -> "let only hosts edit the board";
          });
    }
    if (after.allowance() != before.allowance()) {
      changes.add(
          after.allowance() == 0
              ? "removed the cell quota"
              : String.format(
                  Locale.ROOT, "set the quota to %,d cells per minute", after.allowance()));
    }
    if (after.ownBoards() != before.ownBoards()) {
      changes.add(
          after.ownBoards() ? "let editors create boards" : "stopped editors from creating boards");
    }
    if (after.guests() != before.guests()) {
      Role guests = after.guests().toRole();
      changes.add(
          guests == null
              ? "closed the board to guests"
              : "let guests in as " + guests.getWireName() + "s");
    }
    return String.join(" and ", changes);
  }
}
