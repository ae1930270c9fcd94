package lifeboard.local;

import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.stream.Stream;
import lifeboard.client.link.BoardAddress;
import lifeboard.protocol.Role;
import org.jspecify.annotations.Nullable;

/**
 * Stores the addresses and keys of the remote boards that the user has joined. The key of a board
 * that the user created is stored separately, so that an invite with a lower role cannot replace
 * it.
 */
public record CredentialStore(SettingsStore settingsStore) {
  private static final String RECENT_ADDRESSES_KEY = "addresses";
  private static final String OWNED_PREFIX = "own ";
  private static final String INVITED_PREFIX = "invited ";

  /** Prefix of the setting that stores the role granted by an invited board's key. */
  private static final String ROLE_PREFIX = "role ";

  /**
   * Returns the addresses, most recent first. They omit keys, because they may be shown on a shared
   * screen.
   */
  public List<String> listRecentAddresses() {
    return settingsStore.listRecentValues(RECENT_ADDRESSES_KEY);
  }

  /**
   * Records a successful join. An owner key grants the host role only on its own board, so a join
   * as host under another name means that the board was renamed. A saved key is never replaced by
   * one that grants a lower role.
   */
  public void recordJoin(BoardAddress board, Role role) {
    settingsStore.addRecent(RECENT_ADDRESSES_KEY, board.toString());
    if (board.key() == null) {
      return;
    }
    settingsStore.update(settings -> {
      List<String> ownerSettingNames = findSettingNames(settings, OWNED_PREFIX, board);
      if (ownerSettingNames.isEmpty() && !hasHigherKey(settings, board, role)) {
        settings.setProperty(INVITED_PREFIX + board, board.toStringWithKey());
        settings.setProperty(ROLE_PREFIX + board, toStoredName(role));
      } else if (!ownerSettingNames.isEmpty() && role == Role.HOST) {
        ownerSettingNames.forEach(settings::remove);
        settings.setProperty(OWNED_PREFIX + board, board.toStringWithKey());
      }
    });
  }

  /** Saves the host key of a board that the user has created. */
  public void saveOwnerKey(BoardAddress board) {
    settingsStore.put(OWNED_PREFIX + board, board.toStringWithKey());
  }

  public boolean hasOwnerKey(BoardAddress board) {
    return settingsStore.get(OWNED_PREFIX + board) != null;
  }

  /**
   * Returns {@code board} with its saved owner key or else its saved invite key, or unchanged if it
   * has neither.
   */
  public BoardAddress addSavedKey(BoardAddress board) {
    return tryParseAddress(settingsStore.get(OWNED_PREFIX + board))
        .or(() -> tryParseAddress(settingsStore.get(INVITED_PREFIX + board)))
        .orElse(board);
  }

  /** Returns the address of each board on {@code server} that has a saved key. */
  public List<BoardAddress> listBoardsWithKeys(BoardAddress server) {
    Properties settings = settingsStore.copySettings();
    return Stream.of(OWNED_PREFIX, INVITED_PREFIX)
        .flatMap(prefix -> listSettingNames(settings, prefix))
        .flatMap(name -> tryParseAddress(settings.getProperty(name)).stream())
        .filter(board -> board.formatOrigin().equals(server.formatOrigin()))
        .toList();
  }

  /** Removes the key of {@code board}, after the server has rejected it. */
  public void removeKey(BoardAddress board) {
    settingsStore.update(settings ->
        Stream.of(OWNED_PREFIX, INVITED_PREFIX)
            .forEach(
                prefix -> findSettingNames(settings, prefix, board).forEach(settings::remove)));
  }

  /**
   * Returns whether a different key is saved for {@code board} that gave more than {@code role}.
   */
  private static boolean hasHigherKey(Properties settings, BoardAddress board, Role role) {
    return tryParseAddress(settings.getProperty(INVITED_PREFIX + board))
            .filter(saved -> !saved.equals(board))
            .isPresent()
        && Stream.of(Role.values())
            .anyMatch(saved ->
                !role.includes(saved)
                    && toStoredName(saved).equals(settings.getProperty(ROLE_PREFIX + board)));
  }

  /** Returns the names of the settings with {@code prefix} that hold the key of {@code board}. */
  private static List<String> findSettingNames(
      Properties settings, String prefix, BoardAddress board) {
    return listSettingNames(settings, prefix)
        .filter(name ->
            tryParseAddress(settings.getProperty(name))
                .filter(saved -> saved.withBoard(board.board()).equals(board))
                .isPresent())
        .toList();
  }

  private static Stream<String> listSettingNames(Properties settings, String prefix) {
    return settings.stringPropertyNames().stream().filter(name -> name.startsWith(prefix)).sorted();
  }

  private static Optional<BoardAddress> tryParseAddress(@Nullable String value) {
    try {
      return Optional.ofNullable(value).map(BoardAddress::parse);
    } catch (IllegalArgumentException _) {
      return Optional.empty();
    }
  }

  private static String toStoredName(Role role) {
    return switch (role) {
      case VIEWER -> "VIEWER";
      case EDITOR -> "EDITOR";
      case HOST -> "HOST";
    };
  }
}
