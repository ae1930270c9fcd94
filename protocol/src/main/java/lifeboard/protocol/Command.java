package lifeboard.protocol;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import lifeboard.engine.Algorithm;
import lifeboard.engine.Blocks;
import lifeboard.engine.Cells;
import lifeboard.engine.Edges;
import lifeboard.engine.Geometry;
import lifeboard.engine.Rect;
import lifeboard.engine.StateConversion;
import lifeboard.engine.pattern.Pattern;
import lifeboard.engine.rule.ColouredRule;
import lifeboard.engine.rule.Rule;
import lifeboard.engine.volume.Cuboid;
import lifeboard.engine.volume.Slice;
import lifeboard.engine.volume.Volumes;
import lifeboard.engine.volume.Voxels;
import org.jspecify.annotations.Nullable;

/**
 * A request to a board, which gets exactly one ack or error. Component names are JSON field names.
 */
public sealed interface Command
    permits Command.Edit,
        Command.ClockControl,
        Command.Communication,
        Command.Moderation,
        Command.Scheduling,
        Command.Query,
        MatchCommand {
  /**
   * Changes the board's cells, rule or geometry, and adds a moment to its timeline. On a 3-D board,
   * coordinates are those of the command's {@code slice}.
   */
  sealed interface Edit extends Command {}

  /** Controls when the board steps. */
  sealed interface ClockControl extends Command {}

  /** Sends a message to the other players, or annotates the board. */
  sealed interface Communication extends Command {}

  /** Changes the permissions of other players. */
  sealed interface Moderation extends Command {}

  /** Acts on the pastes that are scheduled or held. */
  sealed interface Scheduling extends Command {}

  /** Reads the board without changing it. */
  sealed interface Query extends Command {}

  /**
   * Inverts a cell: a nonzero cell becomes 0, and 0 becomes 1.
   *
   * @param state if not null, a cell with this state becomes 0, and any other gets this state
   */
  record Toggle(int x, int y, @Nullable Integer state, @Nullable Slice slice) implements Edit {
    public Toggle {
      Limits.checkRange("state", requireNonNullElse(state, 0), 0, Blocks.MAX_STATE);
    }

    public Toggle(int x, int y, @Nullable Integer state) {
      this(x, y, state, null);
    }

    public Toggle(int x, int y) {
      this(x, y, null);
    }
  }

  /**
   * Combines a pattern with the board.
   *
   * @param rle the pattern's cells, which are translated by {@code x} and {@code y}
   * @param mode {@link Mode#ADD} if null
   * @param generation the generation to apply to, which may be past or future; the present if null
   * @param period if not null, the paste applies at the first generation that is congruent to
   *     {@code generation} modulo this, and is neither before it nor in the past
   * @param hold whether the paste waits for {@link Release}; false if null
   * @param rule the rule whose states {@code rle} has, if they are to be converted to the board's
   * @param voxels if not null, the pattern has several layers, which go to {@code slice} and the
   *     following slices. {@code rle} is then their stack, and only measures their size.
   */
  record Paste(
      int x,
      int y,
      Cells rle,
      @Nullable Mode mode,
      @Nullable Long generation,
      @Nullable Integer period,
      @Nullable Boolean hold,
      @Nullable Rule rule,
      @Nullable Slice slice,
      @Nullable Voxels voxels)
      implements Edit {
    /** How the pasted live cells are combined with the board's cells. */
    public enum Mode implements WireEnum {
      ADD("add"),
      ERASE("erase"),
      XOR("xor"),
      /** Like {@link #ADD}, but first clears the bounding box of the pasted cells. */
      REPLACE("replace");

      private final String wireName;

      Mode(String wireName) {
        this.wireName = wireName;
      }

      @Override
      public String getWireName() {
        return wireName;
      }
    }

    /** RLE has no negative coordinates, so the origin is moved to the top left of the cells. */
    public Paste {
      Limits.checkLayers(slice, voxels);
      if (voxels != null) {
        rle = voxels.getStack();
        voxels = voxels.getDepth() > 1 ? voxels : null;
      }
      if (voxels == null) {
        long left = (long) x + rle.getBounds().x();
        long top = (long) y + rle.getBounds().y();
        Limits.checkRange("x", left, Integer.MIN_VALUE, Integer.MAX_VALUE);
        Limits.checkRange("y", top, Integer.MIN_VALUE, Integer.MAX_VALUE);
        x = (int) left;
        y = (int) top;
        rle = rle.translateToOrigin();
      }
      Limits.checkGeneration(generation);
      Limits.checkRange("period", requireNonNullElse(period, 1), 1, Limits.MAX_PERIOD);
      if (period != null && generation == null) {
        throw new IllegalArgumentException("\"period\" requires \"generation\"");
      }
      if (Boolean.TRUE.equals(hold) && generation != null) {
        throw new IllegalArgumentException("\"hold\" cannot be combined with \"generation\"");
      }
    }

    /** Creates a paste for a 2-D board. */
    public Paste(
        int x,
        int y,
        Cells rle,
        @Nullable Mode mode,
        @Nullable Long generation,
        @Nullable Integer period,
        @Nullable Boolean hold,
        @Nullable Rule rule) {
      this(x, y, rle, mode, generation, period, hold, rule, null, null);
    }

    /** Creates a paste whose states are those of the board's rule. */
    public Paste(
        int x,
        int y,
        Cells rle,
        @Nullable Mode mode,
        @Nullable Long generation,
        @Nullable Integer period,
        @Nullable Boolean hold) {
      this(x, y, rle, mode, generation, period, hold, null);
    }

    /** Creates a paste for the present generation. */
    public Paste(int x, int y, Cells rle, @Nullable Mode mode) {
      this(x, y, rle, mode, null, null, null);
    }

    /** Creates a paste of {@code cells} in board coordinates. */
    public Paste(Cells cells, Mode mode) {
      this(0, 0, cells, mode);
    }

    /** Creates a paste whose layer 0 has its corner at {@code x}, {@code y} of {@code slice}. */
    public static Paste ofVoxels(int x, int y, Slice slice, Voxels voxels, @Nullable Mode mode) {
      return new Paste(x, y, Cells.EMPTY, mode, null, null, null, null, slice, voxels);
    }

    /** Returns the bounding box of the cells in the pattern's coordinates, where z is the layer. */
    public Cuboid computeBounds() {
      return voxels == null
          ? new Cuboid(0, 0, 0, rle.getBounds().width(), rle.getBounds().height(), 1)
          : Volumes.computeBounds(
              rle,
              Geometry.createVolume(
                  voxels.getWidth(), voxels.getHeight(), voxels.getDepth(), Edges.DEAD));
    }

    public Paste withSlice(@Nullable Slice newSlice) {
      return new Paste(x, y, rle, mode, generation, period, hold, rule, newSlice, voxels);
    }

    public Mode getModeOrDefault() {
      return requireNonNullElse(mode, Mode.ADD);
    }

    public boolean isHeld() {
      return Boolean.TRUE.equals(hold);
    }

    /** Returns whether this paste names a generation or is held. */
    public boolean hasTiming() {
      return generation != null || isHeld();
    }

    public Paste withGeneration(long targetGeneration) {
      return new Paste(x, y, rle, mode, targetGeneration, null, null, rule, slice, voxels);
    }

    public Paste withPhase(long phaseGeneration, int phasePeriod) {
      return new Paste(x, y, rle, mode, phaseGeneration, phasePeriod, null, rule, slice, voxels);
    }

    public Paste withHold() {
      return new Paste(x, y, rle, mode, null, null, true, rule, slice, voxels);
    }

    public Paste withoutTiming() {
      return new Paste(x, y, rle, mode, null, null, null, rule, slice, voxels);
    }

    /** Sets {@link #rule}, unless every state is 1, which means the same in all rules. */
    public Paste withRule(@Nullable Rule patternRule) {
      return new Paste(
          x,
          y,
          rle,
          mode,
          generation,
          period,
          hold,
          rle.getMaxState() > 1 ? patternRule : null,
          slice,
          voxels);
    }

    /**
     * Returns the equivalent paste for {@code boardRule}. It has a {@link #rule} only if it keeps
     * colours.
     */
    public Paste convertStates(Rule boardRule) {
      return rule == null
          ? this
          : new Paste(
                  x,
                  y,
                  StateConversion.convertCells(rle, rule, boardRule),
                  mode,
                  generation,
                  period,
                  hold,
                  null,
                  slice,
                  voxels)
              .withRule(
                  rule instanceof ColouredRule && boardRule instanceof ColouredRule
                      ? boardRule
                      : null);
    }
  }

  /**
   * Applies {@code op} to the cells that are in {@code area} when the command executes.
   *
   * @param generation a past generation to apply to instead; the present if null
   */
  record Alter(
      Rect area,
      Op op,
      @Nullable Integer dx,
      @Nullable Integer dy,
      @Nullable Double density,
      @Nullable Long generation,
      @Nullable Slice slice)
      implements Edit {
    /** The operation. The flips and turns correspond to the constants of {@code GridTransform}. */
    public enum Op implements WireEnum {
      CLEAR("clear"),
      CLEAR_OUTSIDE("clear_outside"),
      INVERT("invert"),
      RANDOM("random"),
      MOVE("move"),
      FLIP_X("flip_x"),
      FLIP_Y("flip_y"),
      TURN_RIGHT("turn_right"),
      TURN_LEFT("turn_left");

      private final String wireName;

      Op(String wireName) {
        this.wireName = wireName;
      }

      @Override
      public String getWireName() {
        return wireName;
      }
    }

    public Alter {
      if ((dx != null || dy != null) != (op == Op.MOVE) || (density != null) != (op == Op.RANDOM)) {
        throw new IllegalArgumentException(
            "Only move takes \"dx\" or \"dy\", and only random takes \"density\"; each requires them. \"op\" is "
                + op.getWireName());
      }
      Limits.checkDensity(requireNonNullElse(density, 0.0));
      Limits.checkGeneration(generation);
    }

    /** Creates an edit of a 2-D board. */
    public Alter(
        Rect area,
        Op op,
        @Nullable Integer dx,
        @Nullable Integer dy,
        @Nullable Double density,
        @Nullable Long generation) {
      this(area, op, dx, dy, density, generation, null);
    }

    /** Creates an edit of the present generation. */
    public Alter(
        Rect area, Op op, @Nullable Integer dx, @Nullable Integer dy, @Nullable Double density) {
      this(area, op, dx, dy, density, null, null);
    }

    public Alter withGeneration(long targetGeneration) {
      return new Alter(area, op, dx, dy, density, targetGeneration, slice);
    }

    public static Alter of(Rect area, Op op) {
      return new Alter(area, op, null, null, null);
    }

    public static Alter move(Rect area, int dx, int dy) {
      return new Alter(area, Op.MOVE, dx, dy, null);
    }

    public static Alter random(Rect area, double density) {
      return new Alter(area, Op.RANDOM, null, null, density);
    }
  }

  /**
   * Replaces all cells with random ones.
   *
   * @param area the area to fill; if null, the whole of a bounded board, or of {@code slice}
   * @param layers the number of slices to fill, from {@code slice}; 1 if null
   */
  record Randomize(
      double density,
      @Nullable Rect area,
      @Nullable Long seed,
      @Nullable Slice slice,
      @Nullable Integer layers)
      implements Edit {
    public Randomize {
      Limits.checkDensity(density);
      Limits.checkLayers(slice, layers);
    }

    public Randomize(double density, @Nullable Rect area, @Nullable Long seed) {
      this(density, area, seed, null, null);
    }
  }

  /** Clears the board, stops it and sets its generation to 0. */
  record Clear() implements Edit {}

  /**
   * Replaces the board's cells, rule and geometry with those of {@code pattern}, and stops it. Sent
   * only over HTTP.
   */
  record Load(Pattern pattern) implements Edit {}

  /**
   * Changes the settings that are not null. The edges and shifts are one setting: if any of them is
   * given, an omitted shift is 0.
   *
   * @param crop allows the loss of cells outside the new size
   * @param colours whether live cells carry the colour of the player who placed them
   * @param depth 0 for a 2-D board. If that changes the number of dimensions, a null {@code rule}
   *     selects the default for them.
   */
  record Configure(
      @Nullable Integer width,
      @Nullable Integer height,
      @Nullable Edges edges,
      @Nullable Rule rule,
      @Nullable Boolean crop,
      @Nullable Integer shiftX,
      @Nullable Integer shiftY,
      @Nullable Boolean colours,
      @Nullable Integer depth)
      implements Edit {
    public Configure {
      Limits.checkRange("depth", requireNonNullElse(depth, 0), 0, Geometry.MAX_VOLUME_SIDE);
      Limits.checkRange("width", requireNonNullElse(width, 0), 0, Geometry.MAX_SIDE);
      Limits.checkRange("height", requireNonNullElse(height, 0), 0, Geometry.MAX_SIDE);
    }

    public Configure(
        @Nullable Integer width,
        @Nullable Integer height,
        @Nullable Edges edges,
        @Nullable Rule rule,
        @Nullable Boolean crop) {
      this(width, height, edges, rule, crop, null, null);
    }

    public Configure(
        @Nullable Integer width,
        @Nullable Integer height,
        @Nullable Edges edges,
        @Nullable Rule rule,
        @Nullable Boolean crop,
        @Nullable Integer shiftX,
        @Nullable Integer shiftY) {
      this(width, height, edges, rule, crop, shiftX, shiftY, null, null);
    }

    public Configure(
        @Nullable Integer width,
        @Nullable Integer height,
        @Nullable Edges edges,
        @Nullable Rule rule,
        @Nullable Boolean crop,
        @Nullable Integer shiftX,
        @Nullable Integer shiftY,
        @Nullable Boolean colours) {
      this(width, height, edges, rule, crop, shiftX, shiftY, colours, null);
    }

    public static Configure ofColours(boolean colours) {
      return new Configure(null, null, null, null, null, null, null, colours, null);
    }

    public Configure withDepth(@Nullable Integer newDepth) {
      return new Configure(width, height, edges, rule, crop, shiftX, shiftY, colours, newDepth);
    }

    /**
     * Returns the rule of the cells afterwards. Throws {@link Refusal} if it cannot have colours.
     */
    public Rule applyTo(Rule currentCellRule) {
      return CellRules.configureRule(currentCellRule, rule, colours, depth);
    }

    public Configure(Geometry geometry, @Nullable Rule rule, boolean crop) {
      this(
          geometry.width(),
          geometry.height(),
          geometry.edges(),
          rule,
          crop,
          geometry.shiftX() == 0 ? null : geometry.shiftX(),
          geometry.shiftY() == 0 ? null : geometry.shiftY(),
          null,
          geometry.isVolume() ? geometry.depth() : null);
    }

    /** Throws {@link Refusal} if the size, edges and shifts of the result do not fit together. */
    public Geometry applyTo(Geometry current) {
      boolean keepsShifts = edges == null && shiftX == null && shiftY == null;
      try {
        return new Geometry(
            requireNonNullElse(width, current.width()),
            requireNonNullElse(height, current.height()),
            requireNonNullElse(edges, current.edges()),
            keepsShifts ? current.shiftX() : requireNonNullElse(shiftX, 0),
            keepsShifts ? current.shiftY() : requireNonNullElse(shiftY, 0),
            requireNonNullElse(depth, current.depth()));
      } catch (IllegalArgumentException e) {
        throw ErrorInfo.of(ErrorCode.INVALID_VALUE, e.getMessage()).toException();
      }
    }
  }

  /** Reverts the player's own last edit. */
  record Undo() implements Edit {}

  record Redo() implements Edit {}

  /**
   * Makes the board what it would be had some edits never been made: those of {@code player}, or
   * the one {@code edit}.
   *
   * @param from the moment from which the player's edits are reverted; all of them if null
   * @param edit the moment of one edit
   */
  record Revert(@Nullable Long player, @Nullable Long from, @Nullable Long edit) implements Edit {
    public Revert {
      checkRevertTarget(player, from, edit);
    }
  }

  /** Stops the board and restores its state at moment {@code at}. */
  record Restore(long at) implements Edit {}

  /** Applies every held paste in one generation, each as its own author's edit. */
  record Release() implements Scheduling {}

  /** Cancels the scheduled or held paste whose {@link ScheduledEdit#id} is {@code scheduled}. */
  record Cancel(long scheduled) implements Scheduling {}

  record Go() implements ClockControl {}

  record Stop() implements ClockControl {}

  /** Stops the board, then advances it by {@code count} generations (1 if null). */
  record Next(@Nullable Long count) implements ClockControl {
    public Next {
      count = requireNonNullElse(count, 1L);
      Limits.checkRange("count", count, 1, Limits.MAX_STEP_COUNT);
    }

    public long getGenerationCount() {
      return requireNonNull(count);
    }
  }

  /**
   * Sets the speed: either a rate, or a step.
   *
   * @param rate {@link Rate#MAX} if {@code step} is given, and then optional
   * @param step if not null, the board advances 2^{@code step} generations per frame
   * @param accelerate whether the server raises {@code step} while steps are fast, and lowers it
   *     while they are slow; false if null
   */
  record Speed(@Nullable Rate rate, @Nullable Integer step, @Nullable Boolean accelerate)
      implements ClockControl {
    public static final Speed DEFAULT = new Speed(Rate.DEFAULT);

    public Speed {
      accelerate = Boolean.TRUE.equals(accelerate) ? accelerate : null;
      if (step != null) {
        Limits.checkRange("step", step, 0, Limits.MAX_STEP_EXPONENT);
        rate = requireNonNullElse(rate, Rate.MAX);
        if (!rate.isMax()) {
          throw new IllegalArgumentException(
              "With \"step\", \"rate\" must be \"max\" or omitted, not " + rate.perSecond());
        }
      } else if (accelerate != null) {
        throw new IllegalArgumentException("\"accelerate\" requires \"step\"");
      } else if (rate == null) {
        throw new IllegalArgumentException("\"rate\" or \"step\" is required");
      }
    }

    public Speed(Rate rate) {
      this(rate, null, null);
    }

    /** Returns a speed of 2^{@code exponent} generations per frame. */
    public static Speed ofStep(int exponent, boolean accelerate) {
      return new Speed(Rate.MAX, exponent, accelerate);
    }

    public Rate getRate() {
      return requireNonNull(rate);
    }

    public boolean isAccelerating() {
      return accelerate != null;
    }
  }

  /** Selects the stepping algorithm. It changes no cell, so it is not an edit. */
  record SetAlgorithm(Algorithm algorithm) implements ClockControl {}

  /** Stops the board and restores its state just after the last edit. */
  record Reset() implements ClockControl {}

  /** Sets whether the board keeps running while no player is connected. */
  record Keep(boolean running) implements ClockControl {}

  record Say(String text) implements Communication {
    public Say {
      text = TextValidator.validateMultiLine("A chat message", text, Limits.MAX_TEXT_LENGTH);
    }
  }

  /** Asks every client to show {@code area}. */
  record Summon(Rect area) implements Communication {}

  /** Adds or replaces the note on a cell. A null {@code text} removes it. */
  record Note(int x, int y, @Nullable String text) implements Communication {
    public Note {
      text =
          text == null
              ? null
              : TextValidator.validateMultiLine("A note", text, Limits.MAX_TEXT_LENGTH);
    }
  }

  /**
   * Names moment {@code at}, or the current one if null. The moment is retained while the bookmark
   * exists.
   */
  record Bookmark(String name, @Nullable Long at) implements Communication {
    public Bookmark {
      name = TextValidator.validateSingleLine("A bookmark's name", name, Limits.MAX_NAME_LENGTH);
    }
  }

  /** Removes a bookmark. */
  record Unmark(String name) implements Communication {}

  /** Changes the fields of the {@link BoardPolicy} that are not null. */
  record Govern(
      BoardPolicy.@Nullable Lock lock,
      @Nullable Integer allowance,
      @Nullable Boolean ownBoards,
      BoardPolicy.@Nullable GuestAccess guests)
      implements Moderation {
    public Govern {
      Limits.checkRange("allowance", requireNonNullElse(allowance, 0), 0, Integer.MAX_VALUE);
    }

    /**
     * Sets only the fields that differ, so that another host's concurrent change is not
     * overwritten.
     */
    public static Govern ofDifference(BoardPolicy current, BoardPolicy requested) {
      return new Govern(
          requested.lock() == current.lock() ? null : requested.lock(),
          requested.allowance() == current.allowance() ? null : requested.allowance(),
          requested.ownBoards() == current.ownBoards() ? null : requested.ownBoards(),
          requested.guests() == current.guests() ? null : requested.guests());
    }

    public BoardPolicy applyTo(BoardPolicy current) {
      return new BoardPolicy(
          requireNonNullElse(lock, current.lock()),
          requireNonNullElse(allowance, current.allowance()),
          requireNonNullElse(ownBoards, current.ownBoards()),
          requireNonNullElse(guests, current.guests()));
    }
  }

  /** Changes a player's role on this board. */
  record Appoint(long player, Role role) implements Moderation {}

  /**
   * Disconnects a player and bans their device, or their token if they have no device secret, from
   * the board.
   */
  record Remove(long player) implements Moderation {}

  /**
   * Requests the bounding box of the live cells.
   *
   * @param area the area to search; the whole board if null
   * @param at a past moment; the current one if null
   */
  record Locate(@Nullable Rect area, @Nullable Long at, @Nullable Slice slice) implements Query {
    public Locate(@Nullable Rect area, @Nullable Long at) {
      this(area, at, null);
    }

    public Locate() {
      this(null, null);
    }

    public Locate(@Nullable Rect area) {
      this(area, null);
    }
  }

  /**
   * Requests the timeline, with markers for the edits between two moments. A null bound is open.
   */
  record History(@Nullable Long from, @Nullable Long to) implements Query {}

  /** Requests a {@link RevertPreview} of the {@link Revert} with the same components. */
  record PreviewRevert(@Nullable Long player, @Nullable Long from, @Nullable Long edit)
      implements Query {
    public PreviewRevert {
      checkRevertTarget(player, from, edit);
    }

    public Revert toRevert() {
      return new Revert(player, from, edit);
    }
  }

  private static void checkRevertTarget(
      @Nullable Long player, @Nullable Long from, @Nullable Long edit) {
    if ((player == null) == (edit == null) || (from != null && player == null)) {
      throw new IllegalArgumentException(
          "Exactly one of \"player\" and \"edit\" is required, and \"from\" requires \"player\"");
    }
  }
}
