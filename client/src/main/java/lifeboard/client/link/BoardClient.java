package lifeboard.client.link;

import io.netty.channel.EventLoopGroup;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.nio.NioIoHandler;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import java.util.function.LongConsumer;
import lifeboard.engine.Cells;
import lifeboard.engine.Rect;
import lifeboard.engine.pattern.Pattern;
import lifeboard.engine.volume.Slice;
import lifeboard.protocol.ClientMessage;
import lifeboard.protocol.Command;
import lifeboard.protocol.DeviceTokens;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.ErrorInfo;
import lifeboard.protocol.Limits;
import lifeboard.protocol.Refusal;
import lifeboard.protocol.ServerMessage;
import org.jspecify.annotations.Nullable;

/**
 * One player's non-blocking connection to one board. It reconnects automatically until it is closed
 * or its key is refused. Thread-safe.
 */
public final class BoardClient implements AutoCloseable {
  static final ErrorInfo CLOSED_ERROR =
      new ErrorInfo(ErrorCode.DISCONNECTED, "The connection has been closed");

  private static final int INITIAL_RECONNECT_DELAY_MS = 250;
  private static final int MAX_RECONNECT_DELAY_MS = 3_000;
  private static final int VIEW_RETRY_DELAY_MS = 1_000;

  /** Well below the time for which a server retains command receipts. */
  private static final Duration MAX_RESEND_AGE = Duration.ofDays(1);

  /** A larger paste is sent over HTTP. A cell takes at most about 20 bytes of RLE. */
  private static final int MAX_WEBSOCKET_PASTE_CELLS = 100_000;

  private static final int MAX_WEBSOCKET_PASTE_BLOCKS = 4_000;

  /** Finds the current address of a server whose port or key may change. It may block. */
  public interface AddressResolver {
    BoardAddress resolveAddress() throws IOException;
  }

  private final ClientMessage.Hello hello;
  private final @Nullable AddressResolver addressResolver;
  private final Function<BoardAddress, String> tokenFactory;
  private final EventLoopGroup eventLoop =
      new MultiThreadIoEventLoopGroup(
          1, new DefaultThreadFactory("board-client", true), NioIoHandler.newFactory());
  private final ClientSession session;
  private final List<Consumer<Replica>> listeners = new CopyOnWriteArrayList<>();
  private final CompletableFuture<BoardClient> joinFuture = new CompletableFuture<>();
  private volatile BoardAddress address;

  /** The time since which commands have been pending with no update from the server. */
  private Instant pendingSince = Instant.now();

  private volatile Replica replica = Replica.EMPTY;
  private int reconnectDelayMs = INITIAL_RECONNECT_DELAY_MS;

  private boolean viewRetryScheduled;

  private BoardClient(
      BoardAddress address,
      String name,
      @Nullable AddressResolver addressResolver,
      Function<BoardAddress, String> tokenFactory) {
    this.tokenFactory = tokenFactory;
    this.address = address;
    this.addressResolver = addressResolver;
    hello = new ClientMessage.Hello(Limits.PROTOCOL_VERSION, name, tokenFactory.apply(address));
    session = new ClientSession(this::onReplicaChanged);
  }

  /** Creates a client and starts connecting. */
  public static BoardClient open(BoardAddress address, String name) {
    return open(address, name, null);
  }

  /**
   * Like {@link #open(BoardAddress, String)}, but calls {@code addressResolver} before each
   * reconnect.
   */
  public static BoardClient open(
      BoardAddress address, String name, @Nullable AddressResolver addressResolver) {
    return createAndConnect(address, name, addressResolver, _ -> UUID.randomUUID().toString());
  }

  /**
   * Creates a client and starts connecting.
   *
   * @param tokenFactory returns an unused token, for this client and for each one that {@link
   *     #openOtherBoard} creates
   */
  public static BoardClient openWithTokens(
      BoardAddress address, String name, Function<BoardAddress, String> tokenFactory) {
    return createAndConnect(address, name, null, tokenFactory);
  }

  /** Like the method without {@code addressResolver}, which is called before each reconnect. */
  public static BoardClient openWithTokens(
      BoardAddress address,
      String name,
      AddressResolver addressResolver,
      Function<BoardAddress, String> tokenFactory) {
    return createAndConnect(address, name, addressResolver, tokenFactory);
  }

  /**
   * Like {@link #open(BoardAddress, String)}, but as the player of {@code token}, which earlier
   * processes may have used. Command IDs start at the time in microseconds, and so above theirs.
   */
  public static BoardClient openWithReusedToken(BoardAddress address, String name, String token) {
    BoardClient client = openWithTokens(address, name, _ -> token);
    long lastId = ChronoUnit.MICROS.between(Instant.EPOCH, Instant.now());
    client.tryRunOnEventLoop(() -> client.session.skipCommandIdsTo(lastId));
    return client;
  }

