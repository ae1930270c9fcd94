package lifeboard.server.history;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Queue;
import java.util.SequencedMap;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.Refusal;
import lifeboard.server.memory.LeasePriority;

/**
 * Time-slices the history thread: equally among priorities, within a priority among boards, and
 * within a board among its first few jobs. Any number of requests on one board therefore delay a
 * command, or another board, no more than one request would. Not thread-safe.
 */
final class JobScheduler {
  private static final int MAX_ACTIVE_JOBS_PER_GROUP = 4;

  /** A read that has been active for this long is rejected if other jobs are queued behind it. */
  private static final long MAX_CONTENDED_NANOS = 2_000_000_000L;

  /** A unit of work that runs in slices. */
  abstract static class Job {
    final long boardId;
    final LeasePriority priority;

    /** The job ends when this completes, whether normally, exceptionally or by cancellation. */
    final CompletableFuture<?> result;

    long activationNanos;

    Job(long boardId, LeasePriority priority, CompletableFuture<?> result) {
      this.boardId = boardId;
      this.priority = priority;
      this.result = result;
    }

    /**
     * Runs one slice. Returns false without doing anything if the job is blocked on an event that
     * will wake the thread.
     */
    abstract boolean runSlice();

    /** Called once, when the job ends. */
    void releaseResources() {}
  }

  private static final class JobGroup {
    final Deque<Job> active = new ArrayDeque<>();
    final Queue<Job> waiting = new ArrayDeque<>();
  }

  private final Map<LeasePriority, SequencedMap<Long, JobGroup>> groups =
      new EnumMap<>(LeasePriority.class);

  void addJob(Job job) {
    groups
        .computeIfAbsent(job.priority, _ -> new LinkedHashMap<>())
        .computeIfAbsent(job.boardId, _ -> new JobGroup())
        .waiting
        .add(job);
  }

  Stream<Job> streamActiveJobs() {
    return groups.values().stream()
        .flatMap(byBoard -> byBoard.values().stream())
        .flatMap(group -> group.active.stream());
  }

  /** Runs one slice for each priority, and returns whether any job ran. */
  boolean runRound(long nowNanos) {
    boolean ran = false;
    for (SequencedMap<Long, JobGroup> byBoard : groups.values()) {
      ran |= runNextBoard(byBoard, nowNanos);
    }
    return ran;
  }

  private static boolean runNextBoard(SequencedMap<Long, JobGroup> byBoard, long nowNanos) {
    for (int count = byBoard.size(); count > 0; count--) {
      long boardId = byBoard.firstEntry().getKey();
      JobGroup group = byBoard.firstEntry().getValue();
      byBoard.putLast(boardId, group);
      boolean ran = runNextJob(group, nowNanos);
      if (group.active.isEmpty() && group.waiting.isEmpty()) {
        byBoard.remove(boardId);
      }
      if (ran) {
        return true;
      }
    }
    return false;
  }

  private static boolean runNextJob(JobGroup group, long nowNanos) {
    group.waiting.removeIf(job -> job.result.isDone());
    while (group.active.size() < MAX_ACTIVE_JOBS_PER_GROUP && !group.waiting.isEmpty()) {
      group.active.addFirst(group.waiting.remove());
      group.active.getFirst().activationNanos = nowNanos;
    }
    for (int count = group.active.size(); count > 0; count--) {
      Job job = group.active.removeFirst();
      group.active.addLast(job);
      if (!group.waiting.isEmpty()
          && job.priority != LeasePriority.COMMAND
          && nowNanos - job.activationNanos > MAX_CONTENDED_NANOS) {
        job.result.completeExceptionally(
            new Refusal(
                ErrorCode.BUSY,
                "Replaying that moment timed out while other requests were queued; try again later"));
      }
      boolean ran = job.result.isDone() || job.runSlice();
      if (job.result.isDone()) {
        group.active.removeLast().releaseResources();
      }
      if (ran) {
        return true;
      }
    }
    return false;
  }
}
