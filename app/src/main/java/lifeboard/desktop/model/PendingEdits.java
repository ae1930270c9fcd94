package lifeboard.desktop.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import lifeboard.engine.BlockSource;
import lifeboard.engine.Cells;
import lifeboard.engine.Rect;
import lifeboard.engine.Topology;
import lifeboard.engine.rule.ColouredRule;
import lifeboard.engine.volume.Slice;
import lifeboard.protocol.Command;
import lifeboard.protocol.Player;
import lifeboard.protocol.edit.EditPlanner;
import lifeboard.protocol.edit.EditPrediction;
import lifeboard.protocol.volume.SliceCommands;
import org.jspecify.annotations.Nullable;

/**
 * The predicted effects of edits that have been sent but are in no frame yet. The canvas paints
 * them over the replica, so an edit is visible without a round trip. Swing thread only.
 */
public final class PendingEdits {

  /**
   * @param frozenGeneration the generation that was edited; null for the live board
   * @param slice the slice that was edited; null on a 2-D board
   */
  record Entry(EditPrediction prediction, @Nullable Long frozenGeneration, @Nullable Slice slice) {}

  private final BoardViewModel viewModel;
  private final List<Entry> predictions = new ArrayList<>();

  public PendingEdits(BoardViewModel viewModel) {
    this.viewModel = viewModel;
  }

  public boolean isEmpty() {
    return predictions.isEmpty();
  }

  /** Returns the predictions for the displayed board, oldest first. History has none. */
  public List<EditPrediction> getVisiblePredictions() {
    return viewModel.getHistoryMoment() != null
        ? List.of()
        : predictions.stream()
            .filter(entry -> Objects.equals(entry.frozenGeneration, getDisplayedFrozenGeneration()))
            .filter(entry -> Objects.equals(entry.slice, viewModel.getSlices().getSlice()))
            .map(Entry::prediction)
            .toList();
  }

  /** Returns the subscribed live cells in {@code area}, with the pending edits applied. */
  public Cells getDisplayedCells(Rect area) {
    Cells cells = Cells.copyOf(viewModel.getDisplayedTiles(), area);
    for (EditPrediction prediction : getVisiblePredictions()) {
      cells = prediction.applyTo(cells);
    }
    return predictions.isEmpty() ? cells : Cells.copyOf(cells, area);
  }

  /**
   * Like {@link #getDisplayedCells}, for an area that may cross joined edges, in its own
   * coordinates.
   */
  public Cells getDisplayedCellsAcrossEdges(Rect area) {
    Topology topology = viewModel.getGeometry().getTopology();
    return topology.copyAcrossEdges(getDisplayedCells(topology.computeEnclosingArea(area)), area);
  }

  /**
   * Returns the state of one of {@link #getDisplayedCells}, limited to the states of the displayed
   * rule.
   */
  public int getDisplayedState(int x, int y) {
    return Math.min(
        getDisplayedCells(new Rect(x, y, 1, 1)).getState(x, y),
        viewModel.getRule().getStateCount() - 1);
  }

  /**
   * Predicts the effect of {@code edit} on the displayed cells, and keeps it until it is removed.
   */
  Entry addPrediction(Command edit) {
    Rect knownArea = viewModel.getKnownArea();
    BlockSource knownCells =
        isEmpty() ? viewModel.getDisplayedTiles() : getDisplayedCells(knownArea);
    Player author = viewModel.getReplica().localPlayer();
    EditPrediction prediction =
        EditPlanner.predictEdit(
            edit,
            viewModel.getGeometry(),
            viewModel.getRule(),
            author == null ? ColouredRule.NO_OWNER : author.colour(),
            knownArea,
            knownCells);
    Entry entry =
        new Entry(
            prediction,
            getDisplayedFrozenGeneration(),
            SliceCommands.findSlice(viewModel.getSlices().addSlice(edit)));
    predictions.add(entry);
    return entry;
  }

  void removePrediction(Entry entry) {
    predictions.remove(entry);
  }

  private @Nullable Long getDisplayedFrozenGeneration() {
    return viewModel.isFrozen() ? viewModel.getGeneration() : null;
  }
}
