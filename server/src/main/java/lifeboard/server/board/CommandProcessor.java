package lifeboard.server.board;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.concurrent.ThreadLocalRandom;
import lifeboard.engine.Life;
import lifeboard.engine.OffBoardException;
import lifeboard.engine.ResourceLimitException;
import lifeboard.protocol.ActivityType;
import lifeboard.protocol.Command;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.ErrorInfo;
import lifeboard.protocol.MatchCommand;
import lifeboard.protocol.Player;
import lifeboard.protocol.Refusal;
import lifeboard.protocol.edit.EditPlanner;
import lifeboard.server.storage.EditRecord;
import lifeboard.server.storage.Snapshot;
import org.jspecify.annotations.Nullable;

/**
 * Executes the commands that change a board; {@link #processCommand} has all of the steps. It never
 * waits: {@link CommandPreparer} obtains what a command needs beforehand. Confined to the tick
 * thread.
 */
final class CommandProcessor {
  private static final ErrorInfo RECEIPT_EXPIRED =
      new ErrorInfo(
          ErrorCode.EXPIRED,
          "\"id\" is not above the highest id received, and no reply to it is stored");

  private final BoardContext context;
  private final BoardState board;
  private final AmendmentPlanner amendmentPlanner;
  private final EditRecorder recorder;
  private final CommandCommitter committer;
  private final ClockCommandHandler clockHandler;
  private final AnnotationCommandHandler annotationHandler;
  private final PolicyCommandHandler policyHandler;
  private final MatchCommandHandler matchHandler;

  CommandProcessor(
      BoardContext context,
      AmendmentPlanner amendmentPlanner,
      EditRecorder recorder,
      CommandCommitter committer,
      ClockCommandHandler clockHandler,
      AnnotationCommandHandler annotationHandler,
      MatchCommandHandler matchHandler) {
    this.matchHandler = matchHandler;
    this.context = context;
    this.amendmentPlanner = amendmentPlanner;
    this.recorder = recorder;
    this.committer = committer;
    this.clockHandler = clockHandler;
    this.annotationHandler = annotationHandler;
    board = context.board();
    policyHandler = new PolicyCommandHandler(context.journal(), context.presence(), recorder);
  }

  /** Processes a command that needs no replay of the edit list. */
  void processCommand(CommandRequest request, @Nullable Snapshot history) {
    processCommand(request, history, null);
  }

  /**
   * Checks permission, plans, charges quota, applies, journals, commits and acknowledges. If a step
   * throws, the board is unchanged and the error is the reply.
   *
   * @param request any command but a query
   * @param history the {@link Prerequisite.HistoricalBoard} of the command, if it has one
   * @param replayed its {@link Prerequisite.ReplayedAmendment}, if it has one
   */
  void processCommand(
      CommandRequest request,
      @Nullable Snapshot history,
      AmendmentReplay.@Nullable Result replayed) {
    context.tickThread().assertCurrentThread();
    if (rejectIfNotPermitted(request)) {
      return;
    }
    Player player = request.player();
    long previousGeneration = board.getGeneration();
    long previousMoment = board.getMoment();
    try {
      switch (request.command()) {
        case Command.Configure configure when isRedundant(configure) -> {}
        case Command.Edit edit when matchHandler.hasMatch() ->
            matchHandler.placeCells(request, edit);
        case Command.Edit edit -> {
          ActivityType activity = EditActivities.classifyEdit(edit, board);
          Amendment amendment = amendmentPlanner.planAmendment(request);
          PlannedEdit planned =
              amendment == null
                  ? planEdit(edit, player, history)
                  : planAmendedEdit(amendment, history, replayed);
          request.authorization().chargeQuota(planned.cellCount());
          ActivityType timelineActivity =
              EditActivities.classifyForTimeline(edit, activity, planned.plan(), board);
          board.applyEdit(planned.plan());
          if (CommandProperties.stopsBoard(edit)) {
            board.setRunning(false);
          }
          recorder.recordEdit(player, timelineActivity, planned);
          EditActivities.announceEdit(
              context.presence(), player, edit, timelineActivity, planned.plan(), board);
          if (amendment instanceof Amendment.ListChange change) {
            EditActivities.announceAmendment(context.presence(), player, activity, change, board);
          }
        }
        case Command.ClockControl control -> clockHandler.handleCommand(player, control, history);
        case Command.Communication communication ->
            annotationHandler.handleCommand(player, communication, history);
        case Command.Moderation moderation ->
            policyHandler.handleCommand(player, request.authorization(), moderation);
        case MatchCommand command -> matchHandler.handleCommand(request, command);
        case Command.Scheduling _ ->
            throw new IllegalArgumentException(
                "request must go to the TimedPasteScheduler, but was " + request.command());
        case Command.Query query ->
            throw new IllegalArgumentException("request must not be a query, but was " + query);
      }
    } catch (Refusal | OffBoardException | ResourceLimitException e) {
      rejectWithReceipt(request, ErrorInfo.from(e));
      return;
    }
    annotationHandler.publishMetadataIfChanged();
    committer.commitAndAcknowledge(request, previousGeneration, previousMoment);
  }

