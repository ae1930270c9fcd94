package lifeboard.desktop.tool;

import lifeboard.desktop.model.BoardViewModel;
import lifeboard.engine.Cells;

/**
 * Floating cells that the user can move, rotate, flip and step before placing them: a stamp or a
 * draft.
 */
public abstract class Placeable {
  final BoardViewModel viewModel;
  final Runnable onChange;
  FloatingCells floatingCells = FloatingCells.NONE;

  Placeable(BoardViewModel viewModel, Runnable onChange) {
    this.viewModel = viewModel;
    this.onChange = onChange;
  }

  /** Returns the cells, clamped to the board's current geometry. */
  public FloatingCells getFloatingCells() {
    return floatingCells.translate(0, 0, viewModel.getGeometry());
  }

  /** Replaces the cells with a rotated, flipped or stepped version of them. */
  void replaceShape(Cells shape) {
    setFloatingCells(getFloatingCells().withCells(shape));
  }

  void setFloatingCells(FloatingCells newCells) {
    floatingCells = newCells;
    onChange.run();
  }
}
