package lifeboard.protocol;

import static java.util.Objects.requireNonNullElse;

import java.time.Duration;
import java.util.Optional;
import lifeboard.engine.BlockSource;
import lifeboard.engine.Geometry;
import lifeboard.engine.volume.Slice;
import lifeboard.engine.volume.Voxels;
import lifeboard.protocol.tile.Viewport;
import org.jspecify.annotations.Nullable;

/** Limits and defaults shared by clients and servers. */
public final class Limits {
  public static final int PROTOCOL_VERSION = 1;
  public static final int DEFAULT_PORT = 3323;
  public static final String MAIN_BOARD_NAME = "main";
  public static final Geometry DEFAULT_GEOMETRY = ServerMessage.Status.INITIAL.toGeometry();

  /** The maximum size of one client message. Larger patterns are sent over HTTP. */
  public static final int MAX_MESSAGE_BYTES = 4 << 20;

  /**
   * The maximum heap size of the cells of one {@code paste}. A few bytes of RLE can describe far
   * more.
   */
  public static final int MAX_PASTE_BYTES = 16 << 20;

  public static final int MAX_JSON_DEPTH = 8;
  public static final int MAX_NAME_LENGTH = 40;
  public static final int VIEW_SLOT_COUNT = 5;

  /** The slot in which the Java client views the whole of a 3-D board. */
  public static final int VOLUME_VIEW_SLOT = 4;

  /** Enough for 4,096 x 4,096 cells at any alignment. */
  public static final int MAX_TILES_PER_VIEW = 65 * 65;

  /** The highest generation that a message may name: JSON clients represent it exactly. */
  public static final long MAX_GENERATION = 1L << 53;

  public static final long MAX_STEP_COUNT = 1_000_000_000_000_000L;

  /** The highest {@link Command.Speed#step}. */
  public static final int MAX_STEP_EXPONENT = 40;

  /**
   * The estimated cost of one generation at which a board stops. Commands, board lists and the
   * history thread, which all boards share, each wait for a whole generation.
   */
  public static final long MAX_GENERATION_COST_NANOS = 2_000_000_000L;

  public static final int MAX_PERIOD = 1_000_000;
  public static final int MAX_LISTED_PLAYERS = 250;

  /** The maximum length of a chat message or a note, in code points. */
  public static final int MAX_TEXT_LENGTH = 500;

  /** The maximum area of the bounding box of an editor's edit. */
  public static final int MAX_EDITOR_AREA_CELLS = 2_048 * 2_048;

  /**
   * The maximum side of that bounding box. A thin box costs as much as one that is a block thick.
   */
  public static final int MAX_EDITOR_SIDE_CELLS = MAX_EDITOR_AREA_CELLS / BlockSource.BLOCK_SIZE;

  /** Applies separately to commands, views and presence messages. Server hosts are exempt. */
  public static final int MAX_MESSAGES_PER_SECOND = 200;

  /** Exceeds {@link #MAX_IN_FLIGHT_COMMANDS}, so that resent commands are never rate-limited. */
  public static final int MAX_MESSAGE_BURST = 1_000;

  /** Counts chat messages and notes. */
  public static final int MAX_CHAT_MESSAGES_PER_SECOND = 1;

  public static final int MAX_CHAT_BURST = 20;

  /** A timeline includes this many of the latest edits, and a sample of the earlier ones. */
  public static final int RECENT_EDIT_MARKER_COUNT = 300;

  /** The maximum scheduled and held pastes of a board. Editors can add to only half as many. */
  public static final int MAX_SCHEDULED_EDITS = 128;

  public static final int MAX_SCHEDULED_EDITS_PER_PLAYER = 16;

  public static final int MAX_INVITES = 2_000;
  public static final int MAX_NOTES = 100;
  public static final int MAX_BOOKMARKS = 100;
  public static final int MAX_BOARDS = 10_000;

  /**
   * The maximum number of boards that the holders of one invite may create, including deleted ones.
   */
  public static final int MAX_BOARDS_PER_INVITE = 200;

  /** Maximum group boards of one parent board. */
  public static final int MAX_GROUPS = 100;

  /** A deleted board can be recovered for this long. */
  public static final Duration TRASH_RETENTION = Duration.ofDays(30);

  /** The maximum total length of a loaded pattern's name, author and comments. */
  public static final int MAX_METADATA_LENGTH = 250_000;

  public static final int MAX_METADATA_LINES = 10_000;

  /** The maximum length of the comments sent to every player. A download includes all of them. */
  public static final int MAX_BROADCAST_COMMENT_LENGTH = 20_000;

  /**
   * Other players see only the bounding box of a draft or edit that exceeds this or {@link
   * #MAX_PREVIEW_BLOCKS}.
   */
  public static final int MAX_PREVIEW_CELLS = 2_000;

  public static final int MAX_PREVIEW_BLOCKS = 64;

  /**
   * The maximum number of unanswered commands per client. At the limit, the server stops reading
   * from it.
   */
  public static final int MAX_IN_FLIGHT_COMMANDS = 256;

  /** A server sends a heartbeat when it has sent nothing for at most two of these intervals. */
  public static final Duration HEARTBEAT_INTERVAL = Duration.ofSeconds(3);

  private Limits() {}

  /** Returns an error if {@code viewport} exceeds {@link #MAX_TILES_PER_VIEW}. */
  public static Optional<ErrorInfo> findTileLimitError(Viewport viewport) {
    return viewport.getTileCount() <= MAX_TILES_PER_VIEW
        ? Optional.empty()
        : Optional.of(
            new ErrorInfo(
                ErrorCode.TOO_LARGE,
                "A view may cover %d tiles of 64 x 64, but this one covers %d; zoom out or request a smaller area"
                    .formatted(MAX_TILES_PER_VIEW, viewport.getTileCount())));
  }

  static void checkGeneration(@Nullable Long generation) {
    if (generation != null) {
      checkRange("generation", generation, 0, MAX_GENERATION);
    }
  }

  static void checkLayers(@Nullable Slice slice, @Nullable Voxels voxels) {
    if (voxels != null && slice == null) {
      throw new IllegalArgumentException(
          "An \"rle\" with layers, which / separates, requires \"slice\"");
    }
  }

  static void checkLayers(@Nullable Slice slice, @Nullable Integer layerCount) {
    checkRange("layers", requireNonNullElse(layerCount, 1), 1, Geometry.MAX_VOLUME_SIDE);
    if (layerCount != null && slice == null) {
      throw new IllegalArgumentException("\"layers\" requires \"slice\"");
    }
  }

  static void checkDensity(double density) {
    if (!(density >= 0 && density <= 1)) {
      throw new IllegalArgumentException("\"density\" must be from 0 to 1, not " + density);
    }
  }

  static void checkRange(String field, long value, long min, long max) {
    if (value < min || value > max) {
      throw new IllegalArgumentException(
          "\"" + field + "\" must be from " + min + " to " + max + ", not " + value);
    }
  }
}
