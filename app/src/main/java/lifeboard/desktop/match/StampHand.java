package lifeboard.desktop.match;

import java.awt.Point;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import lifeboard.desktop.tool.ToolManager;
import lifeboard.engine.Cells;
import lifeboard.engine.Geometry;
import lifeboard.engine.GridTransform;
import lifeboard.engine.pattern.Pattern;
import lifeboard.protocol.Command;
import lifeboard.protocol.match.MatchStamp;

/** Selects one of the match's stamps, or the pencil, in the window's tools. */
final class StampHand {
  static final List<MatchStamp> STAMPS = MatchStamp.listInHandOrder();

  private final ToolManager tools;
  private final Supplier<Point> targetCell;

  /** {@code targetCell} returns the cell on which a newly selected stamp is centred. */
  StampHand(ToolManager tools, Supplier<Point> targetCell) {
    this.tools = tools;
    this.targetCell = targetCell;
  }

  /** Selects {@code stamp}, or turns it clockwise if it is already selected. */
  void selectOrTurn(MatchStamp stamp) {
    if (isSelected(stamp)) {
      turnStamp();
    } else {
      selectStamp(stamp);
    }
  }

  void selectStamp(MatchStamp stamp) {
    tools.getStamp().setPasteMode(Command.Paste.Mode.ADD);
    tools.loadStamp(
        new Pattern(
            stamp.getDefaultOrientation().cells(),
            Geometry.UNBOUNDED,
            null,
            stamp.getLabel(),
            "",
            List.of()),
        targetCell.get());
  }

  void selectPencil() {
    tools.selectTool(ToolManager.ToolType.DRAW);
  }

  void turnStamp() {
    if (isStampActive()) {
      tools.getTransformer().applyTransform(GridTransform.TURN_RIGHT);
    }
  }

  boolean isSelected(MatchStamp stamp) {
    return findSelectedStamp().filter(stamp::equals).isPresent();
  }

  boolean isPencilSelected() {
    return tools.getToolType() == ToolManager.ToolType.DRAW;
  }

  boolean isStampActive() {
    return tools.getToolType() == ToolManager.ToolType.STAMP;
  }

  Optional<MatchStamp> findSelectedStamp() {
    String name = tools.getStamp().getMetadata().name();
    return STAMPS.stream()
        .filter(stamp -> isStampActive() && stamp.getLabel().equals(name))
        .findAny();
  }

  /**
   * Returns the selected stamp as it is turned now; empty if it has been stepped to another phase.
   */
  Optional<MatchStamp.Orientation> findOrientation() {
    Cells shape = tools.getFloatingCells().cells().mapStates(_ -> 1).translateToOrigin();
    return findSelectedStamp()
        .flatMap(stamp ->
            stamp.getOrientations().stream()
                .filter(orientation -> orientation.cells().equals(shape))
                .findFirst());
  }
}
