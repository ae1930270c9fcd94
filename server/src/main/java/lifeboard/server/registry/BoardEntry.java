package lifeboard.server.registry;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import lifeboard.protocol.ActivityType;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.ErrorInfo;
import lifeboard.protocol.Timeline;
import lifeboard.protocol.http.BoardListResponse;
import lifeboard.protocol.http.DeletedBoardListResponse;
import lifeboard.server.board.BoardActor;
import lifeboard.server.board.BoardDependencies;
import lifeboard.server.metrics.ServerMetrics;
import lifeboard.server.storage.BoardRecord;
import lifeboard.server.storage.CatalogEntry;
import lifeboard.server.storage.Journal;
import lifeboard.server.storage.Snapshot;
import lifeboard.server.storage.StoredColour;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * One board in the registry, either open or only stored. Opening waits for the previous close to
 * finish. Thread-safe.
 */
final class BoardEntry {
  private static final Logger LOG = LoggerFactory.getLogger(BoardEntry.class);

  /** Minimum time between opening and eviction, so that the caller can start using the board. */
  private static final Duration EVICTION_DELAY = Duration.ofMillis(300);

  private static final CompletableFuture<Void> DONE = CompletableFuture.completedFuture(null);

  private final BoardDependencies dependencies;
  private final CompletableFuture<Void> created;
  private volatile CatalogEntry catalogEntry;

  /** The record as of the board's last close. */
  private volatile BoardRecord storedRecord;

  /**
   * Set by a permanent write failure, which makes the board read-only until the server restarts.
   */
  private volatile @Nullable ErrorInfo writeError;

  /** Completes when all writes from the board's creation or previous opening have finished. */
  private CompletableFuture<Void> flushed;

  private @Nullable CompletableFuture<BoardActor> openFuture;

  /** The actor that is open or still closing. */
  private volatile @Nullable BoardActor currentActor;

  private long lastUsedNanos;

  BoardEntry(CatalogEntry catalogEntry, BoardRecord storedRecord, BoardDependencies dependencies) {
    this(catalogEntry, storedRecord, DONE, dependencies);
  }

  private BoardEntry(
      CatalogEntry catalogEntry,
      BoardRecord storedRecord,
      CompletableFuture<Void> created,
      BoardDependencies dependencies) {
    this.catalogEntry = catalogEntry;
    this.storedRecord = storedRecord;
    this.created = created;
    this.dependencies = dependencies;
    flushed = created;
  }

  static BoardEntry create(
      CatalogEntry catalogEntry,
      Snapshot initialSnapshot,
      List<StoredColour> colours,
      String creatorName,
      BoardDependencies dependencies) {
    CompletableFuture<Void> created = new CompletableFuture<>();
    Journal journal =
        dependencies.store().openJournal(catalogEntry.id(), created::completeExceptionally);
    journal.putCatalogEntry(catalogEntry);
    colours.forEach(journal::putPlayerColour);
    journal.appendEdit(
        new Timeline.EditMarker(
            initialSnapshot.moment(),
            initialSnapshot.generation(),
            dependencies.scheduler().getEpochMillis(),
            creatorName,
            0,
            ActivityType.CREATE),
        initialSnapshot);
    journal.runAfterNextCommit(() -> created.complete(null));
    journal.commit(BoardRecord.fromInitialSnapshot(initialSnapshot));
    return new BoardEntry(
        catalogEntry, BoardRecord.fromInitialSnapshot(initialSnapshot), created, dependencies);
  }

  long getId() {
    return catalogEntry.id();
  }

  String getName() {
    return catalogEntry.name();
  }

  boolean isDeleted() {
    return catalogEntry.deletedAtMillis() != null;
  }

  /** Call only on a deleted board. */
  DeletedBoardListResponse.Entry getTrashEntry() {
    return new DeletedBoardListResponse.Entry(
        getId(),
        getName(),
        requireNonNull(catalogEntry.deletedAtMillis()),
        storedRecord.generation(),
        storedRecord.population());
  }

