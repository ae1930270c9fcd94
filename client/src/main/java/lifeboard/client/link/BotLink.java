package lifeboard.client.link;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import lifeboard.engine.Rect;
import lifeboard.engine.volume.Slice;
import lifeboard.protocol.ClientMessage;
import lifeboard.protocol.Command;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.ErrorInfo;
import lifeboard.protocol.Limits;
import lifeboard.protocol.Refusal;
import lifeboard.protocol.ServerMessage;
import lifeboard.protocol.tile.Viewport;
import lifeboard.protocol.volume.SliceCommands;

/**
 * A blocking wrapper of {@link BoardClient}, for bots and scripts. Methods throw {@link Refusal}.
 *
 * <p>A lost connection is transparent if it is restored within ten seconds. After that the code is
 * {@link ErrorCode#DISCONNECTED}, and a pending command may or may not have been applied.
 */
public final class BotLink implements AutoCloseable {
  private static final Duration RECONNECT_TIMEOUT = Duration.ofSeconds(10);
  private static final Duration NO_TIMEOUT = Duration.ofNanos(Long.MAX_VALUE);
  private static final int POLL_INTERVAL_MS = 100;

  private final BoardClient client;
  private Replica lastFrame = Replica.EMPTY;
  private boolean closed;

  private BotLink(BoardClient client) {
    this.client = client;
    client.addChangeListener(_ -> signalWaiters());
  }

  /** Joins the board at {@code address}: an invite link or {@code HOST[:PORT][/BOARD]}. */
  public static BotLink join(String address, String name) {
    return join(BoardAddress.parse(address), name);
  }

  /** Makes one connection attempt, and returns after the first frame. */
  public static BotLink join(BoardAddress address, String name) {
    return join(BoardClient.open(address, name));
  }

  /** Takes ownership of the newly opened {@code client}, and returns after its first frame. */
  public static BotLink join(BoardClient client) {
    BotLink bot = new BotLink(client);
    try {
      bot.waitUntil(() -> bot.replica().isConnected(), NO_TIMEOUT, Duration.ZERO);
      return bot;
    } catch (RuntimeException e) {
      bot.close();
      throw e;
    }
  }

  /** Returns the non-blocking client, for cursors, drafts, further views, boards and invites. */
  public BoardClient link() {
    return client;
  }

  /** Returns the latest known state of the board. */
  public Replica replica() {
    return client.getReplica();
  }

  /**
   * Sends {@code command}, and returns when it is committed and {@link #replica} shows its effect.
   */
  public ServerMessage.Ack send(Command command) {
    await(Replica::isConnected);
    CompletableFuture<ServerMessage.Ack> response = client.send(command);
    var _ = response.whenComplete((_, _) -> signalWaiters());
    waitUntil(response::isDone, NO_TIMEOUT, RECONNECT_TIMEOUT);
    ServerMessage.Ack ack = awaitResult(response);
    await(replica -> replica.moment() >= ack.moment());
    return ack;
  }

  /**
   * Subscribes to {@code area} for {@link Replica#cells}, and returns the first frame that covers
   * it. If the server refuses the view this throws, and the client retries in the background if the
   * error is transient.
   */
  public Replica look(Rect area) {

    Limits.findTileLimitError(Viewport.createCovering(clipToBoard(area, replica()), 0))
        .ifPresent(error -> {
          throw error.toException();
        });
    return awaitView(new ClientMessage.View(area, 0, 0), replica -> coversArea(replica, area));
  }

  /** Like {@link #look(Rect)}, for {@code area} of one slice of a 3-D board. */
  public Replica look(Rect area, Slice slice) {
    SliceCommands.checkSlice(slice, requireNonNull(replica().status()).toGeometry());
    ClientMessage.View view = new ClientMessage.View(area, 0, 0).withSlice(slice);
    return awaitView(
        view,
        replica ->
            replica
                .getPrimaryTiles()
                .getViewport()
                .equals(view.toViewport(requireNonNull(replica.status()).toGeometry())));
  }

