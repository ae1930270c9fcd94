package lifeboard.server.metrics;

import io.prometheus.metrics.core.metrics.Counter;
import io.prometheus.metrics.core.metrics.Gauge;
import io.prometheus.metrics.core.metrics.Histogram;
import io.prometheus.metrics.expositionformats.PrometheusTextFormatWriter;
import io.prometheus.metrics.model.registry.PrometheusRegistry;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import lifeboard.protocol.ErrorCode;

/** The Prometheus metrics of one server. Thread-safe. */
public final class ServerMetrics {
  public static final String CONTENT_TYPE = PrometheusTextFormatWriter.CONTENT_TYPE;

  /** The gauge values of one open board. */
  public record BoardMetrics(
      String boardName, int playerCount, double generationsPerSecond, long lifeBytes) {}

  private final PrometheusRegistry registry = new PrometheusRegistry();
  private final Gauge players = registerGauge("players", "Players on an open board.", "board");
  private final Gauge rate =
      registerGauge("tick_rate", "Measured generations per second of a board.", "board");
  private final Gauge bytes =
      registerGauge("board_bytes", "Heap used by a board's cells.", "board");
  private final Gauge connections = registerGauge("connections", "Open connections, of any kind.");
  private final Gauge heapBytes =
      registerGauge("heap_bytes", "Java heap in use, including garbage.");
  private final Gauge leasedBytes =
      registerGauge("leased_bytes", "Heap leased from the memory budget, by pool.", "pool");
  private final Histogram stepSeconds =
      registerHistogram("step_seconds", "Mean time per generation in each slice of steps.");
  private final Histogram commitSeconds =
      registerHistogram("commit_seconds", "Time to commit to the disk.");
  private final Counter framesSent =
      registerCounter("frames_sent", "Diffs written to subscribers.");
  private final Counter framesSkipped =
      registerCounter("frames_skipped", "Frames skipped for slow subscribers.");
  private final Counter refusals =
      registerCounter("refusals", "Rejected messages and requests, by error code.", "code");

  public ServerMetrics() {
    // Start each series at 0, or its first increment would not show as an increase.
    EnumSet.complementOf(EnumSet.of(ErrorCode.DISCONNECTED))
        .forEach(code -> refusals.initLabelValues(code.getWireName()));
  }

  public void recordSteps(long generationCount, long elapsedNanos) {
    if (generationCount > 0) {
      stepSeconds.observe((double) elapsedNanos / 1e9 / (double) generationCount);
    }
  }

  public void recordCommit(long elapsedNanos) {
    commitSeconds.observe((double) elapsedNanos / 1e9);
  }

  public void recordFrameSent() {
    framesSent.inc();
  }

  public void recordFramesSkipped(long count) {
    framesSkipped.inc(count);
  }

  public void recordRefusal(ErrorCode code) {
    refusals.labelValues(code.getWireName()).inc();
  }

  /** Returns all metrics in the Prometheus text format. */
  public synchronized String formatReport(
      List<BoardMetrics> boards, int openConnections, Map<String, Long> leasedBytesByPool) {
    leasedBytesByPool.forEach((pool, leased) -> leasedBytes.labelValues(pool).set((double) leased));
    List.of(players, rate, bytes).forEach(Gauge::clear);
    for (BoardMetrics board : boards) {
      players.labelValues(board.boardName()).set(board.playerCount());
      rate.labelValues(board.boardName()).set(board.generationsPerSecond());
      bytes.labelValues(board.boardName()).set((double) board.lifeBytes());
    }
    connections.set(openConnections);
    heapBytes.set(
        (double) (Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory()));
    return PrometheusTextFormatWriter.create().toDebugString(registry.scrape());
  }

  private Gauge registerGauge(String name, String help, String... labels) {
    return Gauge.builder()
        .name("lifeboard_" + name)
        .help(help)
        .labelNames(labels)
        .withoutExemplars()
        .register(registry);
  }

  private Counter registerCounter(String name, String help, String... labels) {
    return Counter.builder()
        .name("lifeboard_" + name)
        .help(help)
        .labelNames(labels)
        .withoutExemplars()
        .register(registry);
  }

  private Histogram registerHistogram(String name, String help) {
    return Histogram.builder()
        .name("lifeboard_" + name)
        .help(help)
        .classicOnly()
        .classicUpperBounds(1e-5, 1e-4, 3e-4, 0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1, 10)
        .withoutExemplars()
        .register(registry);
  }
}
