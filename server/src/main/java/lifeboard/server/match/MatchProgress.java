package lifeboard.server.match;

import java.util.List;
import java.util.stream.IntStream;
import lifeboard.protocol.MatchPhase;
import lifeboard.protocol.MatchStatus;
import lifeboard.protocol.match.StartLayout;
import org.jspecify.annotations.Nullable;

/**
 * How far a match has come. The components are those of {@link MatchStatus}.
 *
 * @param periodStartGeneration where an arena last recorded a result; 0 in a round
 */
public record MatchProgress(
    MatchPhase phase,
    List<MatchStatus.Team> teams,
    @Nullable Long startMoment,
    @Nullable Long endMoment,
    List<Integer> winners,
    long periodStartGeneration) {
  static MatchProgress createWithoutTeams(MatchPhase phase) {
    return new MatchProgress(phase, List.of(), null, null, List.of(), 0);
  }

  /** Home i of {@code layout} belongs to {@code colours.get(i)}. */
  static MatchProgress createStarted(
      MatchPhase phase, StartLayout layout, List<Integer> colours, long startMoment) {
    List<MatchStatus.Team> teams =
        IntStream.range(0, colours.size())
            .mapToObj(index -> new MatchStatus.Team(colours.get(index), layout.homes().get(index)))
            .toList();
    return new MatchProgress(phase, teams, startMoment, null, List.of(), 0);
  }

  List<Integer> listColours() {
    return teams.stream().map(MatchStatus.Team::colour).toList();
  }

  MatchProgress toPlaying(long generation) {
    return new MatchProgress(MatchPhase.PLAYING, teams, startMoment, null, List.of(), generation);
  }

  MatchProgress toFinished(long moment, List<Integer> winningColours) {
    return new MatchProgress(MatchPhase.FINISHED, teams, startMoment, moment, winningColours, 0);
  }
}
