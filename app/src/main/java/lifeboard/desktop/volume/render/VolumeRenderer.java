package lifeboard.desktop.volume.render;

import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import lifeboard.desktop.swing.Palette;
import lifeboard.engine.volume.Axis;
import lifeboard.engine.volume.Slice;
import lifeboard.engine.volume.Voxel;

/**
 * Draws a {@link VolumeScene} into an image of a fixed size, without a display. Every cell is the
 * same {@link CubeSprite}, drawn from front to back. Not thread-safe.
 */
public final class VolumeRenderer {
  /** The cells of the slice fade less than the others, so that they stand out at any depth. */
  private static final double SLICE_FADE_FACTOR = 0.35;

  private final int width;
  private final int height;
  private final SpriteCanvas canvas;

  public VolumeRenderer(int widthPixels, int heightPixels) {
    width = widthPixels;
    height = heightPixels;
    canvas = new SpriteCanvas(width, height);
  }

  public boolean hasSize(int widthPixels, int heightPixels) {
    return width == widthPixels && height == heightPixels;
  }

  /** Returns an image that the next call overwrites. {@code font} is for the labels. */
  public BufferedImage renderScene(VolumeScene scene, VolumeCamera camera, Font font) {
    VolumeProjection projection = createProjection(scene, camera);
    canvas.clear(Palette.DEAD_CELL.getRGB());
    paintGuides(scene, projection, font, VolumeGuidePainter::paintBehindCells);
    drawGhost(scene, projection);
    drawCells(scene, projection);
    paintGuides(scene, projection, font, VolumeGuidePainter::paintInFrontOfCells);
    return canvas.getImage();
  }

  /** Returns the live cell that is drawn at a pixel; at a reduced resolution, a cell near it. */
  public Optional<Voxel> findCellAt(
      VolumeScene scene, VolumeCamera camera, int pixelX, int pixelY) {
    VolumeProjection projection = createProjection(scene, camera);
    int cellsPerVoxel = scene.cells().getCellsPerVoxel();
    CubeSprite sprite = new CubeSprite(projection, cellsPerVoxel);
    VoxelLocator locator = VoxelLocator.of(projection, cellsPerVoxel);
    List<Voxel> hits = new ArrayList<>();
    new VoxelTraversal(scene, projection)
        .forEachVoxel((x, y, z) -> {
          if (sprite.coversPixel(
              pixelX - sprite.getStart(locator.getPixelX(x, y, z)),
              pixelY - sprite.getStart(locator.getPixelY(x, y, z)))) {
            hits.add(new Voxel(x * cellsPerVoxel, y * cellsPerVoxel, z * cellsPerVoxel));
          }
        });
    return hits.stream().findFirst();
  }

  VolumeProjection createProjection(VolumeScene scene, VolumeCamera camera) {
    return new VolumeProjection(camera, scene.cells().getGeometry(), width, height);
  }

  private void drawCells(VolumeScene scene, VolumeProjection projection) {
    int cellsPerVoxel = scene.cells().getCellsPerVoxel();
    CubeSprite sprite = new CubeSprite(projection, cellsPerVoxel);
    VoxelLocator locator = VoxelLocator.of(projection, cellsPerVoxel);
    VoxelShading shading = new VoxelShading(projection, Palette.LIVE_CELL, 1);
    VoxelShading sliceShading = new VoxelShading(projection, Palette.SELECTION, SLICE_FADE_FACTOR);
    Slice slice = scene.slice();
    Axis axis = slice == null ? Axis.Z : slice.axis();
    int sliceIndex = slice == null ? -1 : slice.index() / cellsPerVoxel;
    new VoxelTraversal(scene, projection)
        .forEachVoxel((x, y, z) -> {
          boolean isInSlice = sliceIndex == axis.select(x, y, z);
          drawCube(sprite, locator, isInSlice ? sliceShading : shading, x, y, z);
        });
  }

  private void drawGhost(VolumeScene scene, VolumeProjection projection) {
    if (scene.ghost().isEmpty()) {
      return;
    }
    CubeSprite sprite = new CubeSprite(projection, 1);
    VoxelLocator locator = VoxelLocator.of(projection, 1);
    VoxelShading shading = new VoxelShading(projection, Palette.PREVIEW, 0);
    scene.ghost().stream()
        .sorted(Comparator.comparingDouble(cell -> locator.getDepth(cell.x(), cell.y(), cell.z())))
        .forEachOrdered(cell -> drawCube(sprite, locator, shading, cell.x(), cell.y(), cell.z()));
  }

  private void drawCube(
      CubeSprite sprite, VoxelLocator locator, VoxelShading shading, int x, int y, int z) {
    canvas.drawBehind(
        sprite,
        sprite.getStart(locator.getPixelX(x, y, z)),
        sprite.getStart(locator.getPixelY(x, y, z)),
        shading.colours,
        shading.getColourOffset(locator.getDepth(x, y, z)));
  }

  private void paintGuides(
      VolumeScene scene,
      VolumeProjection projection,
      Font font,
      Consumer<VolumeGuidePainter> paintLayer) {
    Graphics2D g = canvas.getImage().createGraphics();
    g.setFont(font);
    paintLayer.accept(new VolumeGuidePainter(g, scene, projection));
    g.dispose();
  }
}
