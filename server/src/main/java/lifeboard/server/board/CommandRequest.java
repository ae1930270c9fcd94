package lifeboard.server.board;

import java.util.function.Consumer;
import lifeboard.protocol.Command;
import lifeboard.protocol.ErrorInfo;
import lifeboard.protocol.Player;
import lifeboard.protocol.ServerMessage;
import lifeboard.server.auth.BoardAuthorization;

/**
 * A command, its sender and the callback for its reply.
 *
 * @param deduplicated whether the player's ids increase across connections, so that an id that is
 *     not above the highest seen is a resend
 * @param reply receives the ack or error exactly once, on any thread; must not block
 */
public record CommandRequest(
    Player player,
    BoardAuthorization authorization,
    long id,
    boolean deduplicated,
    Command command,
    Consumer<ServerMessage> reply) {
  /** Does not refer to the request, whose cells must not stay reachable as long as the callback. */
  private record ReplyWithCleanup(Runnable cleanup, Consumer<ServerMessage> original)
      implements Consumer<ServerMessage> {
    @Override
    public void accept(ServerMessage message) {
      cleanup.run();
      original.accept(message);
    }
  }

  CommandRequest withColour(int colour) {
    return new CommandRequest(
        player.withColour(colour), authorization, id, deduplicated, command, reply);
  }

  boolean isQuery() {
    return command instanceof Command.Query;
  }

  /** An edit that names a generation may need a replay, whatever its size. */
  boolean isExpensive() {
    return CommandProperties.getCost(command) != CommandProperties.Cost.CHEAP
        || CommandProperties.findGeneration(command) != null;
  }

  boolean isLargeWrite() {
    return CommandProperties.getCost(command) == CommandProperties.Cost.LARGE_WRITE;
  }

  void reject(ErrorInfo error) {
    reply.accept(error.toErrorMessage(id));
  }

  /**
   * Rejects the request before deduplication. A resend may already have been applied, so it must
   * not be told that nothing changed: its error has no id, which closes the connection and makes
   * the client resend it.
   */
  void rejectUnprocessed(ErrorInfo error) {
    reply.accept(error.toErrorMessage(deduplicated ? null : id));
  }

  /** Returns a copy that runs {@code cleanup} just before its reply. */
  CommandRequest withCleanup(Runnable cleanup) {
    return new CommandRequest(
        player, authorization, id, deduplicated, command, new ReplyWithCleanup(cleanup, reply));
  }

  /**
   * Runs the cleanups now, and returns the callback that the caller must use in place of {@link
   * #reply}.
   */
  Consumer<ServerMessage> detachReply() {
    Consumer<ServerMessage> callback = reply;
    while (callback instanceof ReplyWithCleanup(Runnable cleanup, var original)) {
      cleanup.run();
      callback = original;
    }
    return callback;
  }

  /** Returns a copy whose reply also goes to {@code resend}. */
  CommandRequest withResend(CommandRequest resend) {
    return new CommandRequest(
        player, authorization, id, deduplicated, command, reply.andThen(resend.reply));
  }
}
