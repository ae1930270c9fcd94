package lifeboard.protocol;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import lifeboard.engine.Cells;
import lifeboard.engine.Geometry;
import lifeboard.engine.Rect;
import lifeboard.engine.volume.Slice;
import lifeboard.engine.volume.Voxels;
import lifeboard.protocol.tile.Viewport;
import org.jspecify.annotations.Nullable;

/** A WebSocket message from a client. Component names are JSON field names. */
public sealed interface ClientMessage {
  /**
   * The first message of a connection.
   *
   * @param token a secret that identifies the player across connections, so that resent commands
   *     are deduplicated
   * @param key an invite key
   * @param boardId from an earlier {@code welcome}; if present, it selects the board instead of the
   *     name in the URL
   * @param features the names of the {@link Feature}s that the client supports; none if null
   */
  record Hello(
      int protocol,
      String name,
      @Nullable String token,
      @Nullable String key,
      @Nullable String boardId,
      @Nullable List<String> features)
      implements ClientMessage {
    /** Creates a hello that declares every feature, as do the other constructors below. */
    public Hello(
        int protocol,
        String name,
        @Nullable String token,
        @Nullable String key,
        @Nullable String boardId) {
      this(protocol, name, token, key, boardId, Feature.ALL_NAMES);
    }

    public Set<Feature> getFeatures() {
      return Feature.parseNames(requireNonNullElse(features, List.of()));
    }

    /** Creates a hello for the board named in the URL. */
    public Hello(int protocol, String name, @Nullable String token, @Nullable String key) {
      this(protocol, name, token, key, null);
    }

    /** Creates a hello with no token and no key. */
    public Hello(int protocol, String name) {
      this(protocol, name, null, null);
    }

    /** Creates a hello with no key. */
    public Hello(int protocol, String name, @Nullable String token) {
      this(protocol, name, token, null);
    }

    public Hello {
      name = Player.validateName(name);
      if (token != null && !token.matches("[\\w-]{16,100}")) {
        throw new IllegalArgumentException("A token must have 16 to 100 letters, digits, - and _");
      }
    }
  }

  /**
   * Subscribes to the cells of an area.
   *
   * @param zoom each sample covers {@code 2^zoom} cells per side; 0 if null
   * @param slot the connection's view slot to replace; 0 if null
   * @param at a past moment to send once, instead of the live board
   * @param generation a generation to send instead of the live board, as the edits now make it; it
   *     is sent again whenever a later edit changes it
   * @param slice on a 3-D board, the slice whose coordinates the area has
   * @param layers the number of consecutive slices, from {@code slice}; 1 if null
   * @param scale as in {@link lifeboard.protocol.tile.SliceRange}; 0 if null
   */
  record View(
      int x,
      int y,
      int width,
      int height,
      @Nullable Integer zoom,
      @Nullable Integer slot,
      @Nullable Long at,
      @Nullable Long generation,
      @Nullable Slice slice,
      @Nullable Integer layers,
      @Nullable Integer scale)
      implements ClientMessage {
    public View {
      Limits.checkRange("width", width, 0, Integer.MAX_VALUE);
      Limits.checkRange("height", height, 0, Integer.MAX_VALUE);
      Limits.checkRange("zoom", requireNonNullElse(zoom, 0), 0, Viewport.MAX_ZOOM);
      Limits.checkRange("slot", requireNonNullElse(slot, 0), 0, Limits.VIEW_SLOT_COUNT - 1);
      Limits.checkGeneration(generation);
      SliceViews.checkFields(slice, layers, scale, zoom);
      if (at != null && generation != null) {
        throw new IllegalArgumentException("\"at\" cannot be combined with \"generation\"");
      }
      if ((at != null || generation != null) && requireNonNullElse(slot, 0) == 0) {
        throw new IllegalArgumentException(
            "Slot 0 always shows the live board; \"at\" and \"generation\" need another \"slot\"");
      }
    }

    public View(
        int x,
        int y,
        int width,
        int height,
        @Nullable Integer zoom,
        @Nullable Integer slot,
        @Nullable Long at) {
      this(x, y, width, height, zoom, slot, at, null);
    }

    public View(
        int x,
        int y,
        int width,
        int height,
        @Nullable Integer zoom,
        @Nullable Integer slot,
        @Nullable Long at,
        @Nullable Long generation) {
      this(x, y, width, height, zoom, slot, at, generation, null, null, null);
    }

    public View(Rect area, int zoom, int slot) {
      this(area.x(), area.y(), area.width(), area.height(), zoom, slot, null);
    }

    public View withMoment(long moment) {
      return new View(x, y, width, height, zoom, slot, moment, null, slice, layers, scale);
    }

    public View withGeneration(long targetGeneration) {
      return new View(
          x, y, width, height, zoom, slot, null, targetGeneration, slice, layers, scale);
    }

    public View withSlice(@Nullable Slice newSlice) {
      return new View(x, y, width, height, zoom, slot, at, generation, newSlice, null, null);
    }

    public View withSlices(Slice first, int count, int newScale) {
      return new View(x, y, width, height, zoom, slot, at, generation, first, count, newScale);
    }

    /**
     * Returns an error if this view has an area, and a slice on a 2-D board or none on a 3-D one.
     */
    public Optional<ErrorInfo> findSliceError(Geometry geometry) {
      return SliceViews.findSliceError(this, geometry);
    }

    /** Returns whether this view names a moment or a generation instead of the live board. */
    public boolean isHistorical() {
      return at != null || generation != null;
    }

    /** Returns whether a frame of history shows the moment or generation that this view names. */
    public boolean matchesFrame(long frameMoment, long frameGeneration) {
      return at != null ? at == frameMoment : generation != null && generation == frameGeneration;
    }

    public int getSlotOrDefault() {
      return requireNonNullElse(slot, 0);
    }

    /**
     * Returns the tiles that cover this view, clipped to {@code geometry}. There are none if it has
     * a {@link #findSliceError}.
     */
    public Viewport toViewport(Geometry geometry) {
      Rect area = new Rect(x, y, clampLength(x, width), clampLength(y, height));
      return slice != null || geometry.isVolume()
          ? SliceViews.toViewport(this, area, geometry)
          : Viewport.createCovering(
              area.intersection(geometry.getExtent()), requireNonNullElse(zoom, 0));
    }

    private static int clampLength(int start, int length) {
      return (int) Math.min(length, (long) Integer.MAX_VALUE - start);
    }
  }

