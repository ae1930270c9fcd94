package lifeboard.bench;

import static lifeboard.bench.BenchmarkReport.printResult;
import static lifeboard.bench.SoupBoards.createSquare;

import java.io.IOException;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import lifeboard.client.link.BoardClient;
import lifeboard.engine.Rect;
import lifeboard.protocol.Command;
import lifeboard.protocol.Limits;
import lifeboard.protocol.Rate;
import org.HdrHistogram.Histogram;

/** The scenarios of {@link LoadBenchmark} in which clients send commands. */
final class PlayerLoadScenarios {
  private static final int PLAYER_COUNT = 200;
  private static final int BOARD_SIZE = 128;

  private PlayerLoadScenarios() {}

  static void measureEditLatency() throws IOException {
    try (ServerProcess server = new ServerProcess();
        BoardClient host = server.connectHost();
        LoadGenerator loadGenerator = new LoadGenerator()) {
      SoupBoards.fillAndStart(host, BOARD_SIZE, new Rate(10));
      List<LoadGenerator.SimulatedClient> players =
          loadGenerator.connectClients(
              server.getAddress(), PLAYER_COUNT, _ -> createSquare(BOARD_SIZE));
      Random random = new Random(0);
      IntFunction<Command> editFactory =
          _ -> new Command.Toggle(random.nextInt(BOARD_SIZE), random.nextInt(BOARD_SIZE));
      EditLatencyMeter meter = new EditLatencyMeter(players, BOARD_SIZE);
      // Five edits a second from each player. The first run is the warm-up.
      var _ = meter.measureLatencies(100, Duration.ofSeconds(20), editFactory);
      printResult(
          "From sending an edit to its diff at all of %d players: %s",
          PLAYER_COUNT,
          Timing.formatLatencies(meter.measureLatencies(100, Duration.ofSeconds(20), editFactory)));
    }
  }

  /** Four connections send each kind of request continuously, while one player toggles cells. */
  static void measureLatencyDuringCostlyRequests() throws IOException {
    try (ServerProcess server = new ServerProcess();
        BoardClient host = server.connectHost()) {
      SoupBoards.fillAndStart(host, 10_000, new Rate(10));
      host.boards().createBoard("other").join();
      Rect wholeBoard = createSquare(10_000);
      Map<String, Function<BoardClient, CompletableFuture<?>>> requestsByName =
          new LinkedHashMap<>();
      requestsByName.put(
          "no load",
          client -> new CompletableFuture<>().completeOnTimeout("", 100, TimeUnit.MILLISECONDS));
      requestsByName.put("exports", client -> client.download(null, null, _ -> {}));
      requestsByName.put(
          "history exports",
          client ->
              client.download(
                  createSquare(64),
                  ThreadLocalRandom.current().nextLong(2, client.getReplica().moment()),
                  _ -> {}));
      requestsByName.put(
          "fills", client -> client.send(Command.Alter.random(wholeBoard, SoupBoards.DENSITY)));
      requestsByName.put(
          "a billion steps",
          client ->
              client
                  .send(new Command.Next(Limits.MAX_STEP_COUNT))
                  .completeOnTimeout(null, 1, TimeUnit.SECONDS));
      try (BoardClient otherBoardClient =
          host.openOtherBoard(host.getAddress().withBoard("other")).whenJoined().join()) {
        requestsByName.forEach(
            (name, request) -> measureLatencyDuring(server, name, request, host, otherBoardClient));
      }
    }
  }

  static void measureReconnectTime() throws IOException {
    try (ServerProcess server = new ServerProcess();
        BoardClient host = server.connectHost()) {
      SoupBoards.fillAndStart(host, BOARD_SIZE, new Rate(5));
      // Warm-up in small groups: 1,000 threads would leave the JIT no time to compile the client
      // code.
      for (int round = 0; round < 30; round++) {
        List<BoardClient> warmUpClients =
            Stream.generate(() -> BoardClient.open(server.getAddress(), "player"))
                .limit(100)
                .toList();
        warmUpClients.forEach(client -> client.setView(createSquare(BOARD_SIZE)));
        warmUpClients.forEach(client -> client.whenJoined().join());
        warmUpClients.forEach(BoardClient::close);
        Timing.sleep(Duration.ofMillis(200));
      }
      List<BoardClient> clients =
          Stream.generate(() -> BoardClient.open(server.getAddress(), "player"))
              .limit(1_000)
              .toList();
      clients.forEach(client -> client.setView(createSquare(BOARD_SIZE)));
      clients.forEach(client -> client.whenJoined().join());
      // Long enough for every client to reach its maximum reconnect backoff.
      server.killAndRestart(Duration.ofSeconds(10));
      long startNanos = System.nanoTime();
      while (!clients.stream().allMatch(client -> client.getReplica().isConnected())
          && Timing.getSecondsSince(startNanos) < 60) {
        Timing.sleep(Duration.ofMillis(20));
      }
      printResult(
          "%,d players reconnected within %.1f s of the restart",
          clients.stream().filter(client -> client.getReplica().isConnected()).count(),
          Timing.getSecondsSince(startNanos));
      clients.forEach(BoardClient::close);
    }
  }

  private static void measureLatencyDuring(
      ServerProcess server,
      String name,
      Function<BoardClient, CompletableFuture<?>> request,
      BoardClient sameBoardClient,
      BoardClient otherBoardClient) {
    AtomicBoolean isFinished = new AtomicBoolean();
    List<Thread> loadThreads =
        Stream.generate(() ->
                new Thread(() -> {
                  try (BoardClient loadClient = server.connectHost()) {
                    while (!isFinished.get()) {
                      request.apply(loadClient).exceptionally(_ -> null).join();
                    }
                  }
                }))
            .limit(4)
            .toList();
    loadThreads.forEach(Thread::start);
    Histogram sameBoardLatencies = new Histogram(3);
    Histogram otherBoardLatencies = new Histogram(3);
    long generation = sameBoardClient.getReplica().generation();
    long startNanos = System.nanoTime();
    for (; Timing.getSecondsSince(startNanos) < 10; Timing.sleep(Duration.ofMillis(20))) {
      sameBoardLatencies.recordValue(
          Timing.measureNanos(() -> sameBoardClient.send(new Command.Toggle(1, 1)).join()));
      otherBoardLatencies.recordValue(
          Timing.measureNanos(() -> otherBoardClient.send(new Command.Toggle(1, 1)).join()));
    }
    printResult(
        "With %s: %.1f generations a second; acks %s; on another board %s",
        name,
        (double) (sameBoardClient.getReplica().generation() - generation)
            / Timing.getSecondsSince(startNanos),
        Timing.formatLatencies(sameBoardLatencies),
        Timing.formatLatencies(otherBoardLatencies));
    isFinished.set(true);
    Timing.waitUntil(() -> loadThreads.stream().noneMatch(Thread::isAlive));
  }
}
