package lifeboard.server.board;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import lifeboard.engine.Geometry;
import lifeboard.engine.Rect;
import lifeboard.protocol.ActivityType;
import lifeboard.protocol.Command;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.MatchCommand;
import lifeboard.protocol.Player;
import lifeboard.protocol.Refusal;
import lifeboard.protocol.Role;
import lifeboard.protocol.edit.EditPlan;
import lifeboard.protocol.edit.EditPlanner;
import lifeboard.server.scheduling.Scheduler;
import lifeboard.server.storage.EditRecord;
import org.jspecify.annotations.Nullable;

/**
 * Determines the {@link Amendment} that a command makes, and whether its player may make it. It
 * changes nothing, and is called again whenever the board may have changed. Confined to the tick
 * thread.
 */
final class AmendmentPlanner {
  /** Ten minutes, and a margin for a command that was sent just in time. */
  private static final Duration MAX_UNDO_AGE = Duration.ofMinutes(10).plusSeconds(30);

  private final BoardState board;
  private final EditList editList;
  private final EditLog log;
  private final Scheduler scheduler;

  AmendmentPlanner(BoardState board, EditList editList, Scheduler scheduler) {
    this.board = board;
    this.editList = editList;
    this.scheduler = scheduler;
    log = editList.getLog();
  }

  /**
   * Returns null if the command does not concern the past.
   *
   * @throws Refusal if the amendment is impossible, or not permitted
   */
  @Nullable Amendment planAmendment(CommandRequest request) {
    long playerId = request.player().id();
    Geometry geometry = board.getLife().getGeometry();
    Amendment amendment =
        switch (request.command()) {
          case Command.Undo _ -> planInversion(playerId, ActivityType.UNDO);
          case Command.Redo _ -> planInversion(playerId, ActivityType.REDO);
          case Command.Revert revert -> planRevert(revert.player(), revert.from(), revert.edit());
          case Command.PreviewRevert preview ->
              planRevert(preview.player(), preview.from(), preview.edit());
          case Command.Paste paste ->
              planInsertion(
                  paste, request.player(), () -> EditPlanner.computeAccessedArea(paste, geometry));
          case Command.Alter alter ->
              planInsertion(
                  alter, request.player(), () -> EditPlanner.computeAccessedArea(alter, geometry));
          case Command.Toggle _,
              Command.Randomize _,
              Command.Clear _,
              Command.Load _,
              Command.Configure _,
              Command.Restore _,
              Command.ClockControl _,
              Command.Scheduling _,
              Command.Communication _,
              Command.Moderation _,
              MatchCommand _,
              Command.Locate _,
              Command.History _ ->
              null;
        };
    if (amendment instanceof Amendment.ListChange change) {
      if (!request.authorization().hasRole(Role.HOST)) {
        checkEditorMayAmend(playerId, change);
      }
      var _ = editList.findReplayStart(change.findEarliest(), board.getMoment());
    }
    return amendment;
  }

  /**
   * Returns the cells that {@code activation} inverts on the live board.
   *
   * @param replayed null only if it is an {@link InPlaceAmendment}
   */
  EditPlan computePatch(
      Amendment.Activation activation, AmendmentReplay.@Nullable Result replayed) {
    return replayed != null
        ? replayed.patch()
        : EditPlan.Patch.ofDelta(
            requireNonNull(InPlaceAmendment.tryCreate(activation, editList, board))
                .computeDelta(board.getLife()));
  }

  private Amendment planInversion(long playerId, ActivityType command) {
    EditListEntry entry = editList.findTopOfStack(playerId, command);
    if (entry == null) {
      throw command == ActivityType.UNDO && log.isTruncated()
          ? editList.createTruncationError()
          : new Refusal(
              ErrorCode.NOTHING_TO_UNDO,
              command == ActivityType.UNDO
                  ? "You have no edit to undo"
                  : "There is nothing to redo");
    }
    if (entry.record.effect() instanceof EditRecord.Replacement) {
      return planRestoration(entry.record);
    }
    Amendment.Activation activation = planInverse(entry, entry.record.moment());
    if (activation.findEarliest().generation() < board.getGeneration()
        && scheduler.getEpochMillis() - entry.record.timeMillis() > MAX_UNDO_AGE.toMillis()) {
      throw new Refusal(
          ErrorCode.FORGOTTEN,
          "That edit is more than "
              + MAX_UNDO_AGE.toMinutes()
              + " minutes old, and the board has stepped since. A host can revert it from the timeline");
    }
    return activation;
  }

