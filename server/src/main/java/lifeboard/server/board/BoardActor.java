package lifeboard.server.board;

import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;
import java.util.function.LongConsumer;
import java.util.function.Supplier;
import lifeboard.engine.Geometry;
import lifeboard.engine.Life;
import lifeboard.engine.Rect;
import lifeboard.engine.rule.Rule;
import lifeboard.protocol.Command;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.ErrorInfo;
import lifeboard.protocol.Player;
import lifeboard.protocol.Refusal;
import lifeboard.protocol.ServerMessage;
import lifeboard.server.auth.BoardAuthorization;
import lifeboard.server.broadcast.FramePublisher;
import lifeboard.server.history.ListReplayPlan;
import lifeboard.server.history.ReplayRequest;
import lifeboard.server.memory.LeaseGroup;
import lifeboard.server.memory.LeasePriority;
import lifeboard.server.memory.LeasedValue;
import lifeboard.server.memory.MemoryBudget;
import lifeboard.server.memory.MemoryPool;
import lifeboard.server.metrics.ServerMetrics;
import lifeboard.server.storage.BoardRecord;
import lifeboard.server.storage.CatalogEntry;
import lifeboard.server.storage.Snapshot;
import lifeboard.server.storage.StorageException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * An open board and its tick thread. Thread-safe: the methods submit tasks to that thread, which
 * alone accesses the board's state.
 *
 * <p>A board whose cells are damaged or do not fit in memory opens without them. Its history and
 * bookmarks remain readable, and a host can replace it.
 */
public final class BoardActor {
  private static final Logger LOG = LoggerFactory.getLogger(BoardActor.class);

  /** The geometry and rule of a board. */
  public record Settings(Geometry geometry, Rule rule) {}

  private final TickThread tickThread;
  private final MemoryBudget budget;
  private final LeaseGroup leases;
  private final BoardComponents components;
  private final CommandBacklog backlog;
  private final CompletableFuture<Void> released = new CompletableFuture<>();
  private final CompletableFuture<BoardRecord> closed = new CompletableFuture<>();

  /**
   * Futures returned to callers, which must fail if the tick thread stops before completing them.
   */
  private final Set<CompletableFuture<?>> pendingFutures = ConcurrentHashMap.newKeySet();

  private volatile boolean runningUnattended;
  private volatile long lifeBytes;
  private volatile long moment;
  private volatile boolean running;
  private volatile boolean holdsTree;
  private volatile long requiredBytes;

  private BoardActor(
      CatalogEntry entry,
      @Nullable ErrorInfo writeError,
      BoardDependencies dependencies,
      TickThread tickThread,
      LeaseGroup leases) {
    this.tickThread = tickThread;
    this.leases = leases;
    budget = dependencies.budget();
    components =
        new BoardComponents(
            entry,
            writeError,
            dependencies,
            tickThread,
            leases,
            failure -> abort(failure.getErrorInfo()));
    backlog = new CommandBacklog(leases);
    requiredBytes = components.minLoadBytes;
    publishRunState();
  }

  /**
   * Starts a tick thread and loads the board on it. The future may fail with a {@link Refusal}.
   *
   * @param writeError why the board is read-only, or null if it is writable
   */
  public static CompletableFuture<BoardActor> open(
      CatalogEntry entry, @Nullable ErrorInfo writeError, BoardDependencies dependencies) {
    CompletableFuture<BoardActor> opened = new CompletableFuture<>();
    TickThread tickThread = new TickThread(dependencies.scheduler(), entry.name());
    Runnable retry = () -> tryOpen(entry, writeError, dependencies, tickThread, opened, null);
    tickThread.execute(() -> tryOpen(entry, writeError, dependencies, tickThread, opened, retry));
    return opened;
  }

  /**
   * If memory is short, evicts idle boards and runs {@code retry}. If {@code retry} is null, opens
   * the board without its cells instead.
   */
  private static void tryOpen(
      CatalogEntry entry,
      @Nullable ErrorInfo writeError,
      BoardDependencies dependencies,
      TickThread tickThread,
      CompletableFuture<BoardActor> opened,
      @Nullable Runnable retry) {
    LeaseGroup leases = new LeaseGroup(dependencies.budget());
    try {
      BoardActor actor = new BoardActor(entry, writeError, dependencies, tickThread, leases);
      ErrorInfo loadError = actor.components.board.getLoadError();
      if (loadError != null && loadError.code() == ErrorCode.OVER_BUDGET && retry != null) {
        actor.components.close();
        throw loadError.toException();
      } else if (loadError != null) {
        LOG.error("Board {}: {}.", entry.name(), loadError.message());
      }
      tickThread.setTickFunction(actor::runTick);
      opened.complete(actor);
    } catch (Refusal | StorageException e) {
      leases.close();
      if (ErrorInfo.from(e).code() == ErrorCode.OVER_BUDGET && retry != null) {
        var _ = dependencies.budget().evictIdleBoards().thenRunAsync(retry, tickThread);
      } else {
        tickThread.stop();
        opened.completeExceptionally(e);
      }
    }
  }

