package lifeboard.desktop.volume.render;

/**
 * The direction and magnification of a view. With both angles 0 it looks along z, with x to the
 * right and y downward, as a slice along z is drawn.
 *
 * @param yaw the rotation about the y axis, in radians
 * @param pitch the angle from which it looks down, in radians
 * @param zoom 1 fits the volume in the view from any direction
 * @param panX the offset of the volume's centre from the view's, in pixels, as is {@code panY}
 */
public record VolumeCamera(double yaw, double pitch, double zoom, double panX, double panY) {
  public static final VolumeCamera DEFAULT =
      new VolumeCamera(Math.toRadians(32), Math.toRadians(22), 1, 0, 0);

  private static final double MIN_ZOOM = 0.5;

  public VolumeCamera turnBy(double yawChange, double pitchChange) {
    return new VolumeCamera(
        yaw + yawChange,
        Math.clamp(pitch + pitchChange, -Math.PI / 2, Math.PI / 2),
        zoom,
        panX,
        panY);
  }

  public VolumeCamera panBy(double dx, double dy) {
    return new VolumeCamera(yaw, pitch, zoom, panX + dx, panY + dy);
  }

  /** Keeps the point at {@code anchorX}, {@code anchorY} pixels from the view's centre fixed. */
  public VolumeCamera zoomBy(double factor, double maxZoom, double anchorX, double anchorY) {
    double newZoom = Math.clamp(zoom * factor, MIN_ZOOM, Math.max(1, maxZoom));
    double ratio = newZoom / zoom;
    return new VolumeCamera(
        yaw,
        pitch,
        newZoom,
        anchorX + (panX - anchorX) * ratio,
        anchorY + (panY - anchorY) * ratio);
  }
}
