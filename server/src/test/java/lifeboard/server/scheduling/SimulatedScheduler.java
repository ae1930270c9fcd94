package lifeboard.server.scheduling;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongSupplier;

/**
 * A {@link Scheduler} that runs all jobs on the test's thread, with a clock that the test advances.
 */
public final class SimulatedScheduler implements Scheduler {
  /** Minimum simulated time between two runs of a job that is not woken. */
  private static final long MIN_RERUN_DELAY_NANOS = 100_000;

  private final List<Job> jobs = new ArrayList<>();
  private Job runningJob;
  private long nowNanos = 1_000_000_000;

  @Override
  public long getNanoTime() {
    return nowNanos;
  }

  @Override
  public long getEpochMillis() {
    return nowNanos / 1_000_000;
  }

  @Override
  public Worker createWorker(String name, LongSupplier job) {
    jobs.add(new Job(name, job));
    return jobs.get(jobs.size() - 1);
  }

  @Override
  public void schedule(Runnable task, Duration delay) {
    Job job =
        new Job(
            "timer",
            () -> {
              task.run();
              return NEVER;
            });
    job.oneShot = true;
    job.deadlineNanos = nowNanos + delay.toNanos();
    jobs.add(job);
  }

  /** Advances the clock by {@code seconds}, running each job when it is due. */
  public void runForSeconds(double seconds) {
    long endNanos = nowNanos + (long) (seconds * 1e9);
    for (Job job = findNextJob();
        job != null && job.getNextRunNanos() <= endNanos;
        job = findNextJob()) {
      nowNanos = Math.max(nowNanos, job.getNextRunNanos());
      runningJob = job;
      try {
        job.run();
      } finally {
        runningJob = null;
      }
    }
    nowNanos = endNanos;
  }

  /** Advances the clock by {@code seconds} without running any job. */
  public void skipSeconds(double seconds) {
    nowNanos += (long) (seconds * 1e9);
  }

  /** Suspends the workers whose names start with {@code namePrefix} for {@code seconds}. */
  public void stallWorkers(String namePrefix, double seconds) {
    jobs.stream()
        .filter(job -> job.name.startsWith(namePrefix))
        .forEach(job -> job.stallEndNanos = nowNanos + (long) (seconds * 1e9));
  }

  /** Discards all workers and timers, as when the process is killed. */
  public void killWorkers() {
    jobs.clear();
  }

  public List<String> getWorkerNames() {
    return jobs.stream().map(job -> job.name).toList();
  }

  /** Returns the workers that will run without being woken. */
  public List<String> getWorkerNamesWithDeadlines() {
    return jobs.stream()
        .filter(job -> job.deadlineNanos != NEVER && !job.oneShot)
        .map(job -> job.name)
        .toList();
  }

  private Job findNextJob() {
    Job earliest = null;
    for (Job job : jobs) {
      earliest =
          earliest == null || job.getNextRunNanos() < earliest.getNextRunNanos() ? job : earliest;
    }
    return earliest;
  }

  private final class Job implements Worker {
    final String name;
    final LongSupplier work;
    long deadlineNanos = NEVER;
    long stallEndNanos;
    boolean oneShot;

    Job(String name, LongSupplier work) {
      this.name = name;
      this.work = work;
    }

    @Override
    public void wake() {
      deadlineNanos = Math.min(deadlineNanos, nowNanos);
    }

    @Override
    public boolean isCurrentThread() {
      return runningJob == this;
    }

    @Override
    public void stop() {
      jobs.remove(this);
    }

    long getNextRunNanos() {
      return Math.max(deadlineNanos, stallEndNanos);
    }

    void run() {
      deadlineNanos = NEVER;
      long nextDeadlineNanos = Math.max(work.getAsLong(), nowNanos + MIN_RERUN_DELAY_NANOS);
      deadlineNanos = Math.min(deadlineNanos, nextDeadlineNanos);
      if (oneShot) {
        stop();
      }
    }
  }
}