  /**
   * Rejects {@code request} if its player may not send it now or the store is not writable, and
   * returns whether it did. No receipt is stored, since anyone can send any number of such
   * commands.
   */
  boolean rejectIfNotPermitted(CommandRequest request) {
    ErrorInfo storageError = context.storeView().findStorageError();
    if (storageError != null) {
      request.reject(storageError);
      return true;
    }
    ErrorInfo denial = findDenial(request);
    if (denial != null) {
      committer.rejectWithoutReceipt(request, denial);
    }
    return denial != null;
  }

  /** Rejects a permitted command, with a receipt, so that a resend gets the same error. */
  void rejectWithReceipt(CommandRequest request, ErrorInfo error) {
    committer.commitAndReject(request, error);
  }

  /** Repeats the reply to a command that was received before. */
  void replyToResend(CommandRequest resend) {
    // A denial has no receipt, so it is computed again.
    committer.replyToResend(resend, requireNonNullElse(findDenial(resend), RECEIPT_EXPIRED));
  }

  /** Returns why the player may not send {@code request} now, or null. */
  @Nullable ErrorInfo findDenial(CommandRequest request) {
    try {
      request.authorization().checkCommand(request.command());
      context.storageQuota().checkCanWrite(request.authorization(), request.isLargeWrite());
    } catch (Refusal denial) {
      return denial.getErrorInfo();
    }
    return CommandProperties.requiresLoadedCells(request.command()) ? board.getLoadError() : null;
  }

  private boolean isRedundant(Command.Configure configure) {
    Life life = board.getLife();
    return configure.applyTo(life.getGeometry()).equals(life.getGeometry())
        && configure.applyTo(life.getRule()).equals(life.getRule());
  }

  private PlannedEdit planEdit(Command.Edit edit, Player author, @Nullable Snapshot history) {
    if (edit instanceof Command.Restore) {
      return PlannedEdit.ofSnapshot(
          requireNonNull(history, "history"), new EditRecord.Replacement(), null);
    }
    Life life = board.getLife();
    return PlannedEdit.ofCurrentEdit(
        EditPlanner.planEdit(
            edit,
            life,
            board.getMetadata(),
            ThreadLocalRandom.current().nextLong(),
            author.colour()),
        life);
  }

  private PlannedEdit planAmendedEdit(
      Amendment amendment, @Nullable Snapshot history, AmendmentReplay.@Nullable Result replayed) {
    return switch (amendment) {
      case Amendment.Restoration(EditRecord inverted) ->
          PlannedEdit.ofSnapshot(
              requireNonNull(history, "history"), new EditRecord.Replacement(), inverted);
      case Amendment.Activation activation ->
          PlannedEdit.ofActivation(amendmentPlanner.computePatch(activation, replayed), activation);
      case Amendment.Insertion _ ->
          PlannedEdit.ofInsertion(
              requireNonNull(replayed, "replayed").patch(),
              requireNonNull(replayed.insertedEdit()));
    };
  }
}