  CompletableFuture<Void> whenCreated() {
    return created;
  }

  synchronized CompletableFuture<BoardActor> openBoard() {
    if (isDeleted()) {
      return CompletableFuture.failedFuture(createDeletedError().toException());
    }
    reloadIfPossible();
    lastUsedNanos = dependencies.scheduler().getNanoTime();
    if (openFuture == null || openFuture.isCompletedExceptionally()) {
      openFuture =
          flushed
              .thenCompose(_ -> BoardActor.open(catalogEntry, writeError, dependencies))
              .thenApply(this::trackActor);
    }
    return openFuture;
  }

  /** Unlike {@link #openBoard}, does not postpone the closing of an idle board. */
  synchronized CompletableFuture<BoardActor> getOrOpenBoard() {
    BoardActor actor = findOpenActor();
    return actor == null ? openBoard() : CompletableFuture.completedFuture(actor);
  }

  boolean isOpen() {
    return currentActor != null;
  }

  long getMoment() {
    BoardActor actor = currentActor;
    return actor == null ? storedRecord.moment() : actor.getMoment();
  }

  boolean isRunning() {
    BoardActor actor = currentActor;
    return actor == null ? storedRecord.running() : actor.isRunning();
  }

  void openIfKeptRunning() {
    if (storedRecord.keepRunning() && storedRecord.running()) {
      var _ = openBoard();
    }
  }

  synchronized CompletableFuture<BoardListResponse.Entry> queryListing() {
    BoardActor actor = findOpenActor();
    return actor == null
        ? CompletableFuture.completedFuture(getStoredListing())
        : actor
            .queryRecord()
            .handle((state, _) ->
                state == null
                    ? getStoredListing()
                    : createListing(state, actor.getPublisher().getPresence().getPlayerCount()));
  }

  private BoardListResponse.Entry getStoredListing() {
    return createListing(storedRecord, 0);
  }

  /** Returns an empty stream unless the board is open. */
  synchronized Stream<CompletableFuture<ServerMetrics.BoardMetrics>> queryMetrics() {
    return Stream.ofNullable(findOpenActor()).map(actor -> actor.queryMetrics(getName()));
  }

  /** Stores a new name. This also recovers a deleted board. */
  CompletableFuture<Void> renameBoard(String name) {
    return updateCatalogEntry(catalogEntry.withName(name)).thenRun(() -> publishName(name));
  }

  /** Completes without waiting for the board to close, which a full disk would block. */
  CompletableFuture<Void> deleteBoard() {
    return updateCatalogEntry(catalogEntry.withDeletedAt(dependencies.scheduler().getEpochMillis()))
        .thenRun(() -> disconnectAndClose(createDeletedError()));
  }

  /** Call only on a deleted board. */
  CompletableFuture<Void> purgeBoard() {
    CompletableFuture<Void> stopped;
    synchronized (this) {
      BoardActor closing = currentActor;
      if (closing != null) {
        closing.abort(createDeletedError());
      }
      stopped = flushed;
    }
    return stopped.thenCompose(_ -> dependencies.store().getCatalog().purgeBoard(catalogEntry));
  }

  synchronized void wakeBoard() {
    BoardActor actor = findOpenActor();
    if (actor != null) {
      actor.wakeTickThread();
    }
  }

  synchronized void closeIfIdleFor(Duration idleTimeout) {
    reloadIfPossible();
    BoardActor actor = findOpenActor();
    long nowNanos = dependencies.scheduler().getNanoTime();
    if (actor != null && actor.isInUse()) {
      lastUsedNanos = nowNanos;
      if (actor.isWaitingForMemory()) {
        var _ = dependencies.budget().evictIdleBoards().thenRun(this::reloadIfPossible);
      }
    } else if (actor != null && nowNanos - lastUsedNanos >= idleTimeout.toNanos()) {
      closeForRejoin();
    }
  }

