package lifeboard.server.registry;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import lifeboard.engine.Life;
import lifeboard.protocol.BoardPicture;
import lifeboard.server.scheduling.Scheduler;
import org.jspecify.annotations.Nullable;

/**
 * The latest picture of one board at one size. The board is opened, and its tick thread woken, only
 * if it has changed since that picture. Thread-safe.
 */
final class PictureCache {
  /** After rendering for a time t, the next picture waits for this many times t. */
  private static final int COOLDOWN_FACTOR = 10;

  private final BoardEntry board;
  private final int maxSidePixels;
  private final Scheduler scheduler;
  private CompletableFuture<@Nullable BoardPicture> latest =
      CompletableFuture.completedFuture(null);
  private long moment = -1;
  private final AtomicLong cooldownEndNanos = new AtomicLong(Long.MIN_VALUE);

  PictureCache(BoardEntry board, int maxSidePixels, Scheduler scheduler) {
    this.board = board;
    this.maxSidePixels = maxSidePixels;
    this.scheduler = scheduler;
  }

  /**
   * Completes with the same instance while the board is unchanged, or with null if it cannot be
   * read.
   */
  synchronized CompletableFuture<@Nullable BoardPicture> queryPicture() {
    long currentMoment = board.getMoment();
    if (latest.isDone()
        && currentMoment != moment
        && scheduler.getNanoTime() >= cooldownEndNanos.get()) {
      moment = currentMoment;
      latest =
          board
              .getOrOpenBoard()
              .thenCompose(actor -> actor.readCells(this::renderPicture))
              .<@Nullable BoardPicture>handle((picture, _) -> picture);
    }
    return latest;
  }

  private BoardPicture renderPicture(Life life, long population) {
    long startNanos = scheduler.getNanoTime();
    BoardPicture picture = PictureRenderer.renderPicture(life, population, maxSidePixels);
    long endNanos = scheduler.getNanoTime();
    cooldownEndNanos.set(endNanos + COOLDOWN_FACTOR * (endNanos - startNanos));
    return picture;
  }
}
