package lifeboard.server.broadcast;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import lifeboard.engine.BlockSource;
import lifeboard.engine.rule.Rule;
import lifeboard.protocol.tile.SliceRange;
import lifeboard.protocol.tile.TileExtractor;
import lifeboard.protocol.tile.TileKey;
import lifeboard.protocol.tile.ViewTile;
import lifeboard.protocol.tile.Viewport;
import lifeboard.server.scheduling.Scheduler;
import org.jspecify.annotations.Nullable;

/**
 * Copies the subscribed slices of one 3-D board. A viewport of a few slices is copied for every
 * frame. A deeper one keeps its earlier tiles while a copy would exceed its bandwidth, or the share
 * of the tick thread that all deep viewports have together. Confined to the tick thread.
 */
final class SliceCapture {
  /** Deep viewports get at most one part in this many of the tick thread's time. */
  private static final int TIME_SHARE_DIVISOR = 10;

  /** The unused time that can accumulate, so that several small viewports fit in one frame. */
  private static final long MAX_CREDIT_NANOS = 20_000_000;

  /** Limits each deep viewport to about 4 MB a second. */
  private static final long NANOS_PER_DIFF_BYTE = 250;

  /** The non-empty tiles of one viewport, which must not be copied before {@code nextCopyNanos}. */
  record Copy(
      FrameHeader header, Map<TileKey, ViewTile> tiles, long heapBytes, long nextCopyNanos) {}

  private final Scheduler scheduler;
  private long budgetEndNanos;

  SliceCapture(Scheduler scheduler) {
    this.scheduler = scheduler;
  }

  /** Returns null as soon as the tiles exceed {@code maxBytes}. */
  @Nullable Map<Viewport, Copy> tryCapture(
      BlockSource cells,
      FrameHeader header,
      List<Viewport> viewports,
      Map<Viewport, Copy> previousCopies,
      long maxBytes) {
    Map<Viewport, Copy> copies = new HashMap<>();
    long remainingBytes = maxBytes;
    // The oldest go first, so that each gets its share of the time.
    Comparator<Viewport> order =
        Comparator.comparingLong(viewport ->
            previousCopies.containsKey(viewport)
                ? previousCopies.get(viewport).header().moment()
                : -1);
    for (Viewport viewport : viewports.stream().sorted(order).toList()) {
      Copy previous = previousCopies.get(viewport);
      Copy copy =
          previous != null && canReuse(viewport, previous, header)
              ? previous
              : tryCopy(
                  cells,
                  header,
                  viewport,
                  previous == null ? Map.of() : previous.tiles(),
                  remainingBytes);
      if (copy == null || copy.heapBytes() > remainingBytes) {
        return null;
      }
      remainingBytes -= copy.heapBytes();
      copies.put(viewport, copy);
    }
    return copies;
  }

  /** Returns when an outdated one of {@code copies} can be renewed, or {@link Scheduler#NEVER}. */
  long findNextCopyNanos(Map<Viewport, Copy> copies, FrameHeader header) {
    return copies.values().stream()
        .filter(copy -> !copy.header().equals(header))
        .mapToLong(this::getNextCopyNanos)
        .min()
        .orElse(Scheduler.NEVER);
  }

  private boolean canReuse(Viewport viewport, Copy copy, FrameHeader header) {
    return copy.header().equals(header)
        || (isDeep(viewport)
            && copy.header().geometry().equals(header.geometry())
            && scheduler.getNanoTime() < getNextCopyNanos(copy));
  }

  private long getNextCopyNanos(Copy copy) {
    return Math.max(copy.nextCopyNanos(), budgetEndNanos);
  }

  private @Nullable Copy tryCopy(
      BlockSource cells,
      FrameHeader header,
      Viewport viewport,
      Map<TileKey, ViewTile> previousTiles,
      long maxBytes) {
    long startNanos = scheduler.getNanoTime();
    // Like Conway's rule, a 3-D rule has two states.
    TileExtractor extractor =
        TileExtractor.tryExtract(
            viewport.selectCells(header.geometry(), cells),
            Rule.CONWAY,
            List.of(viewport.flattenLayers()),
            previousTiles,
            maxBytes);
    if (extractor == null) {
      return null;
    }
    long delayNanos = 0;
    if (isDeep(viewport)) {
      delayNanos = NANOS_PER_DIFF_BYTE * estimateDiffBytes(previousTiles, extractor.getTiles());
      budgetEndNanos =
          Math.max(budgetEndNanos, startNanos - MAX_CREDIT_NANOS)
              + TIME_SHARE_DIVISOR * (scheduler.getNanoTime() - startNanos);
    }
    return new Copy(
        header, extractor.getTiles(), extractor.getHeapBytes(), startNanos + delayNanos);
  }

  private static long estimateDiffBytes(
      Map<TileKey, ViewTile> before, Map<TileKey, ViewTile> after) {
    long byteCount = 0;
    for (ViewTile tile : after.values()) {
      byteCount +=
          tile.estimateDiffBytes(before.getOrDefault(tile.getKey(), ViewTile.empty(tile.getKey())));
    }
    return byteCount;
  }

  private static boolean isDeep(Viewport viewport) {
    return requireNonNull(viewport.slices()).count() > SliceRange.MAX_FULL_RATE_COUNT;
  }
}
