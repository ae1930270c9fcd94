package lifeboard.desktop.volume;

import java.util.ArrayList;
import java.util.List;
import lifeboard.desktop.model.SliceModel;
import lifeboard.desktop.tool.ToolTestBase;
import lifeboard.engine.Edges;
import lifeboard.engine.Geometry;
import lifeboard.engine.Rect;
import lifeboard.engine.pattern.Pattern;
import lifeboard.engine.rule.VolumeRule;
import lifeboard.engine.volume.Axis;
import lifeboard.engine.volume.Slice;
import lifeboard.engine.volume.Voxel;
import lifeboard.engine.volume.Voxels;
import lifeboard.protocol.Command;
import lifeboard.protocol.tile.Viewport;
import org.junit.jupiter.api.BeforeEach;

/** Provides each test with the tools on a 3-D board, whose three sides differ. */
abstract class VolumeTestBase extends ToolTestBase {
  static final Geometry BOX = Geometry.createVolume(20, 16, 12, Edges.DEAD);

  SliceModel slices;

  @BeforeEach
  void makeBoardThreeDimensional() {
    slices = viewModel.getSlices();
    viewModel.setViewport(Viewport.createCovering(new Rect(0, 0, 64, 64), 0));
    SliceTools.install(viewModel, tools);
    sendAndWait(new Command.Configure(BOX, VolumeRule.BAYS_5766, true));
    selectSlice(Axis.Z, 6);
  }

  void selectSlice(Axis axis, int index) {
    slices.selectSlice(new Slice(axis, index));
    runUntil(() -> !viewModel.getKnownArea().isEmpty());
  }

  void makeBoardTwoDimensional() {
    sendAndWait(new Command.Configure(new Geometry(30, 30, Edges.DEAD), null, true).withDepth(0));
    runUntil(() -> !viewModel.getKnownArea().isEmpty());
  }

  void addVoxel(int x, int y, int z) {
    sendAndWait(new Command.Toggle(x, y, null, new Slice(Axis.Z, z)));
  }

  /** Returns the server's live cells, in the order of z, y and x. */
  List<Voxel> downloadVoxels() {
    List<Voxel> voxels = new ArrayList<>();
    Voxels.fromStack(downloadCells(), BOX.width(), BOX.height(), BOX.depth())
        .forEachCell((x, y, z) -> voxels.add(new Voxel(x, y, z)));
    return voxels;
  }

  static Pattern createPattern(String body) {
    Geometry cube = Geometry.createVolume(32, 32, 32, Edges.WRAP);
    return new Pattern(
        Voxels.parseBody(body).placeCentred(cube), cube, VolumeRule.BAYS_5766, "", "", List.of());
  }
}
