package lifeboard.server.storage;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SequencedSet;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Supplier;
import lifeboard.server.metrics.ServerMetrics;
import lifeboard.server.scheduling.Scheduler;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The writer thread, which commits the tasks of many queues in one transaction. Each queue keeps
 * its order, and a commit takes only a limited weight from any queue, so a large snapshot never
 * delays an edit.
 *
 * <p>After a transient error, such as a full disk, the commit is retried until it succeeds. A
 * permanent error fails only the task that caused it, and the later tasks that depend on that one.
 */
public final class GroupCommitWriter {
  /**
   * About a millisecond of writing. A commit takes no more tasks from a queue once they weigh this
   * much.
   */
  public static final int MAX_WEIGHT_PER_QUEUE = 64 << 10;

  /** The weight of writing one short row. */
  public static final int ROW_WEIGHT = 64;

  private static final Logger LOG = LoggerFactory.getLogger(GroupCommitWriter.class);
  private static final long RETRY_DELAY_NANOS = 250_000_000;
  private static final int MAX_COMMIT_WEIGHT = 4 * MAX_WEIGHT_PER_QUEUE;

  private record Task<T>(
      WriteQueue queue,
      int weight,
      @Nullable Runnable stateWrite,
      Supplier<T> work,
      Consumer<T> onCommit,
      Consumer<StorageException> onFailure) {
    /** Runs the work, and returns the callback to run after the commit. */
    Runnable execute(boolean writesState) {
      if (writesState && stateWrite != null) {
        stateWrite.run();
      }
      T result = work.get();
      return () -> onCommit.accept(result);
    }
  }

  private final WriteConnection connection;
  private final Scheduler scheduler;
  private final ServerMetrics metrics;
  private final Scheduler.Worker worker;
  private final SequencedSet<WriteQueue> nonEmptyQueues = new LinkedHashSet<>();
  private long retryAtNanos;
  private boolean urgentBatchFailed;
  private volatile @Nullable String lastWriteError;
  private volatile Runnable writeErrorListener = () -> {};

  public GroupCommitWriter(WriteConnection connection, Scheduler scheduler, ServerMetrics metrics) {
    this.connection = connection;
    this.scheduler = scheduler;
    this.metrics = metrics;
    worker = scheduler.createWorker("store", this::commitNextBatch);
  }

  /** Returns a queue of independent tasks. */
  public WriteQueue createQueue() {
    return new WriteQueue(false, null);
  }

  /**
   * Returns a queue of independent tasks that may use the reserved space while the disk is full.
   */
  public WriteQueue createUrgentQueue() {
    return new WriteQueue(true, null);
  }

  /** Returns a queue whose tasks depend on each other: after one has failed, no other runs. */
  WriteQueue createDependentQueue(Consumer<StorageException> onFailure) {
    return new WriteQueue(false, onFailure);
  }

  /** See {@link Store#getLastWriteError}. */
  public @Nullable String getLastWriteError() {
    return lastWriteError;
  }

  public void setWriteErrorListener(Runnable listener) {
    writeErrorListener = listener;
  }

  /** Stops the thread. Pending tasks are discarded. */
  public void stop() {
    worker.stop();
  }

  /** Returns when it is next due. */
  private long commitNextBatch() {
    if (scheduler.getNanoTime() < retryAtNanos) {
      return retryAtNanos;
    }
    boolean urgentOnly = lastWriteError != null && !urgentBatchFailed && hasUrgentTask();
    List<Task<?>> batch = removeBatch(urgentOnly);
    if (batch.isEmpty()) {
      setLastWriteError(null);
      return Scheduler.NEVER;
    }
    boolean committed = tryCommit(batch, urgentOnly);
    urgentBatchFailed = urgentOnly && !committed;
    if (urgentOnly && (urgentBatchFailed || !hasUrgentTask())) {
      connection.refillReserve();
    }
    return retryAtNanos;
  }

  private boolean tryCommit(List<Task<?>> batch, boolean urgentOnly) {
    List<Runnable> callbacks = new ArrayList<>();
    try {
      long startNanos = scheduler.getNanoTime();
      connection.commit(urgentOnly, () -> executeBatch(batch, callbacks));
      metrics.recordCommit(scheduler.getNanoTime() - startNanos);
    } catch (RuntimeException e) {
      if (e instanceof StorageException error
          && error.getKind() == StorageException.Kind.UNAVAILABLE) {
        requeueBatch(batch);
        retryAtNanos = scheduler.getNanoTime() + RETRY_DELAY_NANOS;
        setLastWriteError(error.getMessage());
      } else if (callbacks.size() < batch.size()) {
        Task<?> failedTask = batch.remove(callbacks.size());
        requeueBatch(batch);
        failTask(failedTask, e);
      } else {
        throw new IllegalStateException("COMMIT failed with a permanent error", e);
      }
      return false;
    }
    if (!urgentOnly) {
      setLastWriteError(null);
    }
    callbacks.forEach(Runnable::run);
    return true;
  }

  /** Adds each task's callback to {@code callbacks} once its work has succeeded. */
  private static void executeBatch(List<Task<?>> batch, List<Runnable> callbacks) {
    Map<WriteQueue, Integer> lastStateIndices = new HashMap<>();
    for (int i = 0; i < batch.size(); i++) {
      if (batch.get(i).stateWrite() != null) {
        lastStateIndices.put(batch.get(i).queue(), i);
      }
    }
    for (int i = 0; i < batch.size(); i++) {
      Task<?> task = batch.get(i);
      callbacks.add(task.execute(lastStateIndices.getOrDefault(task.queue(), -1) == i));
    }
  }

