package lifeboard.protocol;

import java.util.Optional;

/**
 * How a board's match restricts one player, whatever their role.
 *
 * @param seated whether the player's device has a seat
 */
public record MatchAccess(MatchPhase phase, boolean seated) {
  /** Returns why the match denies {@code permission}; empty if it does not. */
  Optional<ErrorInfo> findDenial(Permission permission, BoardPolicy.Lock lock) {
    return switch (permission) {
      case PLACE_CELLS -> findPlacementDenial(lock);
      case EDIT_CELLS ->
          createDenial("In a game, players can only add cells, and nothing can be undone");
      case EDIT_WHOLE_BOARD ->
          createDenial("The board cannot be changed or replaced until a host ends the game");
      case CONTROL_CLOCK, SET_ALGORITHM ->
          createDenial("The game runs the board until a host ends it");
      case QUERY,
          CANCEL_SCHEDULED_EDITS,
          KEEP_RUNNING,
          CHAT,
          EDIT_NOTES,
          SUMMON,
          EDIT_BOOKMARKS,
          MODERATE,
          CONFIGURE_SERVER_ACCESS,
          MANAGE_BOARD,
          MANAGE_INVITES,
          CREATE_BOARDS,
          PLAY_MATCH,
          MANAGE_MATCH ->
          Optional.empty();
    };
  }

  /** A lock also stops a host's placements, which would otherwise have no opponent. */
  private Optional<ErrorInfo> findPlacementDenial(BoardPolicy.Lock lock) {
    return switch (phase) {
      case LOBBY, COUNTDOWN -> createDenial("The round has not started yet");
      case FINISHED, ENDED -> createDenial("The round is over");
      case PLAYING ->
          !seated
              ? createDenial(
                  "You are watching. Only players who have joined the game can place cells")
              : lock == BoardPolicy.Lock.BOARD
                  ? createDenial("A host has locked the board, which in a game stops every player")
                  : Optional.empty();
    };
  }

  private static Optional<ErrorInfo> createDenial(String message) {
    return Optional.of(new ErrorInfo(ErrorCode.LOCKED, message));
  }
}
