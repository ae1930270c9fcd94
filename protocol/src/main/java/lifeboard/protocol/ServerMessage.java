package lifeboard.protocol;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import lifeboard.engine.Algorithm;
import lifeboard.engine.Edges;
import lifeboard.engine.Geometry;
import lifeboard.engine.Rect;
import lifeboard.engine.rule.ColouredRule;
import lifeboard.engine.rule.Rule;
import lifeboard.engine.volume.Cuboid;
import lifeboard.protocol.tile.TileDiff;
import lifeboard.protocol.tile.Viewport;
import org.jspecify.annotations.Nullable;

/** A WebSocket message from a server. Component names are JSON field names. */
public sealed interface ServerMessage
    permits ServerMessage.Welcome,
        Permissions,
        Denials,
        ShownGroup,
        ServerMessage.Ack,
        ServerMessage.ErrorMessage,
        ServerMessage.Status,
        ServerMessage.BoardMetadata,
        ServerMessage.Players,
        ServerMessage.Scheduled,
        ServerMessage.ColourPopulations,
        MatchStatus,
        MatchScore,
        MatchBank,
        Presence,
        ServerMessage.Diff,
        ServerMessage.HistoryProgress,
        ServerMessage.Heartbeat {
  /**
   * Confirms that the client has joined as player {@code you}.
   *
   * @param boardId identifies the board across renames, for {@link ClientMessage.Hello#boardId}
   */
  record Welcome(int protocol, String board, @Nullable String boardId, Player you)
      implements ServerMessage {}

  /**
   * Confirms that a command is applied and committed. Its effect is in every diff whose moment is
   * at least {@code moment}.
   *
   * @param bounds the result of {@code locate}
   * @param timeline the result of {@code history}
   * @param preview the result of {@code preview}
   * @param box the result of {@code locate} for the whole of a 3-D board
   */
  record Ack(
      long id,
      long generation,
      long moment,
      @Nullable Rect bounds,
      @Nullable Timeline timeline,
      @Nullable RevertPreview preview,
      @Nullable Cuboid box)
      implements ServerMessage {
    public Ack(
        long id,
        long generation,
        long moment,
        @Nullable Rect bounds,
        @Nullable Timeline timeline,
        @Nullable RevertPreview preview) {
      this(id, generation, moment, bounds, timeline, preview, null);
    }

    public Ack(long id, long generation, long moment) {
      this(id, generation, moment, null, null);
    }

    public Ack(
        long id, long generation, long moment, @Nullable Rect bounds, @Nullable Timeline timeline) {
      this(id, generation, moment, bounds, timeline, null);
    }
  }

  /**
   * Reports that a message was refused and had no effect.
   *
   * @param id the ID of the refused command, or null for any other message
   * @param slot the slot of the refused view, or null for any other message
   */
  record ErrorMessage(@Nullable Long id, ErrorCode code, String message, @Nullable Integer slot)
      implements ServerMessage {
    public ErrorMessage(@Nullable Long id, ErrorCode code, String message) {
      this(id, code, message, null);
    }

    public ErrorInfo toErrorInfo() {
      return new ErrorInfo(code, message);
    }
  }

  /**
   * A board's geometry, rule and run state.
   *
   * @param actualRate the measured generations per second, if below {@code rate}
   * @param target the generation at which a long {@code next} will end
   * @param stoppedBecause why the server stopped the board
   * @param pausedBecause why the board temporarily can neither step nor be edited
   * @param shiftX null if 0, as is {@code shiftY}
   * @param legend null unless the rule needs {@link Feature#RULES}, or the tiles have colours
   * @param step the present {@link Command.Speed#step}, which {@code accelerate} changes
   * @param algorithm the host's setting; null from a server that has only the tiled algorithm
   * @param activeAlgorithm the algorithm in use, which is never {@link Algorithm#AUTO}
   * @param colours true or null; {@code rule} never has colours itself
   * @param depth null on a 2-D board
   */
  record Status(
      int width,
      int height,
      Edges edges,
      Rule rule,
      boolean running,
      Rate rate,
      @Nullable Double actualRate,
      @Nullable Long target,
      @Nullable String stoppedBecause,
      @Nullable String pausedBecause,
      @Nullable Integer shiftX,
      @Nullable Integer shiftY,
      @Nullable RuleLegend legend,
      @Nullable Integer step,
      @Nullable Boolean accelerate,
      @Nullable Algorithm algorithm,
      @Nullable Algorithm activeAlgorithm,
      @Nullable Boolean colours,
      @Nullable Integer depth)
      implements ServerMessage {
    /** The status of a new board. */
    public static final Status INITIAL =
        new Status(40, 25, Edges.DEAD, Rule.CONWAY, false, Rate.DEFAULT, null, null, null, null);

    public Status {
      shiftX = requireNonNullElse(shiftX, 0) == 0 ? null : shiftX;
      shiftY = requireNonNullElse(shiftY, 0) == 0 ? null : shiftY;
      depth = requireNonNullElse(depth, 0) == 0 ? null : depth;
      colours = CellRules.toColoursField(rule, colours);
      rule = ColouredRule.removeColours(rule);
    }

    /** Creates a status with no shift, legend, step or algorithm. */
    public Status(
        int width,
        int height,
        Edges edges,
        Rule rule,
        boolean running,
        Rate rate,
        @Nullable Double actualRate,
        @Nullable Long target,
        @Nullable String stoppedBecause,
        @Nullable String pausedBecause) {
      this(
          width,
          height,
          edges,
          rule,
          running,
          rate,
          actualRate,
          target,
          stoppedBecause,
          pausedBecause,
          null,
          null,
          null,
          null,
          null,
          null,
          null,
          null,
          null);
    }

    /**
     * Returns the rule whose states the tiles have: {@link #rule}, with colours if the board has
     * them.
     */
    public Rule getCellRule() {
      return CellRules.toCellRule(rule, colours != null);
    }

    /** Returns this status for a client without {@link Feature#COLOURS}. */
    public Status withBaseLegend() {
      return new Status(
          width,
          height,
          edges,
          rule,
          running,
          rate,
          actualRate,
          target,
          stoppedBecause,
          pausedBecause,
          shiftX,
          shiftY,
          RuleLegend.of(rule),
          step,
          accelerate,
          algorithm,
          activeAlgorithm,
          colours,
          depth);
    }

    public Command.Speed toSpeed() {
      return new Command.Speed(rate, step, accelerate);
    }

    public Geometry toGeometry() {
      return new Geometry(
          width,
          height,
          edges,
          requireNonNullElse(shiftX, 0),
          requireNonNullElse(shiftY, 0),
          requireNonNullElse(depth, 0));
    }
  }

  /**
   * A board's name, notes, bookmarks and pattern description.
   *
   * @param title from the last loaded pattern, as are {@code author} and {@code comments}
   */
  record BoardMetadata(
      String board,
      String title,
      String author,
      List<String> comments,
      boolean keepRunning,
      List<Note> notes,
      List<Bookmark> bookmarks)
      implements ServerMessage {
    public static final BoardMetadata EMPTY =
        new BoardMetadata("", "", "", List.of(), false, List.of(), List.of());

    /**
     * Text attached to a cell, with its author's name and colour.
     *
     * @param hostOnly whether only a host may replace or remove it; false if null
     */
    public record Note(
        int x, int y, String text, String name, int colour, @Nullable Boolean hostOnly) {
      /** Returns whether a player with {@code role} may replace or remove this note. */
      public boolean isEditableBy(Role role) {
        return role.includes(Boolean.TRUE.equals(hostOnly) ? Role.HOST : Role.EDITOR);
      }
    }

    public record Bookmark(String name, long moment, long generation) {}
  }

  /**
   * The number of connected players, and up to {@link Limits#MAX_LISTED_PLAYERS} of them.
   *
   * @param absent players who left recently or whose role a host changed; null if there are none
   */
  record Players(int count, List<Player> players, @Nullable List<AbsentPlayer> absent)
      implements ServerMessage {
    /**
     * A disconnected player whom a host can still appoint or remove.
     *
     * @param role null if the player was removed
     */
    public record AbsentPlayer(long id, String name, @Nullable Role role) {}

    public Players {
      absent = absent == null || absent.isEmpty() ? null : absent;
    }

    public Players(int count, List<Player> players) {
      this(count, players, null);
    }

    public List<AbsentPlayer> listAbsent() {
      return absent == null ? List.of() : absent;
    }
  }

  /** All scheduled and held pastes, oldest first. It replaces the previous list. */
  record Scheduled(List<ScheduledEdit> edits) implements ServerMessage {}

  /**
   * The live cells of each colour at {@code moment}, for clients with {@link Feature#COLOURS}.
   *
   * @param counts indexed by colour; the last is that of the cells without an owner
   */
  record ColourPopulations(long generation, long moment, List<Long> counts)
      implements ServerMessage {}

  /**
   * One frame of one view.
   *
   * @param past the board's geometry and rule at {@code moment}, if this is a frame of history
   * @param reset if not null, the view's new viewport, whose tiles start empty
   * @param checksum of the subscriber's tiles after {@code tiles} is applied
   */
  record Diff(
      long generation,
      long population,
      long moment,
      int slot,
      @Nullable HistoricalSettings past,
      @Nullable Viewport reset,
      int checksum,
      List<TileDiff> tiles)
      implements ServerMessage {
    /** {@code rule} and {@code colours} are as in {@link Status}. */
    public record HistoricalSettings(Geometry geometry, Rule rule, @Nullable Boolean colours) {
      public HistoricalSettings {
        colours = CellRules.toColoursField(rule, colours);
        rule = ColouredRule.removeColours(rule);
      }

      public HistoricalSettings(Geometry geometry, Rule cellRule) {
        this(geometry, cellRule, null);
      }

      public Rule getCellRule() {
        return CellRules.toCellRule(rule, colours != null);
      }
    }

    public Diff withoutTiles() {
      return new Diff(generation, population, moment, slot, past, reset, checksum, List.of());
    }
  }

  /** The progress, from 0 to 1, of replaying history for the view in {@code slot}. */
  record HistoryProgress(int slot, double share) implements ServerMessage {}

  /** Shows that an idle connection is still open. */
  record Heartbeat() implements ServerMessage {}
}
