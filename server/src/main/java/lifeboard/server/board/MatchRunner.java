package lifeboard.server.board;

import static java.util.stream.Collectors.toMap;

import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import lifeboard.engine.ResourceLimitException;
import lifeboard.protocol.ActivityType;
import lifeboard.protocol.Command;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.MatchPhase;
import lifeboard.protocol.Player;
import lifeboard.protocol.Rate;
import lifeboard.protocol.Refusal;
import lifeboard.protocol.Role;
import lifeboard.protocol.edit.EditPlan;
import lifeboard.server.auth.BoardAcl;
import lifeboard.server.match.MatchState;
import lifeboard.server.match.Seat;
import lifeboard.server.match.SeatTimeouts;
import lifeboard.server.memory.Lease;
import lifeboard.server.memory.MemoryPool;
import lifeboard.server.scheduling.Scheduler;
import org.jspecify.annotations.Nullable;

/**
 * Holds a board's {@link MatchState}, and keeps the journal, the clock, the permissions and the
 * players' colours in step with it. It also makes the transitions that no command causes. Confined
 * to the tick thread.
 */
final class MatchRunner {
  private static final long NANOS_PER_SECOND = TimeUnit.SECONDS.toNanos(1);
  private static final long COUNTDOWN_NANOS = 3 * NANOS_PER_SECOND;

  /** A board stops itself for lack of memory, and during a match no player can start it again. */
  private static final long RESUME_INTERVAL_NANOS = 5 * NANOS_PER_SECOND;

  /** A seat or a standing with the longest name, and its copies in maps and messages. */
  private static final long BYTES_PER_ROW = 600;

  private final BoardContext context;
  private final BoardState board;
  private final EditRecorder recorder;
  private final BoardAcl acl;
  private final MatchPublisher publisher;
  private final Lease lease;
  private final SeatTimeouts timeouts = new SeatTimeouts();
  private final AtomicBoolean connectionsChanged = new AtomicBoolean(true);
  private final Runnable connectionListener = this::onConnectionsChanged;
  private MatchState state;
  private boolean hasHadMatch;
  private Map<Long, Integer> teamsBySeat = Map.of();
  private Set<Long> connectedSeatIds = Set.of();
  private @Nullable Integer countdownSeconds;
  private long countdownEndNanos;
  private long nextResumeNanos;
  private long nextDeadlineNanos = Scheduler.NEVER;

  /** An interrupted countdown starts again, as do the grace periods of all seats. */
  MatchRunner(
      BoardContext context,
      EditRecorder recorder,
      BoardAcl acl,
      MatchPublisher publisher,
      MatchState stored) {
    this.context = context;
    this.recorder = recorder;
    this.acl = acl;
    this.publisher = publisher;
    board = context.board();
    state = stored;
    lease = context.leases().createLease(MemoryPool.BOARDS);
    lease.resize(estimateBytes(stored));
    hasHadMatch = !stored.equals(MatchState.NONE);
    if (state.isActive()) {
      enterPhase();
    }
    updateSeating();
    acl.setConnectionListener(connectionListener);
  }

  /** The ACL outlives the open board, and must not keep it reachable. */
  void close() {
    acl.removeConnectionListener(connectionListener);
  }

  MatchState getState() {
    return state;
  }

  boolean hasConnectedSeats() {
    return !acl.findConnectedEditors(teamsBySeat.keySet()).isEmpty();
  }

  /** Thread-safe. */
  private void onConnectionsChanged() {
    connectionsChanged.set(true);
    context.tickThread().wake();
  }

  /** Throws {@link Refusal} if there is no memory for the seats of {@code next}. */
  void checkMemory(MatchState next) {
    if (estimateBytes(next) > Math.max(lease.getBytes(), lease.getLimitBytes())) {
      throw new Refusal(
          ErrorCode.OVER_BUDGET, "The server does not have enough free memory for another seat");
    }
  }

  void onSeatActed(long seatId) {
    timeouts.restartTimeout(seatId, getNanoTime());
  }

  /** Adds {@code next} to the journal's next commit. */
  void setState(MatchState next) {
    MatchState previous = state;
    if (next.equals(previous)) {
      return;
    }
    state = next;
    lease.resize(estimateBytes(next));
    hasHadMatch = true;
    context.journal().putMatch(previous, next);
    if (next.getPhase() != previous.getPhase()) {
      enterPhase();
    }
    updateSeating();
    publisher.invalidate();
  }

  /** Like {@link #setState}, but starts the countdown if everyone is then ready. */
  void setStateOrStart(MatchState next, Player player) {
    if (next.getPhase() == MatchPhase.LOBBY
        && next.isEveryoneReady(acl.findConnectedEditors(next.seats().collectIds()))) {
      replaceBoard(next.startCountdown(board.getMoment() + 1), player);
    } else {
      setState(next);
    }
  }