  private static BoardClient createAndConnect(
      BoardAddress address,
      String name,
      @Nullable AddressResolver addressResolver,
      Function<BoardAddress, String> tokenFactory) {
    BoardClient client = new BoardClient(address, name, addressResolver, tokenFactory);
    client.tryRunOnEventLoop(client::connect);
    return client;
  }

  /** Returns the board's address, which changes when the board is renamed. */
  public BoardAddress getAddress() {
    return address;
  }

  /** Returns whether the server's address, and so its key, may change between connections. */
  public boolean hasAddressResolver() {
    return addressResolver != null;
  }

  /** Opens a client for another board of the same server, with the same player name. */
  public BoardClient openOtherBoard(BoardAddress board) {
    return createAndConnect(board, hello.name(), addressResolver, tokenFactory);
  }

  /**
   * Opens a client for the same board as another player, such as a bot. It has a device of its own,
   * which is the same whenever this client's device and {@code name} are.
   */
  public BoardClient openCompanion(String name) {
    return createAndConnect(
        address,
        name,
        addressResolver,
        board -> DeviceTokens.createDerivedDeviceToken(tokenFactory.apply(board), name));
  }

  public BoardsApi boards() {
    return new BoardsApi(address, hello);
  }

  public GroupsApi createGroupsApi() {
    return new GroupsApi(address, session.withBoardId(hello));
  }

  public InvitesApi inviter() {
    return new InvitesApi(address, session.withBoardId(hello));
  }

  /** Completes after the first frame, or fails with a {@link Refusal} if access is denied. */
  public CompletableFuture<BoardClient> whenJoined() {
    return joinFuture.copy();
  }

  public Replica getReplica() {
    return replica;
  }

  /** Adds {@code listener}, which runs on the event loop and must not block. */
  public void addChangeListener(Consumer<Replica> listener) {
    listeners.add(listener);
  }

  /** Subscribes to {@code area} in slot 0, for {@link Replica#getPrimaryTiles()}. */
  public void setView(Rect area) {
    setView(new ClientMessage.View(area, 0, 0));
  }

  public void setView(ClientMessage.View view) {
    tryRunOnEventLoop(() -> session.setView(view));
  }

  /**
   * Shares the player's cursor with the other players. The overloads share the view and the draft.
   */
  public void sendPresence(ClientMessage.CursorPosition cursor) {
    tryRunOnEventLoop(() -> session.sendPresence(cursor));
  }

  public void sendPresence(ClientMessage.ViewAndSelection viewAndSelection) {
    tryRunOnEventLoop(() -> session.sendPresence(viewAndSelection));
  }

  public void sendPresence(ClientMessage.Draft draft) {
    tryRunOnEventLoop(() -> session.sendPresence(draft));
  }

  /**
   * Completes with the ack, or fails with a {@link Refusal}. After a lost connection the command is
   * resent and applied exactly once.
   *
   * <p>A load or a large paste is sent over HTTP instead. It is never resent, and later commands
   * may overtake it.
   */
  public CompletableFuture<ServerMessage.Ack> send(Command command) {
    return switch (command) {
      case Command.Load load -> loadPattern(load.pattern(), _ -> {});
      case Command.Paste paste when exceedsWebSocketLimit(paste.rle()) ->
          uploadPaste(paste, _ -> {});
      default -> sendOverWebSocket(command);
    };
  }

  /**
   * Sends {@code paste} over HTTP. {@code progress} receives estimates from 0 to 1. Cancelling the
   * future aborts the request.
   */
  public CompletableFuture<ServerMessage.Ack> uploadPaste(
      Command.Paste paste, DoubleConsumer progress) {
    if (paste.hasTiming()) {
      return CompletableFuture.failedFuture(
          new Refusal(
              ErrorCode.TOO_LARGE,
              "A paste with \"generation\" or \"hold\" must fit in one WebSocket message; paste it at the present generation instead"));
    }
    return createTransferApi().uploadPaste(paste, progress);
  }

  /**
   * Like {@link #uploadPaste}, but {@code pattern} replaces the board's cells, rule and geometry.
   */
  public CompletableFuture<ServerMessage.Ack> loadPattern(
      Pattern pattern, DoubleConsumer progress) {
    return createTransferApi().loadPattern(pattern, progress);
  }

  /**
   * Downloads the board. Cancelling the future aborts the request.
   *
   * @param area the whole board if null
   * @param moment the current state if null
   */
  public CompletableFuture<Pattern> download(
      @Nullable Rect area, @Nullable Long moment, LongConsumer onBytesRead) {
    return createTransferApi().downloadPattern(null, area, moment, onBytesRead);
  }

