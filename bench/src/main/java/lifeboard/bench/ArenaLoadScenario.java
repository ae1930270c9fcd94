package lifeboard.bench;

import static java.util.Objects.requireNonNull;
import static lifeboard.bench.BenchmarkReport.printResult;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.random.RandomGenerator;
import lifeboard.bench.LoadGenerator.SimulatedClient;
import lifeboard.client.bot.BotSituation;
import lifeboard.client.link.BoardClient;
import lifeboard.client.link.Replica;
import lifeboard.engine.Cells;
import lifeboard.engine.Geometry;
import lifeboard.engine.Rect;
import lifeboard.protocol.ClientMessage;
import lifeboard.protocol.Command;
import lifeboard.protocol.MatchCommand;
import lifeboard.protocol.MatchMode;
import lifeboard.protocol.MatchSettings;
import lifeboard.protocol.match.MatchStamp;
import lifeboard.protocol.match.PlacementRule;
import lifeboard.protocol.match.StartLayout;
import org.HdrHistogram.Histogram;

/**
 * The scenario of {@link LoadBenchmark} with a default arena. Every player sees the whole board in
 * colour, and places an R-pentomino about as often as the bank allows.
 */
final class ArenaLoadScenario {
  private static final int PLAYER_COUNT = 200;
  private static final int PLACEMENTS_PER_PLAYER = 8;
  private static final Duration DURATION = Duration.ofSeconds(28);
  private static final MatchSettings SETTINGS = MatchSettings.getDefaults(MatchMode.ARENA);
  private static final StartLayout LAYOUT =
      StartLayout.create(SETTINGS, StartLayout.MAX_TEAM_COUNT);

  private ArenaLoadScenario() {}

  static void measurePlacementLatency() throws IOException {
    try (ServerProcess server = new ServerProcess();
        BoardClient host = server.connectHost();
        LoadGenerator loadGenerator = new LoadGenerator()) {
      Geometry geometry = LAYOUT.geometry();
      Rect extent = geometry.getExtent();
      host.send(new MatchCommand.NewMatch(SETTINGS)).join();
      host.setView(extent);
      List<SimulatedClient> players =
          loadGenerator.connectClients(server.getAddress(), PLAYER_COUNT, _ -> extent);
      for (int index = 0; index < PLAYER_COUNT; index++) {
        players
            .get(index)
            .send(new ClientMessage.Request(1, new MatchCommand.JoinMatch(getTeam(index), true)));
      }
      Timing.waitUntil(
          () -> requireNonNull(host.getReplica().match()).status().seats().size() == PLAYER_COUNT);
      RandomGenerator random = new SplittableRandom(0);
      IntFunction<Command> editFactory =
          index -> createPlacement(host.getReplica(), getTeam(index), random);
      EditLatencyMeter meter = new EditLatencyMeter(players, geometry.width());
      // The warm-up also fills the board.
      var _ = meter.measureLatencies(PLACEMENTS_PER_PLAYER, DURATION, editFactory);
      Duration startCpuTime = server.getCpuTime();
      long startBytes = players.getFirst().diffBytes.get();
      long startNanos = System.nanoTime();
      Histogram latencies = meter.measureLatencies(PLACEMENTS_PER_PLAYER, DURATION, editFactory);
      double seconds = Timing.getSecondsSince(startNanos);
      printResult(
          "In an arena of %,d cells, from sending a placement to its diff at all of %d players: %s (%,d of %,d accepted); %.0f KB/s of diffs each; server CPU %.0f %% of a core",
          host.getReplica().population(),
          PLAYER_COUNT,
          Timing.formatLatencies(latencies),
          latencies.getTotalCount(),
          PLAYER_COUNT * PLACEMENTS_PER_PLAYER,
          (double) (players.getFirst().diffBytes.get() - startBytes) / 1e3 / seconds,
          (double) server.getCpuTime().minus(startCpuTime).toMillis() / 10 / seconds);
    }
  }

  private static int getTeam(int playerIndex) {
    return playerIndex % StartLayout.MAX_TEAM_COUNT;
  }

  /** If it finds no empty spot, it returns a placement on the home, which may be refused. */
  private static Command createPlacement(Replica replica, int team, RandomGenerator random) {
    Rect home = LAYOUT.homes().get(team);
    MatchStamp stamp = MatchStamp.R_PENTOMINO;
    BotSituation situation =
        new BotSituation(
            replica.getPrimaryTiles(),
            new PlacementRule(LAYOUT.geometry(), team, home, SETTINGS.reach()),
            stamp.getCost(),
            Long.MAX_VALUE);
    Cells cells =
        BaselineStrategy.SPREAD
            .choosePlacement(situation, random)
            .orElseGet(() -> stamp.getDefaultOrientation().cells().translate(home.x(), home.y()));
    return new Command.Paste(0, 0, cells, null, null, null, null);
  }
}
