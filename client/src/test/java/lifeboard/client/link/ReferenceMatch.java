package lifeboard.client.link;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import lifeboard.engine.Cells;
import lifeboard.engine.Geometry;
import lifeboard.engine.Life;
import lifeboard.engine.NaiveLife;
import lifeboard.engine.Rect;
import lifeboard.engine.rule.ColouredRule;
import lifeboard.protocol.Command;
import lifeboard.protocol.MatchMode;
import lifeboard.protocol.MatchSettings;
import lifeboard.protocol.match.StartLayout;

/**
 * The rules of a match, a generation and a cell at a time. It shares only the stepping and the
 * start layout with the server. Its seats are named by their players.
 */
final class ReferenceMatch {
  static final double TOLERANCE = 1e-5;

  private final MatchSettings settings;
  private final Geometry geometry;
  private final Map<Integer, Rect> homesByTeam = new HashMap<>();
  private final Map<SimulatedClient, Integer> teams = new HashMap<>();
  private final Map<SimulatedClient, Double> balances = new HashMap<>();
  private final Set<SimulatedClient> earlyLeavers = new HashSet<>();
  private final Life life;

  ReferenceMatch(MatchSettings settings, Map<SimulatedClient, Integer> initialTeams) {
    this.settings = settings;
    boolean isRound = settings.mode() == MatchMode.ROUND;
    List<Integer> colours =
        isRound
            ? initialTeams.values().stream().distinct().sorted().toList()
            : IntStream.range(0, 8).boxed().toList();
    StartLayout layout = StartLayout.create(settings, colours.size());
    colours.forEach(colour -> homesByTeam.put(colour, layout.homes().get(colours.indexOf(colour))));
    geometry = layout.geometry();
    life = new Life(geometry, StartLayout.RULE);
    life.add(isRound ? layout.createStartCells(colours) : Cells.EMPTY);
    teams.putAll(initialTeams);
    teams
        .keySet()
        .forEach(
            player -> balances.put(player, isRound ? settings.bank() * computeShare(player) : 0));
  }

  Cells copyCells() {
    return life.copyCells();
  }

  Map<SimulatedClient, Integer> getTeams() {
    return teams;
  }

  double getBalance(SimulatedClient player) {
    return balances.get(player);
  }

  boolean hasLeftEarly(SimulatedClient player) {
    return earlyLeavers.contains(player);
  }

  long countCells(int team) {
    return copyCells()
        .mapStates(state -> state == ColouredRule.toState(team) ? 1 : 0)
        .getPopulation();
  }

  List<Integer> findLeaders() {
    long highestCount =
        homesByTeam.keySet().stream().mapToLong(this::countCells).max().orElseThrow();
    return homesByTeam.keySet().stream()
        .filter(team -> countCells(team) == highestCount)
        .sorted()
        .toList();
  }

  void stepTo(long generation) {
    assertThat(generation).isGreaterThanOrEqualTo(life.generation());
    while (life.generation() < generation) {
      life.step(1);
      balances.replaceAll((player, balance) -> computeRefilledBalance(player, balance));
    }
  }

  void joinTeam(SimulatedClient player, int team) {
    if (!Integer.valueOf(team).equals(teams.put(player, team))) {
      assertThat(settings.mode())
          .as("mode of a match that a player joined in play")
          .isEqualTo(MatchMode.ARENA);
      balances.put(player, 0.0);
    }
  }

  void leaveTeam(SimulatedClient player) {
    balances.remove(player);
    if (teams.remove(player) != null && life.generation() < settings.generations()) {
      earlyLeavers.add(player);
    }
  }

  /** Fails unless the placement is legal. */
  void placeCells(SimulatedClient player, Command.Paste paste) {
    assertThat(teams).containsKey(player);
    int team = teams.get(player);
    int state = ColouredRule.toState(team);
    NaiveLife before = new NaiveLife(geometry, StartLayout.RULE);
    before.setCells(copyCells());
    for (NaiveLife.Cell offset : NaiveLife.toCellSet(paste.rle())) {
      int x = Math.floorMod(paste.x() + offset.x(), geometry.width());
      int y = Math.floorMod(paste.y() + offset.y(), geometry.height());
      assertThat(before.getState(x, y)).as("state at %d,%d", x, y).isZero();
      assertThat(isWithinReach(before, team, x, y)).as("%d,%d is within reach", x, y).isTrue();
      life.add(Cells.of(x, y).mapStates(_ -> state));
    }
    assertThat(balances.merge(player, (double) -paste.rle().getPopulation(), Double::sum))
        .isGreaterThan(-TOLERANCE);
  }

  private boolean isWithinReach(NaiveLife board, int team, int x, int y) {
    for (int dx = -settings.reach(); dx <= settings.reach(); dx++) {
      for (int dy = -settings.reach(); dy <= settings.reach(); dy++) {
        int sourceX = Math.floorMod(x + dx, geometry.width());
        int sourceY = Math.floorMod(y + dy, geometry.height());
        if (homesByTeam.get(team).contains(sourceX, sourceY)
            || board.getState(sourceX, sourceY) == ColouredRule.toState(team)) {
          return true;
        }
      }
    }
    return false;
  }

  private double computeRefilledBalance(SimulatedClient player, double balance) {
    double capacity = settings.capacity() * computeShare(player);
    return balance >= capacity
        ? balance
        : Math.min(capacity, balance + settings.refill() * computeShare(player));
  }

  private double computeShare(SimulatedClient player) {
    int largestSize =
        teams.values().stream()
            .mapToInt(team -> Collections.frequency(teams.values(), team))
            .max()
            .orElseThrow();
    return (double) largestSize / Collections.frequency(teams.values(), teams.get(player));
  }
}
