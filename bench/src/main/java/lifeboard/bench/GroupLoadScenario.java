package lifeboard.bench;

import static java.util.Objects.requireNonNull;
import static lifeboard.bench.BenchmarkReport.printResult;

import java.io.IOException;
import java.time.Duration;
import java.util.function.LongSupplier;
import lifeboard.client.link.BoardClient;
import lifeboard.client.link.GroupsApi;
import lifeboard.protocol.Command;
import lifeboard.protocol.Rate;
import lifeboard.protocol.http.GroupListResponse;
import lifeboard.protocol.json.MessageCodec;

/**
 * The scenario of {@link LoadBenchmark} that compares thirty groups' thumbnails with one full view.
 */
final class GroupLoadScenario {
  private static final int GROUP_COUNT = 30;
  private static final int SIDE = Integer.getInteger("groups.side", 256);
  private static final int RATE = Integer.getInteger("groups.rate", 30);
  private static final int SECONDS = Integer.getInteger("groups.seconds", 20);

  /** Compiles the server's request handling, as a lesson's first minutes would. */
  private static final int WARM_UP_POLL_COUNT = Integer.getInteger("groups.warmUpPolls", 300);

  private GroupLoadScenario() {}

  /** All boards run throughout, so each figure includes the same cost of stepping them. */
  static void compareThumbnailsWithView() throws IOException {
    try (ServerProcess server = new ServerProcess();
        BoardClient host = server.connectHost()) {
      SoupBoards.fillBoard(host, SIDE);
      GroupsApi groups = host.createGroupsApi();
      for (GroupListResponse.Group group : groups.createGroups(GROUP_COUNT, null).join().groups()) {
        try (BoardClient player =
            host.openOtherBoard(server.getAddress().withBoard(group.name())).whenJoined().join()) {
          player.send(new Command.Keep(true)).join();
          SoupBoards.startBoard(player, new Rate(RATE));
        }
      }
      for (int poll = 0; poll < WARM_UP_POLL_COUNT; poll++) {
        groups.listThumbnails(0).join();
        Timing.sleep(Duration.ofMillis(30));
      }
      printResult(
          "%d groups of %d x %d cells at %d generations a second:", GROUP_COUNT, SIDE, SIDE, RATE);
      for (int round = 0; round < 2; round++) {
        measureCost(
            "nobody watching",
            server,
            () -> {
              Timing.sleep(Duration.ofSeconds(SECONDS));
              return 0;
            });
        measureCost("all thumbnails", server, () -> pollThumbnails(groups));
        try (LoadGenerator loadGenerator = new LoadGenerator()) {
          LoadGenerator.SimulatedClient viewer =
              loadGenerator
                  .connectClient(
                      server.getAddress().withBoard("group-1"), SoupBoards.createSquare(SIDE))
                  .joined
                  .join();
          measureCost(
              "one full view",
              server,
              () -> {
                long initialBytes = viewer.diffBytes.get();
                Timing.sleep(Duration.ofSeconds(SECONDS));
                return viewer.diffBytes.get() - initialBytes;
              });
        }
      }
    }
  }

  /** Polls once a second, as the window and the page do. Returns the size of the JSON. */
  private static long pollThumbnails(GroupsApi groups) {
    long byteCount = 0;
    long version = 0;
    for (int second = 0; second < SECONDS; second++) {
      GroupListResponse response = groups.listThumbnails(version).join();
      version = requireNonNull(response.version());
      byteCount += MessageCodec.toJson(response).length();
      Timing.sleep(Duration.ofSeconds(1));
    }
    return byteCount;
  }

  private static void measureCost(String label, ServerProcess server, LongSupplier receiveBytes) {
    Duration initialCpuTime = server.getCpuTime();
    long startNanos = System.nanoTime();
    long byteCount = receiveBytes.getAsLong();
    double seconds = Timing.getSecondsSince(startNanos);
    printResult(
        "  %-16s %6.1f KB a second, %5.1f %% of a core",
        label,
        (double) byteCount / 1_000 / seconds,
        (double) server.getCpuTime().minus(initialCpuTime).toMillis() / 10 / seconds);
  }
}
