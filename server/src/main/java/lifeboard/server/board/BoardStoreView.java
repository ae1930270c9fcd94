package lifeboard.server.board;

import static java.util.Objects.requireNonNullElse;

import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Predicate;
import lifeboard.protocol.Command;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.ErrorInfo;
import lifeboard.protocol.Refusal;
import lifeboard.protocol.Timeline;
import lifeboard.server.history.Replay;
import lifeboard.server.history.ReplayRequest;
import lifeboard.server.memory.LeaseGroup;
import lifeboard.server.memory.LeasePriority;
import lifeboard.server.memory.LeasedValue;
import lifeboard.server.storage.BoardReader;
import lifeboard.server.storage.Journal;
import org.jspecify.annotations.Nullable;

/**
 * Non-blocking access to one board's stored data and to the store's health, for the tick thread.
 */
final class BoardStoreView {
  private final long boardId;
  private final BoardState board;
  private final Journal journal;
  private final BoardDependencies dependencies;
  private final LeaseGroup leases;
  private final @Nullable ErrorInfo writeError;

  BoardStoreView(
      long boardId,
      BoardState board,
      Journal journal,
      BoardDependencies dependencies,
      LeaseGroup leases,
      @Nullable ErrorInfo writeError) {
    this.leases = leases;
    this.writeError = writeError;
    this.boardId = boardId;
    this.board = board;
    this.journal = journal;
    this.dependencies = dependencies;
  }

  /** Returns the error that currently prevents stepping and editing, or null. */
  @Nullable ErrorInfo findStorageError() {
    if (writeError != null) {
      return writeError;
    }
    String lastWriteError = dependencies.store().getLastWriteError();
    if (lastWriteError != null) {
      return new ErrorInfo(ErrorCode.STORAGE, lastWriteError);
    }
    return journal.isBacklogged()
        ? new ErrorInfo(ErrorCode.BUSY, "The server is waiting for its disk")
        : null;
  }

  /** Returns why the board must not step at present, or null. */
  @Nullable ErrorInfo findPauseReason() {
    return board.getLoadError() != null ? board.getLoadError() : findStorageError();
  }

  CompletableFuture<Long> findHighestCommandId(long playerId) {
    return dependencies
        .historyService()
        .submitLookup(reader -> reader.findHighestCommandId(boardId, playerId));
  }

  /** While commits are blocked, the timeline has only the edits that are already committed. */
  CompletableFuture<Timeline> readTimeline(Command.History history, LeasePriority priority) {
    long endMoment = board.getMoment();
    CompletableFuture<Void> committed = new CompletableFuture<>();
    if (findStorageError() == null) {
      journal.runAfterPendingCommits(() -> committed.complete(null));
    } else {
      committed.complete(null);
    }
    return committed.thenCompose(_ ->
        dependencies
            .historyService()
            .submitTask(
                boardId,
                priority,
                reader ->
                    reader.readTimeline(
                        boardId,
                        requireNonNullElse(history.from(), 0L),
                        requireNonNullElse(history.to(), endMoment),
                        endMoment)));
  }

  /**
   * Replays the board to {@code moment}, and applies {@code reader} on the history thread. The
   * result's lease is released when the board closes, unless the caller has closed it by then.
   */
  <T> CompletableFuture<LeasedValue<T>> readMoment(
      long moment, LeasePriority priority, Function<Replay, T> reader) {
    ReplayRequest<T> request =
        ReplayRequest.of(moment, priority, (replay, _) -> reader.apply(replay));
    var _ = request.result().thenAccept(result -> leases.addLease(result.lease()));
    requestReplay(request);
    return request.result();
  }

  long getBoardId() {
    return boardId;
  }

  /**
   * Like {@code HistoryService.submitSlices}.
   *
   * @param readsStore whether {@code slice} must see all of the board's edits so far
   */
  CompletableFuture<Boolean> runSlices(
      boolean readsStore, int maxSliceCount, Predicate<BoardReader> slice) {
    CompletableFuture<Void> committed = new CompletableFuture<>();
    if (readsStore) {
      journal.runAfterPendingCommits(() -> committed.complete(null));
    } else {
      committed.complete(null);
    }
    return committed.thenCompose(
        _ -> dependencies.historyService().submitSlices(boardId, maxSliceCount, slice));
  }

  void requestReplay(ReplayRequest<?> request) {
    if (request.moment() < 0 || request.moment() > board.getMoment()) {
      request
          .result()
          .completeExceptionally(
              new Refusal(
                  ErrorCode.INVALID_VALUE,
                  "The moment must be from 0 to "
                      + board.getMoment()
                      + ", but was "
                      + request.moment()));
    } else {
      journal.runAfterPendingCommits(
          () -> dependencies.historyService().submitReplay(boardId, request));
    }
  }
}
