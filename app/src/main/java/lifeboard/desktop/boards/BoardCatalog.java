package lifeboard.desktop.boards;

import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import lifeboard.client.link.BoardAddress;
import lifeboard.client.link.BoardClient;
import lifeboard.client.link.BoardsApi;
import lifeboard.client.link.Replica;
import lifeboard.desktop.model.BoardViewModel;
import lifeboard.engine.pattern.Pattern;
import lifeboard.local.CredentialStore;
import lifeboard.local.DeviceIdentity;
import lifeboard.local.NumberedBoards;
import lifeboard.local.SettingsStore;
import lifeboard.protocol.ClientMessage;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.ErrorInfo;
import lifeboard.protocol.Limits;
import lifeboard.protocol.Permission;
import lifeboard.protocol.Permissions;
import lifeboard.protocol.Player;
import lifeboard.protocol.Role;
import lifeboard.protocol.http.BoardListResponse;
import lifeboard.protocol.http.DeletedBoardListResponse;
import org.jspecify.annotations.Nullable;

/**
 * The boards on one server that a player can access with the current key or a saved key.
 * Thread-safe.
 */
public final class BoardCatalog {
  private final BoardAddress currentAddress;
  private final BoardsApi api;
  private final CredentialStore credentials;
  private final OwnBoardKeys ownKeys;

  /**
   * Null if the player has joined no board. Then every action is enabled, and the server decides.
   */
  private final @Nullable Permissions permissions;

  private final String playerName;

  /** Each address has the key with which its board was listed. */
  private final Map<String, BoardAddress> addressesByName = new ConcurrentHashMap<>();

  /** The names of the boards that each key opened in the last listing. */
  private final Map<String, List<String>> namesByKey = new ConcurrentHashMap<>();

  private BoardCatalog(
      BoardAddress currentAddress,
      BoardsApi api,
      String playerName,
      CredentialStore credentials,
      @Nullable Permissions permissions) {
    this.currentAddress = currentAddress;
    this.api = api;
    this.playerName = playerName;
    this.credentials = credentials;
    this.permissions = permissions;
    ownKeys = new OwnBoardKeys(credentials);
  }

  public static BoardCatalog of(
      BoardAddress server, String playerName, CredentialStore credentials) {
    return new BoardCatalog(
        server, createApi(server, playerName, credentials), playerName, credentials, null);
  }

  /**
   * Returns a catalog for a window's player, with the current permissions. Callable from any
   * thread.
   */
  public static BoardCatalog of(BoardViewModel viewModel, SettingsStore settings) {
    BoardClient client = viewModel.getClient();
    Replica replica = client.getReplica();
    Player localPlayer = replica.localPlayer();
    return new BoardCatalog(
        client.getAddress(),
        client.boards(),
        localPlayer == null ? "A player" : localPlayer.name(),
        new CredentialStore(settings),
        localPlayer == null ? null : replica.permissions());
  }

  public static Optional<String> findCreateDenialReason(Permissions permissions) {
    return permissions.isGranted(Permission.CREATE_BOARDS)
        ? Optional.empty()
        : Optional.of("You do not have permission to create boards.");
  }

  /**
   * Returns the address of board {@code name} with the most privileged key that is known to open
   * it.
   */
  public BoardAddress resolveAddress(String name) {
    BoardAddress board = addressesByName.getOrDefault(name, currentAddress.withBoard(name));
    if (permissions != null && permissions.serverHost()) {
      return currentAddress.withBoard(name);
    }
    BoardAddress saved = credentials.addSavedKey(board);
    return hasStaleKey(saved) ? board : saved;
  }

  public CompletableFuture<?> copyBoard(String sourceName, @Nullable Long moment, String name) {
    return getApiFor(resolveAddress(sourceName))
        .copyBoard(sourceName, moment, name)
        .thenAccept(created -> saveKeyIfNew(created, resolveAddress(sourceName)));
  }

  /** Creates a board whose name starts with {@code stem}, and returns its address. Blocks. */
  public BoardAddress createNumberedBoard(String stem) {
    return resolveAddress(NumberedBoards.createBoard(stem, this::listBoards, this::createBoard));
  }

  CompletableFuture<?> createBoard(String name) {
    return api.createBoard(name).thenAccept(created -> saveKeyIfNew(created, currentAddress));
  }

  /** Throws {@link IllegalArgumentException}, and creates nothing, if {@code form} is invalid. */
  CompletableFuture<?> createBoard(String name, NewBoardForm form) {
    Optional<Pattern> pattern = form.toInitialPattern();
    return pattern.isEmpty()
        ? createBoard(name)
        : createBoard(name)
            .thenCompose(_ -> getApiFor(resolveAddress(name)).loadPattern(name, pattern.get()));
  }

  CompletableFuture<?> renameBoard(String oldName, String name) {
    BoardAddress board = resolveAddress(oldName);
    return getApiFor(board)
        .renameBoard(oldName, name)
        .thenRun(() -> {
          if (ownKeys.containsKey(board)) {
            ownKeys.saveKey(board.withBoard(name));
          }
        });
  }

  CompletableFuture<?> deleteBoard(String name) {
    BoardAddress board = resolveAddress(name);
    return getApiFor(board).deleteBoard(name).thenRun(() -> ownKeys.retainKeyForName(board));
  }

  Optional<String> findCreateDenialReason() {
    return Optional.ofNullable(permissions).flatMap(BoardCatalog::findCreateDenialReason);
  }

