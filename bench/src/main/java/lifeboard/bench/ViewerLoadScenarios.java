package lifeboard.bench;

import static lifeboard.bench.BenchmarkReport.printResult;
import static lifeboard.bench.SoupBoards.createSquare;

import java.io.IOException;
import java.time.Duration;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Random;
import lifeboard.client.link.BoardClient;
import lifeboard.engine.Cells;
import lifeboard.engine.Life;
import lifeboard.engine.Rect;
import lifeboard.protocol.Command;
import lifeboard.protocol.Rate;
import org.HdrHistogram.Histogram;

/** The scenarios of {@link LoadBenchmark} in which clients only subscribe to views. */
final class ViewerLoadScenarios {
  private ViewerLoadScenarios() {}

  static void measureSharedView() throws IOException {
    try (ServerProcess server = new ServerProcess("-Xmx128m");
        BoardClient host = server.connectHost();
        LoadGenerator loadGenerator = new LoadGenerator()) {
      SoupBoards.fillAndStart(host, 128, new Rate(5));
      long startNanos = System.nanoTime();
      List<LoadGenerator.SimulatedClient> viewers =
          loadGenerator.connectClients(server.getAddress(), 10_000, _ -> createSquare(128));
      double joinSeconds = Timing.getSecondsSince(startNanos);
      Timing.sleep(Duration.ofSeconds(5));
      Duration initialCpuTime = server.getCpuTime();
      DoubleSummaryStatistics rates =
          measureFrameRates(viewers, () -> Timing.sleep(Duration.ofSeconds(30)));
      printResult(
          "%,d viewers, joined in %.1f s: %.1f frames a second (min %.1f) on %.0f %% of a core; %d MB of heap, at most %d MB resident",
          viewers.size(),
          joinSeconds,
          rates.getAverage(),
          rates.getMin(),
          (double) server.getCpuTime().minus(initialCpuTime).toMillis() / 300,
          server.measureLiveHeapBytes() >> 20,
          server.readProcStatus("VmHWM") >> 10);
    }
  }

  static void measureScatteredViews() throws IOException {
    try (ServerProcess server = new ServerProcess();
        BoardClient host = server.connectHost();
        LoadGenerator loadGenerator = new LoadGenerator()) {
      SoupBoards.fillBoard(host, 10_000);
      Random random = new Random(1);
      List<LoadGenerator.SimulatedClient> viewers =
          loadGenerator.connectClients(
              server.getAddress(),
              1_000,
              index ->
                  new Rect(random.nextInt(10_000 - 256), random.nextInt(10_000 - 256), 256, 256));
      SoupBoards.startBoard(host, new Rate(30));
      Timing.waitUntil(() -> host.getReplica().generation() >= 100);
      long startNanos = System.nanoTime();
      DoubleSummaryStatistics rates =
          measureFrameRates(
              viewers,
              () -> {
                while (host.getReplica().generation() < 700) {
                  Timing.sleep(Duration.ofMillis(20));
                }
              });
      printResult(
          "1,000 scattered views of a 10,000 x 10,000 soup: %.1f frames a second (min %.1f), at %.1f generations a second",
          rates.getAverage(), rates.getMin(), 600 / Timing.getSecondsSince(startNanos));
    }
  }

  static void measureBytesPerChangedCell() throws IOException {
    try (ServerProcess server = new ServerProcess();
        BoardClient host = server.connectHost();
        LoadGenerator loadGenerator = new LoadGenerator()) {
      SoupBoards.fillBoard(host, 512);
      LoadGenerator.SimulatedClient viewer =
          loadGenerator.connectClient(server.getAddress(), createSquare(512)).joined.join();
      // Wait for the initial full frame, which is not counted.
      Timing.waitUntil(() -> viewer.diffBytes.get() > 10_000);
      long initialBytes = viewer.diffBytes.get();
      Life life = host.download(null, null, _ -> {}).join().toLife();
      long changedCellCount = 0;
      for (int generation = 1; generation <= 1_000; generation++) {
        Cells previousCells = life.copyCells();
        life.step(1);
        changedCellCount += previousCells.xor(life.copyCells()).getPopulation();
        host.send(new Command.Next(1L)).join();
        Timing.waitUntil(() -> viewer.generation == life.generation());
      }
      printResult(
          "%.2f bytes of messages for each changed cell",
          (double) (viewer.diffBytes.get() - initialBytes) / (double) changedCellCount);
    }
  }

  static void measureSlowConnection() throws IOException {
    try (ServerProcess server = new ServerProcess();
        BoardClient host = server.connectHost();
        ThrottlingProxy proxy = new ThrottlingProxy(server.getAddress(), 1_000_000 / 8);
        BoardClient viewer = BoardClient.open(proxy.getAddress(), "viewer").whenJoined().join()) {
      SoupBoards.fillBoard(host, 512);
      viewer.setView(createSquare(512));
      SoupBoards.startBoard(host, new Rate(30));
      Histogram frameAges = new Histogram(3);
      for (int sample = 0; sample < 600; sample++) {
        Timing.sleep(Duration.ofMillis(100));
        frameAges.recordValue(
            Math.max(0, host.getReplica().generation() - viewer.getReplica().generation())
                * 1_000_000_000
                / 30);
      }
      printResult("On 1 Mbit/s, frame age: %s", Timing.formatLatencies(frameAges));
    }
  }

  static void measureStalledReaders() throws IOException {
    try (ServerProcess server = new ServerProcess();
        BoardClient host = server.connectHost();
        LoadGenerator loadGenerator = new LoadGenerator()) {
      SoupBoards.fillAndStart(host, 512, new Rate(30));
      List<LoadGenerator.SimulatedClient> readers =
          loadGenerator.connectClients(server.getAddress(), 100, _ -> createSquare(512));
      Runnable observeFreshSoup =
          () -> {
            SoupBoards.fillBoard(host, 512);
            Timing.sleep(Duration.ofSeconds(15));
          };
      observeFreshSoup.run();
      double baselineRate = measureFrameRates(readers, observeFreshSoup).getAverage();
      List<LoadGenerator.SimulatedClient> stalled =
          loadGenerator.connectClients(server.getAddress(), 100, _ -> createSquare(512));
      stalled.forEach(LoadGenerator.SimulatedClient::stopReading);
      long initialHeapBytes = server.measureLiveHeapBytes();
      double rateWithStalledClients =
          measureFrameRates(
                  readers,
                  () -> {
                    observeFreshSoup.run();
                    observeFreshSoup.run();
                  })
              .getAverage();
      printResult(
          "100 readers: %.1f frames a second alone, %.1f with 100 that never read; heap %.1f then %.1f MB; %.1f MB in socket send queues",
          baselineRate,
          rateWithStalledClients,
          (double) initialHeapBytes / 1e6,
          (double) server.measureLiveHeapBytes() / 1e6,
          (double) server.readUnsentBytes() / 1e6);
    }
  }

  /**
   * Returns statistics of the diffs per second that each client receives while {@code action} runs.
   */
  private static DoubleSummaryStatistics measureFrameRates(
      List<LoadGenerator.SimulatedClient> clients, Runnable action) {
    long startNanos = System.nanoTime();
    clients.forEach(client -> client.diffCount.set(0));
    action.run();
    double seconds = Timing.getSecondsSince(startNanos);
    return clients.stream()
        .mapToDouble(client -> (double) client.diffCount.get() / seconds)
        .summaryStatistics();
  }
}
