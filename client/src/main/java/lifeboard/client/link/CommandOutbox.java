package lifeboard.client.link;

import java.util.ArrayDeque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.Stream;
import lifeboard.protocol.ClientMessage;
import lifeboard.protocol.Command;
import lifeboard.protocol.ErrorInfo;
import lifeboard.protocol.Limits;
import lifeboard.protocol.ServerMessage.Ack;

/** A client's unanswered commands, which are kept across connections. Not thread-safe. */
final class CommandOutbox {
  private record PendingCommand(ClientMessage.Request request, CompletableFuture<Ack> response) {}

  private final Map<Long, PendingCommand> inFlightCommands = new LinkedHashMap<>();
  private final Queue<PendingCommand> queuedCommands = new ArrayDeque<>();
  private long lastId;

  /** Gives later commands IDs above {@code id}. */
  void skipIdsTo(long id) {
    lastId = Math.max(lastId, id);
  }

  void enqueue(Command command, CompletableFuture<Ack> response) {
    queuedCommands.add(new PendingCommand(new ClientMessage.Request(++lastId, command), response));
  }

  /**
   * Sends queued commands up to the in-flight limit, so that the server still has a receipt for
   * each resend.
   */
  void sendQueued(Consumer<ClientMessage> sink) {
    while (!queuedCommands.isEmpty() && inFlightCommands.size() < Limits.MAX_IN_FLIGHT_COMMANDS) {
      PendingCommand next = queuedCommands.remove();
      inFlightCommands.put(next.request().id(), next);
      sink.accept(next.request());
    }
  }

  /** Sends every in-flight command again. The server deduplicates them by ID. */
  void resendAll(Consumer<ClientMessage> sink) {
    List.copyOf(inFlightCommands.values()).forEach(pending -> sink.accept(pending.request()));
    sendQueued(sink);
  }

  /**
   * Removes command {@code id} and returns its future; an unobserved future if the ID is unknown.
   */
  CompletableFuture<Ack> removeResponseFuture(long id) {
    PendingCommand pending = inFlightCommands.remove(id);
    return pending == null ? new CompletableFuture<>() : pending.response();
  }

  boolean isEmpty() {
    return inFlightCommands.isEmpty() && queuedCommands.isEmpty();
  }

  void failAll(ErrorInfo cause) {
    List<PendingCommand> failed =
        Stream.concat(inFlightCommands.values().stream(), queuedCommands.stream()).toList();
    inFlightCommands.clear();
    queuedCommands.clear();
    failed.forEach(pending -> pending.response().completeExceptionally(cause.toException()));
  }
}
