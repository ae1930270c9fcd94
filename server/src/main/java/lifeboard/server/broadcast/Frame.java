package lifeboard.server.broadcast;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import lifeboard.engine.BlockSource;
import lifeboard.engine.rule.Rule;
import lifeboard.protocol.ClientMessage.View;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.ErrorInfo;
import lifeboard.protocol.Limits;
import lifeboard.protocol.ServerMessage;
import lifeboard.protocol.tile.TileDiff;
import lifeboard.protocol.tile.TileKey;
import lifeboard.protocol.tile.ViewTile;
import lifeboard.protocol.tile.Viewport;
import org.jspecify.annotations.Nullable;

/**
 * The subscribed tiles of a board at one moment, together with the previous frame's tiles. Each
 * diff is encoded by the first event loop that needs it, and then shared. Thread-safe.
 */
public final class Frame {
  /**
   * Once the cached diffs exceed this multiple of the tiles' size, further diffs are encoded per
   * subscriber and not cached.
   */
  static final int MAX_CACHED_BYTES_PER_TILE_BYTE = 4;

  private static final int LARGE_TILE_COUNT = 16;

  private record DiffKey(Viewport viewport, int slot, boolean full, boolean omitsColours) {}

  private final long sequenceNumber;
  private final FrameHeader header;
  private final ServerMessage.Status status;
  private final EncodedMessage statusMessage;
  private final EncodedMessage statusMessageWithoutColours;
  private final Rule cellRule;
  private final Map<View, Viewport> viewports = new HashMap<>();
  private final Map<Viewport, SubscriberCounts> subscriberCounts = new HashMap<>();
  private final AtomicLong cachedBytes = new AtomicLong();
  private final FrameCapture.Result captured;
  private final Map<TileKey, ViewTile> tiles;
  private final Map<TileKey, ViewTile> previousTiles;
  private final Map<Viewport, SliceCapture.Copy> previousSlices;

  private final Map<DiffKey, EncodedMessage> cachedDiffs = new ConcurrentHashMap<>();

  Frame(
      @Nullable Frame previous,
      BlockSource cells,
      Map<View, SubscriberCounts> views,
      FrameCapture capture,
      int loopCount,
      long moment,
      long generation,
      long population,
      ServerMessage.Status status) {
    header = new FrameHeader(status.toGeometry(), moment, generation, population);
    this.status = status;
    sequenceNumber = previous == null ? 0 : previous.sequenceNumber + 1;
    statusMessage =
        previous != null && previous.status.equals(status)
            ? previous.statusMessage
            : new EncodedMessage(status);
    cellRule = status.getCellRule();
    statusMessageWithoutColours =
        status.colours() == null
            ? statusMessage
            : previous != null && previous.statusMessage == statusMessage
                ? previous.statusMessageWithoutColours
                : new EncodedMessage(status.withBaseLegend());
    previousTiles = previous == null ? Map.of() : previous.tiles;
    previousSlices = previous == null ? Map.of() : previous.captured.slices();
    views.forEach((view, counts) -> {
      Viewport viewport = view.toViewport(header.geometry());
      viewports.put(view, viewport);
      if (viewport.getTileCount() <= Limits.MAX_TILES_PER_VIEW) {
        subscriberCounts.merge(viewport, counts, SubscriberCounts::plus);
      }
    });
    subscriberCounts.keySet().removeIf(viewport -> viewport.getTileCount() == 0);
    captured =
        capture.captureTiles(cells, header, cellRule, subscriberCounts, previousTiles, loopCount);
    tiles = captured.tiles();
  }

  public long getGeneration() {
    return header.generation();
  }

  public ServerMessage.Status getStatus() {
    return status;
  }

  long getSequenceNumber() {
    return sequenceNumber;
  }

  long getMoment() {
    return header.moment();
  }

  FrameHeader getHeader() {
    return header;
  }

  /**
   * Returns the state that the tiles of {@code viewport} show, which may be older than the frame.
   */
  FrameHeader getHeader(Viewport viewport) {
    SliceCapture.Copy copy = viewport.slices() == null ? null : captured.slices().get(viewport);
    return copy == null ? header : copy.header();
  }

  /** Returns the same instance in consecutive frames for as long as the status is unchanged. */
  EncodedMessage getStatusMessage(boolean omitsColours) {
    return omitsColours ? statusMessageWithoutColours : statusMessage;
  }

  Rule getCellRule() {
    return cellRule;
  }

  /**
   * Returns the tiles of {@code view} clipped to the board, or null if the view was registered
   * after this frame was captured.
   */
  @Nullable Viewport findViewport(View view) {
    return viewports.get(view);
  }

