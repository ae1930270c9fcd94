package lifeboard.client.link;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import lifeboard.protocol.ClientMessage;
import lifeboard.protocol.Command;
import lifeboard.protocol.ErrorInfo;
import lifeboard.protocol.Feature;
import lifeboard.protocol.Refusal;
import lifeboard.protocol.ServerMessage;
import lifeboard.protocol.json.MessageCodec;
import lifeboard.protocol.json.MessageEnvelope;
import lifeboard.server.SimulatedServer;
import lifeboard.server.auth.ClientPrincipal;
import lifeboard.server.broadcast.EncodedMessage;
import lifeboard.server.session.ClientConnection;
import lifeboard.server.session.PlayerSession;

/** A real {@link ClientSession} and server session, joined by a network that the test controls. */
final class SimulatedClient {
  /** The name in every connection's URL, whatever the board has been renamed to. */
  static final String BOARD_NAME = "garden";

  /** The client with this name does not declare {@link Feature#COLOURS}. */
  static final String TWO_STATE_NAME = "h";

  final ClientSession session;
  Replica replica = Replica.EMPTY;

  private final SimulatedServer server;
  private final ClientMessage.Hello hello;
  private final ClientPrincipal principal;
  private final Set<Long> deliveredCommandIds = new HashSet<>();
  private int resendCount;
  private long playerId;
  private final Set<Integer> seenColours = new HashSet<>();
  private ClientMessage.View view;
  private SimulatedConnection connection;

  /** Connections that the client has dropped, but that the server still considers open. */
  private final List<SimulatedConnection> halfOpenConnections = new ArrayList<>();

  SimulatedClient(
      SimulatedServer server, String name, ClientPrincipal principal, Consumer<Replica> onChange) {
    this.principal = principal;
    this.server = server;
    List<String> features =
        Feature.ALL_NAMES.stream()
            .filter(feature -> !name.equals(TWO_STATE_NAME) || !feature.equals("colours"))
            .toList();
    hello = new ClientMessage.Hello(1, name, name.repeat(16), null, null, features);
    session =
        new ClientSession(next -> {
          replica = next;
          if (next.isConnected()) {
            playerId = next.localPlayer().id();
            seenColours.add(next.localPlayer().colour());
          }
          onChange.accept(next);
        });
  }

  /** Returns the ID that the server gave this client when it first joined. */
  long getPlayerId() {
    return playerId;
  }

  /** Returns every colour that the server has given this client. */
  Set<Integer> getSeenColours() {
    return seenColours;
  }

  /** Returns how often the server has received a command that it had received before. */
  int getResendCount() {
    return resendCount;
  }

  void setView(ClientMessage.View newView) {
    view = newView;
    session.setView(newView);
  }

  /** Returns whether the replica shows the requested view at {@code moment}. */
  boolean isUpToDate(long moment) {
    return replica.isConnected()
        && replica.moment() == moment
        && replica
            .getPrimaryTiles()
            .getViewport()
            .equals(view.toViewport(replica.status().toGeometry()));
  }

  CompletableFuture<ServerMessage.Ack> sendCommand(Command command) {
    CompletableFuture<ServerMessage.Ack> response = new CompletableFuture<>();
    session.sendCommand(command, response);
    return response;
  }

  void connect() {
    if (connection == null) {
      SimulatedConnection opened = new SimulatedConnection();
      connection = opened;
      session.onConnected(hello, message -> opened.toServer.add(MessageCodec.encode(message)));
    }
  }

  /** Messages already sent may still arrive, even after those of the next connection. */
  void dropConnection() {
    if (connection != null) {
      halfOpenConnections.add(connection);
      connection = null;
      session.onDisconnected("Dropped.");
    }
  }

  void onServerCrash() {
    dropConnection();
    halfOpenConnections.clear();
  }

  void deliverToServer(int count) {
    if (connection != null) {
      connection.deliverToServer(count);
    }
  }

  void deliverFromHalfOpenConnections(int count) {
    halfOpenConnections.forEach(halfOpen -> halfOpen.deliverToServer(count));
  }

  void deliverToClient(int count) {
    for (int i = 0; i < count && connection != null && !connection.toClient.isEmpty(); i++) {
      try {
        session.handleMessage(MessageCodec.decodeServerMessage(connection.toClient.remove()));
      } catch (Refusal _) {
        dropConnection();
      }
    }
    if (connection != null && connection.closedByServer && connection.toClient.isEmpty()) {
      dropConnection();
    } else if (connection != null) {
      connection.getEventLoop().execute(connection.playerSession::sendPendingUpdates);
    }
  }

  private final class SimulatedConnection implements ClientConnection {
    final Queue<String> toServer = new ArrayDeque<>();
    final Queue<String> toClient = new ArrayDeque<>();
    final Executor eventLoop = task -> server.scheduler.schedule(task, Duration.ZERO);
    final PlayerSession playerSession = server.createSession(BOARD_NAME, this);
    int pauseCount;
    boolean closedByServer;

    void deliverToServer(int count) {
      for (int i = 0; i < count && pauseCount == 0 && !toServer.isEmpty(); i++) {
        ClientMessage message =
            MessageCodec.decodeClientMessage(MessageEnvelope.parse(toServer.remove()));
        if (message instanceof ClientMessage.Request request
            && !deliveredCommandIds.add(request.id())) {
          resendCount++;
        }
        playerSession.handleMessage(message);
      }
    }

    @Override
    public Executor getEventLoop() {
      return eventLoop;
    }

    @Override
    public CompletableFuture<ClientPrincipal> authenticate(ClientMessage.Hello hello) {
      return CompletableFuture.completedFuture(principal);
    }

    @Override
    public void sendResponse(ServerMessage response) {
      write(new EncodedMessage(response));
    }

    @Override
    public void pauseReading() {
      pauseCount++;
    }

    @Override
    public void resumeReading() {
      pauseCount--;
    }

    @Override
    public boolean isWritable() {
      return toClient.size() < 6;
    }

    @Override
    public void write(EncodedMessage message) {
      if (!closedByServer) {
        toClient.add(new String(message.getUtf8(), UTF_8));
      }
    }

    @Override
    public void flush() {}

    @Override
    public void disconnect(ErrorInfo error) {
      sendResponse(error.toErrorMessage(null));
      closedByServer = true;
      playerSession.close();
    }
  }
}