  public Settings getSettings() {
    return components.board.getSettings();
  }

  public PlayerColours getColours() {
    return components.colours;
  }

  public FramePublisher getPublisher() {
    return components.publisher;
  }

  /** Queues a command. Returns false, after rejecting {@code request}, if the backlog is full. */
  public boolean submitCommand(CommandRequest request) {
    CommandRequest admitted = backlog.tryAdmit(request);
    if (admitted == null) {
      request.rejectUnprocessed(
          new ErrorInfo(ErrorCode.BUSY, "The board has too many queued commands; try again"));
    } else {
      tickThread.execute(() -> {
        components.tickScheduler.onCommandReceived();
        components.commandQueue.enqueueCommand(admitted);
        components.tickScheduler.syncSchedule();
      });
    }
    return admitted != null;
  }

  /** Rejects the queued queries of a closed connection. */
  public void dropQueries(BoardAuthorization authorization) {
    tickThread.execute(() -> components.commandQueue.dropQueries(authorization));
  }

  /** Queues a command without deduplication. Completes with its ack or error message. */
  public CompletableFuture<ServerMessage> submitCommand(
      Player player, BoardAuthorization authorization, Command command) {
    CompletableFuture<ServerMessage> result = trackFuture(new CompletableFuture<>());
    submitCommand(new CommandRequest(player, authorization, 0, false, command, result::complete));
    return result;
  }

  /** Returns the approximate heap used by the board's cells. */
  public long getLifeBytes() {
    return lifeBytes;
  }

  /**
   * Returns whether the board has subscribers, pending requests or a round in progress, or is
   * running and set to keep running without players.
   */
  public boolean isInUse() {
    return components.publisher.hasSubscribers()
        || runningUnattended
        || !pendingFutures.isEmpty()
        || !backlog.isEmpty();
  }

  /**
   * Returns whether the board opened without its cells for lack of memory, and enough is free now.
   */
  public boolean canReload() {
    return requiredBytes > 0
        && requiredBytes <= budget.createLease(MemoryPool.BOARDS).getLimitBytes();
  }

  /**
   * Returns whether the board opened without its cells, and they would fit if other boards closed.
   */
  public boolean isWaitingForMemory() {
    return requiredBytes > 0 && requiredBytes <= budget.getMaxLeaseBytes(MemoryPool.BOARDS);
  }

  /** Wakes the tick thread, so that it checks again whether the store is writable. */
  public void wakeTickThread() {
    tickThread.wake();
  }

  /**
   * Copies {@code area} (null for the whole board) at {@code moment} (null for the current one).
   *
   * @param onPreempted must make the caller close the copy
   */
  public CompletableFuture<LeasedValue<Snapshot>> copySnapshot(
      @Nullable Rect area, @Nullable Long moment, LeasePriority priority, Runnable onPreempted) {
    CompletableFuture<LeasedValue<Snapshot>> result = new CompletableFuture<>();
    if (moment != null) {
      requestReplay(
          new ReplayRequest<>(
              moment,
              null,
              priority,
              _ -> {},
              (replay, _) -> Snapshot.of(moment, replay.getLife(), replay.getMetadata(), area),
              onPreempted,
              result));
    } else {
      var _ = trackFuture(result);
      tickThread.execute(() ->
          new SnapshotCopyTask(components.board, tickThread, area, result)
              .start(budget, priority, onPreempted));
    }
    return result;
  }

  public void requestReplay(ReplayRequest<?> request) {
    var _ = trackFuture(request.result());
    tickThread.execute(() -> components.storeView.requestReplay(request));
  }

  /**
   * Plans a replay of {@code generation} as the edit list has it. The future may fail with a {@link
   * Refusal}.
   */
  public CompletableFuture<ListReplayPlan> planReplayOfGeneration(long generation) {
    return queryTickThread(() -> components.editList.planReplay(generation, components.board));
  }

