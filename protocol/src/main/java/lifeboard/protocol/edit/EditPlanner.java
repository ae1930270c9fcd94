package lifeboard.protocol.edit;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Locale;
import lifeboard.engine.BlockSource;
import lifeboard.engine.Blocks;
import lifeboard.engine.Cells;
import lifeboard.engine.Geometry;
import lifeboard.engine.Life;
import lifeboard.engine.OffBoardException;
import lifeboard.engine.Rect;
import lifeboard.engine.ResourceLimitException;
import lifeboard.engine.RuleConstraints;
import lifeboard.engine.Soup;
import lifeboard.engine.StateConversion;
import lifeboard.engine.Topology;
import lifeboard.engine.pattern.Pattern;
import lifeboard.engine.rule.ColouredRule;
import lifeboard.engine.rule.Rule;
import lifeboard.engine.volume.Slice;
import lifeboard.engine.volume.Volumes;
import lifeboard.protocol.CellRules;
import lifeboard.protocol.Command;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.ErrorInfo;
import lifeboard.protocol.Limits;
import lifeboard.protocol.Refusal;
import lifeboard.protocol.edit.EditPlan.Patch;
import lifeboard.protocol.edit.EditPlan.Replacement;
import lifeboard.protocol.volume.SliceCommands;

/**
 * Computes the effect of an edit without applying it: {@link #planEdit} for a whole board, and
 * {@link #predictEdit} for the part that a client has. The results depend only on the arguments.
 */
public final class EditPlanner {
  private EditPlanner() {}

  /**
   * Plans an edit of {@code board}.
   *
   * @param edit any edit except undo, redo and restore, which depend on the board's history
   * @param metadata the board's name, author and comments
   * @param seed the seed of a random fill that does not specify one
   * @param colour the author's, which new cells get on a board with colours
   * @throws Refusal if {@code edit} is invalid for this board
   * @throws OffBoardException if a live cell would be outside the board
   * @throws ResourceLimitException if a filled area would exceed the board's memory limit
   */
  public static EditPlan planEdit(
      Command.Edit edit, Life board, Pattern metadata, long seed, int colour) {
    SliceCommands.checkSlice(edit, board.getGeometry());
    Slice slice = SliceCommands.findSlice(edit);
    if (slice != null) {
      return planSliceEdit(edit, new VolumePlanner(board.getGeometry(), slice), board, seed);
    }
    Topology topology = board.getGeometry().getTopology();
    PatchPlanner patches = new PatchPlanner(board.getGeometry(), board, board.getRule(), colour);
    return switch (edit) {
      case Command.Toggle toggle -> patches.planToggle(toggle);
      case Command.Paste paste -> patches.planPaste(paste.convertStates(board.getRule()));
      case Command.Alter alter -> {
        if (alter.op() == Command.Alter.Op.INVERT || alter.op() == Command.Alter.Op.RANDOM) {
          board.checkCapacity(topology.clipSelection(alter.area()));
        }
        yield patches.planAlter(alter, seed);
      }
      case Command.Randomize randomize -> planRandomize(randomize, board, seed);
      case Command.Configure configure -> planConfigure(configure, board, metadata);
      case Command.Clear _ -> replaceCells(board, Cells.EMPTY, 0);
      case Command.Load load -> planLoad(load.pattern(), board.getRule());
      case Command.Undo _, Command.Redo _, Command.Revert _, Command.Restore _ ->
          throw new IllegalArgumentException("edit must not depend on history, but was " + edit);
    };
  }

  /** Plans an edit whose author's colour does not matter. */
  public static EditPlan planEdit(Command.Edit edit, Life board, Pattern metadata, long seed) {
    return planEdit(edit, board, metadata, seed, 0);
  }

  /**
   * Predicts what {@link #planEdit} will do within {@code knownArea}. The prediction is empty if
   * {@code command} is not a deterministic in-place edit, or would be rejected. For a 3-D board,
   * the arguments and the result are those of the command's slice.
   *
   * @param knownCells the board's live cells in {@code knownArea}
   */
  public static EditPrediction predictEdit(
      Command command, Geometry geometry, Rect knownArea, BlockSource knownCells) {
    return predictEdit(
        command,
        new PatchPlanner(geometry, knownCells, Blocks.MAX_STATE + 1),
        knownArea,
        knownCells);
  }

  /**
   * Predicts an edit by a player with {@code colour}, on a board whose cells have {@code cellRule}.
   */
  public static EditPrediction predictEdit(
      Command command,
      Geometry geometry,
      Rule cellRule,
      int colour,
      Rect knownArea,
      BlockSource knownCells) {
    return cellRule instanceof ColouredRule
        ? predictEdit(
            command instanceof Command.Paste paste ? paste.convertStates(cellRule) : command,
            new PatchPlanner(geometry, knownCells, cellRule, colour),
            knownArea,
            knownCells)
        : predictEdit(command, geometry, knownArea, knownCells);
  }

