package lifeboard.server.storage;

/**
 * The colour that a player has on a board.
 *
 * @param id unique within the board, and higher for a more recently stored colour
 * @param playerId {@link #NO_TOKEN} for a player without a token, as is {@code subjectId}
 * @param subjectId the ID of the player's device or, without a device secret, {@code playerId}
 * @param name the name that the player requested
 * @param rank 0 for the first of several simultaneous connections with this subject and name
 * @param viewer whether the player has joined only as a viewer
 */
public record StoredColour(
    long id, long playerId, long subjectId, String name, int rank, boolean viewer, int colour) {
  public static final long NO_TOKEN = 0;

  public StoredColour withId(long newId) {
    return new StoredColour(newId, playerId, subjectId, name, rank, viewer, colour);
  }

  public StoredColour withColour(int newColour) {
    return new StoredColour(id, playerId, subjectId, name, rank, viewer, newColour);
  }
}
