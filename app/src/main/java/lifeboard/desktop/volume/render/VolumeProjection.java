package lifeboard.desktop.volume.render;

import java.awt.geom.Path2D;
import lifeboard.engine.Geometry;
import lifeboard.engine.volume.Axis;

/**
 * The orthographic projection of a volume into a view. A projected point has x and y in pixels, and
 * z increasing away from the viewer. Immutable.
 */
final class VolumeProjection {
  /** Bounds the size of a {@link CubeSprite}. */
  private static final double MAX_PIXELS_PER_CELL = 80;

  private static final double FIT_FRACTION = 0.97;

  private final Vector3 size;
  private final double fitScale;
  private final double scale;

  // The view's axes, as unit vectors in the volume's coordinates.
  private final Vector3 right;
  private final Vector3 down;
  private final Vector3 forward;

  private final Vector3 origin;

  VolumeProjection(VolumeCamera camera, Geometry geometry, int widthPixels, int heightPixels) {
    size = new Vector3(geometry.width(), geometry.height(), geometry.depth());
    fitScale = FIT_FRACTION * Math.min(widthPixels, heightPixels) / Math.sqrt(size.dot(size));
    scale = Math.min(fitScale * camera.zoom(), MAX_PIXELS_PER_CELL);
    double sinYaw = Math.sin(camera.yaw());
    double cosYaw = Math.cos(camera.yaw());
    double sinPitch = Math.sin(camera.pitch());
    double cosPitch = Math.cos(camera.pitch());
    right = new Vector3(cosYaw, 0, sinYaw);
    down = new Vector3(sinYaw * sinPitch, cosPitch, -cosYaw * sinPitch);
    forward = new Vector3(-sinYaw * cosPitch, sinPitch, cosYaw * cosPitch);
    origin =
        new Vector3(widthPixels / 2.0 + camera.panX(), heightPixels / 2.0 + camera.panY(), 0)
            .add(projectDirection(size.multiply(-0.5)));
  }

  /** Returns the volume's sides, in cells. */
  Vector3 getSize() {
    return size;
  }

  /** Returns the pixels per cell. */
  double getScale() {
    return scale;
  }

  double getMaxZoom() {
    return MAX_PIXELS_PER_CELL / fitScale;
  }

  /** Returns half of the difference in z between the nearest and the farthest corner. */
  double getDepthRadius() {
    return scale
        / 2
        * size.dot(
            new Vector3(Math.abs(forward.x()), Math.abs(forward.y()), Math.abs(forward.z())));
  }

  /** Returns whether lower coordinates on {@code axis} are nearer to the viewer. */
  boolean isLowSideNear(Axis axis) {
    return forward.getComponent(axis) >= 0;
  }

  Vector3 projectPoint(Vector3 point) {
    return origin.add(projectDirection(point));
  }

  Vector3 projectDirection(Vector3 direction) {
    return new Vector3(right.dot(direction), down.dot(direction), forward.dot(direction))
        .multiply(scale);
  }

  /** Returns the projection of {@code length} cells along {@code axis}. */
  Vector3 projectAxis(Axis axis, double length) {
    return projectDirection(Vector3.ZERO.withComponent(axis, length));
  }

  /**
   * Returns the outline of the cross-section of a box, where its coordinate on {@code axis} is
   * {@code coordinate}.
   */
  Path2D projectFace(Vector3 boxCorner, Vector3 boxSize, Axis axis, double coordinate) {
    Axis first = axis == Axis.X ? Axis.Y : Axis.X;
    Axis second = axis == Axis.Z ? Axis.Y : Axis.Z;
    Vector3 corner = projectPoint(boxCorner.withComponent(axis, coordinate));
    Vector3 u = projectAxis(first, boxSize.getComponent(first));
    Vector3 v = projectAxis(second, boxSize.getComponent(second));
    Path2D outline = new Path2D.Double();
    outline.moveTo(corner.x(), corner.y());
    outline.lineTo(corner.x() + u.x(), corner.y() + u.y());
    outline.lineTo(corner.x() + u.x() + v.x(), corner.y() + u.y() + v.y());
    outline.lineTo(corner.x() + v.x(), corner.y() + v.y());
    outline.closePath();
    return outline;
  }

  /** Returns the outline of the nearer or the farther of a box's two faces across {@code axis}. */
  Path2D projectSide(Vector3 boxCorner, Vector3 boxSize, Axis axis, boolean isNear) {
    double offset = isLowSideNear(axis) == isNear ? 0 : boxSize.getComponent(axis);
    return projectFace(boxCorner, boxSize, axis, boxCorner.getComponent(axis) + offset);
  }
}
