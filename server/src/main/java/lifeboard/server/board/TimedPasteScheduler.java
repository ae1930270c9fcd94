package lifeboard.server.board;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.function.Predicate;
import lifeboard.engine.Geometry;
import lifeboard.engine.OffBoardException;
import lifeboard.engine.RuleConstraints;
import lifeboard.engine.rule.ColouredRule;
import lifeboard.engine.rule.Rule;
import lifeboard.protocol.ActivityType;
import lifeboard.protocol.Command;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.ErrorInfo;
import lifeboard.protocol.Refusal;
import lifeboard.protocol.Role;
import lifeboard.protocol.edit.EditPlanner;
import lifeboard.protocol.volume.SliceCommands;

/**
 * Schedules, holds, releases and cancels pastes, and passes each to the {@link CommandProcessor} at
 * its generation. A paste leaves the stored schedule in the same commit as its edit or its refusal,
 * so it takes effect at most once. Confined to the tick thread.
 */
final class TimedPasteScheduler {
  private static final ErrorInfo BOARD_REPLACED =
      new ErrorInfo(
          ErrorCode.MOVED_ON, "The board was reset or replaced before the paste was placed");

  /** The receipt of a waiting paste. It is read only if the paste's own row is damaged. */
  private static final ErrorInfo PASTE_LOST =
      new ErrorInfo(
          ErrorCode.STORAGE,
          "The scheduled paste could not be read from the database, and was not placed");

  private final BoardContext context;
  private final BoardState board;
  private final PasteSchedule schedule;
  private final CommandProcessor processor;
  private final CommandCommitter committer;

  TimedPasteScheduler(
      BoardContext context,
      PasteSchedule schedule,
      CommandProcessor processor,
      CommandCommitter committer) {
    this.context = context;
    this.schedule = schedule;
    this.processor = processor;
    this.committer = committer;
    board = context.board();
  }

  /** Returns whether {@code request} repeats a waiting paste. If so, it gets that paste's reply. */
  boolean tryAttachResend(CommandRequest request) {
    if (schedule.isEmpty()) {
      return false;
    }
    List<ScheduledPaste> originals = schedule.listPastes(paste -> paste.isOriginalOf(request));
    originals.forEach(paste -> paste.addRecipient(request));
    return !originals.isEmpty();
  }

  /**
   * Handles {@code request} if it is a {@link Command.Scheduling}, a change of role, or a paste
   * with a hold, a period or a future generation, and returns whether it did.
   */
  boolean tryHandleCommand(CommandRequest request) {
    switch (request.command()) {
      case Command.Paste paste when needsScheduling(paste) ->
          runIfPermitted(request, () -> schedulePaste(request, paste));
      case Command.Release _ -> runIfPermitted(request, () -> releasePastes(request));
      case Command.Cancel cancel ->
          runIfPermitted(request, () -> cancelPaste(request, cancel.scheduled()));
      case Command.Appoint _, Command.Remove _ -> changeRole(request);
      default -> {
        return false;
      }
    }
    return true;
  }

  /** Applies the pastes whose generation has been reached, and publishes the schedule. */
  void applyDuePastes() {
    if (board.isAtGenerationLimit()) {
      for (ScheduledPaste paste : schedule.listPastes(this::isDue)) {
        // While the store is not writable, the paste and the board both wait.
        if (context.storeView().findPauseReason() == null) {
          applyPaste(paste);
        }
      }
    }
    schedule.publishIfChanged();
  }

  /** Refuses every paste, as part of the commit of the edit that has replaced the board. */
  void onBoardReplaced() {
    refusePastes(_ -> true, BOARD_REPLACED);
  }

  private boolean needsScheduling(Command.Paste paste) {
    Long generation = paste.generation();
    return paste.isHeld()
        || paste.period() != null
        || (generation != null && generation > board.getGeneration());
  }

  private boolean isDue(ScheduledPaste paste) {
    Long generation = paste.getGeneration();
    return generation != null && generation <= board.getGeneration();
  }

  private void runIfPermitted(CommandRequest request, Runnable handler) {
    try {
      if (!processor.rejectIfNotPermitted(request)) {
        handler.run();
      }
    } catch (Refusal | OffBoardException e) {
      processor.rejectWithReceipt(request, ErrorInfo.from(e));
    }
  }

