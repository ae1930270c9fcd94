package lifeboard.client.link;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import lifeboard.engine.Rect;
import lifeboard.engine.pattern.Pattern;
import lifeboard.engine.volume.Slice;
import lifeboard.protocol.ClientMessage;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.Limits;
import lifeboard.protocol.Refusal;
import lifeboard.protocol.ServerMessage;
import lifeboard.protocol.TextValidator;
import lifeboard.protocol.http.BoardListResponse;
import lifeboard.protocol.http.CreateBoardResponse;
import lifeboard.protocol.http.DeletedBoardListResponse;
import org.jspecify.annotations.Nullable;

/**
 * HTTP client for listing and managing a server's boards without joining them. Futures fail with a
 * {@link Refusal}. Thread-safe.
 */
public final class BoardsApi {
  private final BoardAddress server;
  private final ClientMessage.Hello hello;
  private final ApiClient apiClient;

  /**
   * Creates a client that acts under the name {@code player}. The policy of the board in {@code
   * server} decides whether an editor may create boards.
   */
  public BoardsApi(BoardAddress server, String player) {
    this(server, new ClientMessage.Hello(Limits.PROTOCOL_VERSION, player));
  }

  /** Creates a client that acts with the name and token of {@code player}. */
  public BoardsApi(BoardAddress server, ClientMessage.Hello player) {
    this.server = server;
    this.hello = player;
    apiClient = new ApiClient(server, player);
  }

  /** Lists the boards that the player may join. */
  public CompletableFuture<BoardListResponse> listBoards() {
    return apiClient.requestJson("GET", "/boards", BoardListResponse.class);
  }

  /** Completes with the new board's address, whose key makes the player a host of it. */
  public CompletableFuture<BoardAddress> createBoard(String name) {
    return putBoard(name, "?beside=" + server.board());
  }

  /**
   * Like {@link #createBoard}, but copies board {@code sourceName} at {@code moment}, or its
   * current state if null.
   */
  public CompletableFuture<BoardAddress> copyBoard(
      String sourceName, @Nullable Long moment, String name) {
    return putBoard(
        name, "?from=" + ApiClient.urlEncode(sourceName) + (moment == null ? "" : "&at=" + moment));
  }

  /** Replaces the contents of board {@code name} with {@code pattern}. */
  public CompletableFuture<ServerMessage.Ack> loadPattern(String name, Pattern pattern) {
    return new PatternTransferApi(server.withBoard(name), hello).loadPattern(pattern, _ -> {});
  }

  /**
   * Downloads board {@code name}.
   *
   * @param area the whole board if null
   * @param moment the current state if null
   */
  public CompletableFuture<Pattern> downloadPattern(
      String name, @Nullable Rect area, @Nullable Long moment) {
    return new PatternTransferApi(server.withBoard(name), hello)
        .downloadPattern(null, area, moment, _ -> {});
  }

  /** Like {@link #downloadPattern}, for one slice of a 3-D board as a 2-D pattern. */
  public CompletableFuture<Pattern> downloadSlice(
      String name, Slice slice, @Nullable Rect area, @Nullable Long moment) {
    return new PatternTransferApi(server.withBoard(name), hello)
        .downloadPattern(slice, area, moment, _ -> {});
  }

  public CompletableFuture<?> renameBoard(String oldName, String newName) {
    return requestBoardPath(
        oldName,
        path -> apiClient.requestOk("POST", path + "/rename?to=" + ApiClient.urlEncode(newName)));
  }

  /** The board can be recovered for {@link Limits#TRASH_RETENTION}, unless it is purged. */
  public CompletableFuture<?> deleteBoard(String name) {
    return requestBoardPath(name, path -> apiClient.requestOk("DELETE", path));
  }

  /** Deletes a board permanently. Boards of the same name that were deleted earlier are kept. */
  public CompletableFuture<?> deleteAndPurgeBoard(String name) {
    return listDeletedBoards()
        .thenCompose(before ->
            deleteBoard(name)
                .thenCompose(_ -> listDeletedBoards())
                .thenCompose(after ->
                    purgeBoard(findAddedId(before, after, TextValidator.validateBoardName(name)))));
  }

  /** Lists the deleted boards of which the player is a host, the most recently deleted first. */
  public CompletableFuture<DeletedBoardListResponse> listDeletedBoards() {
    return apiClient.requestJson("GET", "/trash", DeletedBoardListResponse.class);
  }

  /**
   * Recovers a deleted board with its history and invites, and completes with its name.
   *
   * @param newName null to keep the name that it had
   */
  public CompletableFuture<String> recoverBoard(long id, @Nullable String newName) {
    String query = newName == null ? "" : "?to=" + ApiClient.urlEncode(newName);
    return apiClient
        .requestJson("POST", "/trash/" + id + "/recover" + query, CreateBoardResponse.class)
        .thenApply(CreateBoardResponse::board);
  }

  /** Permanently removes a deleted board, with its history and invites. */
  public CompletableFuture<?> purgeBoard(long id) {
    return apiClient.requestOk("DELETE", "/trash/" + id);
  }

  /** Returns the id of the only board named {@code name} that is new in {@code after}. */
  private static long findAddedId(
      DeletedBoardListResponse before, DeletedBoardListResponse after, String name) {
    List<DeletedBoardListResponse.Entry> added =
        after.deleted().stream()
            .filter(entry -> entry.name().equals(name))
            .filter(entry -> before.deleted().stream().noneMatch(old -> old.id() == entry.id()))
            .toList();
    if (added.size() != 1) {
      throw new Refusal(
          ErrorCode.BUSY,
          "%s was deleted but not purged: another host changed the deleted boards of that name"
              .formatted(name));
    }
    return added.getFirst().id();
  }

  private CompletableFuture<BoardAddress> putBoard(String name, String query) {
    return requestBoardPath(
            name, path -> apiClient.requestJson("PUT", path + query, CreateBoardResponse.class))
        .thenApply(created ->
            server
                .withBoard(created.board())
                .withKey(created.key() != null ? created.key() : server.key()));
  }

  private static <T> CompletableFuture<T> requestBoardPath(
      String board, Function<String, CompletableFuture<T>> request) {
    try {
      return request.apply("/boards/" + TextValidator.validateBoardName(board));
    } catch (IllegalArgumentException e) {
      return CompletableFuture.failedFuture(new Refusal(ErrorCode.INVALID_VALUE, e.getMessage()));
    }
  }
}
