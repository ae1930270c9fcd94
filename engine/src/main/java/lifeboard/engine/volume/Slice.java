package lifeboard.engine.volume;

import java.util.List;
import lifeboard.engine.BlockSource;
import lifeboard.engine.Cells;
import lifeboard.engine.Edges;
import lifeboard.engine.Geometry;
import lifeboard.engine.OffBoardException;
import lifeboard.engine.Rect;

/**
 * The plane of a volume whose coordinate along {@code axis} is {@code index}, as a 2-D board. Its
 * column and row are x,y for the axis z; x,z for y; and z,y for x.
 *
 * <p>A method that takes a {@code volume} throws {@link IllegalArgumentException} unless the slice
 * {@link #isWithin} it.
 */
public record Slice(Axis axis, int index) {
  public static Slice createMiddle(Axis axis, Geometry volume) {
    return new Slice(axis, axis.getSize(volume) / 2);
  }

  /** Returns whether {@code geometry} is a volume that has this slice. */
  public boolean isWithin(Geometry geometry) {
    return geometry.isVolume() && index >= 0 && index < axis.getSize(geometry);
  }

  /**
   * Throws {@link IllegalArgumentException} unless this slice {@link #isWithin} {@code geometry}.
   */
  public void checkWithin(Geometry geometry) {
    if (!isWithin(geometry)) {
      throw new IllegalArgumentException(
          geometry.isVolume()
              ? "The index of a slice along %s must be from 0 to %d, but is %d"
                  .formatted(axis.getLabel(), axis.getSize(geometry) - 1, index)
              : "Only a 3-D board has slices, and this board is " + geometry);
    }
  }

  /** Returns the slice's own 2-D geometry, which has the edges of {@code volume}. */
  public Geometry getGeometry(Geometry volume) {
    checkWithin(volume);
    return new Geometry(
        axis.getColumnAxis().getSize(volume), axis.getRowAxis().getSize(volume), volume.edges());
  }

  /** Returns the position in the volume of this slice's cell. */
  public Voxel toVoxel(int column, int row) {
    return switch (axis) {
      case X -> new Voxel(index, row, column);
      case Y -> new Voxel(column, index, row);
      case Z -> new Voxel(column, row, index);
    };
  }

  /**
   * Returns the slice's cells, in its own coordinates. The result reads {@code stack} on demand, in
   * time proportional to the area that is read.
   */
  public BlockSource createView(Geometry volume, BlockSource stack) {
    return new SliceReader(this, volume, getGeometry(volume).getExtent(), stack);
  }

  /**
   * Converts {@code cells} from this slice's coordinates to the stack's, across wrapping edges.
   *
   * @throws OffBoardException if a cell lies beyond a dead edge
   */
  public Cells mapCells(Geometry volume, Cells cells) {
    Cells.Builder stack = new Cells.Builder(Long.MAX_VALUE);
    addCells(stack, volume, cells, 0, 0);
    return stack.build();
  }

  /**
   * Returns the disjoint areas of the stack that {@code area} of this slice covers, across wrapping
   * edges and clipped at dead ones. For the axes x and y, each layer has its own.
   */
  public List<Rect> mapArea(Geometry volume, Rect area) {
    return getGeometry(volume).getTopology().mapArea(area).stream()
        .flatMap(part -> Volumes.mapBox(volume, toBox(part)).stream())
        .toList();
  }

  /**
   * Returns the stack's cells for {@code voxels}, whose layer 0 has its corner at {@code column},
   * {@code row} of this slice. Further layers go to the following slices. Wrapping edges are
   * crossed.
   *
   * @throws OffBoardException if a live cell would lie beyond a dead edge
   */
  public Cells placeVoxels(Geometry volume, Voxels voxels, int column, int row) {
    return placeVoxels(volume, voxels, column, row, 0);
  }

  /**
   * Like {@link #placeVoxels(Geometry, Voxels, int, int)}, with layer 0 at {@code distance} from
   * this slice.
   */
  public Cells placeVoxels(Geometry volume, Voxels voxels, int column, int row, int distance) {
    checkWithin(volume);
    Cells.Builder stack = new Cells.Builder(Long.MAX_VALUE);
    for (int z = 0; z < voxels.getDepth(); z++) {
      Cells layer = voxels.getLayer(z);
      if (!layer.isEmpty()) {
        Slice target = move(volume, distance + z);
        if (!target.isWithin(volume)) {
          throw new OffBoardException(
              "Live cells at %s = %d lie past the edge of the board (%s)"
                  .formatted(axis.getLabel(), target.index, volume));
        }
        target.addCells(stack, volume, layer, column, row);
      }
    }
    return stack.build();
  }

  /**
   * Returns the parallel slice at {@code distance}, across wrapping edges. Beyond a dead edge, the
   * result is not within the volume.
   */
  public Slice move(Geometry volume, int distance) {
    int moved = index + distance;
    return new Slice(
        axis, volume.edges() == Edges.WRAP ? Math.floorMod(moved, axis.getSize(volume)) : moved);
  }

  /** Returns the box of the volume that {@code area}, which must be within this slice, covers. */
  Cuboid toBox(Rect area) {
    return switch (axis) {
      case X -> new Cuboid(index, area.y(), area.x(), 1, area.height(), area.width());
      case Y -> new Cuboid(area.x(), index, area.y(), area.width(), 1, area.height());
      case Z -> new Cuboid(area.x(), area.y(), index, area.width(), area.height(), 1);
    };
  }

  private void addCells(Cells.Builder stack, Geometry volume, Cells cells, int dx, int dy) {
    getGeometry(volume)
        .getTopology()
        .mapCells(cells, dx, dy)
        .forEachRun((column, row, length) -> {
          switch (axis) {
            case X -> {
              for (int z = column; z < column + length; z++) {
                stack.add(index, Volumes.toStackRow(volume, row, z));
              }
            }
            case Y -> stack.addRun(column, Volumes.toStackRow(volume, index, row), length);
            case Z -> stack.addRun(column, Volumes.toStackRow(volume, row, index), length);
          }
        });
  }

  @Override
  public String toString() {
    return axis.getLabel() + " = " + index;
  }
}
