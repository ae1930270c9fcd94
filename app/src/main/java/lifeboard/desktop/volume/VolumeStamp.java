package lifeboard.desktop.volume;

import static java.util.Objects.requireNonNull;

import java.awt.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import lifeboard.desktop.model.PatternTrees;
import lifeboard.desktop.model.SliceModel;
import lifeboard.desktop.tool.StampBody;
import lifeboard.desktop.tool.ToolManager;
import lifeboard.engine.Cells;
import lifeboard.engine.Edges;
import lifeboard.engine.Geometry;
import lifeboard.engine.GridTransform;
import lifeboard.engine.Life;
import lifeboard.engine.OffBoardException;
import lifeboard.engine.Rect;
import lifeboard.engine.pattern.Pattern;
import lifeboard.engine.rule.Rule;
import lifeboard.engine.volume.Axis;
import lifeboard.engine.volume.Cuboid;
import lifeboard.engine.volume.Slice;
import lifeboard.engine.volume.Volumes;
import lifeboard.engine.volume.Voxel;
import lifeboard.engine.volume.Voxels;
import lifeboard.protocol.ClientMessage;
import lifeboard.protocol.Command;
import lifeboard.text.NumberFormats;

/**
 * A 3-D stamp. Its first layer is in the displayed slice, unless the last one would then be beyond
 * a dead edge.
 *
 * @param layers the cells in their bounding box, as consecutive slices along {@code axis}
 */
public record VolumeStamp(SliceModel slices, Axis axis, Voxels layers) implements StampBody {
  /** A larger stamp is too slow to turn and to draw on the Swing thread. */
  private static final int MAX_POPULATION = 50_000;

  /** Returns why {@code pattern}, which is 3-D, cannot be a stamp on {@code board}. */
  public static Optional<String> findRejectionReason(Pattern pattern, Geometry board) {
    if (!board.isVolume()) {
      return Optional.of("The pattern is 3-D, but this board is 2-D.");
    } else if (pattern.countCells() > MAX_POPULATION) {
      return Optional.of(
          "%s, but a 3-D stamp can have at most %s."
              .formatted(
                  PatternTrees.describeSize(pattern), NumberFormats.formatGrouped(MAX_POPULATION)));
    }
    Cuboid box = Volumes.computeBounds(pattern.cells(), pattern.geometry());
    return box.width() <= board.width()
            && box.height() <= board.height()
            && box.depth() <= board.depth()
        ? Optional.empty()
        : Optional.of(
            "The pattern is %d x %d x %d, which does not fit this board (%s)."
                .formatted(box.width(), box.height(), box.depth(), board));
  }

  /** Makes {@code pattern}, which has no {@link #findRejectionReason}, the active stamp. */
  public static void loadStamp(
      Pattern pattern, SliceModel slices, ToolManager tools, Point centre) {
    VolumeStamp stamp = of(slices, pattern.toVoxels());
    tools.loadStamp(
        new Pattern(
            stamp.computeFootprint(),
            Geometry.UNBOUNDED,
            null,
            pattern.name(),
            pattern.author(),
            pattern.comments()),
        centre);
    tools.getStamp().setBody(stamp);
  }

  /** {@code voxels} has the axes of the board. */
  static VolumeStamp of(SliceModel slices, Voxels voxels) {
    return new VolumeStamp(
        slices, slices.getAxis(), voxels.trim().orientForSlices(slices.getAxis()));
  }

  /** Returns the stamp for the displayed axis, with the same orientation in the volume. */
  VolumeStamp alignWithSlice() {
    return axis == slices.getAxis() ? this : of(slices, layers.orientForSlices(axis));
  }

  /** Turns by 90 degrees about the board's {@code rotationAxis}. */
  VolumeStamp turnAbout(Axis rotationAxis) {
    return of(slices, layers.orientForSlices(axis).turn(rotationAxis, 1));
  }

  @Override
  public Cells computeFootprint() {
    Cells.Builder footprint = new Cells.Builder();
    layers.forEachCell((x, y, _) -> footprint.add(x, y));
    return footprint.build();
  }

  @Override
  public Cells computeSection() {
    return layers.getLayer(requireNonNull(slices.getSlice()).index() - getFirstSlice().index());
  }

  @Override
  public VolumeStamp applyTransform(GridTransform transform) {
    return new VolumeStamp(
        slices,
        axis,
        switch (transform) {
          case FLIP_X -> layers.flip(Axis.X);
          case FLIP_Y -> layers.flip(Axis.Y);
          case TURN_RIGHT -> layers.turn(Axis.Z, 1);
          case TURN_LEFT -> layers.turn(Axis.Z, -1);
        });
  }

  /** Every neighbourhood is symmetric under an exchange of axes, so the layers step as they are. */
  @Override
  public VolumeStamp stepGeneration(Rule rule) {
    Geometry box =
        Geometry.createVolume(
            addMargin(layers.getWidth()),
            addMargin(layers.getHeight()),
            addMargin(layers.getDepth()),
            Edges.DEAD);
    Life life = new Life(box, rule);
    life.add(layers.placeCentred(box));
    life.step(1);
    return new VolumeStamp(slices, axis, Voxels.copyOf(life.copyCells(), box));
  }

  @Override
  public Command.Paste toPasteCommand(Rect area, Command.Paste.Mode mode) {
    return Command.Paste.ofVoxels(area.x(), area.y(), getFirstSlice(), layers, mode);
  }

  @Override
  public ClientMessage.Draft toDraftMessage(Rect area, Slice slice) {
    return ClientMessage.Draft.ofVoxels(area.x(), area.y(), getFirstSlice(slice), layers);
  }

  /**
   * Returns the cells of the board that the stamp would cover with its footprint at {@code area}.
   */
  List<Voxel> listVoxels(Rect area) {
    return listVoxels(slices.getBoardGeometry(), getFirstSlice(), layers, area);
  }

  /** Returns an empty list if a cell would be beyond a dead edge, because the paste would fail. */
  static List<Voxel> listVoxels(Geometry volume, Slice firstSlice, Voxels layers, Rect area) {
    try {
      return toVoxelList(firstSlice.placeVoxels(volume, layers, area.x(), area.y()), volume);
    } catch (OffBoardException _) {
      return List.of();
    }
  }

  static List<Voxel> toVoxelList(Cells stack, Geometry volume) {
    List<Voxel> voxels = new ArrayList<>();
    stack.forEachRun((x, row, length) -> {
      for (int offset = 0; offset < length; offset++) {
        voxels.add(Volumes.toVoxel(volume, x + offset, row));
      }
    });
    return voxels;
  }

  private Slice getFirstSlice() {
    return getFirstSlice(requireNonNull(slices.getSlice()));
  }

  private Slice getFirstSlice(Slice displayed) {
    Geometry volume = slices.getBoardGeometry();

    int maxIndex = axis.getSize(volume) - (volume.edges() == Edges.DEAD ? layers.getDepth() : 1);
    return new Slice(axis, Math.clamp(displayed.index(), 0, Math.max(0, maxIndex)));
  }

  private static int addMargin(int side) {
    return Math.min(side + 2, Geometry.MAX_VOLUME_SIDE);
  }
}
