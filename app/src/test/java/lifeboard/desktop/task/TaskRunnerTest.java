package lifeboard.desktop.task;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class TaskRunnerTest {
  private final BlockingQueue<Runnable> swingQueue = new LinkedBlockingQueue<>();
  private final List<String> outcomes = new ArrayList<>();
  private final TaskRunner taskRunner = new TaskRunner(swingQueue::add, outcomes::add);

  @Test
  void reportsFailureWithTitleAndCause() throws InterruptedException {
    taskRunner.runTask(
        "Reading gun.rle", _ -> Files.readString(Path.of("no such", "gun.rle")), outcomes::add);
    swingQueue.take().run();
    assertThat(outcomes).singleElement().asString().contains("Reading gun.rle", "No such file");
    assertThat(taskRunner.getRunningTasks()).isEmpty();
  }

  @Test
  void cancellationCancelsAwaitedFutureWithoutCallback() throws InterruptedException {
    CompletableFuture<String> upload = new CompletableFuture<>();
    taskRunner.runTask("Placing", task -> task.await(upload), outcomes::add);
    taskRunner.getRunningTasks().getFirst().cancel();
    swingQueue.take().run();
    assertThat(upload).isCancelled();
    assertThat(outcomes).isEmpty();
  }

  @Test
  void ignoresCancelAfterCancellationIsDisabled() throws InterruptedException {
    taskRunner.runTask(
        "Saving",
        task -> {
          task.disableCancellation();
          task.cancel();
          return "saved";
        },
        outcomes::add);
    swingQueue.take().run();
    assertThat(outcomes).containsExactly("saved");
  }

  @Test
  void latestTaskSkipsCancelledTaskThatStillRuns() throws InterruptedException {
    CompletableFuture<String> uncancellable = new CompletableFuture<>();
    BackgroundTask first = taskRunner.runTask("Reading", _ -> uncancellable.join(), outcomes::add);
    taskRunner.runTask("Pasting", _ -> uncancellable.join(), outcomes::add);

    taskRunner.cancelLatestTask();

    assertThat(taskRunner.getLatestTask()).contains(first);
    uncancellable.complete("done");
    swingQueue.take().run();
    swingQueue.take().run();
    assertThat(outcomes).containsExactly("done");
  }
}
