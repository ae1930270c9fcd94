package lifeboard.server.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.mockito.AdditionalAnswers.answerVoid;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.ArgumentMatchers.anyBoolean;
import static org.mockito.ArgumentMatchers.eq;
import static org.mockito.Mockito.doAnswer;
import static org.mockito.Mockito.doThrow;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.verify;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.ErrorInfo;
import lifeboard.server.metrics.ServerMetrics;
import lifeboard.server.scheduling.SimulatedScheduler;
import lifeboard.server.storage.GroupCommitWriter.WriteQueue;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.mockito.stubbing.Answer;

class GroupCommitWriterTest {
  private final StorageException diskFull =
      new StorageException(StorageException.Kind.UNAVAILABLE, "Disk full");

  private final SimulatedScheduler scheduler = new SimulatedScheduler();
  private final WriteConnection connection = mock();
  private final GroupCommitWriter writer =
      new GroupCommitWriter(connection, scheduler, new ServerMetrics());

  /** The names of the tasks that ran in each transaction. */
  private final List<List<String>> transactions = new ArrayList<>();

  private final Answer<Void> runTransaction =
      answerVoid((Boolean _, Runnable statements) -> {
        transactions.add(new ArrayList<>());
        statements.run();
      });

  @BeforeEach
  void acceptAllCommits() {
    doAnswer(runTransaction).when(connection).commit(anyBoolean(), any());
  }

  @Test
  void heavyQueueDoesNotDelayOtherQueues() {
    WriteQueue snapshots = writer.createQueue();
    WriteQueue edits = writer.createQueue();
    var _ = submitTask(snapshots, "chunk 1", GroupCommitWriter.MAX_WEIGHT_PER_QUEUE);
    var _ = submitTask(snapshots, "chunk 2", GroupCommitWriter.MAX_WEIGHT_PER_QUEUE);
    var _ = submitTask(edits, "edit 1", 1);
    var _ = submitTask(edits, "edit 2", 1);
    scheduler.runForSeconds(1);
    assertThat(transactions)
        .containsExactly(List.of("chunk 1", "edit 1", "edit 2"), List.of("chunk 2"));
  }

  @Test
  void writesOnlyEachQueuesLastStateOfATransaction() {
    WriteQueue first = writer.createQueue();
    WriteQueue second = writer.createQueue();
    enqueueWithState(first, "a", 1);
    enqueueWithState(first, "b", GroupCommitWriter.MAX_WEIGHT_PER_QUEUE);
    enqueueWithState(first, "c", 1);
    enqueueWithState(second, "d", 1);
    scheduler.runForSeconds(1);
    assertThat(transactions)
        .containsExactly(List.of("a", "state b", "b", "state d", "d"), List.of("state c", "c"));
  }

  @Test
  void retriesTasksInOrderAfterTransientErrors() {
    doThrow(diskFull, diskFull)
        .doAnswer(runTransaction)
        .when(connection)
        .commit(anyBoolean(), any());
    WriteQueue queue = writer.createQueue();
    var _ = submitTask(queue, "first", 1);
    var second = submitTask(queue, "second", 1);
    scheduler.runForSeconds(0.1);
    assertThat(writer.getLastWriteError()).isEqualTo(diskFull.getMessage());
    assertThat(second).isNotDone();

    scheduler.runForSeconds(1);
    assertThat(transactions).containsExactly(List.of("first", "second"));
    assertThat(second).isCompleted();
    assertThat(writer.getLastWriteError()).isNull();
  }

  @Test
  void commitsOnlyUrgentTasksWhileDiskIsFull() {
    doThrow(diskFull).when(connection).commit(eq(false), any());
    var edit = submitTask(writer.createQueue(), "edit", 1);
    var purge = submitTask(writer.createUrgentQueue(), "purge", 1);
    scheduler.runForSeconds(1);

    assertThat(transactions).containsExactly(List.of("purge"));
    assertThat(purge).isCompleted();
    assertThat(edit).isNotDone();
    assertThat(writer.getLastWriteError()).isNotNull();
    verify(connection).refillReserve();
  }

  @Test
  void exceptionInTaskFailsOnlyThatTask() {
    WriteQueue queue = writer.createQueue();
    var before = submitTask(queue, "before", 1);
    var failing =
        queue.submitWrite(
            1,
            () -> {
              throw new ArithmeticException();
            });
    var after = submitTask(queue, "after", 1);
    scheduler.runForSeconds(1);

    assertThat(failing.exceptionNow())
        .isInstanceOf(StorageException.class)
        .hasCauseInstanceOf(ArithmeticException.class);
    assertThat(ErrorInfo.from(failing.exceptionNow()).code()).isEqualTo(ErrorCode.STORAGE);
    assertThat(transactions.getLast()).containsExactly("before", "after");
    assertThat(before).isCompleted();
    assertThat(after).isCompleted();
  }

  @Test
  void permanentErrorOutsideAnyTaskIsFatal() {
    StorageException failure =
        new StorageException(StorageException.Kind.WRITE_REJECTED, "Corrupt");
    doAnswer(
            invocation -> {
              runTransaction.answer(invocation);
              throw failure;
            })
        .when(connection)
        .commit(anyBoolean(), any());
    var edit = submitTask(writer.createQueue(), "edit", 1);
    assertThatIllegalStateException()
        .isThrownBy(() -> scheduler.runForSeconds(1))
        .withCause(failure);
    assertThat(edit).isNotDone();
  }

  private CompletableFuture<Void> submitTask(WriteQueue queue, String name, int weight) {
    return queue.submitWrite(weight, () -> transactions.getLast().add(name));
  }

  private void enqueueWithState(WriteQueue queue, String name, int weight) {
    queue.enqueueWithState(
        weight,
        () -> transactions.getLast().add("state " + name),
        () -> transactions.getLast().add(name),
        _ -> {});
  }
}
