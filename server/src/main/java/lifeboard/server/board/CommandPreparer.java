package lifeboard.server.board;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import lifeboard.protocol.Command;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.ErrorInfo;
import lifeboard.protocol.Futures;
import lifeboard.server.board.Prerequisite.HistoricalBoard;
import lifeboard.server.board.Prerequisite.WorkingMemory;
import lifeboard.server.memory.Lease;
import lifeboard.server.memory.LeasePriority;
import lifeboard.server.memory.LeasedValue;
import lifeboard.server.memory.MemoryBudget;
import lifeboard.server.memory.MemoryPool;
import lifeboard.server.storage.Snapshot;
import org.jspecify.annotations.Nullable;

/**
 * Obtains a command's {@link Prerequisite} without blocking, and then passes the command to the
 * {@link CommandProcessor} or the {@link QueryHandler}. Confined to the tick thread.
 */
final class CommandPreparer {
  /**
   * Estimates are upper bounds, so a command whose estimate is slightly over the limit is tried.
   */
  private static final double MAX_ESTIMATE_OVER_LIMIT = 1.25;

  private final BoardContext context;
  private final PrerequisiteResolver resolver;
  private final CommandProcessor processor;
  private final ClockCommandHandler clockHandler;
  private final QueryHandler queryHandler;
  private final AmendmentQueue amendmentQueue;

  CommandPreparer(
      BoardContext context,
      PrerequisiteResolver resolver,
      CommandProcessor processor,
      ClockCommandHandler clockHandler,
      AmendmentPlanner planner) {
    amendmentQueue = new AmendmentQueue(context, planner);
    this.context = context;
    this.resolver = resolver;
    this.processor = processor;
    this.clockHandler = clockHandler;
    queryHandler = new QueryHandler(context, planner);
  }

  /**
   * Runs an expensive command or a query.
   *
   * @param onFinished runs on the tick thread once the command has been processed or rejected
   */
  void prepareAndRun(CommandRequest request, Runnable onFinished) {
    Preparation preparation = new Preparation(request, onFinished);
    if (!request.isExpensive()) {
      preparation.runCommand();
    } else if ((!request.isQuery() || request.command() instanceof Command.PreviewRevert)
        && processor.rejectIfNotPermitted(request)) {
      onFinished.run();
    } else {
      context.tickThread().executeExpensive(preparation::obtainPrerequisiteOrRun);
    }
  }

  /** Evicts idle boards if this board might not have the memory for {@code addedCellBytes} more. */
  private CompletableFuture<?> evictIdleBoardsIfNeeded(long addedCellBytes) {
    return addedCellBytes == 0 || context.board().getCells().canAddCells(addedCellBytes)
        ? CompletableFuture.completedFuture(null)
        : context.budget().evictIdleBoards();
  }

  /** One command, and what has been obtained for it so far. */
  private final class Preparation implements AmendmentReplay.Listener {
    private final Runnable onFinished;
    private CommandRequest request;
    private @Nullable Lease lease;
    private @Nullable Snapshot history;

    Preparation(CommandRequest request, Runnable onFinished) {
      this.request = request;
      this.onFinished = onFinished;
    }

    /** Called again after each wait, since other players' commands can change the prerequisite. */
    void obtainPrerequisiteOrRun() {
      context.tickThread().assertCurrentThread();
      switch (resolver.resolvePrerequisite(request)) {
        case HistoricalBoard needed when history == null || history.moment() != needed.moment() ->
            loadHistory(needed);
        case Prerequisite.ReplayedAmendment needed -> replayAmendment(needed.editBytes());
        case WorkingMemory needed when lease == null -> acquireMemory(needed);
        case HistoricalBoard _, WorkingMemory _ -> runCommand();
      }
    }

    @Override
    public void onCaughtUp(LeasedValue<AmendmentReplay.Result> result) {
      holdUntilReply(result.lease());
      runCommand(result.value());
    }