  private static EditPrediction predictEdit(
      Command command, PatchPlanner patches, Rect knownArea, BlockSource knownCells) {
    try {
      Patch patch =
          switch (command) {
            case Command.Toggle toggle -> patches.planToggle(toggle);
            case Command.Paste paste -> patches.planPaste(selectFirstLayer(paste));
            // Clipped, because the inverted area can be far larger than the client's memory.
            case Command.Alter alter when alter.op() == Command.Alter.Op.INVERT ->
                patches.planInvert(alter.area(), knownArea);
            case Command.Alter alter when alter.op() != Command.Alter.Op.RANDOM ->
                patches.planAlter(alter, 0);
            default -> Patch.ofDelta(Cells.EMPTY);
          };
      return EditPrediction.of(patch, knownCells);
    } catch (OffBoardException | Refusal _) {
      return EditPrediction.EMPTY;
    }
  }

  /**
   * Returns a rectangle on the board that contains every cell that {@code paste} reads or writes.
   */
  public static Rect computeAccessedArea(Command.Paste paste, Geometry geometry) {
    SliceCommands.checkSlice(paste, geometry);
    Slice slice = paste.slice();
    return slice != null
        ? computeUnion(new VolumePlanner(geometry, slice).listPastedAreas(paste))
        : computeMappedBounds(geometry, paste.rle().getBounds(), paste.x(), paste.y());
  }

  /** Throws {@link Refusal} or {@link OffBoardException} unless {@code paste} is on the board. */
  public static void checkPosition(Command.Paste paste, Geometry geometry) {
    SliceCommands.checkSlice(paste, geometry);
    Slice slice = paste.slice();
    var _ =
        slice != null
            ? new VolumePlanner(geometry, slice).mapCells(paste)
            : geometry.getTopology().mapCells(paste.rle(), paste.x(), paste.y());
  }

  /** Like {@link #computeAccessedArea(Command.Paste, Geometry)}, for {@code alter}. */
  public static Rect computeAccessedArea(Command.Alter alter, Geometry geometry) {
    SliceCommands.checkSlice(alter, geometry);
    Slice slice = alter.slice();
    return slice != null
        ? computeUnion(
            slice.mapArea(geometry, computeAlteredArea(alter, slice.getGeometry(geometry))))
        : computeAlteredArea(alter, geometry);
  }

  private static Rect computeAlteredArea(Command.Alter alter, Geometry geometry) {
    Rect area = geometry.getTopology().clipSelection(alter.area());
    Rect mappedBounds = computeMappedBounds(geometry, area, 0, 0);
    return switch (alter.op()) {
      case CLEAR, INVERT, RANDOM, FLIP_X, FLIP_Y -> mappedBounds;
      case CLEAR_OUTSIDE -> geometry.getExtent();
      case MOVE ->
          mappedBounds.union(
              computeMappedBounds(
                  geometry,
                  area,
                  requireNonNullElse(alter.dx(), 0),
                  requireNonNullElse(alter.dy(), 0)));
      case TURN_RIGHT, TURN_LEFT ->
          computeMappedBounds(geometry, area.expand(Math.max(area.width(), area.height())), 0, 0);
    };
  }

  private static Rect computeMappedBounds(Geometry geometry, Rect area, int dx, int dy) {
    return computeUnion(geometry.getTopology().mapArea(area, dx, dy));
  }

  private static Rect computeUnion(List<Rect> areas) {
    return areas.stream().reduce(Rect.EMPTY, Rect::union);
  }

  private static Command.Paste selectFirstLayer(Command.Paste paste) {
    return paste.voxels() == null
        ? paste
        : new Command.Paste(paste.x(), paste.y(), paste.voxels().getLayer(0), paste.mode());
  }

  private static EditPlan planSliceEdit(
      Command.Edit edit, VolumePlanner planner, Life board, long seed) {
    return switch (edit) {
      case Command.Toggle toggle -> planner.planToggle(toggle, board);
      case Command.Paste paste -> planner.planPaste(paste.convertStates(board.getRule()), board);
      case Command.Alter alter -> planner.planAlter(alter, board, seed);
      case Command.Randomize fill ->
          replaceCells(
              board,
              planner.generateSoup(fill, board, requireNonNullElse(fill.seed(), seed)),
              board.generation());
      default -> throw new IllegalArgumentException("edit must have a slice, but was " + edit);
    };
  }

