package lifeboard.client.link;

import java.util.function.Function;
import java.util.function.UnaryOperator;
import lifeboard.engine.Cells;
import lifeboard.engine.Edges;
import lifeboard.engine.Geometry;
import lifeboard.engine.Rect;
import lifeboard.engine.volume.Axis;
import lifeboard.engine.volume.Slice;
import lifeboard.engine.volume.Voxels;
import lifeboard.protocol.Command;
import lifeboard.protocol.tile.SliceRange;
import lifeboard.protocol.tile.ViewTile;
import lifeboard.protocol.tile.Viewport;

/**
 * Relates the slices of a 3-D board to its stack, cell by cell and without the engine's methods.
 */
record ReferenceSlices(Geometry volume) {
  private interface CellVisitor {
    void visit(int x, int y, int z);
  }

  /** Returns the write to the stack that makes {@code computeWrite}'s write to one slice. */
  UnaryOperator<Cells> computeWrite(
      Cells stack, Slice slice, Function<ReferenceEdits, UnaryOperator<Cells>> computeWrite) {
    Geometry plane =
        new Geometry(
            slice.axis() == Axis.X ? volume.depth() : volume.width(),
            slice.axis() == Axis.Y ? volume.depth() : volume.height(),
            volume.edges());
    UnaryOperator<Cells> write =
        computeWrite.apply(new ReferenceEdits(plane, copySlice(stack, slice), 1));
    return cells -> {
      Cells before = copySlice(cells, slice);
      return cells.xor(toStack(before.xor(write.apply(before)), slice));
    };
  }

  /** Writes a paste of several layers as one 2-D paste for each. */
  UnaryOperator<Cells> computeLayeredWrite(Cells stack, Command.Paste paste) {
    Voxels voxels = paste.voxels();
    boolean replaces = paste.getModeOrDefault() == Command.Paste.Mode.REPLACE;
    Rect bounds = Rect.EMPTY;
    int firstLayer = voxels.getDepth();
    for (int layer = voxels.getDepth() - 1; layer >= 0; layer--) {
      bounds = bounds.union(voxels.getLayer(layer).getBounds());
      firstLayer = voxels.getLayer(layer).isEmpty() ? firstLayer : layer;
    }
    Function<Cells, Cells> write = Function.identity();
    for (int layer = firstLayer; layer < voxels.getDepth(); layer++) {
      Slice slice =
          new Slice(
              paste.slice().axis(),
              (paste.slice().index() + layer) % getSize(paste.slice().axis()));
      var erasure =
          new Command.Paste(
              paste.x(),
              paste.y(),
              replaces ? Cells.createFilled(bounds) : Cells.EMPTY,
              Command.Paste.Mode.ERASE);
      var layerPaste =
          new Command.Paste(
              paste.x(), paste.y(), voxels.getLayer(layer), replaces ? null : paste.mode());
      write =
          write
              .andThen(computeWrite(stack, slice, edits -> edits.computeWrite(erasure)))
              .andThen(computeWrite(stack, slice, edits -> edits.computeWrite(layerPaste)));
    }
    return write::apply;
  }

  /** Returns the samples that the tiles of {@code viewport} must have, with its layers stacked. */
  Cells computeSamples(Cells stack, Viewport viewport) {
    SliceRange slices = viewport.slices();
    Rect area = viewport.withSlices(null).toCellBounds();
    Cells.Builder samples = new Cells.Builder();
    forEachCell(
        stack,
        (x, y, z) -> {
          int offset = slices.axis().select(x, y, z) - slices.index();
          offset =
              volume.edges() == Edges.WRAP ? Math.floorMod(offset, getSize(slices.axis())) : offset;
          int column = (slices.axis() == Axis.X ? z : x) >> slices.scale();
          int row = (slices.axis() == Axis.Y ? z : y) >> slices.scale();
          if (offset >= 0 && offset < slices.count() && area.contains(column, row)) {
            samples.add(
                column, row + (offset >> slices.scale()) * viewport.height() * ViewTile.SIDE);
          }
        });
    return samples.build();
  }

  private Cells copySlice(Cells stack, Slice slice) {
    Cells.Builder cells = new Cells.Builder();
    forEachCell(
        stack,
        (x, y, z) -> {
          if (slice.axis().select(x, y, z) == slice.index()) {
            cells.add(slice.axis() == Axis.X ? z : x, slice.axis() == Axis.Y ? z : y);
          }
        });
    return cells.build();
  }

  private Cells toStack(Cells cells, Slice slice) {
    Cells.Builder stack = new Cells.Builder();
    int height = volume.height();
    cells.forEachRun((left, row, length) -> {
      for (int column = left; column < left + length; column++) {
        switch (slice.axis()) {
          case X -> stack.add(slice.index(), column * height + row);
          case Y -> stack.add(column, row * height + slice.index());
          case Z -> stack.add(column, slice.index() * height + row);
        }
      }
    });
    return stack.build();
  }

  private void forEachCell(Cells stack, CellVisitor visitor) {
    stack.forEachRun((left, row, length) -> {
      for (int x = left; x < left + length; x++) {
        visitor.visit(x, row % volume.height(), row / volume.height());
      }
    });
  }

  private int getSize(Axis axis) {
    return axis.select(volume.width(), volume.height(), volume.depth());
  }
}
