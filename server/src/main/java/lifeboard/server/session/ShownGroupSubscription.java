package lifeboard.server.session;

import java.util.function.Supplier;
import lifeboard.protocol.Role;
import lifeboard.protocol.ShownGroup;
import lifeboard.server.broadcast.EncodedMessage;
import lifeboard.server.registry.GroupPresenter;
import org.jspecify.annotations.Nullable;

/**
 * Sends one connection the group that a host is showing. Nothing is queued: a slow client skips
 * pictures. Confined to the connection's event loop.
 */
final class ShownGroupSubscription {
  private final GroupPresenter presenter;
  private final long boardId;
  private final ClientConnection connection;
  private final Supplier<Role> role;
  private final Runnable listener;
  private @Nullable EncodedMessage sentMessage;
  private boolean closed;

  ShownGroupSubscription(
      GroupPresenter presenter, long boardId, ClientConnection connection, Supplier<Role> role) {
    this.presenter = presenter;
    this.boardId = boardId;
    this.connection = connection;
    this.role = role;
    listener = () -> connection.getEventLoop().execute(this::sendUpdate);
    presenter.addListener(boardId, listener);
  }

  void sendUpdate() {
    EncodedMessage message = presenter.findMessage(boardId, role.get());
    if (!closed && message != sentMessage && connection.isWritable()) {
      sentMessage = message;
      connection.write(message == null ? new EncodedMessage(ShownGroup.NONE) : message);
      connection.flush();
    }
  }

  void close() {
    closed = true;
    presenter.removeListener(listener);
  }
}
