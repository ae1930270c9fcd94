package lifeboard.desktop.match;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.stream.Stream;
import lifeboard.client.bot.BotRunner;
import lifeboard.client.bot.BotStrength;
import lifeboard.client.link.BoardClient;
import lifeboard.client.link.MatchView;
import lifeboard.client.link.Replica;
import lifeboard.desktop.model.BoardViewModel;
import lifeboard.desktop.model.Notifier;
import lifeboard.protocol.Command;
import lifeboard.protocol.Futures;
import lifeboard.protocol.MatchAccess;
import lifeboard.protocol.MatchCommand;
import lifeboard.protocol.MatchStatus;
import lifeboard.protocol.Permission;
import lifeboard.text.TextFormats;
import org.jspecify.annotations.Nullable;

/** The bots that one window runs, each on its own connection. */
final class BotPool implements AutoCloseable {
  private final BoardViewModel viewModel;
  private final Notifier notifier;
  private final Executor swingExecutor;
  private final Map<String, RunningBot> botsByName = new HashMap<>();

  /**
   * The seats that are not resumed: those being removed, and those of the bots of other devices.
   */
  private final Set<Long> ignoredSeatIds = new HashSet<>();

  private boolean isClosed;

  private static final class RunningBot {
    final BoardClient client;

    /** Null until the bot has a seat. */
    volatile @Nullable BotRunner runner;

    RunningBot(BoardClient client) {
      this.client = client;
    }

    void stopRunner() {
      Optional.ofNullable(runner).ifPresent(BotRunner::close);
    }
  }

  BotPool(BoardViewModel viewModel, Notifier notifier, Executor swingExecutor) {
    this.viewModel = viewModel;
    this.notifier = notifier;
    this.swingExecutor = swingExecutor;
    viewModel.observeValue(
        () -> List.of(listSeats(), viewModel.isAllowed(Permission.MANAGE_MATCH)),
        _ -> resumeOfflineBots());
  }

  /** Connects a new bot, and runs {@code onSeated} once it has a seat. */
  void addBot(BotStrength strength, Runnable onSeated) {
    List<String> takenNames =
        Stream.concat(
                botsByName.keySet().stream(), listSeats().stream().map(MatchStatus.Seat::name))
            .toList();
    BotName name = BotName.findUnused(strength, takenNames);
    connectBot(
        name,
        new MatchCommand.JoinMatch(null, true),
        bot -> {
          startRunner(bot, name);
          onSeated.run();
        });
  }

  /** Disconnects the bot of {@code seat}, if this window runs it. The seat remains. */
  void stopBot(MatchStatus.Seat seat) {
    ignoredSeatIds.add(seat.id());
    if (seat.bot()) {
      stopBot(seat.name());
    }
  }

  @Override
  public void close() {
    isClosed = true;
    List.copyOf(botsByName.keySet()).forEach(this::stopBot);
  }

  /** Resumes the bots that a window of this device has left offline. */
  private void resumeOfflineBots() {
    if (isClosed) {
      return;
    }
    List<MatchStatus.Seat> seats = listSeats();
    ignoredSeatIds.retainAll(seats.stream().map(MatchStatus.Seat::id).toList());
    for (MatchStatus.Seat seat : seats) {
      if (seat.bot()
          && !seat.connected()
          && viewModel.isAllowed(Permission.MANAGE_MATCH)
          && !botsByName.containsKey(seat.name())
          && !ignoredSeatIds.contains(seat.id())) {
        BotName.parse(seat.name()).ifPresent(name -> resumeBot(name, seat));
      }
    }
  }

  private void resumeBot(BotName name, MatchStatus.Seat seat) {
    connectBot(
        name,
        new Command.Locate(),
        bot -> {
          // Unlike the bank, the permissions always precede the ack.
          MatchAccess access = bot.client.getReplica().permissions().match();
          if (access != null && access.seated()) {
            startRunner(bot, name);
          } else {
            stopBot(seat);
          }
        });
  }

  /**
   * Calls {@code onAck} after the bot has joined the board and {@code firstCommand} has succeeded.
   */
  private void connectBot(BotName name, Command firstCommand, Consumer<RunningBot> onAck) {
    RunningBot bot = new RunningBot(viewModel.getClient().openCompanion(name.toString()));
    botsByName.put(name.toString(), bot);
    Futures.whenDone(
        bot.client.whenJoined().thenCompose(client -> client.send(firstCommand)),
        swingExecutor,
        _ -> runIfCurrent(name, bot, () -> onAck.accept(bot)),
        error ->
            runIfCurrent(
                name,
                bot,
                () -> {
                  stopBot(name.toString());
                  notifier.showError(
                      name + " cannot play. " + TextFormats.toSentence(error.message()));
                }));
  }

  private void startRunner(RunningBot bot, BotName name) {
    AtomicBoolean wasSeated = new AtomicBoolean(hasSeat(bot.client.getReplica()));
    bot.client.addChangeListener(replica -> {
      // A host has removed the bot. This listener precedes the runner's, which would join again.
      if (replica.isConnected() && wasSeated.getAndSet(hasSeat(replica)) && !hasSeat(replica)) {
        bot.stopRunner();
        swingExecutor.execute(() -> runIfCurrent(name, bot, () -> stopBot(name.toString())));
      }
    });
    bot.runner =
        BotRunner.start(bot.client, name.strength(), ThreadLocalRandom.current().nextLong());
  }

  private void runIfCurrent(BotName name, RunningBot bot, Runnable action) {
    if (bot.equals(botsByName.get(name.toString()))) {
      action.run();
    }
  }

  private void stopBot(String name) {
    RunningBot bot = botsByName.remove(name);
    if (bot != null) {
      bot.stopRunner();
      bot.client.close();
    }
  }

  private List<MatchStatus.Seat> listSeats() {
    MatchView match = viewModel.getReplica().match();
    return match == null ? List.of() : match.status().seats();
  }

  private static boolean hasSeat(Replica replica) {
    MatchView match = replica.match();
    return match != null && match.findOwnSeat().isPresent();
  }
}
