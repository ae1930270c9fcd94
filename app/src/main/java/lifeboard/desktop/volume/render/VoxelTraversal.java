package lifeboard.desktop.volume.render;

import lifeboard.engine.volume.Axis;
import lifeboard.engine.volume.Slice;

/**
 * Visits a scene's voxels from front to back. Cubes on a grid need no sorting for that: one can
 * hide another only if it is not farther along any axis.
 */
final class VoxelTraversal {
  private final VoxelBitmap cells;
  private final Range xRange;
  private final Range yRange;
  private final Range zRange;

  /** Callback for {@link #forEachVoxel}, with coordinates in voxels. */
  @FunctionalInterface
  interface VoxelVisitor {
    void visit(int x, int y, int z);
  }

  /** The coordinates from {@code start} to before {@code end} that are not cut away. */
  private record Range(int start, int end, boolean isAscending) {
    int getLength() {
      return end - start;
    }

    /** Returns the coordinate at offset {@code rank} from the nearest. */
    int getCoordinate(int rank) {
      return isAscending ? start + rank : end - 1 - rank;
    }
  }

  VoxelTraversal(VolumeScene scene, VolumeProjection projection) {
    cells = scene.cells();
    xRange = createRange(scene, projection, Axis.X);
    yRange = createRange(scene, projection, Axis.Y);
    zRange = createRange(scene, projection, Axis.Z);
  }

  /** Skips the voxels that are cut away, and most whose three near faces have neighbours. */
  void forEachVoxel(VoxelVisitor visitor) {
    Range wordRange =
        new Range(
            xRange.start() / Long.SIZE,
            Math.ceilDiv(xRange.end(), Long.SIZE),
            xRange.isAscending());
    for (int zRank = 0; zRank < zRange.getLength(); zRank++) {
      int z = zRange.getCoordinate(zRank);
      for (int yRank = 0; yRank < yRange.getLength(); yRank++) {
        int y = yRange.getCoordinate(yRank);
        for (int wordRank = 0; wordRank < wordRange.getLength(); wordRank++) {
          int wordIndex = wordRange.getCoordinate(wordRank);
          long word = cells.getWord(wordIndex, y, z);
          if (word != 0) {
            word &= getUncutMask(wordIndex);
            if (yRank > 0 && zRank > 0) {
              long hiddenVoxels =
                  (xRange.isAscending() ? word << 1 : word >>> 1)
                      & cells.getWord(wordIndex, yRange.getCoordinate(yRank - 1), z)
                      & cells.getWord(wordIndex, y, zRange.getCoordinate(zRank - 1));
              word &= ~hiddenVoxels;
            }
            visitWord(word, wordIndex * Long.SIZE, y, z, visitor);
          }
        }
      }
    }
  }

  private long getUncutMask(int wordIndex) {
    int startX = wordIndex * Long.SIZE;
    return (-1L << Math.max(0, xRange.start() - startX))
        & (-1L >>> -Math.min(Long.SIZE, xRange.end() - startX));
  }

  private void visitWord(long word, int startX, int y, int z, VoxelVisitor visitor) {
    long remaining = word;
    while (remaining != 0) {
      long bit =
          xRange.isAscending() ? Long.lowestOneBit(remaining) : Long.highestOneBit(remaining);
      visitor.visit(startX + Long.numberOfTrailingZeros(bit), y, z);
      remaining ^= bit;
    }
  }

  private static Range createRange(VolumeScene scene, VolumeProjection projection, Axis axis) {
    int size = scene.cells().getSize(axis);
    boolean isAscending = projection.isLowSideNear(axis);
    Slice slice = scene.slice();
    if (!scene.isCutAway() || slice == null || slice.axis() != axis) {
      return new Range(0, size, isAscending);
    }
    int cut = Math.min(slice.index() / scene.cells().getCellsPerVoxel(), size - 1);
    return isAscending ? new Range(cut, size, true) : new Range(0, cut + 1, false);
  }
}
