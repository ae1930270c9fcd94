package lifeboard.server.broadcast;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import lifeboard.engine.BlockSource;
import lifeboard.engine.rule.Rule;
import lifeboard.protocol.tile.TileExtractor;
import lifeboard.protocol.tile.TileKey;
import lifeboard.protocol.tile.ViewTile;
import lifeboard.protocol.tile.Viewport;
import lifeboard.server.memory.Lease;
import lifeboard.server.scheduling.Scheduler;
import org.jspecify.annotations.Nullable;

/**
 * Copies the subscribed tiles of one board within a lease. As memory runs short it first queues
 * fewer frames, then stops caching diffs, and finally rejects views: lowest role first, and within
 * a role the largest first. Confined to the tick thread.
 */
final class FrameCapture {
  /** How long a rejected view is not retried, since each attempt costs a capture. */
  private static final long REJECTION_TTL_NANOS = 1_000_000_000;

  /** Estimated size of one view's entries in a frame's maps. */
  private static final int VIEW_BYTES = 150;

  /** During encoding a diff exists as one base64 string per tile, and again as one byte array. */
  private static final int ENCODING_BYTES_PER_TILE_BYTE = 3;

  /** Trade-offs between speed and memory, fastest first. */
  enum Mode {
    QUEUED(4, true),
    CACHED(1, true),
    MINIMAL(1, false);

    /** A tile, its two encoded diffs, and its share of the cached messages. */
    private static final int CACHED_BYTES_PER_TILE_BYTE =
        4 + Frame.MAX_CACHED_BYTES_PER_TILE_BYTE + 1;

    final int maxQueuedFrames;
    final boolean cachesDiffs;

    Mode(int maxQueuedFrames, boolean cachesDiffs) {
      this.maxQueuedFrames = maxQueuedFrames;
      this.cachesDiffs = cachesDiffs;
    }

    /**
     * Besides the queued frames, an event loop holds its current frame and the previous frame's
     * tiles.
     */
    long estimateBytes(long tileBytes, int viewCount) {
      return (maxQueuedFrames + 2L)
          * (tileBytes * (cachesDiffs ? CACHED_BYTES_PER_TILE_BYTE : 1)
              + (long) viewCount * VIEW_BYTES);
    }
  }

  /** The non-empty tiles, and the viewports that were rejected for lack of memory. */
  record Result(
      Map<TileKey, ViewTile> tiles,
      long tileBytes,
      Mode mode,
      Set<Viewport> rejectedViewports,
      Map<Viewport, SliceCapture.Copy> slices) {}

  private final Lease lease;
  private final Scheduler scheduler;
  private final SliceCapture sliceCapture;
  private Map<Viewport, SliceCapture.Copy> latestSlices = Map.of();
  private Set<Viewport> refused = Set.of();
  private long rejectionExpiryNanos;

  FrameCapture(Lease lease, Scheduler scheduler) {
    this.lease = lease;
    this.scheduler = scheduler;
    sliceCapture = new SliceCapture(scheduler);
  }

  /**
   * Returns when the board, which is in the state {@code header}, needs a frame for an outdated
   * view, or {@link Scheduler#NEVER}.
   */
  long findNextFrameNanos(FrameHeader header) {
    return sliceCapture.findNextCopyNanos(latestSlices, header);
  }

  /** {@code loopCount} is the number of event loops that may encode diffs concurrently. */
  Result captureTiles(
      BlockSource cells,
      FrameHeader header,
      Rule rule,
      Map<Viewport, SubscriberCounts> subscriberCounts,
      Map<TileKey, ViewTile> previousTiles,
      int loopCount) {
    if (scheduler.getNanoTime() >= rejectionExpiryNanos) {
      refused = Set.of();
    }
    List<Viewport> admitted = new ArrayList<>(subscriberCounts.keySet());
    admitted.removeAll(refused);
    for (int rejectionCount = 1; ; rejectionCount *= 2) {
      Result result =
          tryCapture(cells, header, rule, admitted, subscriberCounts, previousTiles, loopCount);
      if (result != null) {
        latestSlices = result.slices();
        return result;
      }
      admitted.sort(
          Comparator.comparing((Viewport viewport) ->
                  requireNonNull(subscriberCounts.get(viewport)).getHighestRole())
              .thenComparingLong(viewport -> -viewport.getMaxTileBytes()));
      List<Viewport> dropped =
          admitted.subList(0, Math.min(rejectionCount, Math.ceilDiv(admitted.size(), 2)));
      rejectionExpiryNanos =
          refused.isEmpty() ? scheduler.getNanoTime() + REJECTION_TTL_NANOS : rejectionExpiryNanos;
      refused = new HashSet<>(refused);
      refused.addAll(dropped);
      dropped.clear();
    }
  }

  private @Nullable Result tryCapture(
      BlockSource cells,
      FrameHeader header,
      Rule rule,
      List<Viewport> admitted,
      Map<Viewport, SubscriberCounts> subscriberCounts,
      Map<TileKey, ViewTile> previousTiles,
      int loopCount) {
    long limitBytes = lease.getLimitBytes();
    long maxTileBytes = limitBytes / Mode.MINIMAL.estimateBytes(1, 0);
    boolean isVolume = header.geometry().isVolume();
    TileExtractor capture =
        TileExtractor.tryExtract(
            cells, rule, isVolume ? List.of() : admitted, previousTiles, maxTileBytes);
    Map<Viewport, SliceCapture.Copy> slices =
        isVolume
            ? sliceCapture.tryCapture(cells, header, admitted, latestSlices, maxTileBytes)
            : Map.of();
    if (capture == null || slices == null) {
      return null;
    }
    long tileBytes =
        capture.getHeapBytes()
            + slices.values().stream().mapToLong(SliceCapture.Copy::heapBytes).sum();
    long largestViewBytes = 0;
    long subscriberCount = 0;
    for (Viewport viewport : admitted) {
      largestViewBytes =
          Math.max(
              largestViewBytes,
              isVolume
                  ? requireNonNull(slices.get(viewport)).heapBytes()
                  : capture.estimateHeapBytes(viewport));
      subscriberCount += requireNonNull(subscriberCounts.get(viewport)).getCount();
    }
    long encodingBytes =
        largestViewBytes * ENCODING_BYTES_PER_TILE_BYTE * Math.min(loopCount, subscriberCount);
    for (Mode mode : Mode.values()) {
      long bytes = mode.estimateBytes(tileBytes, admitted.size()) + encodingBytes;
      if (bytes <= limitBytes && lease.tryResize(bytes)) {
        return new Result(capture.getTiles(), tileBytes, mode, refused, slices);
      }
    }
    return null;
  }
}
