package lifeboard.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.concurrent.Callable;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import lifeboard.cli.args.DefaultKeyResolver;
import lifeboard.client.bot.BotRunner;
import lifeboard.client.bot.BotStrength;
import lifeboard.client.link.BoardAddress;
import lifeboard.client.link.BoardClient;
import lifeboard.client.link.BotLink;
import lifeboard.client.link.MatchView;
import lifeboard.client.link.Replica;
import lifeboard.engine.rule.StateNames;
import lifeboard.protocol.MatchCommand;
import lifeboard.protocol.Player;
import lifeboard.protocol.Refusal;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "bot",
    description = "Plays the games on a board, until it is interrupted.",
    footer = {
      "  lifeboard bot localhost --strength strong",
      "  lifeboard bot LINK --name Rival --team 2"
    })
final class BotCommand implements Callable<Integer> {
  private static final int LEAVE_TIMEOUT_SECONDS = 2;

  @SuppressWarnings("NullAway.Init")
  @Spec
  private CommandSpec spec;

  @Parameters(
      paramLabel = "ADDRESS",
      description =
          "An invite link, or HOST[:PORT][/BOARD]. If it has no key, LIFEBOARD_KEY is used.")
  private String address = "";

  @Option(
      names = "--strength",
      paramLabel = "weak|strong",
      description = "How well it plays (default: weak).")
  private BotStrength strength = BotStrength.WEAK;

  @Option(
      names = "--name",
      paramLabel = "NAME",
      description = "The player name (default: Weak bot or Strong bot).")
  private @Nullable String playerName;

  @Option(
      names = "--team",
      paramLabel = "0-7",
      description = "The colour to join (default: one with the fewest players).")
  private @Nullable Integer team;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "The seed of its choices (default: random).")
  private long seed = ThreadLocalRandom.current().nextLong();

  private String printedState = "";
  private volatile boolean isLeaving;

  @Override
  public Integer call() throws IOException {
    // The default token has no device secret, so the bot does not share the seat of the user's
    // window.
    try (BotLink link = joinBoard();
        BotRunner runner = BotRunner.start(link.link(), strength.createStrategy(), team, seed)) {
      BoardClient client = link.link();
      Runtime.getRuntime().addShutdownHook(new Thread(() -> leaveMatch(client, runner)));
      client.addChangeListener(_ -> printStateChange(client));
      printStateChange(client);
      BotLink.awaitResult(runner.whenStopped());
      // The shutdown hook has stopped the runner. The client must stay open until the seat is free.
      leaveMatch(client, runner);
      return 0;
    } catch (Refusal e) {
      throw new IOException(e.getMessage(), e);
    }
  }

  private BotLink joinBoard() {
    try {
      var _ = new MatchCommand.JoinMatch(team, true);
      String defaultName =
          switch (strength) {
            case WEAK -> "Weak bot";
            case STRONG -> "Strong bot";
          };
      return BotLink.join(
          DefaultKeyResolver.addDefaultKey(BoardAddress.parse(address)),
          playerName == null ? defaultName : Player.validateName(playerName));
    } catch (IllegalArgumentException e) {
      throw new ParameterException(spec.commandLine(), e.getMessage(), e);
    }
  }

  /** Frees the seat, which no later process could take back. */
  private void leaveMatch(BoardClient client, BotRunner runner) {
    isLeaving = true;
    runner.close();
    client
        .send(new MatchCommand.LeaveMatch())
        .orTimeout(LEAVE_TIMEOUT_SECONDS, TimeUnit.SECONDS)
        .exceptionally(_ -> null)
        .join();
  }

  private synchronized void printStateChange(BoardClient client) {
    String state = describeState(client.getReplica());
    if (!isLeaving && !state.equals(printedState)) {
      printedState = state;
      PrintWriter out = spec.commandLine().getOut();
      out.println(state);
      out.flush();
    }
  }

  private static String describeState(Replica replica) {
    MatchView match = replica.match();
    if (!replica.isConnected()) {
      return "Disconnected";
    } else if (match == null) {
      return "Waiting for a host to create a game";
    }
    return match
        .findOwnSeat()
        .map(seat ->
            switch (match.status().phase()) {
              case LOBBY, COUNTDOWN -> "Waiting for the round to start";
              case PLAYING -> "Playing as " + StateNames.getColourName(seat.team());
              case FINISHED, ENDED ->
                  !match.status().winners().contains(seat.team())
                      ? "Lost the round"
                      : match.status().winners().size() == 1 ? "Won the round" : "Drew the round";
            })
        .orElse("Waiting for a seat");
  }
}
