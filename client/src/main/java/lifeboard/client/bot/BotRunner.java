package lifeboard.client.bot;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.random.RandomGenerator;
import lifeboard.client.link.BoardClient;
import lifeboard.client.link.MatchView;
import lifeboard.client.link.Replica;
import lifeboard.engine.Cells;
import lifeboard.engine.Geometry;
import lifeboard.engine.Rect;
import lifeboard.protocol.Command;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.ErrorInfo;
import lifeboard.protocol.MatchBank;
import lifeboard.protocol.MatchCommand;
import lifeboard.protocol.MatchMode;
import lifeboard.protocol.MatchPhase;
import lifeboard.protocol.MatchStatus;
import lifeboard.protocol.match.BankTerms;
import lifeboard.protocol.match.PlacementRule;
import org.jspecify.annotations.Nullable;

/**
 * Plays a board's matches with a strategy, on a daemon thread of its own. It takes a seat whenever
 * it has none and one can be taken, and is ready in every lobby. It acts only on the latest
 * replica, so it continues after a reconnect. A seat belongs to a device, so each bot's client
 * needs a token with a device secret of its own, or with none. Thread-safe.
 */
public final class BotRunner implements AutoCloseable {
  /**
   * The least time between two commands about the seat, which keeps a refused one from repeating
   * fast.
   */
  private static final Duration SEAT_COMMAND_INTERVAL = Duration.ofMillis(500);

  private final BoardClient client;
  private final BotStrategy strategy;
  private final @Nullable Integer team;
  private final RandomGenerator random;
  private final Semaphore replicaChanges = new Semaphore(0);
  private final CompletableFuture<Void> stopFuture = new CompletableFuture<>();
  private final Thread thread;

  // The remaining fields are confined to the thread.
  private Rect requestedView = Rect.EMPTY;
  private @Nullable Long roundStartMoment;
  private long turnGeneration;

  private BotRunner(BoardClient client, BotStrategy strategy, @Nullable Integer team, long seed) {
    this.client = client;
    this.strategy = strategy;
    this.team = team;
    random = new SplittableRandom(seed);
    thread = Thread.ofPlatform().name("bot").daemon().unstarted(this::playUntilStopped);
  }

  /** Starts a bot on a team that the server chooses. It uses view slot 0 of {@code client}. */
  public static BotRunner start(BoardClient client, BotStrength strength, long seed) {
    return start(client, strength.createStrategy(), null, seed);
  }

  /**
   * Starts a bot. If it has to take a seat, it asks for the colour {@code team}, unless that is
   * null.
   */
  public static BotRunner start(
      BoardClient client, BotStrategy strategy, @Nullable Integer team, long seed) {
    BotRunner runner = new BotRunner(client, strategy, team, seed);
    client.addChangeListener(_ -> runner.replicaChanges.release());
    runner.thread.start();
    return runner;
  }

  /**
   * Completes when the thread has stopped after {@link #close}. Fails with a {@code Refusal} if the
   * bot can never play: its board is gone, or its key is refused or is a viewer's.
   */
  public CompletableFuture<Void> whenStopped() {
    return stopFuture.copy();
  }

  /** Stops playing, without blocking. The bot keeps its seat, and the client stays open. */
  @Override
  public void close() {
    thread.interrupt();
  }

  private void playUntilStopped() {
    try {
      while (true) {
        replicaChanges.drainPermits();
        handleReplica(client.getReplica());
        // The timeout retries a refused command on a board where nothing changes.
        var _ = replicaChanges.tryAcquire(1, TimeUnit.SECONDS);
      }
    } catch (InterruptedException _) {
      stopFuture.complete(null);
    } catch (RuntimeException e) {
      stopFuture.completeExceptionally(e);
    }
  }

  private void handleReplica(Replica replica) throws InterruptedException {
    checkConnection(replica);
    MatchView match = replica.match();
    if (!replica.isConnected() || match == null) {
      return;
    }
    MatchPhase phase = match.status().phase();
    Optional<MatchStatus.Seat> seat = match.findOwnSeat();
    if (seat.isEmpty()) {
      if (phase == MatchPhase.LOBBY
          || (phase == MatchPhase.PLAYING && match.status().settings().mode() == MatchMode.ARENA)) {
        takeSeat();
      }
    } else if (phase == MatchPhase.LOBBY && !seat.get().ready()) {
      var _ = sendCommand(new MatchCommand.Ready(true));
      Thread.sleep(SEAT_COMMAND_INTERVAL);
    } else if (phase == MatchPhase.PLAYING) {
      takeTurnIfDue(replica, match);
    }
  }

  private void checkConnection(Replica replica) {
    ErrorCode code = replica.connectionErrorCode();
    // An address resolver may return another key for the next attempt.
    if (code != null && code.isTerminal() && !client.hasAddressResolver()) {
      throw new ErrorInfo(code, replica.connectionError()).toException();
    }
  }

  private void takeSeat() throws InterruptedException {
    Optional<ErrorInfo> error = sendCommand(new MatchCommand.JoinMatch(team, true));
    if (error.isPresent() && error.get().code() == ErrorCode.FORBIDDEN) {
      throw error.get().toException();
    }
    Thread.sleep(SEAT_COMMAND_INTERVAL);
  }

  private void takeTurnIfDue(Replica replica, MatchView match) throws InterruptedException {
    MatchStatus status = match.status();
    Geometry geometry = requireNonNull(replica.status()).toGeometry();
    if (!requestedView.equals(geometry.getExtent())) {
      requestedView = geometry.getExtent();
      client.setView(requestedView);
    }
    if (!Objects.equals(roundStartMoment, status.startMoment())) {
      // The latest frame may still be that of the previous round.
      if (replica.moment() >= requireNonNull(status.startMoment())) {
        roundStartMoment = status.startMoment();
        scheduleTurn(replica, status);
      }
      return;
    }
    Optional<MatchStatus.Team> ownTeam = match.findOwnTeam();
    if (replica.generation() < turnGeneration
        || ownTeam.isEmpty()
        || !replica.getPrimaryTiles().getViewport().toCellBounds().contains(requestedView)) {
      return;
    }
    scheduleTurn(replica, status);
    MatchBank bank = requireNonNull(match.bank());
    double balance =
        BankTerms.computeBalance(
            bank.balance(),
            bank.refill(),
            bank.capacity(),
            replica.generation() - bank.generation());
    BotSituation situation =
        new BotSituation(
            replica.getPrimaryTiles(),
            new PlacementRule(
                geometry, bank.team(), ownTeam.get().home(), status.settings().reach()),
            BankTerms.toWholeCells(balance),
            status.endGeneration() == null
                ? Long.MAX_VALUE
                : Math.max(0, status.endGeneration() - replica.generation()));
    Optional<Cells> placement = strategy.choosePlacement(situation, random);
    if (placement.isPresent()) {
      // It is refused if the board has moved on, which costs only this turn.
      var _ = sendCommand(new Command.Paste(0, 0, placement.get(), null, null, null, null));
    }
  }

  private void scheduleTurn(Replica replica, MatchStatus status) {
    turnGeneration =
        replica.generation() + strategy.chooseDelayGenerations(status.settings().rate(), random);
  }

  /** Waits for the response, also across reconnects, and returns the error if it is one. */
  private Optional<ErrorInfo> sendCommand(Command command) throws InterruptedException {
    try {
      client.send(command).get();
      return Optional.empty();
    } catch (ExecutionException e) {
      return Optional.of(ErrorInfo.from(e));
    }
  }
}
