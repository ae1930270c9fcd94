package lifeboard.server.storage;

import lifeboard.protocol.Command;
import org.jspecify.annotations.Nullable;

/**
 * A scheduled or held paste, with what is needed to authorize and answer it after a restart.
 *
 * @param commandId the id of the {@code paste} command
 * @param deduplicated whether the author can resend that command
 * @param paste has either a generation or a hold, and no period
 */
public record StoredPaste(
    long id, Author author, long commandId, boolean deduplicated, Command.Paste paste) {
  /**
   * The player who sent a paste.
   *
   * @param subjectId the key of the player's role overrides
   * @param inviteId null for a guest
   */
  public record Author(
      long playerId, long subjectId, @Nullable Long inviteId, String name, int colour) {}

  public StoredPaste withPaste(Command.Paste newPaste) {
    return new StoredPaste(id, author, commandId, deduplicated, newPaste);
  }
}