  /**
   * Like {@link #setState}, after an edit by {@code player} that gives the board the cells with
   * which {@code next} begins.
   */
  void replaceBoard(MatchState next, Player player) {
    EditPlan plan = new EditPlan.Replacement(next.createBoard(), 0);
    PlannedEdit planned = PlannedEdit.ofCurrentEdit(plan, board.getLife());

    board.applyEdit(plan);
    recorder.recordEdit(
        player, next.isRoundInProgress() ? ActivityType.LOAD : ActivityType.CLEAR, planned);
    board.setSpeed(new Command.Speed(new Rate(next.settings().rate())));
    setState(next);
  }

  /**
   * Makes and commits the transitions that are due, and publishes the match. Call after each step.
   */
  void runTick() {
    if (!hasHadMatch) {
      return;
    }
    long nowNanos = getNanoTime();
    refreshConnections(nowNanos);
    // While the store is not writable the match waits, and the tick scheduler polls for the end of
    // that.
    long transitionNanos =
        context.storeView().findPauseReason() == null
            ? makeDueTransitions(nowNanos)
            : Scheduler.NEVER;
    refreshConnections(nowNanos);
    updateCountdown(nowNanos);
    nextDeadlineNanos =
        Math.min(
            transitionNanos,
            publisher.publishChanges(state, connectedSeatIds, countdownSeconds, nowNanos));
  }

  /** Returns when {@link #runTick} is next due, even if the board does not step. */
  long getNextDeadlineNanos() {
    return nextDeadlineNanos;
  }

  private long makeDueTransitions(long nowNanos) {
    MatchState previous = state;
    if (state.getPhase() == MatchPhase.COUNTDOWN && nowNanos >= countdownEndNanos) {
      setState(state.endCountdown());
    }
    if (state.isResultDue(board.getGeneration())) {
      setState(state.recordResult(MatchPublisher.countScore(board), board.getMoment()));
    }
    if (nowNanos >= timeouts.getNextDeadlineNanos()) {
      freeSeats(timeouts.findExpiredSeats(nowNanos));
    }
    if (!state.equals(previous)) {
      var _ = context.checkpointer().commitEntries();
      refreshConnections(nowNanos);
    }
    if (isStoppedInPlay() && nowNanos >= nextResumeNanos) {
      board.setRunning(true);
      nextResumeNanos = nowNanos + RESUME_INTERVAL_NANOS;
    }
    long clockNanos =
        state.getPhase() == MatchPhase.COUNTDOWN
            ? nowNanos + 1 + Math.floorMod(countdownEndNanos - nowNanos - 1, NANOS_PER_SECOND)
            : isStoppedInPlay() ? nextResumeNanos : Scheduler.NEVER;
    return Math.min(clockNanos, timeouts.getNextDeadlineNanos());
  }

  /** The lobby may have been waiting for only these seats. */
  private void freeSeats(Set<Long> seatIds) {
    MatchState next = state.leave(seatIds, board.getGeneration());
    try {
      setStateOrStart(next, new Player(0, "Game", 0, Role.HOST));
    } catch (Refusal | ResourceLimitException _) {
      // There is no memory for the round's board. The next command that starts it is told so.
      setState(next);
    }
  }

  private boolean isStoppedInPlay() {
    return state.getPhase() == MatchPhase.PLAYING && !board.isRunning();
  }

  /** A match has no scheduled pastes, so it alone sets the generation limit. */
  private void enterPhase() {
    board.setRunning(state.getPhase() == MatchPhase.PLAYING);
    board.setGenerationLimit(state.getGenerationLimit());
    countdownEndNanos = getNanoTime() + COUNTDOWN_NANOS;
    connectionsChanged.set(true);
  }

  private void updateSeating() {
    Map<Long, Integer> teams =
        state.seats().list().stream().collect(toMap(Seat::getId, Seat::getTeam));
    if (!teams.equals(teamsBySeat)) {
      teamsBySeat = teams;
      context.colours().setFixedColours(teams);
      connectionsChanged.set(true);
    }
    acl.setMatch(state.getPhase(), teamsBySeat.keySet());
  }

  private void refreshConnections(long nowNanos) {
    if (connectionsChanged.getAndSet(false)) {
      Set<Long> latest = acl.findConnectedEditors(teamsBySeat.keySet());
      if (!latest.equals(connectedSeatIds)) {
        connectedSeatIds = latest;
        publisher.invalidate();
      }
      Set<Long> absent = new HashSet<>(state.freesAbsentSeats() ? teamsBySeat.keySet() : Set.of());
      absent.removeAll(latest);
      timeouts.setAbsentSeats(absent, nowNanos);
    }
  }

  private void updateCountdown(long nowNanos) {
    Integer seconds =
        state.getPhase() == MatchPhase.COUNTDOWN
            ? Integer.valueOf(
                (int) Math.max(1, Math.ceilDiv(countdownEndNanos - nowNanos, NANOS_PER_SECOND)))
            : null;
    if (!Objects.equals(seconds, countdownSeconds)) {
      countdownSeconds = seconds;
      publisher.invalidate();
    }
  }

  private static long estimateBytes(MatchState match) {
    return BYTES_PER_ROW * (match.seats().list().size() + match.leaderboard().standings().size());
  }

  private long getNanoTime() {
    return context.scheduler().getNanoTime();
  }
}
