package lifeboard.server.registry;

import static java.util.Objects.requireNonNullElse;

import java.time.Duration;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.function.LongConsumer;
import java.util.function.LongPredicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import lifeboard.engine.Cells;
import lifeboard.engine.pattern.Pattern;
import lifeboard.engine.rule.Rule;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.Limits;
import lifeboard.protocol.Refusal;
import lifeboard.protocol.TextValidator;
import lifeboard.protocol.http.BoardListResponse;
import lifeboard.protocol.http.DeletedBoardListResponse;
import lifeboard.server.board.BoardActor;
import lifeboard.server.board.BoardDependencies;
import lifeboard.server.memory.LeasePriority;
import lifeboard.server.metrics.ServerMetrics;
import lifeboard.server.storage.CatalogEntry;
import lifeboard.server.storage.Snapshot;
import lifeboard.server.storage.StorageException;
import lifeboard.server.storage.StoredBoard;
import lifeboard.server.storage.StoredColour;
import org.jspecify.annotations.Nullable;

/**
 * Creates, opens, renames and deletes a server's boards. Any returned future may fail with a {@link
 * Refusal}. Thread-safe.
 */
public final class BoardRegistry {
  /** A board is closed after it has been unused for this long. */
  public static final Duration IDLE_TIMEOUT = Duration.ofMinutes(5);

  private static final Duration CLEANUP_INTERVAL = Duration.ofSeconds(10);

  private final BoardDependencies dependencies;
  private final LongConsumer onPurged;
  private final GroupService groupService;
  private final Map<String, BoardEntry> boardsByName = new TreeMap<>();

  /** Unlike {@link #boardsByName}, includes boards whose rename or deletion is being stored. */
  private final Map<Long, BoardEntry> boardsById = new HashMap<>();

  private final Map<Long, BoardEntry> deletedById = new HashMap<>();

  /** The old and new names of boards whose rename, deletion or recovery is being stored. */
  private final Set<String> reservedNames = new HashSet<>();

  private boolean closed;

  /**
   * Creates the main board if it is missing, and opens the boards that are set to keep running.
   *
   * @param onPurged receives the id of each permanently removed board
   */
  public BoardRegistry(BoardDependencies dependencies, LongConsumer onPurged) {
    this.dependencies = dependencies;
    groupService = new GroupService(this, dependencies);
    this.onPurged = onPurged.andThen(groupService::removeBoard);
    for (StoredBoard stored : dependencies.store().getCatalog().getInitialBoards()) {
      addEntry(new BoardEntry(stored.entry(), stored.state(), dependencies));
    }
    dependencies.store().setWriteErrorListener(this::wakeAll);
    dependencies.budget().setBoardEvictor(this::evictIdleBoards);
    if (!boardsByName.containsKey(Limits.MAIN_BOARD_NAME)) {
      var _ =
          createBoard(
              Limits.MAIN_BOARD_NAME,
              createEmptySnapshot(),
              List.of(),
              "",
              CatalogEntry.NO_CREATOR);
    }
    boardsByName.values().forEach(BoardEntry::openIfKeptRunning);
    dependencies.scheduler().schedule(this::runCleanup, CLEANUP_INTERVAL);
  }

  public GroupService getGroupService() {
    return groupService;
  }

  public BoardDependencies getDependencies() {
    return dependencies;
  }

  /**
   * Returns the board's id, which a rename does not change.
   *
   * @throws Refusal if no board has that name, or it is unavailable
   */
  public synchronized long getBoardId(String name) {
    return getEntry(name).getId();
  }

  /** Returns null if the board has been deleted. */
  public synchronized @Nullable String findBoardName(long boardId) {
    BoardEntry board = boardsById.get(boardId);
    return board == null ? null : board.getName();
  }

  /**
   * The board stays open for at least {@link #IDLE_TIMEOUT}, unless it is evicted to free memory.
   */
  public synchronized CompletableFuture<BoardActor> openBoard(long boardId) {
    BoardEntry board = boardsById.get(boardId);
    return closed
        ? CompletableFuture.failedFuture(new Refusal(ErrorCode.BUSY, "The server is stopping"))
        : board == null
            ? CompletableFuture.failedFuture(
                new Refusal(ErrorCode.NO_BOARD, "This board has been deleted"))
            : board.openBoard();
  }

  public synchronized CompletableFuture<BoardListResponse> listBoards(LongPredicate idFilter) {
    return collectAll(
            boardsByName.values().stream()
                .filter(board -> idFilter.test(board.getId()))
                .map(BoardEntry::queryListing)
                .toList())
        .thenApply(BoardListResponse::new);
  }

  /** Collects the metrics of the open boards. */
  public synchronized CompletableFuture<List<ServerMetrics.BoardMetrics>> collectMetrics() {
    return collectAll(boardsByName.values().stream().flatMap(BoardEntry::queryMetrics).toList());
  }

