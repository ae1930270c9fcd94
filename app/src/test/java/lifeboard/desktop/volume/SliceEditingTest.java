package lifeboard.desktop.volume;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.atomic.AtomicReference;
import lifeboard.desktop.tool.BoardRegion;
import lifeboard.engine.Cells;
import lifeboard.engine.Edges;
import lifeboard.engine.Geometry;
import lifeboard.engine.Rect;
import lifeboard.engine.pattern.Pattern;
import lifeboard.engine.volume.Axis;
import lifeboard.engine.volume.Slice;
import lifeboard.engine.volume.Voxel;
import lifeboard.protocol.Command;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SliceEditingTest extends VolumeTestBase {
  @ParameterizedTest
  @CsvSource({"X, 12, 16, 5, 3, 2", "Y, 20, 12, 2, 5, 3", "Z, 20, 16, 2, 3, 5"})
  void clickTogglesCellOfDisplayedSlice(Axis axis, int width, int height, int x, int y, int z) {
    selectSlice(axis, 5);

    click(2, 3);

    assertThat(viewModel.getGeometry()).isEqualTo(new Geometry(width, height, Edges.DEAD));
    assertThat(downloadVoxels()).containsExactly(new Voxel(x, y, z));
    assertThat(getDisplayedCells()).isEqualTo(Cells.of(2, 3));
  }

  @Test
  void predictionIsShownOnlyInItsSlice() {
    click(2, 3);
    assertThat(pendingEdits.getVisiblePredictions()).hasSize(1);

    slices.moveSlice(1);

    assertThat(pendingEdits.getVisiblePredictions()).isEmpty();
  }

  @Test
  void neighbourTilesHaveAdjacentSlices() {
    addVoxel(1, 1, 5);
    addVoxel(2, 2, 7);

    assertThat(Cells.copyOf(slices.getNeighbourTiles(-1), BOX.getExtent()))
        .isEqualTo(Cells.of(1, 1));
    assertThat(Cells.copyOf(slices.getNeighbourTiles(1), BOX.getExtent()))
        .isEqualTo(Cells.of(2, 2));
    assertThat(getDisplayedCells()).isEqualTo(Cells.EMPTY);
  }

  @Test
  void sliceStopsAtDeadEdge() {
    selectSlice(Axis.Z, 0);

    slices.moveSlice(-1);

    assertThat(slices.getSlice()).isEqualTo(new Slice(Axis.Z, 0));
  }

  @Test
  void sliceCrossesWrappingEdge() {
    sendAndWait(new Command.Configure(Geometry.createVolume(20, 16, 12, Edges.WRAP), null, false));
    selectSlice(Axis.Z, 0);

    slices.moveSlice(-1);

    assertThat(slices.getSlice()).isEqualTo(new Slice(Axis.Z, 11));
  }

  @Test
  void sliceIsClampedToShrunkenBoard() {
    selectSlice(Axis.Z, 11);

    sendAndWait(new Command.Configure(Geometry.createVolume(20, 16, 4, Edges.DEAD), null, true));

    assertThat(slices.getSlice()).isEqualTo(new Slice(Axis.Z, 3));
  }

  @Test
  void selectedVoxelSetsIndexOfEveryAxis() {
    slices.selectVoxel(new Voxel(1, 2, 3));
    slices.selectAxis(Axis.Y);

    assertThat(slices.getSlice()).isEqualTo(new Slice(Axis.Y, 2));
  }

  @Test
  void selectionMovesOnlyCellsOfSlice() {
    addVoxel(1, 1, 6);
    addVoxel(1, 1, 7);
    tools.getSelection().selectArea(new Rect(0, 0, 3, 3));

    tools.getSelection().moveCells(4, 0);

    assertThat(downloadVoxels()).containsExactly(new Voxel(5, 1, 6), new Voxel(1, 1, 7));
  }

  @Test
  void changeOfAxisClearsSelection() {
    tools.getSelection().selectArea(new Rect(0, 0, 3, 3));

    slices.selectAxis(Axis.X);

    assertThat(tools.getSelection().isPresent()).isFalse();
  }

  @Test
  void copiedSelectionIsTwoDimensional() {
    addVoxel(4, 1, 2);
    addVoxel(4, 1, 4);
    addVoxel(5, 1, 3);
    selectSlice(Axis.X, 4);
    AtomicReference<Pattern> copy = new AtomicReference<>();

    tasks.runTask(
        "Copying", new BoardRegion(viewModel, new Rect(0, 0, 8, 8))::downloadPattern, copy::set);
    runUntil(() -> copy.get() != null);

    assertThat(copy.get()).isEqualTo(Pattern.of(parseCells("obo!", 0, 0)));
  }

  @Test
  void draftIsPlacedInSliceThatIsDisplayedThen() {
    tools.setDrafting(true);
    click(2, 3);
    selectSlice(Axis.Z, 9);

    tools.placeStampOrDraft();

    assertThat(downloadVoxels()).containsExactly(new Voxel(2, 3, 9));
  }

  @Test
  void frozenViewEditsItsGenerationInEachSlice() {
    sendAndWait(new Command.Next(3L));
    runUntil(() -> viewModel.getGeneration() == 3);
    viewModel.freezeAt(1);
    runUntil(() -> viewModel.getGeneration() == 1);

    for (int z = 6; z <= 7; z++) {
      selectSlice(Axis.Z, z);
      addCells(parseCells("2o$2o!", 4, 4));
    }
    viewModel.returnToLive();

    // Either layer alone would have died.
    assertThat(downloadVoxels()).hasSize(8);
  }

  @Test
  void historyShowsSliceOfPastMoment() {
    addVoxel(1, 1, 2);
    long moment = viewModel.getReplica().moment();
    sendAndWait(new Command.Clear());

    viewModel.setHistoryMoment(moment);
    runUntil(() -> viewModel.getHistoryFrame() != null);
    selectSlice(Axis.X, 1);

    assertThat(getDisplayedCells()).isEqualTo(Cells.of(2, 1));
  }

  @Test
  void historyShowsThreeDimensionalPastOfTwoDimensionalBoard() {
    addVoxel(1, 1, 2);
    selectSlice(Axis.Z, 2);
    long moment = viewModel.getReplica().moment();
    makeBoardTwoDimensional();

    viewModel.setHistoryMoment(moment);
    runUntil(() -> slices.isVolume() && !viewModel.getKnownArea().isEmpty());

    assertThat(getDisplayedCells()).isEqualTo(Cells.of(1, 1));
  }

  @Test
  void boardIsEditedWithoutSliceAfterBecomingTwoDimensional() {
    makeBoardTwoDimensional();

    click(25, 25);

    assertThat(downloadCells()).isEqualTo(Cells.of(25, 25));
    assertThat(slices.getSlice()).isNull();
    assertThat(viewModel.getReplica().viewErrors()).isEmpty();
  }
}