  private static Replacement planRandomize(
      Command.Randomize randomize, Life board, long defaultSeed) {
    if (randomize.area() == null && !board.getGeometry().isBounded()) {
      throw new Refusal(ErrorCode.INVALID_VALUE, "\"area\" is required on an unbounded board");
    }
    Rect extent = board.getGeometry().getExtent();
    Rect area = requireNonNullElse(randomize.area(), extent).intersection(extent);
    board.checkCapacity(area);
    long seed = requireNonNullElse(randomize.seed(), defaultSeed);
    return replaceCells(
        board, Soup.generateCells(area, randomize.density(), seed), board.generation());
  }

  private static Replacement planConfigure(
      Command.Configure configure, Life board, Pattern metadata) {
    Geometry geometry = configure.applyTo(board.getGeometry());
    Rule rule = configure.applyTo(board.getRule());
    refuseIfInvalid(() -> RuleConstraints.checkGeometry(geometry, rule));
    if (geometry.isVolume() || board.getGeometry().isVolume()) {
      Cells retained = convertVolumeCells(board, geometry, rule);
      checkCrop(configure, board.population() - retained.getPopulation(), geometry);
      return replaceSettings(retained, geometry, rule, metadata, board);
    }
    checkCrop(
        configure,
        board.getGeometry().getExtent().subtract(geometry.getExtent()).stream()
            .mapToLong(board::countCells)
            .sum(),
        geometry);
    BlockSource retained =
        board.holdsTree() && Life.supportsHashLife(geometry, rule)
            ? board
                .createTree()
                .mapStates(
                    StateConversion.createMapping(board.getRule(), rule),
                    Cells.Builder.DEFAULT_MEMORY_LIMIT_BYTES)
            : StateConversion.convertCells(
                Cells.copyOf(board, geometry.getExtent()), board.getRule(), rule);
    return replaceSettings(retained, geometry, rule, metadata, board);
  }

  /** Of a 2-D board, converts the states first, because a volume has only two. */
  private static Cells convertVolumeCells(Life board, Geometry geometry, Rule rule) {
    Geometry current = board.getGeometry();
    return Volumes.convertCells(
        current.isVolume()
            ? board
            : StateConversion.convertCells(
                Cells.copyOf(board, new Rect(0, 0, geometry.width(), geometry.height())),
                board.getRule(),
                rule),
        current,
        geometry);
  }

  private static void checkCrop(Command.Configure configure, long croppedCount, Geometry geometry) {
    if (croppedCount > 0 && !Boolean.TRUE.equals(configure.crop())) {
      throw new Refusal(
          ErrorCode.WOULD_CUT,
          String.format(
              Locale.ROOT,
              "%,d live %s outside the new board (%s)",
              croppedCount,
              croppedCount == 1 ? "cell lies" : "cells lie",
              geometry));
    }
  }

  private static Replacement replaceSettings(
      BlockSource retained, Geometry geometry, Rule rule, Pattern metadata, Life board) {
    return new Replacement(
        new Pattern(
            retained, geometry, rule, metadata.name(), metadata.author(), metadata.comments()),
        board.generation());
  }

  static void refuseIfInvalid(Runnable check) {
    try {
      check.run();
    } catch (IllegalArgumentException e) {
      throw ErrorInfo.of(ErrorCode.INVALID_VALUE, e.getMessage()).toException();
    }
  }

  private static Replacement planLoad(Pattern pattern, Rule boardRule) {
    refuseIfInvalid(pattern::checkRuleSpecified);
    long metadataLength =
        pattern.name().length()
            + pattern.author().length()
            + pattern.comments().stream().mapToLong(line -> line.length() + 1).sum();
    if (metadataLength > Limits.MAX_METADATA_LENGTH
        || pattern.comments().size() > Limits.MAX_METADATA_LINES) {
      throw new Refusal(
          ErrorCode.TOO_LARGE,
          String.format(
              Locale.ROOT,
              "A pattern's name, author and comments are limited to %,d characters in %,d lines, but have %,d in %,d",
              Limits.MAX_METADATA_LENGTH,
              Limits.MAX_METADATA_LINES,
              metadataLength,
              pattern.comments().size()));
    }
    boolean keepsColours =
        boardRule instanceof ColouredRule && ColouredRule.supportsBase(pattern.getRuleOrDefault());
    return new Replacement(
        keepsColours ? CellRules.addColours(pattern) : pattern, pattern.generation());
  }

  /** Keeps the geometry and rule of {@code board}, and drops its metadata. */
  private static Replacement replaceCells(Life board, Cells cells, long generation) {
    return new Replacement(
        new Pattern(cells, board.getGeometry(), board.getRule(), "", "", List.of()), generation);
  }
}
