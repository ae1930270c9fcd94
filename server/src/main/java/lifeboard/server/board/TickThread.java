package lifeboard.server.board;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import java.util.function.LongSupplier;
import lifeboard.server.scheduling.Scheduler;

/**
 * The single thread of a board. It runs submitted tasks in order, and calls the tick function
 * between batches. Expensive tasks have a separate queue, and get at most 50 % of the thread's
 * time.
 */
final class TickThread implements Executor {
  /** Maximum time spent on queued tasks before the tick function runs. */
  private static final long MAX_TASK_BATCH_NANOS = 2_000_000;

  private static final long MAX_COOLDOWN_NANOS = 200_000_000;

  private final Scheduler scheduler;
  private final Scheduler.Worker worker;
  private final Queue<Runnable> tasks = new ConcurrentLinkedQueue<>();
  private final Queue<Runnable> expensiveTasks = new ConcurrentLinkedQueue<>();
  private long cooldownEndNanos;
  private LongSupplier tickFunction = () -> Scheduler.NEVER;
  private boolean stopped;

  TickThread(Scheduler scheduler, String boardName) {
    this.scheduler = scheduler;
    worker = scheduler.createWorker("tick-" + boardName, this::runIteration);
  }

  @Override
  public void execute(Runnable task) {
    tasks.add(task);
    worker.wake();
  }

  void executeExpensive(Runnable task) {
    expensiveTasks.add(task);
    worker.wake();
  }

  /** Checks thread confinement when assertions are enabled, as they are in the tests. */
  void assertCurrentThread() {
    assert worker.isCurrentThread()
        : "must run on the board's tick thread, but ran on " + Thread.currentThread();
  }

  void wake() {
    worker.wake();
  }

  /** Sets the function that steps the board and returns its next deadline. Call on this thread. */
  void setTickFunction(LongSupplier tickFunction) {
    assertCurrentThread();
    this.tickFunction = tickFunction;
  }

  /** Stops the thread without running the queued tasks. Call on this thread. */
  void stop() {
    assertCurrentThread();
    stopped = true;
    worker.stop();
  }

  private long runIteration() {
    long endNanos = scheduler.getNanoTime() + MAX_TASK_BATCH_NANOS;
    for (Runnable task;
        !stopped && scheduler.getNanoTime() < endNanos && (task = tasks.poll()) != null; ) {
      task.run();
    }
    if (!stopped && !expensiveTasks.isEmpty() && scheduler.getNanoTime() >= cooldownEndNanos) {
      runExpensiveTask();
    }
    long deadlineNanos = stopped ? Scheduler.NEVER : tickFunction.getAsLong();
    return !tasks.isEmpty()
        ? 0
        : expensiveTasks.isEmpty() ? deadlineNanos : Math.min(deadlineNanos, cooldownEndNanos);
  }

  private void runExpensiveTask() {
    long startNanos = scheduler.getNanoTime();
    expensiveTasks.remove().run();
    long endNanos = scheduler.getNanoTime();
    cooldownEndNanos = endNanos + Math.min(endNanos - startNanos, MAX_COOLDOWN_NANOS);
  }
}
