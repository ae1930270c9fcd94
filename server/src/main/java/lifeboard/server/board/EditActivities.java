package lifeboard.server.board;

import java.util.List;
import java.util.Locale;
import lifeboard.engine.Geometry;
import lifeboard.engine.Life;
import lifeboard.engine.pattern.Pattern;
import lifeboard.engine.rule.ColouredRule;
import lifeboard.protocol.ActivityType;
import lifeboard.protocol.Command;
import lifeboard.protocol.Player;
import lifeboard.protocol.TextValidator;
import lifeboard.protocol.edit.DestructiveEdits;
import lifeboard.protocol.edit.EditPlan;
import lifeboard.server.presence.PresenceTracker;

/** Describes edits to the players: as an {@link ActivityType}, a highlight or an activity entry. */
final class EditActivities {
  private EditActivities() {}

  /** Call before {@code edit} is applied to {@code board}. */
  static ActivityType classifyEdit(Command.Edit edit, BoardState board) {
    return switch (edit) {
      case Command.Toggle _, Command.Paste _, Command.Alter _ -> ActivityType.EDIT;
      case Command.Randomize _ -> ActivityType.RANDOM;
      case Command.Clear _ -> ActivityType.CLEAR;
      // Loading an empty pattern onto a new board only sets its size and rule.
      case Command.Load load ->
          board.getMoment() == 0 && load.pattern().countCells() == 0
              ? ActivityType.CREATE
              : ActivityType.LOAD;
      case Command.Configure configure -> {
        Geometry geometry = board.getLife().getGeometry();
        yield configure.applyTo(geometry).equals(geometry)
            ? ActivityType.RULE
            : ActivityType.RESIZE;
      }
      case Command.Undo _, Command.Revert _ -> ActivityType.UNDO;
      case Command.Redo _ -> ActivityType.REDO;
      case Command.Restore _ -> ActivityType.RESTORE;
    };
  }

  /**
   * Returns the type with which {@code edit} appears on the timeline: that of the nearest
   * whole-board edit if it overwrites most of the live cells, and otherwise {@code activity}. Call
   * before it is applied to {@code board}.
   */
  static ActivityType classifyForTimeline(
      Command.Edit edit, ActivityType activity, EditPlan plan, BoardState board) {
    Life life = board.getLife();
    Geometry geometry = life.getGeometry();
    boolean isDestructive =
        geometry.isVolume()
            ? DestructiveEdits.isDestructive(edit, plan, life)
            : new DestructiveEdits(geometry, geometry.getExtent(), life, life::countNonzeroCells)
                .isDestructive(edit);
    if (!isDestructive) {
      return activity;
    }
    return switch (edit) {
      case Command.Alter alter when alter.op() == Command.Alter.Op.RANDOM -> ActivityType.RANDOM;
      case Command.Paste paste when paste.getModeOrDefault() == Command.Paste.Mode.REPLACE ->
          ActivityType.LOAD;
      default -> ActivityType.CLEAR;
    };
  }

  /**
   * Highlights the cells of a patch, and logs an edit that affects all or most of {@code board}.
   *
   * @param activity the result of {@link #classifyForTimeline}
   */
  static void announceEdit(
      PresenceTracker presence,
      Player player,
      Command.Edit edit,
      ActivityType activity,
      EditPlan plan,
      BoardState board) {
    switch (plan) {
      case EditPlan.Patch patch -> {
        presence.highlightEdit(player, patch.delta(), board.getLife().getGeometry());
        if (edit instanceof Command.Alter alter
            && alter.op() == Command.Alter.Op.INVERT
            && alter.slice() == null
            && alter.area().contains(board.getLife().getGeometry().getExtent())) {
          presence.logActivity(player, activity, "inverted the board", null);
        } else if (activity.affectsWholeBoard()) {
          presence.logActivity(player, activity, describeDestruction(edit, activity), null);
        }
      }
      // It has too many cells to highlight, and announceAmendment logs it.
      case EditPlan.TreePatch _ -> {}
      case EditPlan.Replacement _
          when activity == ActivityType.RULE
              && edit instanceof Command.Configure configure
              && configure.rule() == null ->
          presence.logActivity(
              player,
              activity,
              Boolean.TRUE.equals(configure.colours())
                  ? "switched colours on"
                  : "switched colours off",
              null);
      case EditPlan.Replacement(Pattern pattern, _) -> {
        String detail =
            activity == ActivityType.RULE
                ? " to "
                    + TextValidator.abbreviateRule(
                        ColouredRule.removeColours(pattern.getRuleOrDefault()))
                : activity == ActivityType.RESIZE ? " to " + pattern.geometry() : "";
        presence.logActivity(player, activity, activity.getDescription() + detail, null);
      }
    }
  }

  /** Logs a revert, and any amendment that changed an earlier generation. */
  static void announceAmendment(
      PresenceTracker presence,
      Player player,
      ActivityType activity,
      Amendment.ListChange change,
      BoardState board) {
    long generation = change.findEarliest().generation();
    boolean isPast = generation < board.getGeneration();
    String suffix =
        isPast
            ? String.format(Locale.ROOT, ", changing the past from generation %,d", generation)
            : "";
    List<String> authors =
        change.edits().stream()
            .filter(edit -> edit.record.playerId() != player.id())
            .map(edit -> edit.record.playerName())
            .toList();
    if (change instanceof Amendment.Activation activation && !authors.isEmpty()) {
      String text =
          String.format(
              Locale.ROOT,
              "%s %,d %s by %s",
              activation.active() ? "restored" : "reverted",
              authors.size(),
              authors.size() == 1 ? "edit" : "edits",
              authors.getLast());
      presence.logActivity(player, activity, text + suffix, null);
    } else if (isPast) {
      presence.logActivity(player, activity, activity.getDescription() + suffix, null);
    }
  }

  private static String describeDestruction(Command.Edit edit, ActivityType activity) {
    boolean inverts = edit instanceof Command.Alter alter && alter.op() == Command.Alter.Op.INVERT;
    return switch (activity) {
      case RANDOM -> "replaced most of the live cells with random ones";
      case LOAD -> "replaced most of the live cells with a pattern";
      default -> (inverts ? "inverted" : "cleared") + " most of the live cells";
    };
  }
}
