package lifeboard.server.registry;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import lifeboard.protocol.BoardPicture;
import lifeboard.protocol.Command;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.Player;
import lifeboard.protocol.Refusal;
import lifeboard.protocol.Role;
import lifeboard.protocol.ServerMessage;
import lifeboard.protocol.http.GroupListResponse;
import lifeboard.protocol.http.GroupListResponse.Group;
import lifeboard.server.auth.AuthService;
import lifeboard.server.auth.BoardAuthorization;
import lifeboard.server.board.BoardDependencies;
import lifeboard.server.scheduling.Scheduler;
import lifeboard.server.storage.AccessRepository.StoredGroup;
import org.jspecify.annotations.Nullable;

/**
 * Lists, stops and deletes the groups of a parent board. The caller checks permissions.
 * Thread-safe.
 */
public final class GroupService {
  private static final int THUMBNAIL_SIDE_PIXELS = 64;
  private static final int MAX_LISTED_NAMES = 12;

  /** A group's picture, and the value of {@code lastVersion} when it last changed. */
  private record Thumbnail(BoardPicture picture, long version) {}

  private final BoardRegistry registry;
  private final AuthService authService;
  private final Scheduler scheduler;
  private final GroupPresenter presenter;
  private final Map<Long, PictureCache> cachesByBoardId = new ConcurrentHashMap<>();
  private final Map<Long, Thumbnail> thumbnailsByBoardId = new ConcurrentHashMap<>();
  private long lastVersion;

  GroupService(BoardRegistry registry, BoardDependencies dependencies) {
    this.registry = registry;
    authService = dependencies.authService();
    scheduler = dependencies.scheduler();
    presenter = new GroupPresenter(authService.getGroupDirectory(), scheduler);
    // Above every version that a client may have from before a restart.
    lastVersion = scheduler.getEpochMillis() * 1_000;
  }

  public GroupPresenter getPresenter() {
    return presenter;
  }

  /** Returns the groups that are not deleted, oldest first. */
  public List<StoredGroup> listGroups(long parentId) {
    return authService.getGroupDirectory().listGroups(parentId).stream()
        .filter(group -> registry.findEntry(group.boardId()) != null)
        .toList();
  }

  /** Returns the group's name, players and run state, or null if it has been deleted. */
  public @Nullable Group describeGroup(long boardId) {
    BoardEntry board = registry.findEntry(boardId);
    return board == null ? null : describeGroup(board);
  }

  private Group describeGroup(BoardEntry board) {
    List<String> names = authService.getOrCreateAcl(board.getId()).listConnectedNames();
    return new Group(
        board.getName(),
        names.size(),
        names.stream().limit(MAX_LISTED_NAMES).toList(),
        board.isRunning(),
        null,
        null,
        null);
  }

  /** Lists the groups, with the pictures that have changed after {@code sinceVersion}. */
  public CompletableFuture<GroupListResponse> listThumbnails(
      long parentId, String parentName, long sinceVersion) {
    List<BoardEntry> boards = listEntries(parentId);
    return BoardRegistry.collectAll(boards.stream().map(this::refreshThumbnail).toList())
        .thenApply(_ ->
            collectThumbnails(boards, parentName, presenter.findShownName(parentId), sinceVersion));
  }

  /** Throws {@link Refusal} unless {@code groupName} is a group of the board {@code parentId}. */
  public void showGroup(long parentId, String groupName) {
    presenter.startShowing(
        parentId,
        listEntries(parentId).stream()
            .filter(board -> board.getName().equals(groupName))
            .findAny()
            .orElseThrow(() ->
                new Refusal(ErrorCode.NO_BOARD, "This board has no group named " + groupName)));
  }

  /** Stops every group that can be stopped. The future fails if one cannot, as during a match. */
  public CompletableFuture<?> stopGroups(BoardAuthorization host) {
    return applyToGroups(
        host.getBoardId(),
        board ->
            board.isOpen() || board.isRunning()
                ? stopGroup(host, board)
                : CompletableFuture.completedFuture(null));
  }

  /** Each board stays recoverable, and is a group again if it is recovered. */
  public CompletableFuture<?> deleteGroups(long parentId) {
    presenter.stopShowing(parentId);
    return applyToGroups(parentId, board -> registry.deleteBoard(board.getId()));
  }

  private CompletableFuture<?> stopGroup(BoardAuthorization host, BoardEntry board) {
    Player player = new Player(host.getPlayerId(), host.resolveName(), 0, Role.HOST);
    BoardAuthorization authorization =
        authService.createAuthorization(host.getPrincipal(), board.getId(), host.getIdentity());
    return board
        .getOrOpenBoard()
        .thenCompose(actor -> actor.submitCommand(player, authorization, new Command.Stop()))
        .thenAccept(response -> {
          if (response instanceof ServerMessage.ErrorMessage error) {
            throw new Refusal(
                error.code(), board.getName() + " was not stopped: " + error.message());
          }
        });
  }

  private CompletableFuture<?> applyToGroups(
      long parentId, Function<BoardEntry, CompletableFuture<?>> operation) {
    return CompletableFuture.allOf(
        listEntries(parentId).stream().map(operation).toArray(CompletableFuture<?>[]::new));
  }

  private List<BoardEntry> listEntries(long parentId) {
    return authService.getGroupDirectory().listGroups(parentId).stream()
        .map(group -> registry.findEntry(group.boardId()))
        .filter(Objects::nonNull)
        .toList();
  }

  private CompletableFuture<Void> refreshThumbnail(BoardEntry board) {
    return cachesByBoardId
        .computeIfAbsent(
            board.getId(), _ -> new PictureCache(board, THUMBNAIL_SIDE_PIXELS, scheduler))
        .queryPicture()
        .thenAccept(picture -> updateThumbnail(board.getId(), picture));
  }

  private synchronized void updateThumbnail(long boardId, @Nullable BoardPicture picture) {
    Thumbnail previous = thumbnailsByBoardId.get(boardId);
    if (picture != null && (previous == null || !picture.equals(previous.picture()))) {
      thumbnailsByBoardId.put(boardId, new Thumbnail(picture, ++lastVersion));
    }
  }

  private GroupListResponse collectThumbnails(
      List<BoardEntry> boards, String parentName, @Nullable String shownName, long sinceVersion) {
    List<Group> groups = new ArrayList<>();
    // Read first, so that a picture which changes meanwhile is sent again instead of never.
    long version = getLastVersion();
    for (BoardEntry board : boards) {
      Thumbnail thumbnail = thumbnailsByBoardId.get(board.getId());
      groups.add(
          describeGroup(board)
              .withPicture(
                  thumbnail != null && thumbnail.version() > sinceVersion
                      ? thumbnail.picture()
                      : null));
    }
    return new GroupListResponse(parentName, groups, shownName, version);
  }

  private synchronized long getLastVersion() {
    return lastVersion;
  }

  /** Discards the pictures of a purged board. */
  void removeBoard(long boardId) {
    cachesByBoardId.remove(boardId);
    thumbnailsByBoardId.remove(boardId);
  }
}