  @SuppressWarnings("ReferenceEquality") // A new error may equal the previous one.
  private Replica awaitView(ClientMessage.View view, Predicate<Replica> isShown) {
    ServerMessage.ErrorMessage previousError = replica().viewErrors().get(0);
    client.setView(view);
    return await(replica -> {
      ServerMessage.ErrorMessage error = replica.viewErrors().get(0);
      if (error != null && error != previousError && error.code() != ErrorCode.TOO_FAST) {
        throw error.toErrorInfo().toException();
      }
      return isShown.test(replica);
    });
  }

  /**
   * Waits until the board's moment or status differs from the frame that this method last returned.
   * A slow caller gets the latest frame and skips the others.
   */
  public Replica nextFrame() {
    return nextFrame(NO_TIMEOUT).orElseThrow();
  }

  /** Like {@link #nextFrame()}, but returns empty after {@code timeout}. */
  public synchronized Optional<Replica> nextFrame(Duration timeout) {
    if (!waitUntil(() -> isNewFrame(replica()), timeout, RECONNECT_TIMEOUT)) {
      return Optional.empty();
    }
    lastFrame = replica();
    return Optional.of(lastFrame);
  }

  /** Waits for a replica that satisfies {@code condition}, and returns it. */
  public Replica await(Predicate<Replica> condition) {
    AtomicReference<Replica> lastTested = new AtomicReference<>();
    BooleanSupplier isSatisfied =
        () -> {
          lastTested.set(replica());
          return condition.test(requireNonNull(lastTested.get()));
        };
    waitUntil(isSatisfied, NO_TIMEOUT, RECONNECT_TIMEOUT);
    return requireNonNull(lastTested.get());
  }

  /** Waits for {@code future}, and throws its {@link Refusal} without a wrapper. */
  public static <T> T awaitResult(CompletableFuture<T> future) {
    try {
      return future.join();
    } catch (CompletionException e) {
      throw ErrorInfo.from(e).toException();
    }
  }

  @Override
  public synchronized void close() {
    closed = true;
    client.close();
    notifyAll();
  }

  private static boolean coversArea(Replica replica, Rect area) {
    Rect clipped = clipToBoard(area, replica);
    return clipped.isEmpty()
        || replica.getPrimaryTiles().getViewport().toCellBounds().contains(clipped);
  }

  private static Rect clipToBoard(Rect area, Replica replica) {
    return area.intersection(requireNonNull(replica.status()).toGeometry().getExtent());
  }

  private boolean isNewFrame(Replica replica) {
    return replica.isConnected()
        && (replica.moment() != lastFrame.moment()
            || !Objects.equals(replica.status(), lastFrame.status()));
  }

  private synchronized void signalWaiters() {
    notifyAll();
  }

  /**
   * Returns false after {@code timeout}. Throws once the client has been disconnected for {@code
   * reconnectTimeout}.
   */
  private synchronized boolean waitUntil(
      BooleanSupplier condition, Duration timeout, Duration reconnectTimeout) {
    long startNanos = System.nanoTime();
    long lastConnectedNanos = startNanos;
    while (!condition.getAsBoolean()) {
      Replica replica = replica();
      long nowNanos = System.nanoTime();
      if (closed) {
        throw BoardClient.CLOSED_ERROR.toException();
      } else if (replica.connectionError().isEmpty()) {
        lastConnectedNanos = nowNanos;
        if (nowNanos - startNanos >= timeout.toNanos()) {
          return false;
        }
      } else if (reconnectTimeout.isZero()
          || (replica.connectionErrorCode() != null
              && replica.connectionErrorCode().isTerminal())) {
        throw replica.toConnectionErrorInfo().toException();
      } else if (nowNanos - lastConnectedNanos >= reconnectTimeout.toNanos()) {
        // Not the server's code, which would imply that the command had no effect.
        throw new Refusal(ErrorCode.DISCONNECTED, replica.toConnectionErrorInfo().message());
      }
      try {
        wait(POLL_INTERVAL_MS);
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        throw new CancellationException("The thread was interrupted");
      }
    }
    return true;
  }
}
