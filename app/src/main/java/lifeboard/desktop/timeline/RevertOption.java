package lifeboard.desktop.timeline;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import lifeboard.desktop.model.RevertModel.Target;
import lifeboard.protocol.ActivityType;
import lifeboard.protocol.Timeline;
import lifeboard.protocol.Timeline.EditMarker;

/** A revert that a host can choose from a menu or a list. */
record RevertOption(String label, Target target) {

  private static final Set<ActivityType> CELL_EDIT_TYPES =
      Set.of(ActivityType.EDIT, ActivityType.CLEAR, ActivityType.RANDOM, ActivityType.LOAD);

  /** Lists the reverts for a timeline mark: that edit, and its author's edits from it on. */
  static List<RevertOption> listForEdit(EditMarker edit) {
    List<RevertOption> options = new ArrayList<>();
    if (isCellEdit(edit)) {
      options.add(createForEdit(edit));
      if (edit.player() != null) {
        options.add(
            new RevertOption(
                "Revert this and all later edits by " + edit.name() + "…",
                Target.ofPlayer(edit.name(), edit.player(), edit.moment())));
      }
    }
    return options;
  }

  /**
   * Lists the reverts for a moment in history: the last edit up to it, and the later edits of each
   * of {@code laterAuthors}.
   */
  static List<RevertOption> listForMoment(
      long moment, Optional<EditMarker> lastEdit, List<Timeline.Author> laterAuthors) {
    List<RevertOption> options = new ArrayList<>();
    lastEdit.filter(RevertOption::isCellEdit).ifPresent(edit -> options.add(createForEdit(edit)));
    for (Timeline.Author author : laterAuthors) {
      options.add(
          new RevertOption(
              "Revert all edits by " + author.name() + " after this moment…",
              Target.ofPlayer(author.name(), author.player(), moment + 1)));
    }
    return options;
  }

  /**
   * Lists {@code current} and its alternative starting points: all of the player's edits, and each
   * of those among {@code marks}, latest first. Empty if {@code current} is a single edit.
   */
  static List<RevertOption> listStartingPoints(Target current, List<EditMarker> marks) {
    Long playerId = current.command().player();
    if (playerId == null) {
      return List.of();
    }
    List<RevertOption> options = new ArrayList<>();
    options.add(
        new RevertOption("All edits", Target.ofPlayer(current.authorName(), playerId, null)));
    for (EditMarker edit : marks.reversed()) {
      if (isCellEdit(edit) && Objects.equals(edit.player(), playerId)) {
        options.add(
            new RevertOption(
                "From the edit " + TimelineText.formatEditTime(edit),
                Target.ofPlayer(current.authorName(), playerId, edit.moment())));
      }
    }
    if (options.stream().noneMatch(option -> option.target.equals(current))) {
      options.addFirst(new RevertOption("From the selected moment", current));
    }
    return List.copyOf(options);
  }

  /** A combo box displays this text. */
  @Override
  public String toString() {
    return label;
  }

  private static RevertOption createForEdit(EditMarker edit) {
    return new RevertOption(
        "Revert the edit by " + edit.name() + " " + TimelineText.formatEditTime(edit) + "…",
        Target.ofEdit(edit.name(), edit.moment()));
  }

  /**
   * A cell edit that changes most of the board has the activity type of a whole-board edit. Only
   * the server can tell them apart, and it refuses the preview of the latter.
   */
  private static boolean isCellEdit(EditMarker edit) {
    return CELL_EDIT_TYPES.contains(edit.act());
  }
}