  /** Returns why the player may not rename or delete board {@code name}, or empty if allowed. */
  Optional<String> findManageDenialReason(String name) {
    if (name.equals(Limits.MAIN_BOARD_NAME)) {
      return Optional.of("The main board cannot be renamed or deleted.");
    }
    boolean isAllowed =
        permissions == null
            || permissions.serverHost()
            || isOwnBoard(name)
            || (name.equals(currentAddress.board()) && permissions.role() == Role.HOST);
    return isAllowed ? Optional.empty() : Optional.of("Only a host of that board can do that.");
  }

  /**
   * Returns the boards that any key opens. Blocks. Throws if the current key is rejected and no
   * other key lists a board.
   */
  BoardListResponse listBoards() {
    Map<String, BoardListResponse.Entry> entries = new LinkedHashMap<>();
    ErrorInfo error = null;
    for (BoardAddress address : listAddresses()) {
      List<BoardListResponse.Entry> listed = List.of();
      try {
        listed = getApiFor(address).listBoards().join().boards();
        restoreKeyIfRecovered(address, listed);
      } catch (CompletionException e) {
        ErrorInfo rejection = handleRejectedKey(address, e);
        // A listing is refused with OTHER_BOARD when the key's only board is deleted.
        if (address.equals(currentAddress) && rejection.code() != ErrorCode.OTHER_BOARD) {
          error = rejection;
        }
      }
      for (BoardListResponse.Entry entry : listed) {
        entries.putIfAbsent(entry.name(), entry);
        addressesByName.putIfAbsent(entry.name(), address.withBoard(entry.name()));
      }
      if (address.key() != null) {
        namesByKey.put(address.key(), listed.stream().map(BoardListResponse.Entry::name).toList());
      }
    }
    if (error != null && entries.isEmpty()) {
      throw error.toException();
    }
    return new BoardListResponse(List.copyOf(entries.values()));
  }

  /** Returns the deleted boards that any key may recover, the latest first. Blocks. */
  List<DeletedBoard> listDeletedBoards() {
    Map<Long, DeletedBoard> boardsById = new HashMap<>();
    for (BoardAddress address : listAddresses()) {
      try {
        for (DeletedBoardListResponse.Entry entry :
            getApiFor(address).listDeletedBoards().join().deleted()) {
          BoardAddress board = address.withBoard(entry.name());
          if (ownKeys.containsKey(board)) {
            boardsById.put(
                entry.id(),
                new DeletedBoard(
                    entry, getApiFor(address), name -> ownKeys.saveKey(board.withBoard(name))));
          } else {
            boardsById.putIfAbsent(
                entry.id(), new DeletedBoard(entry, getApiFor(address), _ -> {}));
          }
        }
      } catch (CompletionException e) {
        var _ = handleRejectedKey(address, e);
      }
    }
    return boardsById.values().stream()
        .sorted(Comparator.comparing(DeletedBoard::getDeletionTime).reversed())
        .toList();
  }

  /** Returns one address for each distinct key that may add to a listing, the current one first. */
  private List<BoardAddress> listAddresses() {
    if (permissions != null && permissions.serverHost()) {
      return List.of(currentAddress);
    }
    Map<@Nullable String, BoardAddress> addressesByKey = new LinkedHashMap<>();
    Stream.of(
            List.of(currentAddress),
            credentials.listBoardsWithKeys(currentAddress),
            ownKeys.listRetained(currentAddress))
        .flatMap(List::stream)
        .forEach(address -> addressesByKey.putIfAbsent(address.key(), address));
    return List.copyOf(addressesByKey.values());
  }

  /**
   * Saves a retained key under its board's name again, after another host has recovered the board.
   */
  private void restoreKeyIfRecovered(BoardAddress address, List<BoardListResponse.Entry> listed) {
    // Boards that are open to guests are listed too, even while the key's own board is deleted.
    if (listed.size() == 1
        && ownKeys.isRetained(address)
        && getApiFor(address).listDeletedBoards().join().deleted().isEmpty()) {
      ownKeys.saveKey(address.withBoard(listed.getFirst().name()));
    }
  }

  /** Rethrows a failure that is not an access error, and removes a key that the server rejects. */
  private ErrorInfo handleRejectedKey(BoardAddress address, CompletionException failure) {
    ErrorInfo error = ErrorInfo.from(failure);
    if (!error.code().isAccessDenied()) {
      throw failure;
    } else if (error.code() == ErrorCode.WRONG_KEY) {
      ownKeys.removeKey(address);
    }
    return error;
  }

  /** Returns whether the last listing showed that the key of {@code board} does not open it. */
  private boolean hasStaleKey(BoardAddress board) {
    List<String> names = board.key() == null ? null : namesByKey.get(board.key());
    return names != null && !names.contains(board.board());
  }

  private boolean isOwnBoard(String name) {
    BoardAddress board = currentAddress.withBoard(name);
    return credentials.hasOwnerKey(board) && !hasStaleKey(credentials.addSavedKey(board));
  }

  private BoardsApi getApiFor(BoardAddress address) {
    return Objects.equals(address.key(), currentAddress.key())
        ? api
        : createApi(address, playerName, credentials);
  }

  /** Includes the device token, so that the player's role override applies. */
  private static BoardsApi createApi(
      BoardAddress server, String playerName, CredentialStore credentials) {
    String token = new DeviceIdentity(credentials.settingsStore()).createTokenForServer(server);
    return new BoardsApi(
        server, new ClientMessage.Hello(Limits.PROTOCOL_VERSION, playerName, token));
  }

  /** Saves the host key of a new board. A server host gets no new key, and needs none. */
  private void saveKeyIfNew(BoardAddress created, BoardAddress requested) {
    if (!Objects.equals(created.key(), requested.key())) {
      ownKeys.saveKey(created);
    }
  }
}