  /** Shares the cell under the player's cursor. Null coordinates hide the cursor. */
  record CursorPosition(@Nullable Integer x, @Nullable Integer y, @Nullable Slice slice)
      implements ClientMessage {
    public CursorPosition(@Nullable Integer x, @Nullable Integer y) {
      this(x, y, null);
    }

    public CursorPosition {
      if ((x == null) != (y == null)) {
        throw new IllegalArgumentException("\"x\" and \"y\" must both be present or both absent");
      }
    }
  }

  /** Shares the player's visible area and selection. */
  record ViewAndSelection(@Nullable Rect view, @Nullable Rect selection, @Nullable Slice slice)
      implements ClientMessage {
    public ViewAndSelection(@Nullable Rect view, @Nullable Rect selection) {
      this(view, selection, null);
    }
  }

  /**
   * Shares the cells that the player is about to paste, in the form of a {@link
   * Presence.CellPreview}.
   */
  record Draft(Rect area, @Nullable Cells rle, @Nullable Slice slice, @Nullable Voxels voxels)
      implements ClientMessage {
    public Draft {
      Limits.checkLayers(slice, voxels);
      if (!Geometry.UNBOUNDED.getExtent().contains(area)
          || (voxels != null
              && (voxels.getWidth() > area.width() || voxels.getHeight() > area.height()))
          || (rle != null
              && !new Rect(0, 0, area.width(), area.height()).contains(rle.getBounds()))) {
        throw new IllegalArgumentException(
            "A draft's \"rle\" must fit its \"area\", which must be within the coordinate range, but \"area\" is "
                + area);
      }
    }

    /** Creates a draft from {@code cells} in board coordinates. Empty cells remove the draft. */
    public static Draft of(Cells cells) {
      Presence.CellPreview preview = Presence.CellPreview.of(0, cells);
      return new Draft(preview.area(), preview.rle());
    }

    public Draft(Rect area, @Nullable Cells rle) {
      this(area, rle, null, null);
    }

    /** Creates the draft of {@link Command.Paste#ofVoxels}. */
    public static Draft ofVoxels(int x, int y, Slice slice, Voxels voxels) {
      Presence.CellPreview preview =
          Presence.CellPreview.of(0, Command.Paste.ofVoxels(x, y, slice, voxels, null));
      return new Draft(preview.area(), preview.rle(), slice, preview.voxels());
    }

    public Draft withSlice(@Nullable Slice newSlice) {
      return new Draft(area, rle, newSlice, voxels);
    }
  }

  /** A command and the ID that its response carries. Both are encoded as one JSON object. */
  record Request(long id, Command command) implements ClientMessage {}
}
