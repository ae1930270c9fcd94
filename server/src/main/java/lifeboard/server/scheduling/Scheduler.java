package lifeboard.server.scheduling;

import java.time.Duration;
import java.util.function.LongSupplier;

/** The server's source of threads, timers and clocks. Thread-safe. */
public interface Scheduler {
  /** The deadline of a job that has nothing to do until it is woken. */
  long NEVER = Long.MAX_VALUE;

  /** Returns a monotonic, non-negative time in nanoseconds. */
  long getNanoTime();

  long getEpochMillis();

  /**
   * Creates a dedicated thread for {@code job}, which starts on the first {@link Worker#wake}.
   *
   * @param job does a bounded amount of work, and returns its next deadline in terms of {@link
   *     #getNanoTime}
   */
  Worker createWorker(String name, LongSupplier job);

  /** Runs {@code task} on the shared timer thread after {@code delay}. The task must not block. */
  void schedule(Runnable task, Duration delay);

  /** A thread that calls one job repeatedly. */
  interface Worker {
    /** Runs the job as soon as possible, regardless of its deadline. */
    void wake();

    boolean isCurrentThread();

    /** Stops the thread, and waits for it to end unless called on it. */
    void stop();
  }
}
