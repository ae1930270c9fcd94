package lifeboard.protocol.edit;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.function.Supplier;
import lifeboard.engine.BlockSource;
import lifeboard.engine.Cells;
import lifeboard.engine.Geometry;
import lifeboard.engine.GridTransform;
import lifeboard.engine.Rect;
import lifeboard.engine.RuleConstraints;
import lifeboard.engine.Soup;
import lifeboard.engine.Topology;
import lifeboard.engine.rule.ColouredRule;
import lifeboard.engine.rule.Rule;
import lifeboard.protocol.Command;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.Refusal;
import lifeboard.protocol.edit.EditPlan.Patch;

/** Plans the edits that change some cells of a board in place, for {@link EditPlanner}. */
final class PatchPlanner {
  private final Rect extent;
  private final Topology topology;
  private final BlockSource board;
  private final int stateCount;

  /** The state of a new live cell. It is 1 unless the board has colours. */
  private final int liveState;

  PatchPlanner(Geometry geometry, BlockSource board, int stateCount) {
    this(geometry, board, stateCount, 1);
  }

  /** If {@code rule} has colours, new cells get {@code colour}. */
  PatchPlanner(Geometry geometry, BlockSource board, Rule rule, int colour) {
    this(
        geometry,
        board,
        ColouredRule.removeColours(rule).getStateCount(),
        rule instanceof ColouredRule ? ColouredRule.toState(colour) : 1);
  }

  private PatchPlanner(Geometry geometry, BlockSource board, int stateCount, int liveState) {
    this.liveState = liveState;
    this.extent = geometry.getExtent();
    this.topology = geometry.getTopology();
    this.board = board;
    this.stateCount = stateCount;
  }

  Patch planToggle(Command.Toggle toggle) {
    Cells cell = topology.mapCells(Cells.of(0, 0), toggle.x(), toggle.y());
    Integer state = toggle.state();
    if (state == null) {
      return planInversion(cell);
    }
    checkState(state);
    return state == 0 ? planErase(cell) : planXor(applyColour(cell.mapStates(_ -> state)));
  }

  Patch planPaste(Command.Paste paste) {
    if (hasColours() && paste.rule() instanceof ColouredRule rule) {
      EditPlanner.refuseIfInvalid(() -> RuleConstraints.checkStates(paste.rle(), rule));
    } else {
      checkState(paste.rle().getMaxState());
    }
    return planCombination(
        paste.getModeOrDefault(),
        topology.mapCells(applyColour(paste.rle()), paste.x(), paste.y()),
        () -> topology.mapArea(paste.rle().getBounds(), paste.x(), paste.y()));
  }

  /** {@code cells} and the areas of their bounding box are in board coordinates. */
  Patch planCombination(Command.Paste.Mode mode, Cells cells, Supplier<List<Rect>> boundingAreas) {
    return switch (mode) {
      case ADD -> planOverwrite(List.of(), cells);
      case ERASE -> planErase(cells);
      case XOR -> planXor(cells);
      case REPLACE -> planOverwrite(boundingAreas.get(), cells);
    };
  }

  Patch planAlter(Command.Alter alter, long seed) {
    Rect area = topology.clipSelection(alter.area());
    return switch (alter.op()) {
      case CLEAR -> planRewrite(area, Cells.EMPTY, 0, 0);
      case CLEAR_OUTSIDE -> planOverwrite(findAreasOutside(area), Cells.EMPTY);
      case INVERT -> planInvert(alter.area(), extent);
      case RANDOM ->
          planRewrite(
              area,
              applyColour(Soup.generateCells(area, requireNonNull(alter.density()), seed)),
              0,
              0);
      case MOVE ->
          planRewrite(
              area,
              topology.copyAcrossEdges(board, area),
              requireNonNullElse(alter.dx(), 0),
              requireNonNullElse(alter.dy(), 0));
      case FLIP_X -> planTransform(GridTransform.FLIP_X, area);
      case FLIP_Y -> planTransform(GridTransform.FLIP_Y, area);
      case TURN_RIGHT -> planTransform(GridTransform.TURN_RIGHT, area);
      case TURN_LEFT -> planTransform(GridTransform.TURN_LEFT, area);
    };
  }

  /** Inverts the cells that {@code selection} covers within {@code clipArea} of the board. */
  Patch planInvert(Rect selection, Rect clipArea) {
    return planInversion(
        topology.mapArea(topology.clipSelection(selection)).stream()
            .map(part -> Cells.createFilled(part.intersection(clipArea)))
            .reduce(Cells::union)
            .orElse(Cells.EMPTY));
  }

  /** Of {@code cells}, which all have state 1, the nonzero become 0 and the others live. */
  private Patch planInversion(Cells cells) {
    return stateCount == 2 ? planXor(applyColour(cells)) : planFlip(cells);
  }

  /**
   * A cell that already has its state in {@code cells} becomes 0, and any other gets that state.
   */
  private Patch planXor(Cells cells) {
    if (hasColours()) {
      // As without colours, a live cell dies whoever owns it.
      return planFlip(cells);
    }
    return Patch.ofDelta(
        stateCount == 2 ? cells : cells.union(cells.readStatesFrom(board).xor(cells)));
  }

  /** Of {@code cells}, the nonzero become 0 and the others get their state in {@code cells}. */
  private Patch planFlip(Cells cells) {
    return Patch.ofDelta(cells.union(cells.readStatesFrom(board)));
  }

  private boolean hasColours() {
    return liveState != 1;
  }

  /** Gives the author's colour to the cells that have no owner. */
  private Cells applyColour(Cells cells) {
    return hasColours() ? cells.mapStates(state -> state == 1 ? liveState : state) : cells;
  }

  private Patch planErase(Cells cells) {
    return new Patch(cells.readStatesFrom(board), cells, List.of());
  }

  private Patch planTransform(GridTransform transform, Rect area) {
    return planRewrite(area, transform.apply(topology.copyAcrossEdges(board, area), area), 0, 0);
  }

  /** Clears {@code area} and then sets {@code cells}, translated. Both may cross joined edges. */
  private Patch planRewrite(Rect area, Cells cells, int dx, int dy) {
    return planOverwrite(topology.mapArea(area), topology.mapCells(cells, dx, dy));
  }

  /** Plans to clear {@code clearedAreas} and then set {@code cells}, all in board coordinates. */
  private Patch planOverwrite(List<Rect> clearedAreas, Cells cells) {
    Cells before = cells.readStatesFrom(board);
    if (!clearedAreas.isEmpty()) {
      before = before.union(CellWrites.copyAreas(board, clearedAreas));
    }
    return new Patch(before.xor(cells), cells, clearedAreas);
  }

  private List<Rect> findAreasOutside(Rect area) {
    List<Rect> remaining = List.of(extent);
    for (Rect part : topology.mapArea(area)) {
      remaining = remaining.stream().flatMap(outer -> outer.subtract(part).stream()).toList();
    }
    return remaining;
  }

  void checkState(int state) {
    if (state >= stateCount) {
      throw new Refusal(
          ErrorCode.INVALID_VALUE,
          "A cell has state "
              + state
              + ", but the board's rule has only the states 0 to "
              + (stateCount - 1));
    }
  }
}
