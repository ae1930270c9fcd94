package lifeboard.server.session;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import lifeboard.protocol.ClientMessage;
import lifeboard.protocol.ServerMessage;
import lifeboard.server.auth.ClientPrincipal;
import lifeboard.server.broadcast.MessageSink;

/** The transport under a {@link PlayerSession}. */
public interface ClientConnection extends MessageSink {
  /** Returns the connection's event loop, on which all other methods must be called. */
  Executor getEventLoop();

  /** Authenticates the client. The future fails with a {@code Refusal} if it is not admitted. */
  CompletableFuture<ClientPrincipal> authenticate(ClientMessage.Hello hello);

  /** Sends a response, even if the connection is not writable. */
  void sendResponse(ServerMessage response);

  /** Stops delivering the client's messages until a matching {@link #resumeReading}. Calls nest. */
  void pauseReading();

  void resumeReading();
}
