package lifeboard.client.link;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.function.BooleanSupplier;
import lifeboard.protocol.ClientMessage;
import lifeboard.protocol.Command;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.ErrorInfo;
import lifeboard.protocol.ServerMessage.Ack;
import lifeboard.protocol.tile.Viewport;
import lifeboard.server.SimulatedServer;
import lifeboard.server.auth.ClientPrincipal;

/** The clients of one simulation run, with the commands that they sent and the frames they saw. */
final class SimulationFixture {
  /**
   * @param seenGeneration the generation that the client showed when it sent the command
   */
  record SentCommand(
      SimulatedClient client,
      Command command,
      long seenGeneration,
      CompletableFuture<Ack> response) {
    boolean isAcknowledged() {
      return response.state() == Future.State.SUCCESS;
    }

    Ack getAck() {
      return response.resultNow();
    }

    /**
     * Returns whether {@code cancel} or a replacement of the board removed it from the schedule.
     */
    boolean isCancelledPaste() {
      return command instanceof Command.Paste
          && !isAcknowledged()
          && getErrorCode() == ErrorCode.MOVED_ON;
    }

    ErrorCode getErrorCode() {
      return ErrorInfo.from(response.exceptionNow()).code();
    }
  }

  private record FrameKey(long moment, Viewport viewport, boolean omitsColours) {}

  private final SimulatedServer server;
  private final ClientMessage.View initialView;
  private final List<SimulatedClient> clients = new ArrayList<>();
  private final List<SentCommand> sentCommands = new ArrayList<>();

  /** Only the frames since the last crash, which may have rolled back unacknowledged moments. */
  private final Map<FrameKey, Replica> observedFrames = new HashMap<>();

  SimulationFixture(SimulatedServer server, ClientMessage.View initialView) {
    this.server = server;
    this.initialView = initialView;
  }

  List<SimulatedClient> getClients() {
    return clients;
  }

  List<SentCommand> getSentCommands() {
    return sentCommands;
  }

  Collection<Replica> listObservedFrames() {
    clients.forEach(client -> recordFrame(client.replica));
    return observedFrames.values();
  }

  /** Returns a new client that has joined the board. */
  SimulatedClient addClient(String name, ClientPrincipal principal) {
    SimulatedClient client = new SimulatedClient(server, name, principal, this::recordFrame);
    client.setView(initialView);
    clients.add(client);
    runUntil(() -> client.replica.isConnected());
    return client;
  }

  void crashServer() {
    server.crashAndRestart();
    clients.forEach(SimulatedClient::onServerCrash);
    observedFrames.clear();
  }

  SentCommand sendCommand(SimulatedClient client, Command command) {
    SentCommand sent =
        new SentCommand(client, command, client.replica.generation(), client.sendCommand(command));
    sentCommands.add(sent);
    return sent;
  }

  /**
   * Fails unless {@code command} is acknowledged. Retries after a storage error, because the server
   * notices only after a delay that the disk is writable again.
   */
  Ack sendUntilAcknowledged(SimulatedClient client, Command command) {
    while (true) {
      runUntil(() -> client.replica.isConnected());
      SentCommand sent = sendCommand(client, command);
      runUntil(sent.response()::isDone);
      if (sent.isAcknowledged()) {
        return sent.getAck();
      } else if (sent.getErrorCode() != ErrorCode.STORAGE) {
        throw new AssertionError(command + " was refused", sent.response().exceptionNow());
      }
    }
  }

  void runUntil(BooleanSupplier condition) {
    for (int attempt = 1; !condition.getAsBoolean(); attempt++) {
      assertThat(attempt).as("attempts to meet the condition").isLessThan(200);
      deliverMessages();
      server.scheduler.runForSeconds(0.005 * attempt);
    }
  }

  void deliverMessages() {
    for (SimulatedClient client : clients) {
      client.connect();
      client.deliverToServer(100);
      client.deliverToClient(100);
    }
  }

  static boolean omitsColours(Replica replica) {
    return replica.localPlayer().name().equals(SimulatedClient.TWO_STATE_NAME);
  }

  private void recordFrame(Replica replica) {
    if (replica.isConnected() && replica.moment() > 0) {
      observedFrames.put(
          new FrameKey(
              replica.moment(), replica.getPrimaryTiles().getViewport(), omitsColours(replica)),
          replica);
    }
  }
}
