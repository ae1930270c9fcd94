package lifeboard.desktop.volume.render;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.FontMetrics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.RoundRectangle2D;
import lifeboard.desktop.swing.Palette;
import lifeboard.desktop.volume.render.VolumeScene.CursorMarker;
import lifeboard.engine.volume.Axis;
import lifeboard.engine.volume.Slice;

/** Paints all of a scene but its cells: the box, shadows, the slice, the axes and the cursors. */
final class VolumeGuidePainter {
  /** The shadows of more voxels would merge, and show no position. */
  private static final int MAX_SHADOW_COUNT = 1_000;

  private static final Color WALL = Palette.blendColours(Palette.DEAD_CELL, Palette.GRID, 0.3);
  private static final Color FLOOR = Palette.blendColours(Palette.DEAD_CELL, Palette.GRID, 0.6);
  private static final Color SHADOW = Palette.blendColours(Palette.GRID, Palette.MAJOR_GRID, 0.8);
  private static final Color SLICE_PLANE = Palette.blendColours(WALL, Palette.SELECTION, 0.13);

  private final Graphics2D g;
  private final VolumeScene scene;
  private final VolumeProjection projection;
  private final Vector3 size;

  /** The unit of lengths on the screen, which follows the font and so the display's scale. */
  private final float em;

  VolumeGuidePainter(Graphics2D g, VolumeScene scene, VolumeProjection projection) {
    this.g = g;
    this.scene = scene;
    this.projection = projection;
    size = projection.getSize();
    em = g.getFont().getSize2D();
  }

  void paintBehindCells() {
    for (Axis axis : Axis.values()) {
      g.setColor(axis == Axis.Y ? FLOOR : WALL);
      g.fill(projection.projectSide(Vector3.ZERO, size, axis, false));
    }
    g.setColor(SLICE_PLANE);
    g.fill(projectSlice());
    paintShadows();
    enableAntialiasing();
    g.setColor(Palette.MAJOR_GRID);
    for (Axis axis : Axis.values()) {
      g.draw(projection.projectSide(Vector3.ZERO, size, axis, false));
    }
    paintSliceOutline(Palette.SELECTION);
  }

  void paintInFrontOfCells() {
    enableAntialiasing();
    g.setColor(Palette.withOpacity(Palette.MAJOR_GRID, 0.5));
    for (Axis axis : Axis.values()) {
      g.draw(projection.projectSide(Vector3.ZERO, size, axis, true));
      paintAxisLabel(axis);
    }
    paintSliceOutline(Palette.withOpacity(Palette.SELECTION, 0.45));
    scene.cursors().forEach(this::paintCursor);
  }

  private void paintSliceOutline(Color colour) {
    g.setStroke(new BasicStroke(em / 8));
    g.setColor(colour);
    g.draw(projectSlice());
  }

  /** An orthographic view has no other cue for the height of a lone object. */
  private void paintShadows() {
    if (scene.cells().getVoxelCount() <= MAX_SHADOW_COUNT) {
      int side = scene.cells().getCellsPerVoxel();
      g.setColor(SHADOW);
      new VoxelTraversal(scene, projection)
          .forEachVoxel((x, y, z) ->
              g.fill(
                  projection.projectFace(
                      new Vector3(x, y, z).multiply(side),
                      Vector3.ONE.multiply(side),
                      Axis.Y,
                      getFloorY())));
    }
  }

  /** Names the axis beyond the end of its edge from cell 0,0,0. */
  private void paintAxisLabel(Axis axis) {
    double distance = size.getComponent(axis) + em / projection.getScale();
    Vector3 position = projection.projectPoint(Vector3.ZERO.withComponent(axis, distance));
    Color previousColour = g.getColor();
    g.setColor(Palette.SECONDARY_TEXT);
    g.drawString(axis.getLabel(), (float) position.x() - em / 4, (float) position.y() + em / 4);
    g.setColor(previousColour);
  }

  private void paintCursor(CursorMarker cursor) {
    Vector3 cellCentre = Vector3.of(cursor.position()).add(Vector3.ONE.multiply(0.5));
    Vector3 centre = projection.projectPoint(cellCentre);
    Vector3 foot = projection.projectPoint(cellCentre.withComponent(Axis.Y, getFloorY()));
    double radius = Math.max(em / 2.5, projection.getScale() * 0.8);
    g.setColor(Palette.withOpacity(cursor.colour(), 0.45));
    g.draw(new Line2D.Double(centre.x(), centre.y(), foot.x(), foot.y()));
    g.setColor(cursor.colour());
    g.draw(new Ellipse2D.Double(centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius));
    if (!cursor.label().isEmpty()) {
      FontMetrics metrics = g.getFontMetrics();
      float left = (float) (centre.x() + radius);
      float top = (float) (centre.y() - radius) - metrics.getHeight();
      float width = metrics.stringWidth(cursor.label()) + em / 2;
      g.fill(new RoundRectangle2D.Float(left, top, width, metrics.getHeight(), em / 2, em / 2));
      g.setColor(Palette.getContrastingTextColour(cursor.colour()));
      g.drawString(cursor.label(), left + em / 4, top + metrics.getAscent());
    }
  }

  private Path2D projectSlice() {
    Slice slice = scene.slice();
    return slice == null
        ? new Path2D.Double()
        : projection.projectFace(Vector3.ZERO, size, slice.axis(), slice.index() + 0.5);
  }

  /** Seen from below, the top of the box serves as the floor. */
  private double getFloorY() {
    return projection.isLowSideNear(Axis.Y) ? size.y() : 0;
  }

  private void enableAntialiasing() {
    g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    g.setRenderingHint(
        RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
  }
}
