package lifeboard.protocol.edit;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import lifeboard.engine.BlockSource;
import lifeboard.engine.Cells;
import lifeboard.engine.Edges;
import lifeboard.engine.Geometry;
import lifeboard.engine.Life;
import lifeboard.engine.Rect;
import lifeboard.engine.Soup;
import lifeboard.engine.volume.Cuboid;
import lifeboard.engine.volume.Slice;
import lifeboard.engine.volume.Volumes;
import lifeboard.engine.volume.Voxel;
import lifeboard.engine.volume.Voxels;
import lifeboard.protocol.Command;
import lifeboard.protocol.edit.EditPlan.Patch;

/**
 * Plans the edits of one slice of a 3-D board, for {@link EditPlanner}. {@link PatchPlanner} does
 * the work, and this class converts between the slice's coordinates and the stack's.
 */
record VolumePlanner(Geometry volume, Slice slice) {
  private static final int STATE_COUNT = 2;

  Patch planToggle(Command.Toggle toggle, BlockSource stack) {
    return mapPatch(createSlicePlanner(stack).planToggle(toggle));
  }

  Patch planAlter(Command.Alter alter, BlockSource stack, long seed) {
    return mapPatch(createSlicePlanner(stack).planAlter(alter, seed));
  }

  Patch planPaste(Command.Paste paste, BlockSource stack) {
    PatchPlanner planner = new PatchPlanner(volume, stack, STATE_COUNT);
    planner.checkState(paste.rle().getMaxState());
    return planner.planCombination(
        paste.getModeOrDefault(), mapCells(paste), () -> listPastedAreas(paste));
  }

  /** Returns the cells of a fill, which is clipped to the volume. */
  Cells generateSoup(Command.Randomize fill, Life board, long seed) {
    Rect extent = slice.getGeometry(volume).getExtent();
    Rect area = requireNonNullElse(fill.area(), extent).intersection(extent);
    List<Rect> layers = listAreas(area, slice.index(), requireNonNullElse(fill.layers(), 1));
    board.checkCapacity(layers.stream().reduce(Rect.EMPTY, Rect::union));
    SplittableRandom seeds = new SplittableRandom(seed);
    Cells.Builder soup = new Cells.Builder();
    layers.forEach(
        layer -> soup.addAll(Soup.generateCells(layer, fill.density(), seeds.nextLong()), 0, 0));
    return soup.build();
  }

  /** Returns the stack's cells for {@code paste}, or throws {@code OffBoardException}. */
  Cells mapCells(Command.Paste paste) {
    Voxels voxels = paste.voxels();
    return voxels != null
        ? slice.placeVoxels(volume, voxels, paste.x(), paste.y())
        : slice.mapCells(
            volume,
            slice.getGeometry(volume).getTopology().mapCells(paste.rle(), paste.x(), paste.y()));
  }

  /** Returns the areas of the stack that the bounding box of the pasted cells covers. */
  List<Rect> listPastedAreas(Command.Paste paste) {
    Cuboid box = paste.computeBounds();
    int size = slice.axis().getSize(volume);
    int first = slice.move(volume, box.z()).index();
    int count = Math.min(box.depth(), size);
    int wrappedCount = volume.edges() == Edges.WRAP ? Math.max(0, first + count - size) : 0;
    return slice
        .getGeometry(volume)
        .getTopology()
        .mapArea(new Rect(box.x(), box.y(), box.width(), box.height()), paste.x(), paste.y())
        .stream()
        .flatMap(part -> Stream.of(listAreas(part, first, count), listAreas(part, 0, wrappedCount)))
        .flatMap(List::stream)
        .toList();
  }

  /** Returns the areas of the stack for {@code area} of consecutive slices, up to the last one. */
  private List<Rect> listAreas(Rect area, int firstIndex, int count) {
    Voxel start = new Slice(slice.axis(), firstIndex).toVoxel(area.x(), area.y());
    Voxel size = new Slice(slice.axis(), count).toVoxel(area.width(), area.height());
    return Volumes.mapBox(
        volume, new Cuboid(start.x(), start.y(), start.z(), size.x(), size.y(), size.z()));
  }

  private PatchPlanner createSlicePlanner(BlockSource stack) {
    return new PatchPlanner(
        slice.getGeometry(volume), slice.createView(volume, stack), STATE_COUNT);
  }

  private Patch mapPatch(Patch patch) {
    return new Patch(
        slice.mapCells(volume, patch.delta()),
        slice.mapCells(volume, patch.writtenCells()),
        patch.writtenAreas().stream()
            .flatMap(area -> slice.mapArea(volume, area).stream())
            .toList());
  }
}
