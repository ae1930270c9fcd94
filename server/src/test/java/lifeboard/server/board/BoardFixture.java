package lifeboard.server.board;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import lifeboard.engine.Cells;
import lifeboard.engine.Rect;
import lifeboard.protocol.ClientMessage;
import lifeboard.protocol.Command;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.ErrorInfo;
import lifeboard.protocol.Feature;
import lifeboard.protocol.Player;
import lifeboard.protocol.Refusal;
import lifeboard.protocol.Role;
import lifeboard.protocol.ServerMessage;
import lifeboard.protocol.json.MessageCodec;
import lifeboard.protocol.tile.ViewportTiles;
import lifeboard.server.SimulatedServer;
import lifeboard.server.auth.BoardAuthorization;
import lifeboard.server.auth.ClientPrincipal;
import lifeboard.server.auth.PlayerIdentity;
import lifeboard.server.broadcast.EncodedMessage;
import lifeboard.server.broadcast.MessageSink;
import lifeboard.server.broadcast.Subscriber;
import lifeboard.server.memory.LeasePriority;
import lifeboard.server.memory.LeasedValue;
import lifeboard.server.storage.BoardRecord;
import lifeboard.server.storage.Snapshot;
import org.assertj.core.api.AbstractThrowableAssert;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;

/**
 * Sends commands to the boards of a {@link SimulatedServer} and subscribes to them. Methods without
 * a board name use the main board.
 */
public final class BoardFixture {
  public static final Player ADA = new Player(101, "Ada", 0, Role.HOST);
  static final Player BEN = new Player(102, "Ben", 1, Role.HOST);

  public final SimulatedServer server;

  final List<ServerMessage> replies = new ArrayList<>();

  private final Executor eventLoop;
  private long lastId;

  /** Uses a heap size that limits one board to 8 MB. */
  public BoardFixture() {
    this(36 << 20);
  }

  public BoardFixture(long heapBytes) {
    this(new SimulatedServer(heapBytes));
  }

  BoardFixture(SimulatedServer server) {
    this.server = server;
    eventLoop = task -> server.scheduler.schedule(task, Duration.ZERO);
  }

  public static AbstractThrowableAssert<?, ? extends Throwable> assertThrowsRefusal(
      ErrorCode expected, ThrowingCallable call) {
    return assertThatThrownBy(call)
        .isInstanceOfSatisfying(
            Refusal.class, refusal -> assertThat(refusal.code()).isEqualTo(expected));
  }

  public BoardActor openMainBoard() {
    return openBoard("main");
  }

  BoardActor openBoard(String boardName) {
    return server.await(server.registry.openBoard(server.registry.getBoardId(boardName)));
  }

  public BoardActor createBoard(String boardName) {
    server.await(server.registry.createBoard(boardName, "Ada", 0));
    return openBoard(boardName);
  }

  public ServerMessage.Ack sendExpectingAck(String boardName, Command command) {
    ServerMessage reply = server.await(sendAsync(boardName, command));
    assertThat(reply).isInstanceOf(ServerMessage.Ack.class);
    return (ServerMessage.Ack) reply;
  }

  /** Returns null if the command is acknowledged. */
  ErrorCode sendForErrorCode(String boardName, Command command) {
    return server.await(sendAsync(boardName, command)) instanceof ServerMessage.ErrorMessage error
        ? error.code()
        : null;
  }

  BoardRecord getRecord(String boardName) {
    return server.await(openBoard(boardName).queryRecord());
  }

  public Cells copyCells(String boardName, Long moment) {
    return copySnapshot(boardName, moment).pattern().cells();
  }

  CompletableFuture<ServerMessage> sendAsync(String boardName, Command command) {
    return sendAsync(boardName, ADA, ++lastId, command);
  }

  public ServerMessage send(Command command) {
    return send(ADA, command);
  }

  /** Sends {@code command} and waits for its reply. */
  ServerMessage send(Player player, Command command) {
    return server.await(sendAsync(player, ++lastId, command));
  }

  CompletableFuture<ServerMessage> sendAsync(Command command) {
    return sendAsync(ADA, ++lastId, command);
  }

  CompletableFuture<ServerMessage> sendAsync(Player player, Command command) {
    return sendAsync(player, ++lastId, command);
  }

  CompletableFuture<ServerMessage> sendAsync(Player player, long id, Command command) {
    return sendAsync("main", player, id, command);
  }