  /**
   * Closes the board if it is not in use, and otherwise frees its node cache. Completes when its
   * memory is released, or when it is found to be in use.
   */
  synchronized CompletableFuture<Void> evictIfIdle() {
    BoardActor actor = findOpenActor();
    if (actor != null
        && !actor.isInUse()
        && dependencies.scheduler().getNanoTime() - lastUsedNanos < EVICTION_DELAY.toNanos()) {
      CompletableFuture<Void> delay = new CompletableFuture<>();
      dependencies.scheduler().schedule(() -> delay.complete(null), EVICTION_DELAY);
      return delay.thenCompose(_ -> evictNowIfIdle());
    }
    return actor != null && actor.isInUse() ? actor.releaseCache() : evictNowIfIdle();
  }

  /** The future fails if the board's final state could not be stored. */
  synchronized CompletableFuture<Void> close() {
    if (openFuture == null) {
      return flushed;
    }
    // A board that failed to open has nothing to store.
    CompletableFuture<Void> stored =
        openFuture
            .exceptionally(_ -> null)
            .thenCompose(actor -> actor == null ? DONE : closeAndStore(actor));
    flushed = stored.exceptionally(_ -> null);
    openFuture = null;
    return stored;
  }

  private CompletableFuture<Void> closeAndStore(BoardActor actor) {
    actor.close();
    return actor.whenClosed().thenAccept(finalRecord -> storedRecord = finalRecord);
  }

  private synchronized CompletableFuture<Void> evictNowIfIdle() {
    BoardActor actor = currentActor;
    if (actor != null && openFuture != null) {
      if (actor.isInUse()
          || dependencies.scheduler().getNanoTime() - lastUsedNanos < EVICTION_DELAY.toNanos()) {
        return DONE;
      }
      closeForRejoin();
    }
    return actor == null ? DONE : actor.whenReleased();
  }

  private synchronized void reloadIfPossible() {
    BoardActor actor = findOpenActor();
    if (actor != null && actor.canReload()) {
      closeForRejoin();
      openIfKeptRunning();
    }
  }

  private void closeForRejoin() {
    disconnectAndClose(new ErrorInfo(ErrorCode.BUSY, "The board is being reloaded; join again"));
  }

  private synchronized void disconnectAndClose(ErrorInfo reason) {
    if (openFuture != null) {
      var _ = openFuture.thenAccept(actor -> actor.getPublisher().disconnectAll(reason));
    }
    var _ = close();
  }

  private synchronized void publishName(String name) {
    if (openFuture != null) {
      var _ = openFuture.thenAccept(actor -> actor.setName(name));
    }
  }

  private BoardActor trackActor(BoardActor actor) {
    currentActor = actor;
    var _ = actor.whenClosed().whenComplete((_, failure) -> onClosed(failure));
    return actor;
  }

  private synchronized void onClosed(@Nullable Throwable failure) {
    currentActor = null;
    if (failure != null && ErrorInfo.from(failure).code() == ErrorCode.STORAGE) {
      String message =
          ErrorInfo.from(failure).message()
              + ". The board is read-only until the server restarts and checks its database";
      LOG.error("Board {}: {}.", getName(), message);
      writeError = new ErrorInfo(ErrorCode.STORAGE, message);
      openFuture = findOpenActor() == null ? openFuture : null;
    }
  }

  private CompletableFuture<Void> updateCatalogEntry(CatalogEntry updated) {
    return created
        .thenCompose(_ -> dependencies.store().getCatalog().updateEntry(updated))
        .thenRun(() -> catalogEntry = updated);
  }

  private @Nullable BoardActor findOpenActor() {
    return openFuture == null || openFuture.isCompletedExceptionally()
        ? null
        : openFuture.getNow(null);
  }

  private BoardListResponse.Entry createListing(BoardRecord state, int playerCount) {
    return new BoardListResponse.Entry(
        getName(),
        playerCount,
        state.width(),
        state.height(),
        state.generation(),
        state.population(),
        state.running(),
        state.depth() == 0 ? null : state.depth());
  }

  private static ErrorInfo createDeletedError() {
    return new ErrorInfo(ErrorCode.NO_BOARD, "This board has been deleted");
  }
}
