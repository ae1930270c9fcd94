package lifeboard.cli.ctl;

import static java.util.stream.Collectors.joining;

import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import lifeboard.client.link.MatchView;
import lifeboard.client.link.Replica;
import lifeboard.engine.rule.StateNames;
import lifeboard.protocol.MatchBank;
import lifeboard.protocol.MatchPhase;
import lifeboard.protocol.MatchStatus;
import lifeboard.protocol.Player;
import lifeboard.protocol.match.BankTerms;
import lifeboard.text.NumberFormats;

/** Prints the match of {@code replica}, which must have one. */
record MatchReport(Replica replica) {
  /** Throws {@link IllegalArgumentException} unless {@code text} is a colour's name or index. */
  static int parseTeam(String text) {
    List<String> names =
        IntStream.range(0, Player.COLOUR_COUNT)
            .mapToObj(colour -> StateNames.getColourName(colour).toLowerCase(Locale.ROOT))
            .toList();
    return IntStream.range(0, names.size())
        .filter(colour ->
            text.equalsIgnoreCase(names.get(colour)) || text.equals(Integer.toString(colour)))
        .findAny()
        .orElseThrow(() ->
            new IllegalArgumentException(
                "--team must be 0 to 7 or one of "
                    + String.join(", ", names)
                    + ", but was "
                    + text));
  }

  static String formatName(String name, boolean isBot) {
    return isBot ? name + " (bot)" : name;
  }

  void print(ResultPrinter printer) {
    MatchView match = MatchSubcommands.requireMatch(replica);
    JsonObject fields = ResultPrinter.toJsonObject(match.status());
    fields.add("score", ResultPrinter.toJsonObject(match.score()));
    List<String> lines = new ArrayList<>(List.of(describePhase(match)));
    MatchBank bank = match.bank();
    if (bank != null) {
      fields.add("bank", ResultPrinter.toJsonObject(bank));
      lines.add(describeOwnSeat(match.status(), bank));
    }
    if (!match.status().seats().isEmpty()) {
      lines.add(
          ResultPrinter.formatTable(
              "TEAM CELLS SEAT STATE NAME",
              match.status().seats().stream()
                  .sorted(Comparator.comparingInt(MatchStatus.Seat::team))
                  .toList(),
              seat ->
                  List.of(
                      StateNames.getColourName(seat.team()),
                      match.score().cells().get(seat.team()),
                      seat.id(),
                      describeState(seat, match),
                      formatName(seat.name(), seat.bot()))));
    }
    printer.printResult(fields, String.join(System.lineSeparator(), lines));
  }

  private static String describePhase(MatchView match) {
    MatchStatus status = match.status();
    String generation = NumberFormats.formatGrouped(match.score().generation());
    String length = NumberFormats.formatGrouped(status.settings().generations());
    String winners =
        status.winners().stream().map(StateNames::getColourName).collect(joining(", "));
    return switch (status.phase()) {
      case LOBBY -> "In the lobby of a round of " + length + " generations.";
      case COUNTDOWN -> "The round starts in " + status.countdown() + " s.";
      case PLAYING ->
          status.endGeneration() == null
              ? "An arena, at generation " + generation + "."
              : "Playing, at generation " + generation + " of " + length + ".";
      case FINISHED ->
          status.winners().size() == 1 ? winners + " won." : "A draw: " + winners + ".";
      case ENDED -> "The game has ended.";
    };
  }

  private String describeOwnSeat(MatchStatus status, MatchBank bank) {
    double balance =
        BankTerms.computeBalance(
            bank.balance(),
            bank.refill(),
            bank.capacity(),
            replica.generation() - bank.generation());
    return "You are "
        + StateNames.getColourName(bank.team())
        + "."
        + status
            .findTeam(bank.team())
            .filter(_ -> status.phase() != MatchPhase.FINISHED)
            .map(team ->
                " Home: "
                    + AreaOption.formatArea(team.home())
                    + ". Bank: "
                    + BankTerms.toWholeCells(balance)
                    + ".")
            .orElse("");
  }

  /** The first status may not count this connection yet. */
  private static String describeState(MatchStatus.Seat seat, MatchView match) {
    if (match.status().phase() == MatchPhase.LOBBY && seat.ready()) {
      return "ready";
    }
    return seat.connected() || match.findOwnSeat().filter(seat::equals).isPresent()
        ? "connected"
        : "absent";
  }
}