  private CompletableFuture<ServerMessage> sendAsync(
      String boardName, Player player, long id, Command command) {
    CompletableFuture<ServerMessage> reply = new CompletableFuture<>();
    openBoard(boardName)
        .submitCommand(
            new CommandRequest(
                player,
                createAuthorization(boardName, player),
                id,
                true,
                command,
                message -> {
                  replies.add(message);
                  reply.complete(message);
                }));
    return reply;
  }

  public BoardAuthorization createAuthorization(Player host) {
    return createAuthorization("main", host);
  }

  /** A player who is not a host is a guest. */
  BoardAuthorization createAuthorization(String boardName, Player player) {
    return server.authService.createAuthorization(
        player.role() == Role.HOST
            ? ClientPrincipal.ofOwner("here")
            : new ClientPrincipal(null, "here"),
        server.registry.getBoardId(boardName),
        new PlayerIdentity(player.id(), player.id(), player.name()));
  }

  public void runForSeconds(double seconds) {
    server.scheduler.runForSeconds(seconds);
  }

  public BoardRecord getMainRecord() {
    return getRecord("main");
  }

  public long getGeneration() {
    return getMainRecord().generation();
  }

  Snapshot copySnapshotAt(Long moment) {
    return copySnapshot("main", moment);
  }

  private Snapshot copySnapshot(String boardName, Long moment) {
    try (LeasedValue<Snapshot> copy =
        server.await(
            openBoard(boardName).copySnapshot(null, moment, LeasePriority.HIGH, () -> {}))) {
      return copy.value();
    }
  }

  public Cells getCells() {
    return copySnapshotAt(null).pattern().cells();
  }

  ServerMessage.Status getStatus() {
    return openMainBoard().getPublisher().getLatestFrame().getStatus();
  }

  /**
   * Asserts that the board is unchanged, and that the error has {@code code} and mentions {@code
   * expectedValues}.
   */
  void assertRejected(Player player, Command command, ErrorCode code, String... expectedValues) {
    Snapshot before = copySnapshotAt(null);
    assertThat(send(player, command))
        .isInstanceOfSatisfying(
            ServerMessage.ErrorMessage.class,
            failure -> {
              assertThat(failure.code()).isEqualTo(code);
              assertThat(expectedValues)
                  .allSatisfy(value -> assertThat(failure.message()).contains(value));
            });
    assertThat(copySnapshotAt(null)).isEqualTo(before);
  }

  public RecordingSink subscribe(Rect area) {
    return subscribe("main", Role.HOST, area);
  }

  public RecordingSink subscribe(String boardName, Role role, Rect area) {
    return subscribe(
        boardName, role, EnumSet.allOf(Feature.class), new ClientMessage.View(area, 0, 0));
  }

  RecordingSink subscribe(
      String boardName, Role role, Set<Feature> features, ClientMessage.View view) {
    RecordingSink sink = new RecordingSink();
    sink.subscriber =
        openBoard(boardName)
            .getPublisher()
            .subscribe(new Player(1_000 + ++lastId, "viewer", 0, role), features, eventLoop, sink);
    sink.subscriber.setView(view);
    runForSeconds(0.05);
    return sink;
  }

  public static final class RecordingSink implements MessageSink {
    public final List<EncodedMessage> messages = new ArrayList<>();
    public Subscriber subscriber;
    public boolean writable = true;
    public Runnable onWrite = () -> {};

    @Override
    public boolean isWritable() {
      return writable;
    }

    @Override
    public void write(EncodedMessage encoded) {
      messages.add(encoded);
      onWrite.run();
    }

    @Override
    public void flush() {}

    @Override
    public void disconnect(ErrorInfo reason) {
      write(new EncodedMessage(reason.toErrorMessage(null)));
    }

    public <M> List<M> getMessages(Class<M> type) {
      return messages.stream()
          .map(encoded -> MessageCodec.decodeServerMessage(new String(encoded.getUtf8(), UTF_8)))
          .filter(type::isInstance)
          .map(type::cast)
          .toList();
    }

    public List<ServerMessage.Diff> getDiffs() {
      return getMessages(ServerMessage.Diff.class);
    }

    /** Applies the received diffs in order, and verifies each checksum. */
    public Cells decodeCells() {
      ViewportTiles tiles = ViewportTiles.NONE;
      for (ServerMessage.Diff diff : getDiffs()) {
        tiles =
            (diff.reset() == null ? tiles : ViewportTiles.empty(diff.reset()))
                .withDiffs(diff.tiles());
        assertThat(tiles.computeChecksum()).isEqualTo(diff.checksum());
      }
      return Cells.copyOf(tiles, tiles.getViewport().toCellBounds());
    }
  }
}
