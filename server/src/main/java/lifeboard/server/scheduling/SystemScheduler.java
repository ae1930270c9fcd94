package lifeboard.server.scheduling;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import java.time.Duration;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.LongSupplier;

/** A {@link Scheduler} that uses platform threads and the system clocks. */
public final class SystemScheduler implements Scheduler, AutoCloseable {
  private final long originNanos = System.nanoTime();
  private final Consumer<Throwable> onFailure;
  private final ScheduledExecutorService timer =
      new ScheduledThreadPoolExecutor(
          1, task -> createDaemonThread("timer", task), new ThreadPoolExecutor.DiscardPolicy());

  /** {@code onFailure} receives anything that a job or task throws. */
  public SystemScheduler(Consumer<Throwable> onFailure) {
    this.onFailure = onFailure;
  }

  @Override
  public long getNanoTime() {
    return System.nanoTime() - originNanos;
  }

  @Override
  public long getEpochMillis() {
    return System.currentTimeMillis();
  }

  @Override
  public Worker createWorker(String name, LongSupplier job) {
    return new ThreadWorker(name, job);
  }

  @Override
  public void schedule(Runnable task, Duration delay) {
    var _ = timer.schedule(() -> runGuarded(task), delay.toNanos(), NANOSECONDS);
  }

  @Override
  public void close() {
    timer.shutdownNow();
  }

  private void runGuarded(Runnable task) {
    try {
      task.run();
    } catch (RuntimeException | Error e) {
      onFailure.accept(e);
    }
  }

  private static Thread createDaemonThread(String name, Runnable task) {
    Thread thread = new Thread(task, name);
    thread.setDaemon(true);
    return thread;
  }

  private final class ThreadWorker implements Worker {
    private final Thread thread;
    private final AtomicBoolean started = new AtomicBoolean();

    /** The thread's park permit is not enough: any lock that the job takes may consume it. */
    private volatile boolean woken;

    private volatile boolean stopped;

    ThreadWorker(String name, LongSupplier job) {
      thread = createDaemonThread(name, () -> runGuarded(() -> runLoop(job)));
    }

    @Override
    public void wake() {
      woken = true;
      if (!started.get() && !started.getAndSet(true)) {
        thread.start();
      }
      LockSupport.unpark(thread);
    }

    @Override
    public boolean isCurrentThread() {
      return Thread.currentThread() == thread;
    }

    @Override
    public void stop() {
      stopped = true;
      wake();
      try {
        if (!isCurrentThread()) {
          thread.join();
        }
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
      }
    }

    private void runLoop(LongSupplier job) {
      for (woken = false; !stopped; woken = false) {
        long deadlineNanos = job.getAsLong();
        if (!woken) {
          LockSupport.parkNanos(deadlineNanos - getNanoTime());
        }
      }
    }
  }
}
