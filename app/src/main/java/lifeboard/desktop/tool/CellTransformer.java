package lifeboard.desktop.tool;

import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import lifeboard.desktop.model.Areas;
import lifeboard.desktop.model.BoardViewModel;
import lifeboard.desktop.model.NotificationAction;
import lifeboard.desktop.model.Notifier;
import lifeboard.desktop.model.PatternTrees;
import lifeboard.desktop.task.TaskRunner;
import lifeboard.engine.Cells;
import lifeboard.engine.Geometry;
import lifeboard.engine.GridTransform;
import lifeboard.engine.Life;
import lifeboard.engine.Rect;
import lifeboard.engine.rule.Rule;

/**
 * Rotates, flips and steps the stamp if it is active, otherwise the draft. Without either, it
 * rotates and flips the selection.
 */
public final class CellTransformer {
  private static final String NO_NEXT_PHASE_MESSAGE =
      "There is no next phase: the pattern dies out in one generation.";

  private final ToolManager tools;
  private final Selection selection;
  private final BoardViewModel viewModel;
  private final Notifier notifier;
  private final TaskRunner tasks;

  CellTransformer(
      ToolManager tools, BoardViewModel viewModel, Notifier notifier, TaskRunner tasks) {
    this.tools = tools;
    selection = tools.getSelection();
    this.viewModel = viewModel;
    this.notifier = notifier;
    this.tasks = tasks;
  }

  public boolean canTransform() {
    return !tools.getFloatingCells().isEmpty() || selection.isPresent();
  }

  public void applyTransform(GridTransform transform) {
    boolean isHexagonal = viewModel.getRule().isHexagonal();
    StampBody body = tools.getActiveStampBody();
    if (body != null) {
      tools.getStamp().setBody(body.applyTransform(transform));
    } else if (!tools.getFloatingCells().isEmpty()) {
      transformFloatingCells(
          "Transforming the stamp",
          cells ->
              isHexagonal
                  ? HexagonalTransforms.transformCells(cells, transform)
                  : transform.apply(cells, cells.getBounds()));
    } else if (isHexagonal) {
      notifier.showInfo(
          "On a hexagonal grid, only stamps and drafts rotate or flip.",
          new NotificationAction("Copy to stamp", () -> copySelectionToStamp(transform)));
    } else {
      selection.transformCells(transform);
    }
  }

  /** Steps the stamp or the draft one generation, in isolation and under the board's rule. */
  public void stepFloatingCells() {
    Rule rule = viewModel.getStatus().getCellRule();
    StampBody body = tools.getActiveStampBody();
    if (body != null) {
      StampBody next = body.stepGeneration(viewModel.getRule());
      if (next.computeFootprint().isEmpty()) {
        notifier.showInfo(NO_NEXT_PHASE_MESSAGE);
      } else {
        tools.getStamp().setBody(next);
      }
      return;
    }
    // The stepping table of a B0 rule depends on the parity of the generation.
    long generation = viewModel.getGeneration();
    transformFloatingCells(
        "Stepping the stamp",
        cells -> {
          Life life = new Life(Geometry.UNBOUNDED, rule);
          life.setGeneration(generation);
          life.add(cells);
          life.step(1);
          return life.copyCells();
        });
  }

  private void copySelectionToStamp(GridTransform transform) {
    Rect area = selection.getArea();
    if (!area.isEmpty()) {
      BoardRegion region = new BoardRegion(viewModel, area);
      tasks.runTask(
          "Copying the selection",
          task -> PatternTrees.expandPattern(region.downloadPattern(task)),
          pattern -> {
            if (pattern.cells().isEmpty()) {
              notifier.showInfo("There are no live cells in the selection.");
            } else {
              tools.loadStamp(pattern, Areas.getCentre(area));
              applyTransform(transform);
            }
          });
    }
  }

  private void transformFloatingCells(String title, UnaryOperator<Cells> operation) {
    Placeable target = tools.getActivePlaceable();
    Cells before = target.getFloatingCells().cells();
    Consumer<Cells> applyResult =
        after -> {
          if (after.isEmpty()) {
            notifier.showInfo(NO_NEXT_PHASE_MESSAGE);
          } else if (target.getFloatingCells().cells().equals(before)) {
            target.replaceShape(after);
          } else if (!target.getFloatingCells().isEmpty()
              && tools.getActivePlaceable().equals(target)) {
            // An earlier transform finished in the meantime; repeat this one on its result.
            transformFloatingCells(title, operation);
          }
        };
    if (target.getFloatingCells().isLarge()) {
      tasks.runTask(title, _ -> operation.apply(before), applyResult);
    } else {
      applyResult.accept(operation.apply(before));
    }
  }
}
