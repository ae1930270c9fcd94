package lifeboard.desktop.volume;

import java.awt.image.BufferedImage;
import java.util.List;
import javax.swing.Icon;
import javax.swing.UIManager;
import lifeboard.desktop.swing.CellIcon;
import lifeboard.desktop.volume.render.VolumeCamera;
import lifeboard.desktop.volume.render.VolumeRenderer;
import lifeboard.desktop.volume.render.VolumeScene;
import lifeboard.desktop.volume.render.VoxelBitmap;
import lifeboard.engine.BlockSource;
import lifeboard.engine.Edges;
import lifeboard.engine.Geometry;
import lifeboard.engine.pattern.Pattern;
import lifeboard.engine.volume.Voxels;

/** Draws small pictures of 3-D patterns. */
public final class VolumeThumbnails {
  /** Scales the names of the axes with the picture. */
  private static final int SIDE_PER_FONT_SIZE = 18;

  private VolumeThumbnails() {}

  /**
   * Returns {@code pattern} in the middle of a wrapping cube, with {@code margin} cells around it.
   */
  public static Pattern placeInCube(Pattern pattern, int margin) {
    Voxels voxels = pattern.toVoxels();
    int longestSide = Math.max(voxels.getWidth(), Math.max(voxels.getHeight(), voxels.getDepth()));
    int side = Math.min(longestSide + 2 * margin, Geometry.MAX_VOLUME_SIDE);
    Geometry cube = Geometry.createVolume(side, side, side, Edges.WRAP);
    return new Pattern(voxels.placeCentred(cube), cube, pattern.rule(), "", "", List.of());
  }

  /** {@code stack} has the cells of {@code volume}, and {@code side} is in component pixels. */
  public static Icon createIcon(BlockSource stack, Geometry volume, int side, double deviceScale) {
    int sidePixels = (int) (side * deviceScale);
    VolumeScene scene =
        new VolumeScene(
            VoxelBitmap.copyOf(volume, 1, stack, volume.height()),
            null,
            false,
            List.of(),
            List.of());
    BufferedImage image =
        new VolumeRenderer(sidePixels, sidePixels)
            .renderScene(
                scene,
                VolumeCamera.DEFAULT,
                UIManager.getFont("Label.font")
                    .deriveFont((float) sidePixels / SIDE_PER_FONT_SIZE));
    return new CellIcon(image, side, deviceScale);
  }

  /** Draws the live cells of {@code pattern} in the smallest cube around them. */
  public static Icon createIcon(Pattern pattern, int side, double deviceScale) {
    Pattern cube = placeInCube(pattern, 0);
    return createIcon(cube.cells(), cube.geometry(), side, deviceScale);
  }
}