  /**
   * After each edit, {@code listener} gets the first generation that it changed, on the tick
   * thread.
   */
  public void addEditListListener(LongConsumer listener) {
    components.recorder.addListener(listener);
  }

  public void removeEditListListener(LongConsumer listener) {
    components.recorder.removeListener(listener);
  }

  /** Frees HashLife's node cache, if the board has one. The future completes normally. */
  public CompletableFuture<Void> releaseCache() {
    return holdsTree
        ? queryTickThread(
                () -> {
                  components.board.getCells().releaseCache();
                  return true;
                })
            .handle((_, _) -> null)
        : CompletableFuture.completedFuture(null);
  }

  /** Returns the moment as of the last tick. */
  public long getMoment() {
    return moment;
  }

  /** Returns whether the board was running or stepping at the last tick. */
  public boolean isRunning() {
    return running;
  }

  /** Applies {@code reader} to the cells and their population, on the tick thread. */
  public <T> CompletableFuture<T> readCells(BiFunction<Life, Long, T> reader) {
    return queryTickThread(
        () -> reader.apply(components.board.getLife(), components.board.countPopulation()));
  }

  public CompletableFuture<BoardRecord> queryRecord() {
    return queryTickThread(() -> components.board.toRecord(components.board.countPopulation()));
  }

  public CompletableFuture<ServerMetrics.BoardMetrics> queryMetrics(String name) {
    return queryTickThread(() ->
        new ServerMetrics.BoardMetrics(
            name,
            components.publisher.getPresence().getPlayerCount(),
            components.tickScheduler.getActualRate(),
            lifeBytes));
  }

  /** Publishes the board's new name to its subscribers. */
  public void setName(String name) {
    tickThread.execute(() -> components.annotationHandler.setBoardName(name));
  }

  /**
   * Saves the board and stops its tick thread. {@link #whenClosed} completes after the final
   * commit.
   */
  public void close() {
    tickThread.execute(() -> {
      BoardRecord finalRecord = components.saveForClose();
      releaseResources();
      components.journal.runAfterPendingCommits(() -> {
        closed.complete(finalRecord);
        pendingFutures.forEach(BoardActor::failAsClosed);
      });
    });
  }

  /** Closes the board immediately, discarding uncommitted changes. */
  public void abort(ErrorInfo cause) {
    components.journal.cancel();
    tickThread.execute(this::releaseResources);
    // Before disconnecting, so that players who reconnect find the board closed.
    closed.completeExceptionally(cause.toException());
    components.publisher.disconnectAll(cause);
    pendingFutures.forEach(future -> future.completeExceptionally(cause.toException()));
  }

  /** Completes with the final stored record, or fails with the cause passed to {@link #abort}. */
  public CompletableFuture<BoardRecord> whenClosed() {
    return closed;
  }

  /** Completes when a closing board has released its memory, which does not wait for the disk. */
  public CompletableFuture<Void> whenReleased() {
    return released;
  }

  private long runTick() {
    long deadlineNanos = components.runTick();
    Life life = components.board.getLife();
    runningUnattended = components.isRunningUnattended();
    requiredBytes = components.board.getLoadError() == null ? 0 : requiredBytes;
    lifeBytes = life.getMemoryBytes();
    holdsTree = life.holdsTree();
    publishRunState();
    return deadlineNanos;
  }

  private void publishRunState() {
    moment = components.board.getMoment();
    running = components.board.isRunning() || components.board.hasPendingSteps();
  }

  private void releaseResources() {
    components.close();
    leases.close();
    tickThread.stop();
    released.complete(null);
  }

  private <T> CompletableFuture<T> queryTickThread(Supplier<T> query) {
    CompletableFuture<T> result = trackFuture(new CompletableFuture<>());
    tickThread.execute(() -> {
      try {
        result.complete(query.get());
      } catch (Refusal e) {
        result.completeExceptionally(e);
      }
    });
    return result;
  }

  @SuppressWarnings("CollectionUndefinedEquality") // Futures are compared by identity.
  private <T> CompletableFuture<T> trackFuture(CompletableFuture<T> future) {
    pendingFutures.add(future);
    var _ = future.whenComplete((_, _) -> pendingFutures.remove(future));
    if (closed.isDone()) {
      failAsClosed(future);
    }
    return future;
  }

  private static void failAsClosed(CompletableFuture<?> future) {
    future.completeExceptionally(
        new Refusal(ErrorCode.NO_BOARD, "The board has been deleted, or the server is stopping"));
  }
}