  private void schedulePaste(CommandRequest request, Command.Paste requested) {
    // A larger paste would have to wait for memory, and so could miss its generation.
    if (SliceCommands.estimateBlockCount(requested) > CommandProperties.MAX_CHEAP_VOLUME_BLOCKS) {
      throw new Refusal(
          ErrorCode.TOO_LARGE,
          "A scheduled or held paste may occupy %d blocks of 64 x 64 x 1 cells, but this one occupies %d"
              .formatted(
                  CommandProperties.MAX_CHEAP_VOLUME_BLOCKS,
                  SliceCommands.estimateBlockCount(requested)));
    }
    if (CommandProperties.getCost(requested) != CommandProperties.Cost.CHEAP) {
      throw new Refusal(
          ErrorCode.TOO_LARGE,
          "A scheduled or held paste may occupy %d blocks of 64 x 64 cells, counting each bit plane, and replace %d cells per side, but this one occupies %d, in %d x %d cells"
              .formatted(
                  CommandProperties.MAX_CHEAP_PASTE_BLOCKS,
                  CommandProperties.MAX_CHEAP_AREA_SIDE,
                  requested.rle().getBlockCount(),
                  requested.rle().getBounds().width(),
                  requested.rle().getBounds().height()));
    }
    Command.Paste paste = requested.convertStates(board.getLife().getRule());
    checkStates(paste);
    // A wrapping board accepts any position, but the published area must not overflow.
    var _ = Geometry.UNBOUNDED.getTopology().mapCells(paste.rle(), paste.x(), paste.y());
    EditPlanner.checkPosition(paste, board.getLife().getGeometry());
    request.authorization().checkQuota(paste.rle().getPopulation());
    schedule.addPaste(
        request, paste.isHeld() ? paste : paste.withGeneration(computeGeneration(paste)));
    committer.recordReceipt(request, PASTE_LOST.toErrorMessage(request.id()));
    committer.commitAndChargeQuota(request);
    applyDuePastes();
  }

  private long computeGeneration(Command.Paste paste) {
    long generation = requireNonNull(paste.generation());
    long present = board.getGeneration();
    Integer period = paste.period();
    return period == null || generation >= present
        ? generation
        : present + Math.floorMod(generation - present, period);
  }

  private void releasePastes(CommandRequest request) {
    List<ScheduledPaste> held = schedule.listPastes(paste -> paste.getGeneration() == null);
    if (held.isEmpty()) {
      throw new Refusal(ErrorCode.INVALID_VALUE, "No paste is held");
    }
    // These join the first paste's commit, so that after a crash the others still follow it.
    held.forEach(paste -> schedule.setGeneration(paste, board.getGeneration()));
    committer.recordReceipt(request, committer.createAck(request));
    applyDuePastes();
    context
        .presence()
        .logActivity(
            request.player(),
            ActivityType.EDIT,
            held.size() == 1
                ? "placed the ready draft"
                : "placed " + held.size() + " drafts together",
            null);
    committer.commitAndAcknowledge(request, board.getGeneration(), board.getMoment());
  }

  private void cancelPaste(CommandRequest request, long pasteId) {
    ScheduledPaste target =
        schedule.listPastes(paste -> paste.getId() == pasteId).stream()
            .findAny()
            .orElseThrow(() ->
                new Refusal(
                    ErrorCode.INVALID_VALUE,
                    "No waiting paste has the id " + pasteId + "; it may already be placed"));
    boolean isAuthor = target.getPlayerId() == request.player().id();
    if (!isAuthor && !request.authorization().hasRole(Role.HOST)) {
      throw new Refusal(ErrorCode.FORBIDDEN, "Only a host can cancel another player's paste");
    }
    refusePastes(
        target::equals,
        new ErrorInfo(
            ErrorCode.MOVED_ON,
            isAuthor ? "The paste was cancelled" : "A host cancelled the paste"));
    committer.commitAndAcknowledge(request, board.getGeneration(), board.getMoment());
  }

  /**
   * Refuses the pastes of a player who is no longer an editor at once, so that nobody sees them.
   */
  private void changeRole(CommandRequest request) {
    processor.processCommand(request, null);
    Predicate<ScheduledPaste> isForbidden = paste -> !paste.isAuthorEditor();
    if (!schedule.listPastes(isForbidden).isEmpty()) {
      refusePastes(
          isForbidden,
          new ErrorInfo(
              ErrorCode.FORBIDDEN,
              "The paste was not placed, because you are no longer an editor"));
      committer.commitAndChargeQuota(request);
    }
  }

  private void applyPaste(ScheduledPaste paste) {
    CommandRequest request = paste.toRequest(board.getLife().getRule());
    // The board is past the generation only if it was loaded from a salvaged database.
    ErrorInfo error =
        requireNonNull(paste.getGeneration()) < board.getGeneration()
            ? BOARD_REPLACED
            : processor.findDenial(request);
    schedule.removePaste(paste);
    if (error == null) {
      processor.processCommand(request, null);
    } else {
      processor.rejectWithReceipt(request, error);
    }
  }

  private void refusePastes(Predicate<ScheduledPaste> filter, ErrorInfo error) {
    for (ScheduledPaste paste : schedule.listPastes(filter)) {
      schedule.removePaste(paste);
      CommandRequest request = paste.toRequest(board.getLife().getRule());
      committer.replyAfterCommit(request, error.toErrorMessage(request.id()));
    }
  }

  private void checkStates(Command.Paste paste) {
    try {
      Rule rule = board.getLife().getRule();
      RuleConstraints.checkStates(
          paste.rle(), paste.rule() == null ? ColouredRule.removeColours(rule) : rule);
    } catch (IllegalArgumentException e) {
      throw ErrorInfo.of(ErrorCode.INVALID_VALUE, e.getMessage()).toException();
    }
  }
}
