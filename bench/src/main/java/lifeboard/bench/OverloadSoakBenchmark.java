package lifeboard.bench;

import static lifeboard.bench.BenchmarkReport.printResult;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import lifeboard.client.link.BoardClient;
import lifeboard.protocol.Command;
import lifeboard.protocol.Rate;
import org.HdrHistogram.Histogram;

/**
 * Runs all {@link OverloadScenarios} at once against a server with a small heap. Exits with status
 * 1 if the server crashes, logs an error, leaks, or starves a small board.
 */
public final class OverloadSoakBenchmark {
  private static final Duration MAX_ACK_LATENCY = Duration.ofMillis(100);

  /**
   * The load generators share the cores, so individual acks may be late even if the board is not
   * starved.
   */
  private static final double ACK_PERCENTILE = 99;

  private static final Duration STARVATION_THRESHOLD = Duration.ofSeconds(2);
  private static final long MAX_HEAP_GROWTH_BYTES = 8 << 20;
  private static final int MAX_EXTRA_FILES = 16;

  private final ServerProcess server;
  private final BoardClient host;
  private final List<String> failures = new ArrayList<>();

  private OverloadSoakBenchmark(ServerProcess server, BoardClient host) {
    this.server = server;
    this.host = host;
  }

  /**
   * The arguments name the scenarios to run; the default is all of them. System properties: {@code
   * rounds} (default 5), {@code seconds} per round (60) and {@code heap} in MB (96).
   */
  public static void main(String[] args) throws IOException {
    List<String> failures;
    try (ServerProcess server =
            new ServerProcess(
                List.of("--public-url", "http://localhost", "--max-disk", "2G"),
                "-Xmx" + Integer.getInteger("heap", 96) + "m",
                "-Dio.netty.leakDetection.level=advanced");
        BoardClient host = server.connectHost()) {
      failures = new OverloadSoakBenchmark(server, host).runRounds(args);
    }
    failures.forEach(failure -> printResult("FAILED: %s", failure));
    System.exit(failures.isEmpty() ? 0 : 1);
  }

  private List<String> runRounds(String[] scenarioNames) throws IOException {
    try {
      SoupBoards.fillAndStart(host, 40, new Rate(30));
      long firstHeapBytes = 0;
      long firstFileCount = 0;
      for (int round = 1; round <= Integer.getInteger("rounds", 5); round++) {
        runRound(scenarioNames);
        checkLeasesReleased();
        long heapBytes = server.measureLiveHeapBytes();
        long fileCount = server.countOpenFiles();
        printResult(
            "After round %d: heap %.1f MB, %d threads, %d files, %d MB stored",
            round,
            (double) heapBytes / 1e6,
            server.readProcStatus("Threads"),
            fileCount,
            server.getStoredBytes() >> 20);
        firstHeapBytes = round == 1 ? heapBytes : firstHeapBytes;
        firstFileCount = round == 1 ? fileCount : firstFileCount;
        checkCondition(
            heapBytes <= firstHeapBytes + MAX_HEAP_GROWTH_BYTES,
            "the idle heap grew from " + firstHeapBytes + " to " + heapBytes + " bytes");
        checkCondition(
            fileCount <= firstFileCount + MAX_EXTRA_FILES,
            "open files and sockets grew from " + firstFileCount + " to " + fileCount);
      }
    } catch (RuntimeException e) {
      failures.add(e.toString());
    }
    checkCondition(server.isAlive(), "the server process exited");
    server.getLogLines().stream()
        .filter(line -> line.matches(".*(LEAK|WARN|ERROR|Exception|Error).*"))
        .limit(20)
        .forEach(line -> failures.add("server log: " + line));
    return failures;
  }

  private void runRound(String[] scenarioNames) {
    Histogram ackLatencies = new Histogram(3);
    try (OverloadScenarios scenarios =
        new OverloadScenarios(host, Integer.getInteger("heap", 96))) {
      scenarios.startScenarios(scenarioNames);
      long startNanos = System.nanoTime();
      long lastGeneration = -1;
      for (int count = 0;
          Timing.getSecondsSince(startNanos) < Integer.getInteger("seconds", 60);
          count++) {
        ackLatencies.recordValue(
            Timing.measureNanos(() -> awaitResult(host.send(new Command.Toggle(1, 1)))));
        Timing.sleep(Duration.ofMillis(20));
        if (count % 100 == 99) {
          checkNewBoard("probe-" + count);
          long generation = awaitResult(host.send(new Command.Locate())).generation();
          checkCondition(
              generation > lastGeneration, "the main board stopped at generation " + generation);
          lastGeneration = generation;
        }
      }
      printResult("A host's toggles on the main board: %s", Timing.formatLatencies(ackLatencies));
      scenarios
          .stopScenarios()
          .forEach((scenario, outcomes) -> printResult("  %-10s %s", scenario, outcomes));
      failures.addAll(scenarios.getFailures());
    }
    checkCondition(
        ackLatencies.getValueAtPercentile(ACK_PERCENTILE) <= MAX_ACK_LATENCY.toNanos(),
        "the p99 ack latency on the main board exceeds " + MAX_ACK_LATENCY);
    checkCondition(
        ackLatencies.getMaxValue() <= STARVATION_THRESHOLD.toNanos(),
        "an ack on the main board took longer than " + STARVATION_THRESHOLD);
  }

  /** A host must be able to create, join and reset a small board. */
  private void checkNewBoard(String name) {
    long startNanos = System.nanoTime();
    try (BoardClient client =
        BoardClient.open(awaitResult(host.boards().createBoard(name)), "probe")) {
      awaitResult(client.whenJoined());
      for (Command command :
          List.of(new Command.Toggle(2, 2), new Command.Next(1L), new Command.Reset())) {
        awaitResult(client.send(command));
      }
    }
    checkCondition(
        Timing.getSecondsSince(startNanos) <= (double) STARVATION_THRESHOLD.toSeconds(),
        "creating and using board " + name + " took longer than " + STARVATION_THRESHOLD);
  }

  /** After every other client has disconnected, only the main board may hold memory. */
  private void checkLeasesReleased() {
    Timing.sleep(Duration.ofSeconds(5));
    String metrics =
        OverloadScenarios.sendHttpRequest(host.getAddress(), "GET /metrics", "").body();
    for (String pool : List.of("boards", "work", "views", "undo", "commands", "connections")) {
      Matcher leased =
          Pattern.compile("leased_bytes\\{pool=\"" + pool + "\"} (\\S+)").matcher(metrics);
      checkCondition(
          leased.find() && Double.parseDouble(leased.group(1)) < 256 << 10,
          "memory is still leased in the pool " + pool);
    }
  }

  private static <T> T awaitResult(CompletableFuture<T> future) {
    return future.orTimeout(5 * STARVATION_THRESHOLD.toSeconds(), TimeUnit.SECONDS).join();
  }

  private void checkCondition(boolean condition, String failure) {
    if (!condition) {
      failures.add(failure);
    }
  }
}
