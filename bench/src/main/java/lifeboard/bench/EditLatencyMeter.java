package lifeboard.bench;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import lifeboard.bench.LoadGenerator.SimulatedClient;
import lifeboard.protocol.ClientMessage;
import lifeboard.protocol.Command;
import org.HdrHistogram.Histogram;

/**
 * Measures from the time at which an edit is due to be sent until every player has a frame with it.
 */
final class EditLatencyMeter {
  private static final int CURSOR_MOVES_PER_SECOND = 10;
  private static final long REFUSED = -1;

  private final List<SimulatedClient> players;
  private final int boardSize;
  private final Random random = new Random(0);
  private long nextId = 1_000;

  EditLatencyMeter(List<SimulatedClient> players, int boardSize) {
    this.players = players;
    this.boardSize = boardSize;
  }

  /**
   * The players take turns to edit and to move their cursors, on a fixed schedule. Refused edits
   * have no latency.
   *
   * @param editFactory creates the next edit of the player with that index
   */
  Histogram measureLatencies(
      int editsPerPlayer, Duration duration, IntFunction<Command> editFactory) {
    int editCount = players.size() * editsPerPlayer;
    long firstId = nextId;
    nextId += editCount;
    AtomicLongArray moments = new AtomicLongArray(editCount);
    List<ArrivalLog> arrivalLogs = new ArrayList<>();
    for (SimulatedClient player : players) {
      ArrivalLog log = new ArrivalLog();
      arrivalLogs.add(log);
      player.diffListener = log::recordArrival;
      player.messageListener = prefix -> recordResponse(prefix, firstId, moments);
    }
    long[] scheduledNanos = sendEdits(firstId, editCount, duration, editFactory);
    Timing.waitUntil(() -> IntStream.range(0, editCount).allMatch(edit -> moments.get(edit) != 0));
    Timing.sleep(Duration.ofSeconds(1));
    Histogram latencies = new Histogram(3);
    for (int edit = 0; edit < editCount; edit++) {
      long moment = moments.get(edit);
      if (moment != REFUSED) {
        long lastArrivalNanos =
            arrivalLogs.stream().mapToLong(log -> log.findArrivalNanos(moment)).max().orElseThrow();
        latencies.recordValue(lastArrivalNanos - scheduledNanos[edit]);
      }
    }
    return latencies;
  }

  /** Returns when each edit was due. */
  private long[] sendEdits(
      long firstId, int editCount, Duration duration, IntFunction<Command> editFactory) {
    long[] scheduledNanos = new long[editCount];
    long moveCount = players.size() * duration.toSeconds() * CURSOR_MOVES_PER_SECOND;
    long move = 0;
    long startNanos = System.nanoTime();
    for (int edit = 0; edit < editCount; edit++) {
      int playerIndex = edit % players.size();
      Command command = editFactory.apply(playerIndex);
      scheduledNanos[edit] = startNanos + (edit + 1) * duration.toNanos() / editCount;
      Timing.sleep(Duration.ofNanos(scheduledNanos[edit] - System.nanoTime()));
      players.get(playerIndex).send(new ClientMessage.Request(firstId + edit, command));
      for (; move < (edit + 1) * moveCount / editCount; move++) {
        players
            .get((int) (move % players.size()))
            .send(
                new ClientMessage.CursorPosition(
                    random.nextInt(boardSize), random.nextInt(boardSize)));
      }
    }
    return scheduledNanos;
  }

  private static void recordResponse(String prefix, long firstId, AtomicLongArray moments) {
    boolean isAck = prefix.startsWith("{\"type\":\"ack\"");
    if (isAck || prefix.startsWith("{\"type\":\"error\",\"id\"")) {
      long edit = SimulatedClient.parseNumberField(prefix, "id") - firstId;
      if (edit >= 0) {
        moments.set(
            (int) edit, isAck ? SimulatedClient.parseNumberField(prefix, "moment") : REFUSED);
      }
    }
  }

  /**
   * When one player's diffs arrived. It allocates no object for each, whose collection would count
   * as latency.
   */
  private static final class ArrivalLog {
    private long[] moments = new long[2_048];
    private long[] arrivalNanos = new long[moments.length];
    private int count;

    synchronized void recordArrival(long moment) {
      if (count > 0 && moments[count - 1] == moment) {
        return;
      }
      if (count == moments.length) {
        moments = Arrays.copyOf(moments, 2 * count);
        arrivalNanos = Arrays.copyOf(arrivalNanos, 2 * count);
      }
      moments[count] = moment;
      arrivalNanos[count++] = System.nanoTime();
    }

    /** Returns when the first diff of {@code moment} or a later one arrived. */
    synchronized long findArrivalNanos(long moment) {
      int index = Arrays.binarySearch(moments, 0, count, moment);
      return arrivalNanos[Objects.checkIndex(index < 0 ? -index - 1 : index, count)];
    }
  }
}
