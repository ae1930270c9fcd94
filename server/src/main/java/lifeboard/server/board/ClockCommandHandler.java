package lifeboard.server.board;

import static java.util.Objects.requireNonNull;

import lifeboard.engine.Algorithm;
import lifeboard.engine.Geometry;
import lifeboard.engine.Life;
import lifeboard.engine.rule.ColouredRule;
import lifeboard.protocol.ActivityType;
import lifeboard.protocol.Command;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.Player;
import lifeboard.protocol.Refusal;
import lifeboard.server.presence.PresenceTracker;
import lifeboard.server.storage.EditRecord;
import lifeboard.server.storage.Snapshot;
import org.jspecify.annotations.Nullable;

/** Applies the commands that control how and when a board steps. Confined to the tick thread. */
final class ClockCommandHandler {
  private final BoardState board;
  private final EditRecorder recorder;
  private final PresenceTracker presence;
  private final TickScheduler tickScheduler;

  ClockCommandHandler(BoardContext context, TickScheduler tickScheduler, EditRecorder recorder) {
    this.tickScheduler = tickScheduler;
    board = context.board();
    this.recorder = recorder;
    presence = context.presence();
  }

  /**
   * For a reset, {@code history} is the board just after its last edit, if it has stepped since.
   */
  void handleCommand(Player player, Command.ClockControl command, @Nullable Snapshot history) {
    switch (command) {
      case Command.Go _ -> setRunning(player, true);
      case Command.Stop _ -> setRunning(player, false);
      case Command.Next next -> {
        checkStepLimit(next.getGenerationCount());
        setRunning(player, false);
        board.scheduleSteps(next.getGenerationCount());
        // Step now, so that each of several consecutive commands steps before the next one ends it.
        tickScheduler.stepSlice(Long.MAX_VALUE);
      }
      case Command.Speed speed -> {
        board.setSpeed(speed);
        presence.logActivity(player, ActivityType.SPEED);
      }
      case Command.SetAlgorithm(Algorithm algorithm) -> setAlgorithm(algorithm);
      case Command.Keep keep -> board.setKeepRunning(keep.running());
      case Command.Reset _ -> resetToLastEdit(player, history);
    }
  }

  void setRunning(Player player, boolean running) {
    if (board.isRunning() != running) {
      presence.logActivity(player, running ? ActivityType.GO : ActivityType.STOP);
    }
    board.setRunning(running);
  }

  private void checkStepLimit(long generationCount) {
    StepLimit limit = StepLimit.forNext(generationCount);
    if (generationCount
        > limit.countRemainingGenerations(board.getGeneration(), board.getMoment())) {
      throw new Refusal(
          ErrorCode.TOO_LARGE, limit.formatMessage(board.getGeneration(), board.getMoment()));
    }
  }

  private void setAlgorithm(Algorithm algorithm) {
    BoardActor.Settings settings = board.getSettings();
    if (algorithm == Algorithm.HASHLIFE && settings.rule() instanceof ColouredRule) {
      throw new Refusal(
          ErrorCode.INVALID_VALUE,
          "HashLife cannot run a board with colours. Switch them off first");
    } else if (algorithm == Algorithm.HASHLIFE
        && !Life.supportsHashLife(settings.geometry(), settings.rule())) {
      throw new Refusal(
          ErrorCode.INVALID_VALUE,
          settings.geometry().isVolume()
              ? "HashLife cannot run a 3-D board"
              : Life.supportsHashLife(Geometry.UNBOUNDED, settings.rule())
                  ? "HashLife needs an unbounded board, but this one is " + settings.geometry()
                  : "HashLife cannot run the rule %.80s. It runs two-state, Generations and History rules of range 1"
                      .formatted(settings.rule()));
    }
    board.setAlgorithm(algorithm);
  }

  private void resetToLastEdit(Player player, @Nullable Snapshot history) {
    setRunning(player, false);
    if (board.hasSteppedSinceEdit()) {
      PlannedEdit edit =
          PlannedEdit.ofSnapshot(requireNonNull(history, "history"), new EditRecord.Rewind(), null);
      board.applyEdit(edit.plan());
      recorder.recordEdit(player, ActivityType.RESET, edit);
      presence.logActivity(player, ActivityType.RESET);
    }
  }
}
