package lifeboard.server.board;

import java.util.concurrent.CompletableFuture;
import lifeboard.engine.Rect;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.ErrorInfo;
import lifeboard.protocol.Futures;
import lifeboard.protocol.Refusal;
import lifeboard.server.memory.Lease;
import lifeboard.server.memory.LeasePriority;
import lifeboard.server.memory.LeasedValue;
import lifeboard.server.memory.MemoryBudget;
import lifeboard.server.storage.Snapshot;
import org.jspecify.annotations.Nullable;

/**
 * Copies a board's current cells on its tick thread, once a lease for the copy is granted.
 *
 * @param area the area to copy, or null for the whole board
 */
record SnapshotCopyTask(
    BoardState board,
    TickThread tickThread,
    @Nullable Rect area,
    CompletableFuture<LeasedValue<Snapshot>> result) {

  /** Call on the tick thread. */
  void start(MemoryBudget budget, LeasePriority priority, Runnable onPreempted) {
    tickThread.assertCurrentThread();
    ErrorInfo loadError = board.getLoadError();
    if (loadError != null) {
      result.completeExceptionally(loadError.toException());
      return;
    }
    CompletableFuture<Lease> leaseRequest =
        budget.acquireLease(board.estimateCopyBytes(area), priority, onPreempted);
    var _ =
        result.exceptionally(_ -> {
          MemoryBudget.cancelRequest(leaseRequest);
          return null;
        });
    Futures.whenDone(
        leaseRequest,
        tickThread::executeExpensive,
        this::copyCells,
        error -> result.completeExceptionally(error.toException()));
  }

  private void copyCells(Lease lease) {
    tickThread.assertCurrentThread();
    if (result.isDone()) {
      return;
    }
    // The board may have grown or been replaced since the lease was requested.
    if (lease.tryResize(board.estimateCopyBytes(area))) {
      try {
        result.complete(
            new LeasedValue<>(
                Snapshot.of(board.getMoment(), board.getLife(), board.getMetadata(), area), lease));
      } catch (Refusal e) {
        result.completeExceptionally(e);
      }
    } else {
      result.completeExceptionally(
          new Refusal(
              ErrorCode.BUSY,
              "The server does not have enough free memory to copy the board; try again"));
    }
  }
}
