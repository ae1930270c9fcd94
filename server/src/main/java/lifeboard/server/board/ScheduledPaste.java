package lifeboard.server.board;

import java.util.function.Consumer;
import lifeboard.engine.Cells;
import lifeboard.engine.rule.Rule;
import lifeboard.protocol.CellRules;
import lifeboard.protocol.Command;
import lifeboard.protocol.Player;
import lifeboard.protocol.Presence;
import lifeboard.protocol.Role;
import lifeboard.protocol.ScheduledEdit;
import lifeboard.protocol.ServerMessage;
import lifeboard.server.auth.BoardAuthorization;
import lifeboard.server.storage.StoredPaste;
import org.jspecify.annotations.Nullable;

/**
 * A paste in a {@link PasteSchedule}, and the recipient of its reply. Confined to the tick thread.
 */
final class ScheduledPaste {
  /** Estimated size without the cells, including the state of a closed connection. */
  private static final int OVERHEAD_BYTES = 4_000;

  private final BoardAuthorization authorization;
  private StoredPaste stored;

  /** Identifies the connection that {@link #reply} writes to; null if there is none. */
  private @Nullable BoardAuthorization replyConnection;

  private Consumer<ServerMessage> reply = _ -> {};

  ScheduledPaste(StoredPaste stored, BoardAuthorization authorization) {
    this.stored = stored;
    this.authorization = authorization;
  }

  StoredPaste getStored() {
    return stored;
  }

  long getId() {
    return stored.id();
  }

  long getPlayerId() {
    return stored.author().playerId();
  }

  /** Returns null while the paste is held. */
  @Nullable Long getGeneration() {
    return stored.paste().generation();
  }

  void setGeneration(long generation) {
    stored = stored.withPaste(stored.paste().withGeneration(generation));
  }

  boolean isAuthorEditor() {
    return authorization.hasRole(Role.EDITOR);
  }

  boolean isOriginalOf(CommandRequest resend) {
    return stored.deduplicated()
        && resend.deduplicated()
        && getPlayerId() == resend.player().id()
        && stored.commandId() == resend.id();
  }

  /**
   * Makes {@code request} receive the reply. A player has one connection at a time, so the
   * recipients of an earlier connection are dropped.
   */
  void addRecipient(CommandRequest request) {
    // A waiting paste must neither occupy the command backlog nor keep its board open.
    Consumer<ServerMessage> recipient = request.detachReply();
    reply = request.authorization().equals(replyConnection) ? reply.andThen(recipient) : recipient;
    replyConnection = request.authorization();
  }

  /** Returns the request that applies the paste to the present generation. */
  CommandRequest toRequest(Rule boardRule) {
    StoredPaste.Author author = stored.author();
    Role role = authorization.hasRole(Role.HOST) ? Role.HOST : Role.EDITOR;
    return new CommandRequest(
        new Player(author.playerId(), author.name(), author.colour(), role),
        authorization,
        stored.commandId(),
        stored.deduplicated(),
        stored.paste().withoutTiming().withRule(boardRule),
        reply);
  }

  long getPopulation() {
    return stored.paste().rle().getPopulation();
  }

  long estimateBytes() {
    return OVERHEAD_BYTES + (long) stored.paste().rle().getBlockCount() * Cells.BLOCK_BYTES;
  }

  ScheduledEdit toScheduledEdit(boolean mayIncludeCells, Rule boardRule) {
    Command.Paste paste = stored.paste();
    Presence.CellPreview preview = Presence.CellPreview.of(getPlayerId(), paste);
    Cells cells = preview.rle();
    return new ScheduledEdit(
        getId(),
        getPlayerId(),
        stored.author().name(),
        stored.author().colour(),
        getGeneration(),
        preview.area(),
        paste.getModeOrDefault(),
        mayIncludeCells && cells != null ? CellRules.removeColours(cells, boardRule) : null,
        paste.slice(),
        mayIncludeCells ? preview.voxels() : null);
  }
}
