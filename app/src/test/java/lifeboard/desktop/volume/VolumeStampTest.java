package lifeboard.desktop.volume;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Point;
import lifeboard.desktop.tool.StampBody;
import lifeboard.desktop.tool.ToolManager;
import lifeboard.engine.Cells;
import lifeboard.engine.Geometry;
import lifeboard.engine.GridTransform;
import lifeboard.engine.volume.Axis;
import lifeboard.engine.volume.Voxel;
import lifeboard.engine.volume.Voxels;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class VolumeStampTest extends VolumeTestBase {
  private static final String GLIDER_BODY = "bo$bbo$3o/bo$bbo$3o!";

  /** It has no symmetry, and its three sides differ. */
  private static final String ASYMMETRIC_BODY = "4o$o$o/o!";

  @ParameterizedTest
  @EnumSource
  void keepsOrientationWhenAxisChanges(Axis axis) {
    loadStamp(ASYMMETRIC_BODY);
    selectSlice(axis, 4);

    click(6, 6);

    assertThat(Voxels.copyOf(downloadCells(), BOX)).isEqualTo(Voxels.parseBody(ASYMMETRIC_BODY));
  }

  @ParameterizedTest
  @EnumSource
  void turnsAboutAxisOfBoard(Axis axis) {
    selectSlice(Axis.X, 4);
    loadStamp(ASYMMETRIC_BODY);

    SliceTools.turnStamp(tools, axis);
    click(6, 6);

    assertThat(Voxels.copyOf(downloadCells(), BOX))
        .isEqualTo(Voxels.parseBody(ASYMMETRIC_BODY).turn(axis, 1));
  }

  @ParameterizedTest
  @EnumSource
  void footprintTransformsLikeTwoDimensionalStamp(GridTransform transform) {
    selectSlice(Axis.Y, 4);
    loadStamp(ASYMMETRIC_BODY);
    Cells before = tools.getFloatingCells().cells();

    tools.getTransformer().applyTransform(transform);

    assertThat(tools.getFloatingCells().cells().translateToOrigin())
        .isEqualTo(transform.apply(before, before.getBounds()).translateToOrigin());
  }

  @Test
  void ghostHasCellsThatClickPlaces() {
    selectSlice(Axis.Y, 4);
    loadStamp(ASYMMETRIC_BODY);

    click(6, 6);

    VolumeStamp stamp = (VolumeStamp) tools.getActiveStampBody();
    assertThat(stamp.listVoxels(tools.getFloatingCells().getBounds()))
        .hasSize(7)
        .isEqualTo(downloadVoxels());
  }

  @Test
  void startsInEarlierSliceAtDeadEdge() {
    selectSlice(Axis.Z, 11);
    loadStamp("o/o/o!");

    click(6, 6);

    assertThat(downloadVoxels())
        .containsExactly(new Voxel(6, 6, 9), new Voxel(6, 6, 10), new Voxel(6, 6, 11));
  }

  @Test
  void gliderRepeatsAfterFourPhases() {
    selectSlice(Axis.X, 4);
    loadStamp(GLIDER_BODY);
    StampBody start = tools.getActiveStampBody();

    for (int phase = 1; phase <= 4; phase++) {
      tools.getTransformer().stepFloatingCells();
      assertThat(start.equals(tools.getActiveStampBody())).isEqualTo(phase == 4);
    }
  }

  @Test
  void isNotAddedToDraft() {
    tools.setDrafting(true);
    loadStamp(GLIDER_BODY);

    click(6, 6);

    assertThat(tools.getDraft().hasCells()).isFalse();
    assertThat(messages).hasSize(1);
  }

  @Test
  void isUnloadedWhenBoardBecomesTwoDimensional() {
    loadStamp(GLIDER_BODY);

    makeBoardTwoDimensional();

    assertThat(tools.getToolType()).isEqualTo(ToolManager.ToolType.DRAW);
    assertThat(tools.getStamp().getFloatingCells().isEmpty()).isTrue();
  }

  @Test
  void isRejectedUnlessItFitsThreeDimensionalBoard() {
    assertThat(VolumeStamp.findRejectionReason(createPattern("o11/o!"), BOX)).isEmpty();
    assertThat(VolumeStamp.findRejectionReason(createPattern("o12/o!"), BOX)).isPresent();
    assertThat(VolumeStamp.findRejectionReason(createPattern("o!"), Geometry.UNBOUNDED))
        .isPresent();
  }

  @Test
  void isNotPlacedAfterTurnMakesItLargerThanBoard() {
    loadStamp("19o!");
    SliceTools.turnStamp(tools, Axis.Y);

    click(6, 6);
    runUntil(() -> !messages.isEmpty());

    assertThat(downloadVoxels()).isEmpty();
    assertThat(
            ((VolumeStamp) tools.getActiveStampBody())
                .listVoxels(tools.getFloatingCells().getBounds()))
        .isEmpty();
  }

  private void loadStamp(String body) {
    VolumeStamp.loadStamp(createPattern(body), slices, tools, new Point(3, 3));
  }
}