    @Override
    public void onObsolete() {
      obtainPrerequisiteOrRun();
    }

    @Override
    public void onError(ErrorInfo error) {
      if (request.isQuery()) {
        request.reject(error);
      } else {
        processor.rejectWithReceipt(request, error);
      }
      onFinished.run();
    }

    void runCommand() {
      runCommand(null);
    }

    private void runCommand(AmendmentReplay.@Nullable Result replayed) {
      if (request.command() instanceof Command.Query query) {
        queryHandler.answerQuery(request, query, replayed, onFinished);
      } else {
        processor.processCommand(request, history, replayed);
        onFinished.run();
      }
    }

    private void replayAmendment(long editBytes) {
      // The replay may need all of the working memory.
      history = null;
      if (lease != null) {
        lease.close();
        lease = null;
      }
      amendmentQueue.enqueueReplay(request, editBytes, this);
    }

    private void acquireMemory(WorkingMemory needed) {
      MemoryBudget budget = context.budget();
      long maxBytes = budget.getMaxLeaseBytes(MemoryPool.WORK);
      if (needed.bytes() > maxBytes * MAX_ESTIMATE_OVER_LIMIT) {
        request.reject(
            new ErrorInfo(
                ErrorCode.OVER_BUDGET,
                "The command needs %s of memory, but the limit is %s"
                    .formatted(
                        MemoryBudget.formatBytes(needed.bytes()),
                        MemoryBudget.formatBytes(maxBytes))));
        onFinished.run();
        return;
      }
      // A large paste already holds a lease for its cells, and must not wait for those bytes again.
      long requestBytes =
          Math.min(needed.bytes(), budget.getMaxRequestBytes())
              - CommandBacklog.getWorkBytes(request.command());
      CompletableFuture<Lease> granted =
          evictIdleBoardsIfNeeded(needed.addedCellBytes())
              .thenCompose(_ ->
                  context.leases().acquireLease(Math.max(0, requestBytes), LeasePriority.COMMAND));
      if (granted.state() == Future.State.SUCCESS) {
        holdUntilReply(granted.resultNow());
        runCommand();
      } else {
        whenDone(
            granted,
            grantedLease -> {
              holdUntilReply(grantedLease);
              obtainPrerequisiteOrRun();
            },
            request::reject);
      }
    }

    private void loadHistory(HistoricalBoard needed) {
      if (processor.rejectIfNotPermitted(request)) {
        onFinished.run();
        return;
      }
      if (needed.stopsBoard()) {
        clockHandler.setRunning(request.player(), false);
      }
      // The replay may need all of the working memory.
      history = null;
      if (lease != null) {
        lease.close();
      }
      whenDone(
          context
              .storeView()
              .readMoment(
                  needed.moment(),
                  LeasePriority.COMMAND,
                  replay ->
                      Snapshot.of(
                          replay.getMoment(), replay.getLife(), replay.getMetadata(), null)),
          this::onHistoryLoaded,
          error -> processor.rejectWithReceipt(request, error));
    }

    private void onHistoryLoaded(LeasedValue<Snapshot> loaded) {
      history = loaded.value();
      holdUntilReply(loaded.lease());
      CompletableFuture<?> eviction =
          evictIdleBoardsIfNeeded(loaded.value().pattern().getMemoryBytes());
      if (eviction.isDone()) {
        obtainPrerequisiteOrRun();
      } else {
        whenDone(eviction, _ -> obtainPrerequisiteOrRun(), request::reject);
      }
    }

    private void holdUntilReply(Lease grantedLease) {
      lease = grantedLease;
      request = request.withCleanup(grantedLease::close);
    }

    private <T> void whenDone(
        CompletableFuture<T> future, Consumer<T> onResult, Consumer<ErrorInfo> onError) {
      Futures.whenDone(
          future,
          context.tickThread()::executeExpensive,
          onResult,
          onError.andThen(_ -> onFinished.run()));
    }
  }
}
