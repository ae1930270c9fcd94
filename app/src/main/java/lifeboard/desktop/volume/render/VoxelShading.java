package lifeboard.desktop.volume.render;

import java.awt.Color;
import lifeboard.desktop.swing.Palette;
import lifeboard.engine.volume.Axis;

/** The colours of a cube's surfaces: lit from the upper left, and fading with depth. */
final class VoxelShading {
  private static final int DEPTH_LEVEL_COUNT = 48;

  /** The fraction of the background in the colour of the farthest cube. */
  private static final double MAX_FADE = 0.62;

  /** The direction in which the light travels, in the view's coordinates. */
  private static final Vector3 LIGHT = new Vector3(0.37, 0.8, 0.47);

  /** The lightness of an edge, and of a face turned fully towards the light; see applyLight. */
  private static final double EDGE_LIGHTNESS = -0.5;

  private static final double MAX_LIGHTNESS = 0.38;

  /** For each depth level from the nearest, the colour of each surface of a {@link CubeSprite}. */
  final int[] colours = new int[DEPTH_LEVEL_COUNT * CubeSprite.SURFACE_COUNT];

  private final double levelsPerPixel;

  /** {@code fadeFactor} is 1 for the usual fading, and 0 for none. */
  VoxelShading(VolumeProjection projection, Color colour, double fadeFactor) {
    levelsPerPixel = DEPTH_LEVEL_COUNT / (2 * projection.getDepthRadius());
    for (Axis axis : Axis.values()) {
      Vector3 inwardNormal =
          projection.projectAxis(
              axis, (projection.isLowSideNear(axis) ? 1 : -1) / projection.getScale());
      double lightness = MAX_LIGHTNESS * (2 * Math.max(0, inwardNormal.dot(LIGHT)) - 1);
      fillLevels(CubeSprite.getFaceSurface(axis), applyLight(colour, lightness), fadeFactor);
    }
    fillLevels(CubeSprite.EDGE, applyLight(colour, EDGE_LIGHTNESS), fadeFactor);
  }

  /** Returns the index in {@link #colours} for a {@link VoxelLocator#getDepth}. */
  int getColourOffset(double depth) {
    int level = (int) (depth * levelsPerPixel + DEPTH_LEVEL_COUNT / 2.0);
    return Math.clamp(level, 0, DEPTH_LEVEL_COUNT - 1) * CubeSprite.SURFACE_COUNT;
  }

  private void fillLevels(int surface, Color colour, double fadeFactor) {
    for (int level = 0; level < DEPTH_LEVEL_COUNT; level++) {
      double fade = fadeFactor * MAX_FADE * level / (DEPTH_LEVEL_COUNT - 1);
      colours[level * CubeSprite.SURFACE_COUNT + surface] =
          Palette.blendColours(colour, Palette.DEAD_CELL, fade).getRGB();
    }
  }

  /** A {@code lightness} of -1 gives black, 0 {@code colour}, and 1 white. */
  private static Color applyLight(Color colour, double lightness) {
    return Palette.blendColours(
        colour, lightness < 0 ? Color.BLACK : Color.WHITE, Math.abs(lightness));
  }
}
