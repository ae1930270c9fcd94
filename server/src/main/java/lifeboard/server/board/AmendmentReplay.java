package lifeboard.server.board;

import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import lifeboard.engine.BlockSource;
import lifeboard.engine.Cells;
import lifeboard.engine.Life;
import lifeboard.engine.OffBoardException;
import lifeboard.engine.Rect;
import lifeboard.engine.ResourceLimitException;
import lifeboard.engine.hashlife.Quadtree;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.ErrorInfo;
import lifeboard.protocol.Futures;
import lifeboard.protocol.Refusal;
import lifeboard.protocol.edit.EditPlan;
import lifeboard.server.history.LightCone;
import lifeboard.server.memory.Lease;
import lifeboard.server.memory.LeasePriority;
import lifeboard.server.memory.LeasedValue;
import lifeboard.server.memory.MemoryBudget;
import lifeboard.server.memory.MemoryPool;
import lifeboard.server.storage.EditPosition;
import lifeboard.server.storage.Journal;
import org.jspecify.annotations.Nullable;

/**
 * Replays one command's amendment until it has caught up with the live board. The history thread
 * does the work, in rounds. Before each round the tick thread plans the amendment again, and adds
 * the edits that have arrived meanwhile. Confined to the tick thread.
 */
final class AmendmentReplay {
  /**
   * A replay that has caught up. It is valid only until the board changes.
   *
   * @param patch the cells to invert on the live board
   * @param insertedEdit null unless the amendment is an insertion
   */
  record Result(EditPlan patch, PlannedEdit.@Nullable InsertedEdit insertedEdit) {}

  /** Receives exactly one call, on the tick thread. */
  interface Listener {
    /** The listener must close {@code result}, whose lease also covers journaling it. */
    void onCaughtUp(LeasedValue<Result> result);

    /** The command no longer needs a replay, because the board or its list has changed. */
    void onObsolete();

    void onError(ErrorInfo error);
  }

  private static final int MAX_SLICES_PER_ROUND = 25;

  /** A light cone allows the live board at least this many more generations. */
  private static final long MIN_CONE_MARGIN = 32;

  private static final long MAX_ASSUMED_RATE = 500;

  private final BoardContext context;
  private final BoardState board;
  private final EditList editList;
  private final AmendmentPlanner planner;
  private final CommandRequest request;
  private final Listener listener;
  private final Runnable onEnded;
  private final CatchUpPolicy policy;
  private final long editBytes;
  private final Lease editLease;
  private @Nullable Lease lease;
  private @Nullable AmendedBoard copy;

  /** The board's moment when the copy was last given its remaining edits. */
  private long plannedMoment;

  AmendmentReplay(
      BoardContext context,
      AmendmentPlanner planner,
      CommandRequest request,
      long editBytes,
      Listener listener,
      Runnable onEnded) {
    this.context = context;
    this.planner = planner;
    this.request = request;
    this.editBytes = editBytes;
    this.listener = listener;
    this.onEnded = onEnded;
    editLease = context.leases().createLease(MemoryPool.WORK);
    board = context.board();
    editList = context.editList();
    policy = new CatchUpPolicy(context.scheduler().getNanoTime());
  }

  void start() {
    continueReplay(false);
  }

  /**
   * {@code reachedTarget} is whether the previous round reached the generation that it was given.
   */
  private void continueReplay(boolean reachedTarget) {
    context.tickThread().assertCurrentThread();
    Runnable nextAction;
    try {
      nextAction = planNextAction(reachedTarget);
    } catch (Refusal | OffBoardException | ResourceLimitException e) {
      nextAction = () -> fail(ErrorInfo.from(e));
    }
    nextAction.run();
  }

  /**
   * The action runs outside the caller's {@code try}, so that the listener is never called twice.
   */
  private Runnable planNextAction(boolean reachedTarget) {
    if (!(planner.planAmendment(request) instanceof Amendment.ListChange change)
        || InPlaceAmendment.tryCreate(change, editList, board) != null) {
      return () -> {
        releaseResources();
        listener.onObsolete();
      };
    }
    if (lease == null) {
      return () -> acquireLease(change);
    }
    resizeLease(editLease, editBytes);
    AmendedBoard current =
        copy != null && isUsable(copy, change) ? copy : restartCopy(change, lease);
    current.setRemainingEdits(editList.listActiveEditsAfter(current.getPosition(), change.edits()));
    plannedMoment = board.getMoment();
    if (reachedTarget && !current.needsStore() && current.advanceToward(board.getGeneration())) {
      LeasedValue<Result> result = computeResult(current, lease);
      return () -> {
        lease = null;
        releaseResources();
        listener.onCaughtUp(result);
      };
    }
    applyCatchUpPolicy(current, change);
    return () -> runRound(current);
  }

  private void acquireLease(Amendment.ListChange change) {
    LightCone cone = createCone(change);
    long copyBytes = estimateCopyBytes(cone.listRequiredAreas(cone.originGeneration()));
    whenDone(
        context
            .leases()
            .acquireLease(
                (long) ((double) copyBytes / Life.MAX_COPY_SIZE_RATIO), LeasePriority.COMMAND),
        granted -> {
          lease = granted;
          continueReplay(false);
        });
  }

  private boolean isUsable(AmendedBoard current, Amendment.ListChange change) {
    return current.covers(change)
        && board.getGeneration() >= current.getPosition().generation()
        && board.getGeneration() <= current.getCone().lastGeneration()
        && !editList.hasChangedSince(plannedMoment, current.getPosition());
  }

