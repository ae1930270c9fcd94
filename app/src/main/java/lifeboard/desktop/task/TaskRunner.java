package lifeboard.desktop.task;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import lifeboard.engine.ResourceLimitException;
import lifeboard.engine.io.IoErrorMessages;
import lifeboard.protocol.Refusal;
import lifeboard.text.TextFormats;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Runs tasks on worker threads, and delivers their results and failures on the Swing thread. Call
 * it on the Swing thread.
 */
public final class TaskRunner {
  private static final Logger LOG = LoggerFactory.getLogger(TaskRunner.class);
  private static final Executor WORKER_POOL =
      Executors.newCachedThreadPool(Thread.ofPlatform().name("background-task").daemon().factory());

  /**
   * The part of a task that runs on a worker thread. Its exception messages are shown to the user.
   */
  @FunctionalInterface
  public interface TaskBody<T> {
    T run(BackgroundTask task) throws IOException;
  }

  private final Executor swingExecutor;
  private final Consumer<String> onFailure;
  private final List<BackgroundTask> runningTasks = new ArrayList<>();
  private final List<Runnable> listeners = new ArrayList<>();

  public TaskRunner(Executor swingExecutor, Consumer<String> onFailure) {
    this.swingExecutor = swingExecutor;
    this.onFailure = onFailure;
  }

  /**
   * Starts a visible, cancellable task. No callback runs for a cancelled task.
   *
   * @param title for example "Opening gun.rle"
   */
  public <T> BackgroundTask runTask(String title, TaskBody<T> body, Consumer<T> onSuccess) {
    BackgroundTask task = new BackgroundTask(title);
    runningTasks.add(task);
    listeners.forEach(Runnable::run);
    submitTask(task, body, onSuccess);
    return task;
  }

  /** Starts a task that the user did not request. It shows no progress and cannot be cancelled. */
  public <T> void runHiddenTask(String title, TaskBody<T> body, Consumer<T> onSuccess) {
    submitTask(new BackgroundTask(title), body, onSuccess);
  }

  /** Returns the visible tasks, oldest first. */
  public List<BackgroundTask> getRunningTasks() {
    return List.copyOf(runningTasks);
  }

  /** Returns the newest task that is not cancelled. A cancelled task can take a while to stop. */
  public Optional<BackgroundTask> getLatestTask() {
    return runningTasks.reversed().stream().filter(task -> !task.isCancelled()).findFirst();
  }

  public void cancelLatestTask() {
    getLatestTask().ifPresent(BackgroundTask::cancel);
  }

  /** Calls {@code listener} when a visible task starts, and after its outcome has been handled. */
  public void addChangeListener(Runnable listener) {
    listeners.add(listener);
  }

  private <T> void submitTask(BackgroundTask task, TaskBody<T> body, Consumer<T> onSuccess) {
    WORKER_POOL.execute(() -> {
      Runnable outcome = executeBody(task, body, onSuccess);
      swingExecutor.execute(() -> completeTask(task, outcome));
    });
  }

  private <T> Runnable executeBody(BackgroundTask task, TaskBody<T> body, Consumer<T> onSuccess) {
    try {
      T result = body.run(task);
      return () -> onSuccess.accept(result);
    } catch (IOException | RuntimeException | OutOfMemoryError e) {
      return () -> reportFailure(task, e);
    }
  }

  private void reportFailure(BackgroundTask task, Throwable failure) {
    String message = task.getTitle() + " failed.\n" + describeFailure(failure);
    task.setFailureMessage(message);
    onFailure.accept(message);
  }

  private void completeTask(BackgroundTask task, Runnable outcome) {
    boolean wasVisible = runningTasks.remove(task);
    try {
      if (!task.isCancelled()) {
        outcome.run();
      }
    } finally {
      if (wasVisible) {
        listeners.forEach(Runnable::run);
      }
    }
  }

  /** Returns a sentence for the user that explains {@code failure}. */
  public static String describeFailure(Throwable failure) {
    return switch (failure) {
      case CompletionException _, UncheckedIOException _ when failure.getCause() != null ->
          describeFailure(failure.getCause());
      case IOException e -> TextFormats.toSentence(IoErrorMessages.formatReason(e));
      case OutOfMemoryError _ -> "There is not enough memory.";
      case Refusal _, IllegalArgumentException _, ResourceLimitException _ ->
          TextFormats.toSentence(String.valueOf(failure.getMessage()));
      default -> {
        LOG.error("Unexpected exception in a background task", failure);
        yield failure.toString();
      }
    };
  }
}