  /** Returns why the frame lacks the tiles of {@code viewport}, or null if it has them. */
  @Nullable ErrorInfo findViewportError(Viewport viewport) {
    return !captured.rejectedViewports().isEmpty()
            && captured.rejectedViewports().contains(viewport)
        ? new ErrorInfo(
            ErrorCode.OVER_BUDGET,
            "The server does not have enough free memory for a view of "
                + viewport.getTileCount()
                + " tiles; request a smaller one, or try again later")
        : Limits.findTileLimitError(viewport).orElse(null);
  }

  int getMaxQueuedFrames() {
    return captured.mode().maxQueuedFrames;
  }

  /** Returns whether the frame holds enough tiles that removing a view justifies a new frame. */
  boolean isLarge() {
    return countTiles(tiles, captured.slices()) > LARGE_TILE_COUNT;
  }

  /**
   * Returns whether most of the frame's memory is the previous frame's tiles, which no lease covers
   * any longer.
   */
  boolean retainsStaleTiles() {
    return countTiles(previousTiles, previousSlices)
        > 2 * countTiles(tiles, captured.slices()) + LARGE_TILE_COUNT;
  }

  /** Returns the diff from the previous frame or, if {@code full}, from an empty viewport. */
  EncodedMessage getEncodedDiff(Viewport viewport, int slot, boolean full, boolean omitsColours) {
    DiffKey diffKey = new DiffKey(viewport, slot, full, omitsColours);
    EncodedMessage cached = cachedDiffs.get(diffKey);
    if (cached != null) {
      return cached;
    }
    SubscriberCounts counts = subscriberCounts.get(viewport);
    if (counts != null
        && (counts.getCount() == 1
            || !captured.mode().cachesDiffs
            || cachedBytes.get() > captured.tileBytes() * MAX_CACHED_BYTES_PER_TILE_BYTE)) {
      return EncodedMessage.createUnshared(createDiff(diffKey));
    }
    return cachedDiffs.computeIfAbsent(
        diffKey,
        _ -> {
          EncodedMessage message = new EncodedMessage(createDiff(diffKey));
          cachedBytes.addAndGet(message.getUtf8().length);
          return message;
        });
  }

  private ServerMessage.Diff createDiff(DiffKey diffKey) {
    List<TileDiff> diffs = new ArrayList<>();
    int checksum = 0;
    Map<TileKey, ViewTile> newTiles = selectTiles(diffKey.viewport(), tiles, captured.slices());
    Map<TileKey, ViewTile> oldTiles =
        selectTiles(diffKey.viewport(), previousTiles, previousSlices);
    for (TileKey key : diffKey.viewport().listTileKeys()) {
      ViewTile tile = newTiles.get(key);
      ViewTile previous = diffKey.full() ? null : oldTiles.get(key);
      checksum +=
          tile == null ? 0 : diffKey.omitsColours() ? tile.getBaseChecksum() : tile.getChecksum();
      if (previous != tile && !captured.mode().cachesDiffs) {
        ViewTile empty = ViewTile.empty(key);
        diffs.add(requireNonNullElse(tile, empty).computeDiff(requireNonNullElse(previous, empty)));
      } else if (previous == null && tile != null) {
        diffs.add(tile.getFullDiff());
      } else if (previous != null && previous != tile) {
        diffs.add(tile == null ? previous.getFullDiff() : tile.getIncrementalDiff(previous));
      }
    }
    Viewport reset = diffKey.full() ? diffKey.viewport() : null;
    FrameHeader shown = getHeader(diffKey.viewport());
    return new ServerMessage.Diff(
        shown.generation(),
        shown.population(),
        shown.moment(),
        diffKey.slot(),
        null,
        reset,
        checksum,
        diffKey.omitsColours() ? TileDiff.removeStateLayers(diffs) : diffs);
  }

  private static Map<TileKey, ViewTile> selectTiles(
      Viewport viewport,
      Map<TileKey, ViewTile> planeTiles,
      Map<Viewport, SliceCapture.Copy> slices) {
    SliceCapture.Copy copy = slices.get(viewport);
    return copy == null ? planeTiles : copy.tiles();
  }

  private static int countTiles(
      Map<TileKey, ViewTile> planeTiles, Map<Viewport, SliceCapture.Copy> slices) {
    int tileCount = planeTiles.size();
    for (SliceCapture.Copy copy : slices.values()) {
      tileCount += copy.tiles().size();
    }
    return tileCount;
  }
}