  private Amendment planRestoration(EditRecord replacement) {
    if (log.listEntriesAfter(replacement.moment()).stream()
        .anyMatch(later ->
            later.record.playerId() != replacement.playerId()
                && !(later.record.effect() instanceof EditRecord.Rewind))) {
      throw new Refusal(
          ErrorCode.NOTHING_TO_UNDO,
          "Undoing that edit would restore the whole board, and discard what others have done since");
    } else if (log.getEntries().getLast().record.generation() != replacement.generation()) {
      throw new Refusal(
          ErrorCode.NOTHING_TO_UNDO,
          "That edit replaced the whole board, which has been stepped and edited since. Use the timeline to restore an earlier moment");
    } else if (board.getGeneration() != replacement.generation()) {
      throw new Refusal(
          ErrorCode.MOVED_ON, "That edit replaced the whole board, which has stepped since");
    }
    return new Amendment.Restoration(replacement);
  }

  /** Plans to invert what {@code entry} did to the list, as far as that is still in effect. */
  private Amendment.Activation planInverse(EditListEntry entry, @Nullable Long invertedMoment) {
    if (!editList.contains(entry)) {
      throw new Refusal(
          ErrorCode.NOTHING_TO_UNDO, "The whole board has been replaced since that edit");
    }
    return switch (entry.record.effect()) {
      case EditRecord.Insertion _ -> createActivation(List.of(entry), false, invertedMoment);
      case EditRecord.Activation activation ->
          createActivation(
              activation.editIds().stream().map(this::getEntry).toList(),
              !activation.active(),
              invertedMoment);
      case EditRecord.Replacement _, EditRecord.Rewind _ ->
          throw new Refusal(
              ErrorCode.NOTHING_TO_UNDO,
              "That edit replaced the whole board, so it cannot be reverted. Restore the moment before it");
    };
  }

  private Amendment planRevert(
      @Nullable Long playerId, @Nullable Long fromMoment, @Nullable Long editMoment) {
    if (editMoment != null) {
      return planInverse(getEntry(editMoment), null);
    }
    long authorId = requireNonNull(playerId);
    long firstMoment = Math.max(fromMoment == null ? 0 : fromMoment, editList.getListId());
    if (firstMoment < log.getEntries().getFirst().record.moment()) {
      throw editList.createTruncationError();
    }
    return createActivation(
        log.listEntriesAfter(firstMoment - 1).stream()
            .filter(entry ->
                entry.record.playerId() == authorId
                    && entry.isInsertion()
                    && editList.contains(entry))
            .toList(),
        false,
        null);
  }

  private @Nullable Amendment planInsertion(
      Command.Edit edit, Player author, Supplier<Rect> accessedArea) {
    Long generation = CommandProperties.findGeneration(edit);
    if (generation == null || generation == board.getGeneration()) {
      return null;
    } else if (generation > board.getGeneration()) {
      throw new Refusal(
          ErrorCode.INVALID_VALUE,
          "\"generation\" must not be above the board's generation, "
              + board.getGeneration()
              + ", but was "
              + generation);
    }
    return new Amendment.Insertion(generation, edit, author.colour(), accessedArea.get());
  }

  private void checkEditorMayAmend(long playerId, Amendment.ListChange change) {
    if (change.edits().stream().anyMatch(edit -> edit.record.playerId() != playerId)) {
      throw new Refusal(ErrorCode.FORBIDDEN, "Only a host may undo or redo a revert");
    }
    checkGeneration(change, editList.getUnlockGeneration(), "had locked the board until");
    if (change instanceof Amendment.Insertion) {
      // For every editor, because a reverted player can join again under another identity.
      checkGeneration(change, editList.findRevertGeneration(), "reverted edits at");
    }
  }

  private static void checkGeneration(
      Amendment.ListChange change, long minGeneration, String hostAction) {
    long generation = change.findEarliest().generation();
    if (generation < minGeneration) {
      throw new Refusal(
          ErrorCode.LOCKED,
          String.format(
              Locale.ROOT,
              "A host %s generation %,d, so only a host can change generation %,d",
              hostAction,
              minGeneration,
              generation));
    }
  }

  private EditListEntry getEntry(long moment) {
    EditListEntry entry = log.findEntry(moment);
    if (entry != null && entry.record.playerId() != EditRecord.NO_PLAYER) {
      return entry;
    }
    throw moment <= log.getEntries().getFirst().record.moment()
        ? editList.createTruncationError()
        : new Refusal(ErrorCode.NOTHING_TO_UNDO, "There is no edit at moment " + moment);
  }

  private static Amendment.Activation createActivation(
      List<EditListEntry> edits, boolean active, @Nullable Long invertedMoment) {
    List<EditListEntry> changed = edits.stream().filter(edit -> edit.active != active).toList();
    if (changed.isEmpty()) {
      throw new Refusal(
          ErrorCode.NOTHING_TO_UNDO,
          "There is nothing to revert: the edits are already undone, or the whole board has been replaced since");
    }
    return new Amendment.Activation(changed, active, invertedMoment);
  }
}
