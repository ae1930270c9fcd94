package lifeboard.server.session;

import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.Refusal;
import lifeboard.server.auth.AuthService;
import lifeboard.server.auth.BoardAuthorization;
import lifeboard.server.auth.ClientPrincipal;
import lifeboard.server.auth.PlayerIdentity;
import lifeboard.server.registry.BoardRegistry;
import org.jspecify.annotations.Nullable;

/** Resolves the board that a client names, and authorizes the client for it. Thread-safe. */
public record BoardAuthorizer(BoardRegistry registry, AuthService authService) {
  /**
   * Throws {@link Refusal} if {@code principal} has no access. Only a principal with access to
   * every board is told that a board does not exist.
   *
   * @param boardId if not null, selects the board instead of {@code boardName}
   */
  public BoardAuthorization authorizeBoard(
      ClientPrincipal principal,
      String boardName,
      @Nullable String boardId,
      PlayerIdentity identity) {
    BoardAuthorization authorization =
        authService.createAuthorization(
            principal, resolveBoard(principal, boardName, boardId), identity);
    var _ = authorization.getPermissions();
    return authorization;
  }

  /** Throws {@link Refusal} if the invite is for one board, and that board is in the trash. */
  private void checkLinkedBoardExists(ClientPrincipal principal) {
    if (principal.getBoardId() != null && registry.findBoardName(principal.getBoardId()) == null) {
      throw new Refusal(
          ErrorCode.NO_BOARD, "Your invite link is for a board that has been deleted");
    }
  }

  private long resolveBoard(ClientPrincipal principal, String boardName, @Nullable String boardId) {
    try {
      return boardId == null
          ? registry.getBoardId(boardName)
          : authService.getIdGenerator().parseBoardId(boardId).stream()
              .filter(id -> registry.findBoardName(id) != null)
              .findAny()
              .orElseThrow(() ->
                  new Refusal(
                      ErrorCode.NO_BOARD,
                      "The board that was named " + boardName + " no longer exists"));
    } catch (Refusal e) {
      if (e.code() == ErrorCode.NO_BOARD) {
        checkLinkedBoardExists(principal);
        authService.checkServerWideAccess(principal);
      }
      throw e;
    }
  }
}
