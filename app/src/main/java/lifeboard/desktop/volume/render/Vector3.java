package lifeboard.desktop.volume.render;

import lifeboard.engine.volume.Axis;
import lifeboard.engine.volume.Voxel;

/** A point or a direction, in cells or in pixels. */
record Vector3(double x, double y, double z) {
  static final Vector3 ZERO = new Vector3(0, 0, 0);
  static final Vector3 ONE = new Vector3(1, 1, 1);

  static Vector3 of(Voxel position) {
    return new Vector3(position.x(), position.y(), position.z());
  }

  double getComponent(Axis axis) {
    return switch (axis) {
      case X -> x;
      case Y -> y;
      case Z -> z;
    };
  }

  Vector3 withComponent(Axis axis, double value) {
    return new Vector3(
        axis == Axis.X ? value : x, axis == Axis.Y ? value : y, axis == Axis.Z ? value : z);
  }

  Vector3 add(Vector3 other) {
    return new Vector3(x + other.x, y + other.y, z + other.z);
  }

  Vector3 multiply(double factor) {
    return new Vector3(x * factor, y * factor, z * factor);
  }

  double dot(Vector3 other) {
    return x * other.x + y * other.y + z * other.z;
  }
}