  /** Like {@link #download}, for one slice of a 3-D board as a 2-D pattern. */
  public CompletableFuture<Pattern> downloadSlice(
      Slice slice, @Nullable Rect area, @Nullable Long moment, LongConsumer onBytesRead) {
    return createTransferApi().downloadPattern(slice, area, moment, onBytesRead);
  }

  /**
   * Returns the number of frames that failed their checksum and were requested again. It should be
   * 0.
   */
  public long getChecksumMismatchCount() {
    return session.getChecksumMismatchCount();
  }

  @Override
  public void close() {
    joinFuture.completeExceptionally(CLOSED_ERROR.toException());
    // Commands can still be queued until the event loop has terminated.
    eventLoop
        .shutdownGracefully(0, 1, TimeUnit.SECONDS)
        .addListener(_ -> session.failPendingCommands(CLOSED_ERROR));
  }

  private static boolean exceedsWebSocketLimit(Cells cells) {
    return cells.getPopulation() > MAX_WEBSOCKET_PASTE_CELLS
        || cells.getBlockCount() > MAX_WEBSOCKET_PASTE_BLOCKS;
  }

  private CompletableFuture<ServerMessage.Ack> sendOverWebSocket(Command command) {
    CompletableFuture<ServerMessage.Ack> response = new CompletableFuture<>();
    if (!tryRunOnEventLoop(() -> enqueueCommand(command, response))) {
      response.completeExceptionally(CLOSED_ERROR.toException());
    }
    return response;
  }

  private void enqueueCommand(Command command, CompletableFuture<ServerMessage.Ack> response) {
    pendingSince = session.hasPendingCommands() ? pendingSince : Instant.now();
    session.sendCommand(command, response);
  }

  private void connect() {
    if (Instant.now().isAfter(pendingSince.plus(MAX_RESEND_AGE))) {
      session.failPendingCommands(
          new ErrorInfo(
              ErrorCode.EXPIRED,
              "The server was unreachable for too long to resend this command, so its outcome is unknown"));
    }
    WebSocketClientHandler.connect(
        eventLoop,
        address,
        new ClientMessage.Hello(
            Limits.PROTOCOL_VERSION, hello.name(), hello.token(), address.key()),
        session,
        this::onDisconnected);
  }

  private void onDisconnected(String reason) {
    session.onDisconnected(reason);
    ErrorCode cause = replica.connectionErrorCode();
    // An address resolver may return a different key.
    if (cause != null && cause.isAccessDenied() && addressResolver == null) {
      joinFuture.completeExceptionally(replica.toConnectionErrorInfo().toException());
      return;
    }
    // Jitter keeps the clients of a restarted server from all reconnecting at once.
    int delayMs = reconnectDelayMs / 2 + ThreadLocalRandom.current().nextInt(reconnectDelayMs / 2);
    reconnectDelayMs = Math.min(2 * reconnectDelayMs, MAX_RECONNECT_DELAY_MS);
    if (!eventLoop.isShuttingDown()) {
      var _ = eventLoop.schedule(this::reconnect, delayMs, TimeUnit.MILLISECONDS);
    }
  }

  private void reconnect() {
    try {
      address =
          addressResolver == null
              ? address
              : addressResolver.resolveAddress().withBoard(address.board());
      connect();
    } catch (IOException e) {
      onDisconnected(String.valueOf(e.getMessage()));
    }
  }

  private void onReplicaChanged(Replica next) {
    replica = next;
    if (next.isConnected()) {
      pendingSince = Instant.now();
      address =
          next.metadata().board().equals(address.board())
              ? address
              : address.withBoard(next.metadata().board());
      reconnectDelayMs = INITIAL_RECONNECT_DELAY_MS;
      joinFuture.complete(this);
    }
    if (!next.viewErrors().isEmpty() && !viewRetryScheduled && !eventLoop.isShuttingDown()) {
      viewRetryScheduled = true;
      int delayMs = VIEW_RETRY_DELAY_MS + ThreadLocalRandom.current().nextInt(VIEW_RETRY_DELAY_MS);
      var _ = eventLoop.schedule(this::retryViews, delayMs, TimeUnit.MILLISECONDS);
    }
    listeners.forEach(listener -> listener.accept(next));
  }

  private void retryViews() {
    viewRetryScheduled = false;
    session.retryViews();
  }

  private PatternTransferApi createTransferApi() {
    return new PatternTransferApi(address, session.withBoardId(hello));
  }

  private boolean tryRunOnEventLoop(Runnable task) {
    try {
      eventLoop.execute(task);
      return true;
    } catch (RejectedExecutionException _) {
      return false;
    }
  }
}
