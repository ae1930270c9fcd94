package lifeboard.desktop.tool;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import lifeboard.desktop.model.Areas;
import lifeboard.desktop.model.BoardViewModel;
import lifeboard.desktop.task.TaskRunner;
import lifeboard.engine.Cells;
import lifeboard.engine.Geometry;
import lifeboard.engine.Rect;
import lifeboard.engine.rule.Rule;
import lifeboard.engine.rule.VolumeRule;
import lifeboard.protocol.Command;
import lifeboard.protocol.edit.EditPlanner;
import lifeboard.protocol.edit.EditPrediction;
import lifeboard.protocol.tile.Viewport;
import lifeboard.protocol.tile.ViewportTiles;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the future of the stamp or draft up to date as it and the board prediction. It has a view
 * of its own, so that it knows the cells around the ghost wherever the camera is, and at any zoom.
 */
public final class PlacementPreview {

  /** Wider or higher patterns have no preview. */
  private static final int MAX_SIDE_CELLS = 512;

  private record ForecastRequest(
      FloatingCells floatingCells,
      Command.Paste.Mode mode,
      ViewportTiles surroundings,
      List<PlacementCompanion> companions,
      Geometry geometry,
      Rule rule,
      int colour,
      long generationParity) {
    /**
     * Returns nothing while a change of rule has not yet reached every input, so that one has
     * states that {@code rule} lacks.
     */
    Optional<PlacementForecast> computeForecast() {
      Rect knownArea = surroundings.getViewport().toCellBounds().intersection(geometry.getExtent());
      Cells board = Cells.copyOf(surroundings, knownArea);
      if (Stream.concat(
              Stream.of(board, floatingCells.cells()),
              companions.stream().map(companion -> companion.paste().rle()))
          .anyMatch(cells -> cells.getMaxState() >= rule.getStateCount())) {
        return Optional.empty();
      }
      EditPrediction prediction =
          EditPlanner.predictEdit(
              floatingCells.toPasteCommand(mode, rule), geometry, rule, colour, knownArea, board);
      return Optional.of(
          PlacementForecast.computeForecast(
              floatingCells,
              board,
              prediction.applyTo(board),
              companions,
              geometry,
              rule,
              generationParity));
    }
  }

  private final BoardViewModel viewModel;
  private final ToolManager tools;
  private final TaskRunner tasks;
  private final Runnable onChange;
  private @Nullable ForecastRequest lastRequest;
  private @Nullable PlacementForecast forecast;
  private boolean computing;

  public PlacementPreview(
      BoardViewModel viewModel, ToolManager tools, TaskRunner tasks, Runnable onChange) {
    this.viewModel = viewModel;
    this.tools = tools;
    this.tasks = tasks;
    this.onChange = onChange;
  }

  /** Returns the latest forecast, or null if there is nothing to preview. */
  public @Nullable PlacementForecast getForecast() {
    return forecast;
  }

  /**
   * Recomputes the forecast if its inputs have changed. At most one task runs at a time, however
   * often this is called.
   */
  public void updateForecast() {
    FloatingCells floatingCells = tools.getFloatingCells();
    Rect requiredArea =
        computeRequiredArea(
            floatingCells, viewModel.getGeometry(), viewModel.getStatus().getCellRule());
    viewModel.setPreviewViewport(Viewport.createCovering(requiredArea, 0));
    if (requiredArea.isEmpty() || (viewModel.isFrozen() && viewModel.getKnownArea().isEmpty())) {
      lastRequest = null;
      forecast = null;
      return;
    }
    ViewportTiles surroundings = viewModel.getPreviewTiles();
    boolean usesStampMode =
        tools.getToolType() == ToolManager.ToolType.STAMP && !tools.getDraft().isEnabled();
    Command.Paste.Mode mode =
        usesStampMode ? tools.getStamp().getPasteMode() : Command.Paste.Mode.ADD;
    ForecastRequest request =
        new ForecastRequest(
            floatingCells,
            mode,
            surroundings,
            PlacementCompanion.listCompanions(
                viewModel.getReplica(),
                viewModel.getGeneration(),
                floatingCells.getBounds(),
                viewModel.getGeometry(),
                viewModel.getStatus().getCellRule()),
            viewModel.getGeometry(),
            viewModel.getStatus().getCellRule(),
            LocalPlayerColour.getIndex(viewModel),
            viewModel.getStatus().getCellRule().alternatesByGeneration()
                ? viewModel.getGeneration() & 1
                : 0);
    if (!computing
        && !request.equals(lastRequest)
        && surroundings.getViewport().toCellBounds().contains(requiredArea)) {
      lastRequest = request;
      computing = true;
      tasks.runHiddenTask(
          "Computing the preview", _ -> request.computeForecast(), this::onForecastComputed);
    }
  }

  private void onForecastComputed(Optional<PlacementForecast> result) {
    computing = false;
    forecast = result.orElse(null);
    updateForecast();
    onChange.run();
  }

  /**
   * Returns an empty area if the cells have no preview, as in a slice, which does not determine its
   * own future.
   */
  private static Rect computeRequiredArea(
      FloatingCells floatingCells, Geometry geometry, Rule rule) {
    Rect bounds = floatingCells.getBounds();
    if (floatingCells.isEmpty()
        || rule instanceof VolumeRule
        || !floatingCells.fitsIn(geometry)
        || Math.max(bounds.width(), bounds.height()) > MAX_SIDE_CELLS) {
      return Rect.EMPTY;
    }
    Rect area = Areas.addMargin(bounds, PlacementForecast.computeLightConeRadius(rule));
    // A view is one rectangle, so across a wrapping edge it spans the whole axis.
    Rect expanded = geometry.getTopology().computeEnclosingArea(area);
    return expanded.area() <= 16L * MAX_SIDE_CELLS * MAX_SIDE_CELLS ? expanded : Rect.EMPTY;
  }
}