  private AmendedBoard restartCopy(Amendment.ListChange change, Lease copyLease) {
    // A revert's area grows while its player keeps editing, so after one such restart it has no
    // limit.
    LightCone cone =
        copy == null || copy.covers(change)
            ? createCone(change)
            : createCone(board.getLife().getGeometry().getExtent(), change, LightCone.UNLIMITED);
    EditPosition start = editList.findReplayStart(change.findEarliest(), board.getMoment());
    policy.restart(context.scheduler().getNanoTime(), start.generation(), board.getGeneration());
    copy = new AmendedBoard(context.storeView().getBoardId(), change, start, cone, copyLease);
    return copy;
  }

  /** The cone is limited if that at least halves the cells to replay, unless they are a tree. */
  private LightCone createCone(Amendment.ListChange change) {
    long generation = board.getGeneration();
    long margin =
        MIN_CONE_MARGIN
            + (generation - change.findEarliest().generation()) / 8
            + (board.isRunning()
                ? (long) Math.min(board.getRate().perSecond(), MAX_ASSUMED_RATE)
                : 0);
    if (copy != null && generation > copy.getCone().lastGeneration()) {
      margin += 2 * (generation - copy.getCone().originGeneration());
    }
    LightCone cone = createCone(change.computeArea(), change, generation + margin);
    return !board.getLife().holdsTree()
            && 2 * estimateCopyBytes(cone.listRequiredAreas(cone.originGeneration()))
                <= board.estimateCopyBytes(null)
        ? cone
        : createCone(cone.origin(), change, LightCone.UNLIMITED);
  }

  private LightCone createCone(Rect origin, Amendment.ListChange change, long lastGeneration) {
    return new LightCone(
        board.getLife().getGeometry(),
        board.getLife().getRule().getRange(),
        origin,
        change.findEarliest().generation(),
        lastGeneration);
  }

  private void applyCatchUpPolicy(AmendedBoard current, Amendment.ListChange change) {
    long nowNanos = context.scheduler().getNanoTime();
    switch (policy.decideNextRound(
        nowNanos, current.getPosition().generation(), board.getGeneration())) {
      case CONTINUE -> {}
      case HOLD_BOARD -> board.holdUntil(nowNanos + CatchUpPolicy.MAX_HOLD_NANOS);
      case GIVE_UP ->
          throw new Refusal(
              ErrorCode.FORGOTTEN,
              String.format(
                  Locale.ROOT,
                  "Replaying the %,d generations since generation %,d would take too long%s",
                  board.getGeneration() - change.findEarliest().generation(),
                  change.findEarliest().generation(),
                  board.isRunning() ? ". Stop the board or lower its speed, and try again" : ""));
    }
  }

  private void runRound(AmendedBoard current) {
    long generation = board.getGeneration();
    whenDone(
        context
            .storeView()
            .runSlices(
                current.needsStore(),
                MAX_SLICES_PER_ROUND,
                reader -> {
                  current.openReplay(reader);
                  return current.advanceToward(generation);
                }),
        this::continueReplay);
  }

  private LeasedValue<Result> computeResult(AmendedBoard current, Lease copyLease) {
    Life amended = current.getLife();
    long liveBytes =
        board.getLife().holdsTree()
            ? board.estimateCopyBytes(null)
            : estimateCopyBytes(current.getCone().listAffectedAreas(board.getGeneration()));
    // Each board's affected cells are copied, and the difference may be as large as both copies.
    long copyBytes = 2 * (liveBytes + Life.estimateCopyBytes(amended.getMemoryBytes()));
    // The estimate for a tree includes its node cache, so it is usually far too high.
    long freeBytes = Math.max(0, copyLease.getLimitBytes() - amended.getMemoryBytes());
    boolean hasTree = amended.holdsTree() || board.getLife().holdsTree();
    resizeLease(
        copyLease,
        amended.getMemoryBytes() + (hasTree ? Math.min(copyBytes, freeBytes) : copyBytes));
    BlockSource difference =
        current.getCone().computeDifference(amended, board.getLife(), freeBytes / 2);
    PlannedEdit.InsertedEdit inserted = current.getInsertedEdit();
    if (difference instanceof Quadtree tree) {
      return new LeasedValue<>(new Result(new EditPlan.TreePatch(tree), inserted), copyLease);
    }
    Cells delta = (Cells) difference;
    long blockCount =
        (long) delta.getBlockCount() + (inserted == null ? 0 : inserted.writes().getBlockCount());
    resizeLease(
        copyLease,
        blockCount * Cells.BLOCK_BYTES
            + (Journal.canStoreAsDelta(delta)
                ? 0
                : (long) delta.getBlockCount() * Cells.BLOCK_BYTES
                    + board.estimateCopyBytes(null)));
    return new LeasedValue<>(new Result(EditPlan.Patch.ofDelta(delta), inserted), copyLease);
  }

  private long estimateCopyBytes(List<Rect> areas) {
    return Math.min(
        areas.stream().mapToLong(board::estimateCopyBytes).sum(), board.estimateCopyBytes(null));
  }

  private static void resizeLease(Lease lease, long bytes) {
    if (!lease.tryResize(bytes)) {
      throw new Refusal(
          ErrorCode.OVER_BUDGET,
          "The replay needs "
              + MemoryBudget.formatBytes(bytes)
              + " of memory, which is more than the server has free");
    }
  }

  private <T> void whenDone(CompletableFuture<T> future, Consumer<T> onResult) {
    Futures.whenDone(future, context.tickThread(), onResult, this::fail);
  }

  private void fail(ErrorInfo error) {
    releaseResources();
    listener.onError(error);
  }

  private void releaseResources() {
    copy = null;
    board.holdUntil(0);
    editLease.close();
    if (lease != null) {
      lease.close();
    }
    onEnded.run();
  }
}
