package lifeboard.server.board;

import lifeboard.engine.ColourCounts;
import lifeboard.engine.Life;
import lifeboard.engine.rule.ColouredRule;
import lifeboard.protocol.ServerMessage;
import lifeboard.server.broadcast.FramePublisher;
import lifeboard.server.scheduling.Scheduler;

/** Counts and publishes the live cells of each colour. Confined to the tick thread. */
final class ColourCountPublisher {
  private static final long MIN_INTERVAL_NANOS = 100_000_000;

  /** A count takes about a nanosecond per byte, so it uses a few percent of the thread. */
  private static final long INTERVAL_NANOS_PER_BYTE = 25;

  private static final long NO_MOMENT = -1;

  private final BoardState board;
  private final FramePublisher publisher;
  private long publishedMoment = NO_MOMENT;
  private long nextCountNanos;

  ColourCountPublisher(BoardState board, FramePublisher publisher) {
    this.board = board;
    this.publisher = publisher;
  }

  /** Returns when it is next due. */
  long publishIfDue(long nowNanos) {
    if (publishedMoment == board.getMoment()) {
      return Scheduler.NEVER;
    }
    if (!(board.getSettings().rule() instanceof ColouredRule) || !publisher.hasSubscribers()) {
      publishedMoment = NO_MOMENT;
      publisher.clearColourPopulations();
      return Scheduler.NEVER;
    }
    if (nowNanos < nextCountNanos) {
      return nextCountNanos;
    }
    Life life = board.getLife();
    publishedMoment = board.getMoment();
    nextCountNanos =
        nowNanos + Math.max(MIN_INTERVAL_NANOS, life.getMemoryBytes() * INTERVAL_NANOS_PER_BYTE);
    publisher.publishColourPopulations(
        new ServerMessage.ColourPopulations(
            life.generation(), publishedMoment, ColourCounts.countCells(life).counts()));
    return Scheduler.NEVER;
  }
}
