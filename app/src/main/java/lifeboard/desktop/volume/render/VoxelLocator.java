package lifeboard.desktop.volume.render;

import lifeboard.engine.volume.Axis;

/**
 * Projects the centres of the cubes of a grid. Unlike {@link VolumeProjection} it allocates
 * nothing, since it runs for every voxel of every frame.
 */
record VoxelLocator(Vector3 firstCentre, Vector3 xStep, Vector3 yStep, Vector3 zStep) {
  static VoxelLocator of(VolumeProjection projection, int cellsPerVoxel) {
    return new VoxelLocator(
        projection.projectPoint(Vector3.ONE.multiply(cellsPerVoxel / 2.0)),
        projection.projectAxis(Axis.X, cellsPerVoxel),
        projection.projectAxis(Axis.Y, cellsPerVoxel),
        projection.projectAxis(Axis.Z, cellsPerVoxel));
  }

  double getPixelX(int x, int y, int z) {
    return firstCentre.x() + x * xStep.x() + y * yStep.x() + z * zStep.x();
  }

  double getPixelY(int x, int y, int z) {
    return firstCentre.y() + x * xStep.y() + y * yStep.y() + z * zStep.y();
  }

  /** Returns the distance behind the volume's centre, in pixels. */
  double getDepth(int x, int y, int z) {
    return firstCentre.z() + x * xStep.z() + y * yStep.z() + z * zStep.z();
  }
}