  /** Creates an empty board, charged to {@code creatorInviteId}, and completes with its id. */
  public CompletableFuture<Long> createBoard(
      String name, String creatorName, long creatorInviteId) {
    return createBoard(name, createEmptySnapshot(), List.of(), creatorName, creatorInviteId);
  }

  /**
   * Like {@link #createBoard}, with the state of {@code source} at {@code moment} (null for the
   * current one).
   */
  public CompletableFuture<Long> copyBoard(
      BoardActor source,
      @Nullable Long moment,
      String name,
      String creatorName,
      long creatorInviteId) {
    return callOrFail(
            () -> {
              checkCanCreate(name, creatorInviteId, 1);
              return source.copySnapshot(null, moment, LeasePriority.COMMAND, () -> {});
            })
        .thenCompose(copy ->
            createCopy(source, copy.value(), name, creatorName, creatorInviteId)
                .whenComplete((_, _) -> copy.close()));
  }

  public synchronized CompletableFuture<?> renameBoard(String oldName, String requestedName) {
    return callOrFail(() -> {
      checkNotMainBoard(oldName);
      String name = checkNameAvailable(requestedName);
      BoardEntry board = getEntry(oldName);
      return updateCatalog(board, Set.of(oldName, name), () -> board.renameBoard(name));
    });
  }

  /**
   * Disconnects the board's players, and keeps it recoverable for {@link Limits#TRASH_RETENTION}.
   */
  public synchronized CompletableFuture<?> deleteBoard(String name) {
    return callOrFail(() -> {
      checkNotMainBoard(name);
      BoardEntry board = getEntry(name);
      return updateCatalog(board, Set.of(name), board::deleteBoard);
    });
  }

  /** Lists the deleted boards that match {@code idFilter}, most recently deleted first. */
  public synchronized DeletedBoardListResponse listDeletedBoards(LongPredicate idFilter) {
    return new DeletedBoardListResponse(
        deletedById.values().stream()
            .filter(board -> idFilter.test(board.getId()))
            .map(BoardEntry::getTrashEntry)
            .sorted(
                Comparator.comparingLong(DeletedBoardListResponse.Entry::deletedAt)
                    .thenComparingLong(DeletedBoardListResponse.Entry::id)
                    .reversed())
            .toList());
  }

  /**
   * Completes with the board's name, which is its previous one if {@code requestedName} is null.
   */
  public synchronized CompletableFuture<String> recoverBoard(
      long boardId, @Nullable String requestedName) {
    return callOrFail(() -> {
      BoardEntry board = getDeletedEntry(boardId);
      String name = checkNameAvailable(requireNonNullElse(requestedName, board.getName()));
      return updateCatalog(board, Set.of(name), () -> board.renameBoard(name))
          .thenApply(_ -> {
            board.openIfKeptRunning();
            return name;
          });
    });
  }

  /** Permanently removes a deleted board, with its history and invites. */
  public synchronized CompletableFuture<?> purgeBoard(long boardId) {
    return callOrFail(() -> {
      BoardEntry board = getDeletedEntry(boardId);
      deletedById.remove(boardId);
      return board
          .purgeBoard()
          .whenComplete((_, failure) -> {
            if (failure == null) {
              onPurged.accept(boardId);
            } else {
              addEntry(board);
            }
          });
    });
  }

  /** Completes when every board's final state is stored. */
  public synchronized CompletableFuture<?> close() {
    closed = true;
    groupService.getPresenter().close();
    return collectAll(
        Stream.concat(boardsById.values().stream(), deletedById.values().stream())
            .map(BoardEntry::close)
            .toList());
  }

  /** Creates a board with {@code snapshot}, which is of {@code source}. */
  CompletableFuture<Long> createCopy(
      BoardActor source, Snapshot snapshot, String name, String creatorName, long creatorInviteId) {
    return createBoard(
        name,
        new Snapshot(0, snapshot.generation(), snapshot.pattern()),
        source.getColours().listEntries(),
        creatorName,
        creatorInviteId);
  }

  /** Returns null if the board has been deleted. */
  synchronized @Nullable BoardEntry findEntry(long boardId) {
    return boardsById.get(boardId);
  }

  /** Does nothing if the board has already been deleted. */
  synchronized CompletableFuture<?> deleteBoard(long boardId) {
    String name = findBoardName(boardId);
    return name == null ? CompletableFuture.completedFuture(null) : deleteBoard(name);
  }

  private synchronized CompletableFuture<Long> createBoard(
      String requestedName,
      Snapshot initialSnapshot,
      List<StoredColour> colours,
      String creatorName,
      long creatorInviteId) {
    return callOrFail(() -> {
      CatalogEntry entry =
          dependencies
              .store()
              .getCatalog()
              .createEntry(checkCanCreate(requestedName, creatorInviteId, 1), creatorInviteId);
      BoardEntry board =
          BoardEntry.create(entry, initialSnapshot, colours, creatorName, dependencies);
      addEntry(board);
      return board
          .whenCreated()
          .whenComplete((_, failure) -> {
            if (failure != null) {
              removeEntry(board);
            }
          })
          .thenApply(_ -> board.getId());
    });
  }