  private synchronized boolean hasUrgentTask() {
    return nonEmptyQueues.stream().anyMatch(queue -> queue.urgent);
  }

  /** Takes tasks from the queues in round-robin order. */
  private synchronized List<Task<?>> removeBatch(boolean urgentOnly) {
    List<Task<?>> batch = new ArrayList<>();
    long batchWeight = 0;
    for (int remaining = nonEmptyQueues.size();
        remaining > 0 && batchWeight < MAX_COMMIT_WEIGHT;
        remaining--) {
      WriteQueue queue = nonEmptyQueues.removeFirst();
      long weightLimit =
          urgentOnly && !queue.urgent ? batchWeight : batchWeight + MAX_WEIGHT_PER_QUEUE;
      while (batchWeight < weightLimit && !queue.tasks.isEmpty()) {
        batchWeight += queue.tasks.element().weight();
        batch.add(queue.tasks.remove());
      }
      if (!queue.tasks.isEmpty()) {
        nonEmptyQueues.add(queue);
      }
    }
    return batch;
  }

  private synchronized void requeueBatch(List<Task<?>> batch) {
    for (Task<?> task : batch.reversed()) {
      if (!task.queue().cancelled) {
        task.queue().tasks.addFirst(task);
        nonEmptyQueues.addFirst(task.queue());
      }
    }
  }

  private static void failTask(Task<?> task, RuntimeException cause) {
    StorageException failure =
        cause instanceof StorageException error
            ? error
            : StorageException.ofRejectedWrite(cause.toString(), cause);
    // Any other exception is a bug, and is logged with its stack trace.
    LOG.error(
        "{}. The write is not retried.",
        failure.getMessage(),
        cause instanceof StorageException ? null : cause);
    task.onFailure().accept(failure);
    Consumer<StorageException> onQueueFailure = task.queue().onFailure;
    if (onQueueFailure != null) {
      task.queue().cancel();
      onQueueFailure.accept(failure);
    }
  }

  private void setLastWriteError(@Nullable String writeError) {
    if (!Objects.equals(writeError, lastWriteError)) {
      LOG.warn(
          writeError == null
              ? "The database is writable again."
              : writeError + ". Boards are paused.");
      lastWriteError = writeError;
      writeErrorListener.run();
    }
  }

  /**
   * An ordered queue of tasks. Thread-safe.
   *
   * <p>A task's work runs on the writer thread within a transaction, and runs again if that is
   * rolled back. Its callback runs on the writer thread after the commit, and must not block. Its
   * weight is about the number of bytes that it writes, or that could be written in the time that
   * it takes.
   */
  public final class WriteQueue {
    private final Deque<Task<?>> tasks = new ArrayDeque<>();
    private final boolean urgent;
    private final @Nullable Consumer<StorageException> onFailure;
    private boolean cancelled;

    private WriteQueue(boolean urgent, @Nullable Consumer<StorageException> onFailure) {
      this.urgent = urgent;
      this.onFailure = onFailure;
    }

    /** Passes the result of {@code work} to {@code onCommit}. */
    public <T> void enqueueForResult(int weight, Supplier<T> work, Consumer<T> onCommit) {
      addTask(new Task<>(this, weight, null, work, onCommit, _ -> {}));
    }

    /**
     * Like {@link #enqueueForResult}, but first runs {@code stateWrite}, unless a later task of
     * this queue has one in the same transaction. Each must therefore overwrite all that an earlier
     * one writes.
     */
    <T> void enqueueWithState(
        int weight, Runnable stateWrite, Supplier<T> work, Consumer<T> onCommit) {
      addTask(new Task<>(this, weight, stateWrite, work, onCommit, _ -> {}));
    }

    /**
     * Completes when {@code work} is committed, or fails with a {@link StorageException} on a
     * permanent error.
     */
    public CompletableFuture<Void> submitWrite(int weight, Runnable work) {
      CompletableFuture<Void> committed = new CompletableFuture<>();
      enqueue(weight, work, () -> committed.complete(null), committed::completeExceptionally);
      return committed;
    }

    void enqueue(int weight, Runnable work, Runnable onCommit) {
      enqueue(weight, work, onCommit, _ -> {});
    }

    /** Discards the pending tasks, and any that are added later. */
    void cancel() {
      synchronized (GroupCommitWriter.this) {
        cancelled = true;
        tasks.clear();
        nonEmptyQueues.remove(this);
      }
    }

    private void enqueue(
        int weight, Runnable work, Runnable onCommit, Consumer<StorageException> onTaskFailure) {
      Supplier<Runnable> workReturningCallback =
          () -> {
            work.run();
            return onCommit;
          };
      addTask(new Task<>(this, weight, null, workReturningCallback, Runnable::run, onTaskFailure));
    }

    private void addTask(Task<?> task) {
      synchronized (GroupCommitWriter.this) {
        if (!cancelled) {
          tasks.add(task);
          nonEmptyQueues.add(this);
        }
      }
      worker.wake();
    }
  }
}
