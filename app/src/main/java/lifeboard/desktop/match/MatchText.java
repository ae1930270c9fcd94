package lifeboard.desktop.match;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import lifeboard.client.link.MatchView;
import lifeboard.engine.rule.StateNames;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.MatchMode;
import lifeboard.protocol.MatchSettings;
import lifeboard.protocol.MatchStatus;
import lifeboard.protocol.match.StartLayout;
import lifeboard.text.TextFormats;

/** Formats the texts of a match. */
final class MatchText {
  private MatchText() {}

  static String describeGoal(MatchSettings settings) {
    return switch (settings.mode()) {
      case ROUND ->
          "The colour with the most live cells after "
              + formatDuration(settings.generations(), settings.rate())
              + " wins.";
      case ARENA -> "Keep more cells alive than any other colour. There is no time limit.";
    };
  }

  /** Returns the goal, and how to pursue it. */
  static String describeRules(MatchSettings settings) {
    return describeGoal(settings)
        + " Place stamps in the shaded area around your home and your cells."
        + " Each cell costs one from your bank, which refills.";
  }

  /** Formats the time of {@code generationCount} generations as m:ss, rounded up. */
  static String formatDuration(long generationCount, int rate) {
    long seconds = Math.ceilDiv(Math.max(0, generationCount), rate);
    return String.format(Locale.ROOT, "%d:%02d", seconds / 60, seconds % 60);
  }

  /** Returns the time that is left at {@code generation}, or the name of a phase that has none. */
  static String formatClock(MatchStatus status, long generation) {
    Long endGeneration = status.endGeneration();
    return switch (status.settings().mode()) {
      case ARENA -> "Arena";
      case ROUND ->
          endGeneration == null
              ? "Lobby"
              : formatDuration(endGeneration - generation, status.settings().rate());
    };
  }

  static String formatPlayers(MatchStatus status, int colour) {
    return status.seats().stream()
        .filter(seat -> seat.team() == colour)
        .map(MatchStatus.Seat::name)
        .collect(Collectors.joining(", "));
  }

  /** Returns the local player's colour, or says that they have none. */
  static String describeRole(MatchView match) {
    return match
        .findOwnSeat()
        .map(seat -> "You are " + StateNames.getColourName(seat.team()))
        .orElse("Watching");
  }

  /** Returns the headline of a finished round. */
  static String describeResult(MatchView match) {
    List<Integer> winners = match.status().winners();
    if (winners.size() != 1) {
      return "It is a draw";
    }
    int winner = winners.getFirst();
    List<MatchStatus.Seat> seats =
        match.status().seats().stream().filter(seat -> seat.team() == winner).toList();
    if (match.findOwnSeat().filter(seats::contains).isPresent()) {
      return seats.size() == 1 ? "You win!" : "Your team wins!";
    }
    return (seats.size() == 1 ? seats.getFirst().name() : StateNames.getColourName(winner))
        + " wins";
  }

  /** Returns what the lobby is waiting for. */
  static String describeLobby(MatchView match) {
    if (countTeams(match.status()) < StartLayout.MIN_TEAM_COUNT) {
      return "Waiting for a second team.";
    }
    if (match.findOwnSeat().filter(seat -> !seat.ready()).isPresent()) {
      return "The round starts when everyone is ready.";
    }
    long waitingCount =
        match.status().seats().stream().filter(seat -> seat.connected() && !seat.ready()).count();
    return "Waiting for " + TextFormats.formatCount(waitingCount, "player") + " to be ready.";
  }

  static String describeSeat(MatchStatus.Seat seat) {
    return !seat.connected() ? "Offline" : seat.ready() ? "✓ Ready" : "Not ready";
  }

  /** Returns the hint for a client without a seat. */
  static String describeWatching(MatchMode mode, boolean mayPlay) {
    if (!mayPlay) {
      return "You are watching. A host can make you an editor, who can play.";
    }
    return switch (mode) {
      case ROUND -> "You are watching. You can play in the next round.";
      case ARENA -> "You are watching. Click Join to play.";
    };
  }

  /** Returns the few words beside a stamp that the match refuses with {@code code}. */
  static String describeRefusal(ErrorCode code, long missingCount) {
    if (code == ErrorCode.OVER_ALLOWANCE) {
      return "Needs " + missingCount + " more in your bank";
    }
    return code == ErrorCode.FORBIDDEN ? "Outside your shaded area" : "Live cells in the way";
  }

  static long countTeams(MatchStatus status) {
    return status.seats().stream().map(MatchStatus.Seat::team).distinct().count();
  }
}
