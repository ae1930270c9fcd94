package lifeboard.desktop.boards;

import java.time.Instant;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import lifeboard.client.link.BoardsApi;
import lifeboard.protocol.Limits;
import lifeboard.protocol.http.DeletedBoardListResponse;

/**
 * A deleted board of which the player is a host.
 *
 * @param api authenticated with a key that may recover and purge the board
 * @param onRecovered receives the name under which the board was recovered
 */
record DeletedBoard(
    DeletedBoardListResponse.Entry entry, BoardsApi api, Consumer<String> onRecovered) {
  Instant getDeletionTime() {
    return Instant.ofEpochMilli(entry.deletedAt());
  }

  Instant getExpiryTime() {
    return getDeletionTime().plus(Limits.TRASH_RETENTION);
  }

  CompletableFuture<?> recoverAs(String name) {
    return api.recoverBoard(entry.id(), name).thenAccept(onRecovered);
  }

  CompletableFuture<?> purgeBoard() {
    return api.purgeBoard(entry.id());
  }
}
