package lifeboard.cli.ctl;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Predicate;
import lifeboard.client.link.BotLink;
import lifeboard.client.link.MatchView;
import lifeboard.client.link.Replica;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.MatchCommand;
import lifeboard.protocol.MatchMode;
import lifeboard.protocol.MatchPhase;
import lifeboard.protocol.MatchStatus;
import lifeboard.protocol.Refusal;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Subcommands for the board's match. A seat belongs to the device, so it outlasts one call. */
@Command(
    name = "match",
    description = "Creates, joins, shows and ends the board's game.",
    synopsisSubcommandLabel = "[COMMAND]")
final class MatchSubcommands implements Callable<CtlAction> {
  /** The JSON form of the leaderboard. */
  public record LeaderboardResult(List<MatchStatus.Standing> leaderboard) {}

  @Override
  public CtlAction call() {
    return printStatus(false);
  }

  @Command(name = "new", description = "Replaces the board with a new game. For hosts.")
  static CtlAction createMatch(
      @Parameters(
              paramLabel = "round|arena",
              defaultValue = "round",
              description = "A timed round, or an endless arena (default: round).")
          MatchMode mode,
      @Option(names = "--generations", paramLabel = "N", description = "The length of a round.")
          @Nullable Integer generations,
      @Option(names = "--rate", paramLabel = "N", description = "Generations per second.")
          @Nullable Integer rate,
      @Option(
              names = "--space",
              paramLabel = "N",
              description = "The side of a square with one team's share of the board.")
          @Nullable Integer space,
      @Option(
              names = "--reach",
              paramLabel = "N",
              description = "How far from its home or its cells a team may place.")
          @Nullable Integer reach,
      @Option(
              names = "--bank",
              paramLabel = "CELLS",
              description = "A player's cells at the start of a round.")
          @Nullable Integer bank,
      @Option(
              names = "--capacity",
              paramLabel = "CELLS",
              description = "The most cells that a player's bank holds.")
          @Nullable Integer capacity,
      @Option(
              names = "--refill",
              paramLabel = "CELLS",
              description = "The cells that a player's bank gains per generation.")
          @Nullable Double refill) {
    var command =
        new MatchCommand.NewMatch(mode, generations, rate, space, reach, bank, capacity, refill);
    try {
      var _ = command.toSettings();
    } catch (Refusal e) {
      throw new IllegalArgumentException(e.getMessage(), e);
    }
    return CtlAction.ofCommand(command);
  }

  @Command(
      name = "status",
      description = "Prints the phase, teams and score, and your bank (the default).")
  static CtlAction printStatus(
      @Option(names = "--wait", description = "First wait until the round has finished.")
          boolean waitsForResult) {
    return (context, printer) -> {
      BotLink board = context.getOrJoinBoard();
      MatchView first = requireMatch(board.replica());
      if (waitsForResult && first.status().settings().mode() == MatchMode.ARENA) {
        throw new Refusal(
            ErrorCode.INVALID_VALUE, "--wait needs a round, but this game is an endless arena");
      }
      new MatchReport(
              waitsForResult ? awaitMatch(board, MatchSubcommands::hasFinalScore) : board.replica())
          .print(printer);
    };
  }

  @Command(name = "join", description = "Takes a seat, or changes its team, and prints the status.")
  static CtlAction joinMatch(
      @Option(
              names = "--team",
              paramLabel = "COLOUR",
              description = "A colour's name, or 0 to 7 (default: one with the fewest players).")
          @Nullable String teamText,
      @Option(names = "--bot", description = "Label the seat as a program's.") boolean isBot) {
    Integer team = teamText == null ? null : MatchReport.parseTeam(teamText);
    return (context, printer) -> {
      BotLink board = context.getOrJoinBoard();
      board.send(new MatchCommand.JoinMatch(team, isBot));
      new MatchReport(
              awaitMatch(
                  board,
                  match ->
                      match
                          .findOwnSeat()
                          .filter(seat -> team == null || seat.team() == team)
                          .isPresent()))
          .print(printer);
    };
  }

  @Command(
      name = "ready",
      description = "Marks your seat as ready. The round starts when everyone is.")
  static CtlAction setReady(
      @Parameters(
              paramLabel = "on|off",
              defaultValue = "on",
              description = "The mark (default: on).")
          OnOff mark) {
    return CtlAction.ofCommand(new MatchCommand.Ready(mark == OnOff.ON));
  }

  @Command(
      name = "start",
      description = "Starts the round, even if not everyone is ready. For hosts.")
  static CtlAction startMatch() {
    return CtlAction.ofCommand(new MatchCommand.StartMatch());
  }

  @Command(name = "leave", description = "Frees your seat.")
  static CtlAction leaveMatch(
      @Option(
              names = "--seat",
              paramLabel = "ID",
              description = "Free this seat, from \"match status\", instead. For hosts.")
          @Nullable Long seatId) {
    return CtlAction.ofCommand(new MatchCommand.LeaveMatch(seatId));
  }

  @Command(name = "rematch", description = "Returns from a finished round to the lobby.")
  static CtlAction requestRematch() {
    return CtlAction.ofCommand(new MatchCommand.Rematch());
  }

  @Command(name = "end", description = "Ends the game, and leaves an ordinary board. For hosts.")
  static CtlAction endMatch() {
    return CtlAction.ofCommand(new MatchCommand.EndMatch());
  }

  @Command(name = "leaderboard", description = "Lists the best players of the board's games.")
  static CtlAction printLeaderboard() {
    return (context, printer) -> {
      MatchView match = context.getOrJoinBoard().replica().latestMatch();
      List<MatchStatus.Standing> standings =
          match == null ? List.of() : match.status().leaderboard();
      printer.printTable(
          new LeaderboardResult(standings),
          "WINS MATCHES BEST NAME",
          standings,
          standing ->
              List.of(
                  standing.wins(),
                  standing.matches(),
                  standing.bestScore(),
                  MatchReport.formatName(standing.name(), standing.bot())));
    };
  }

  /** Throws if the match ends first. Its messages may follow the ack of a command. */
  private static Replica awaitMatch(BotLink board, Predicate<MatchView> condition) {
    return board.await(
        replica -> replica.latestMatch() != null && condition.test(requireMatch(replica)));
  }

  private static boolean hasFinalScore(MatchView match) {
    return match.status().phase() == MatchPhase.FINISHED
        && match.score().generation() == requireNonNull(match.status().endGeneration());
  }

  static MatchView requireMatch(Replica replica) {
    MatchView match = replica.match();
    if (match == null) {
      throw new Refusal(
          ErrorCode.INVALID_VALUE,
          "This board has no game. A host can start one with \"match new\"");
    }
    return match;
  }
}
