package lifeboard.desktop.match;

import java.util.Comparator;
import java.util.List;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import lifeboard.client.link.MatchView;
import lifeboard.engine.rule.StateNames;
import lifeboard.protocol.MatchStatus;
import lifeboard.protocol.Player;

/**
 * A row of the scoreboard.
 *
 * @param players the names of the team's players, separated by commas
 * @param isOwn whether it is the local player's team
 */
record TeamScore(int colour, String players, long cellCount, boolean isOwn) {
  /**
   * Lists the teams that have a player or a live cell, in the order of their colours.
   *
   * @param cellCounts the number of live cells of each colour
   */
  static List<TeamScore> listTeams(MatchView match, IntToLongFunction cellCounts) {
    int ownColour = match.findOwnSeat().map(MatchStatus.Seat::team).orElse(-1);
    return IntStream.range(0, Player.COLOUR_COUNT)
        .mapToObj(colour ->
            new TeamScore(
                colour,
                MatchText.formatPlayers(match.status(), colour),
                cellCounts.applyAsLong(colour),
                colour == ownColour))
        .filter(team -> team.cellCount > 0 || !team.players.isEmpty())
        .toList();
  }

  /** Returns {@code teams} with the most cells first. Equal teams keep their order. */
  static List<TeamScore> sortByRank(List<TeamScore> teams) {
    return teams.stream()
        .sorted(Comparator.comparingLong(TeamScore::cellCount).reversed())
        .toList();
  }

  /** Returns the players' names, or the colour's name if they have all left. */
  String formatLabel() {
    return players.isEmpty() ? StateNames.getColourName(colour) : players;
  }
}