  /**
   * Runs {@code update} on a board's catalog entry, and reserves {@code names} until it is stored.
   */
  private CompletableFuture<Void> updateCatalog(
      BoardEntry board, Set<String> names, Supplier<CompletableFuture<Void>> update) {
    boardsByName.remove(board.getName(), board);
    deletedById.remove(board.getId());
    reservedNames.addAll(names);
    return update
        .get()
        .whenComplete((_, _) -> {
          synchronized (this) {
            reservedNames.removeAll(names);
            addEntry(board);
          }
        });
  }

  private synchronized void addEntry(BoardEntry board) {
    if (board.isDeleted()) {
      removeEntry(board);
      deletedById.put(board.getId(), board);
    } else {
      boardsByName.put(board.getName(), board);
      boardsById.put(board.getId(), board);
    }
  }

  private synchronized void removeEntry(BoardEntry board) {
    boardsByName.remove(board.getName(), board);
    boardsById.remove(board.getId());
  }

  private BoardEntry getDeletedEntry(long boardId) {
    BoardEntry board = deletedById.get(boardId);
    if (board == null) {
      throw new Refusal(ErrorCode.NO_BOARD, "There is no deleted board with the id " + boardId);
    }
    return board;
  }

  /** Checks the name, and that {@code boardCount} more boards fit. Returns the normalized name. */
  synchronized String checkCanCreate(String requestedName, long creatorInviteId, int boardCount) {
    String name = checkNameAvailable(requestedName);
    if (boardsById.size() + deletedById.size() + boardCount > Limits.MAX_BOARDS) {
      throw new Refusal(
          ErrorCode.TOO_LARGE,
          "A server can have at most "
              + Limits.MAX_BOARDS
              + " boards, including deleted ones; purge one first");
    }
    dependencies.quota().checkCanCreateBoards(creatorInviteId, boardCount);
    return name;
  }

  private BoardEntry getEntry(String name) {
    BoardEntry board = boardsByName.get(name);
    if (closed || (board == null && reservedNames.contains(name))) {
      throw new Refusal(
          ErrorCode.BUSY,
          closed ? "The server is stopping" : "That board is being renamed or deleted");
    } else if (board == null) {
      throw new Refusal(ErrorCode.NO_BOARD, "There is no board named " + name);
    }
    return board;
  }

  private String checkNameAvailable(String requestedName) {
    dependencies.store().checkWritable();
    try {
      String name = TextValidator.validateBoardName(requestedName);
      if (boardsByName.containsKey(name) || reservedNames.contains(name)) {
        throw new Refusal(ErrorCode.NAME_TAKEN, "A board named " + name + " already exists");
      }
      return name;
    } catch (IllegalArgumentException e) {
      throw new Refusal(ErrorCode.INVALID_VALUE, e.getMessage());
    }
  }

  private void checkNotMainBoard(String name) {
    if (name.equals(Limits.MAIN_BOARD_NAME)) {
      throw new Refusal(ErrorCode.INVALID_VALUE, "The board main cannot be renamed or deleted");
    }
  }

  private synchronized void wakeAll() {
    boardsById.values().forEach(BoardEntry::wakeBoard);
  }

  private synchronized void runCleanup() {
    if (!closed) {
      boardsByName.values().forEach(board -> board.closeIfIdleFor(IDLE_TIMEOUT));
      long expiryMillis =
          dependencies.scheduler().getEpochMillis() - Limits.TRASH_RETENTION.toMillis();
      for (DeletedBoardListResponse.Entry deleted : listDeletedBoards(_ -> true).deleted()) {
        if (deleted.deletedAt() < expiryMillis) {
          var _ = purgeBoard(deleted.id());
        }
      }
      dependencies.scheduler().schedule(this::runCleanup, CLEANUP_INTERVAL);
    }
  }

  private synchronized CompletableFuture<?> evictIdleBoards() {
    return collectAll(boardsById.values().stream().map(BoardEntry::evictIfIdle).toList());
  }

  private static Snapshot createEmptySnapshot() {
    return new Snapshot(
        0, 0, new Pattern(Cells.EMPTY, Limits.DEFAULT_GEOMETRY, Rule.CONWAY, "", "", List.of()));
  }

  static <T> CompletableFuture<List<T>> collectAll(List<CompletableFuture<T>> futures) {
    return CompletableFuture.allOf(futures.toArray(CompletableFuture<?>[]::new))
        .thenApply(done -> futures.stream().map(CompletableFuture::join).toList());
  }

  private static <T> CompletableFuture<T> callOrFail(Supplier<CompletableFuture<T>> operation) {
    try {
      return operation.get();
    } catch (Refusal | StorageException e) {
      return CompletableFuture.failedFuture(e);
    }
  }
}
