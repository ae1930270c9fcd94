package lifeboard.desktop.volume.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.Color;
import java.awt.Font;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lifeboard.desktop.swing.DevicePixels;
import lifeboard.engine.Cells;
import lifeboard.engine.Edges;
import lifeboard.engine.Geometry;
import lifeboard.engine.volume.Axis;
import lifeboard.engine.volume.Slice;
import lifeboard.engine.volume.Voxel;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class VolumeRendererTest {
  private static final Font FONT = new Font(Font.DIALOG, Font.PLAIN, 12);
  private static final int WIDTH = 301;
  private static final int HEIGHT = 280;
  private static final int LAYER_PITCH = 64;
  private static final Geometry CUBE = Geometry.createVolume(9, 9, 9, Edges.WRAP);
  private static final VolumeCamera FRONT = new VolumeCamera(0, 0, 1, 0, 0);
  private static final VolumeCamera BACK = FRONT.turnBy(Math.PI, 0);
  private static final Voxel NEAR = new Voxel(4, 4, 1);
  private static final Voxel MIDDLE = new Voxel(4, 4, 4);
  private static final Voxel FAR = new Voxel(4, 4, 7);
  private static final Slice TOP_SLICE = new Slice(Axis.Y, 0);

  private final VolumeRenderer renderer = new VolumeRenderer(WIDTH, HEIGHT);

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8})
  void findsTheCellThatARayHitsFirstFromAnyDirection(int seed) {
    Random random = new Random(seed);
    Geometry geometry = Geometry.createVolume(70, 6, 5, Edges.DEAD);
    List<Voxel> cells =
        Stream.generate(
                () -> new Voxel(58 + random.nextInt(12), random.nextInt(6), random.nextInt(5)))
            .limit(90)
            .toList();
    VolumeScene scene = createScene(geometry, cells, TOP_SLICE, false);
    VolumeCamera turned =
        new VolumeCamera(random.nextDouble(2 * Math.PI), random.nextDouble(-1.4, 1.4), 6, 0, 0);
    Vector3 target = renderer.createProjection(scene, turned).projectPoint(new Vector3(64, 3, 2));
    VolumeCamera camera = turned.panBy(WIDTH / 2.0 - target.x(), HEIGHT / 2.0 - target.y());
    VolumeProjection projection = renderer.createProjection(scene, camera);

    int hitCount = 0;
    for (int sample = 0; sample < 150; sample++) {
      int x = random.nextInt(WIDTH);
      int y = random.nextInt(HEIGHT);
      Optional<Voxel> expected = castRay(projection, cells, x, y);
      // Sprites are rounded to pixels, so a pixel near an edge may belong to either cube.
      if (IntStream.range(0, 25)
          .allMatch(
              i -> castRay(projection, cells, x + i % 5 - 2, y + i / 5 - 2).equals(expected))) {
        assertThat(renderer.findCellAt(scene, camera, x, y)).isEqualTo(expected);
        hitCount += expected.isPresent() ? 1 : 0;
      }
    }

    assertThat(hitCount).isPositive();
  }

  @ParameterizedTest
  @ValueSource(doubles = {0.1, 0.6, 1.5, 4})
  void clipsSpritesOfAnySizeAtEveryEdge(double zoom) {
    Random random = new Random(1);
    CubeSprite sprite =
        new CubeSprite(
            new VolumeProjection(new VolumeCamera(0.5, 0.4, zoom, 0, 0), CUBE, WIDTH, HEIGHT), 1);
    SpriteCanvas canvas = new SpriteCanvas(WIDTH, HEIGHT);
    canvas.clear(0);
    int[] expected = new int[WIDTH * HEIGHT];

    for (int id = 1; id <= 60; id++) {
      int left = random.nextInt(-sprite.side - 5, WIDTH + 5);
      int top = random.nextInt(-sprite.side - 5, HEIGHT + 5);
      int[] colours = {4 * id, 4 * id + 1, 4 * id + 2, 4 * id + 3};
      canvas.drawBehind(sprite, left, top, colours, 0);
      for (int index = 0; index < expected.length; index++) {
        int x = index % WIDTH - left;
        int y = index / WIDTH - top;
        if (expected[index] == 0 && sprite.coversPixel(x, y)) {
          expected[index] = colours[sprite.surfaces[y * sprite.side + x]];
        }
      }
    }

    assertThat(DevicePixels.getPixelData(canvas.getImage())).isEqualTo(expected);
  }

  @Test
  void cutAwayHidesTheCellsOnTheViewersSideOfTheSlice() {
    VolumeScene scene = createScene(CUBE, List.of(NEAR, MIDDLE, FAR), new Slice(Axis.Z, 4), true);

    assertThat(renderer.findCellAt(scene, FRONT, WIDTH / 2, HEIGHT / 2)).contains(MIDDLE);
    assertThat(renderer.findCellAt(scene, BACK, WIDTH / 2, HEIGHT / 2)).contains(MIDDLE);
  }

  @Test
  void nearerCellHidesFartherCell() {
    assertThat(renderCentre(List.of(NEAR, FAR), TOP_SLICE))
        .isEqualTo(renderCentre(List.of(NEAR), TOP_SLICE));
  }

  @Test
  void fartherCellIsCloserToTheBackgroundColour() {
    int background = renderCentre(List.of(), TOP_SLICE).getRed();

    assertThat(Math.abs(renderCentre(List.of(FAR), TOP_SLICE).getRed() - background))
        .isLessThan(Math.abs(renderCentre(List.of(NEAR), TOP_SLICE).getRed() - background));
  }

  @Test
  void cellInTheSliceHasAnotherColour() {
    assertThat(renderCentre(List.of(NEAR), new Slice(Axis.X, NEAR.x())))
        .isNotEqualTo(renderCentre(List.of(NEAR), TOP_SLICE));
  }

  @Test
  void ghostIsDrawnInFrontOfNearerCells() {
    VoxelBitmap cells = createBitmap(CUBE, List.of(NEAR));
    VoxelBitmap noCells = createBitmap(CUBE, List.of());

    assertThat(renderCentre(new VolumeScene(cells, TOP_SLICE, false, List.of(FAR), List.of())))
        .isEqualTo(
            renderCentre(new VolumeScene(noCells, TOP_SLICE, false, List.of(FAR), List.of())))
        .isNotEqualTo(renderCentre(List.of(), TOP_SLICE));
  }

  @Test
  void cursorIsDrawnInItsColour() {
    var cursor = new VolumeScene.CursorMarker(MIDDLE, Color.MAGENTA, "Ada");
    VolumeScene scene =
        new VolumeScene(
            createBitmap(CUBE, List.of()), TOP_SLICE, false, List.of(), List.of(cursor));

    BufferedImage image = renderer.renderScene(scene, VolumeCamera.DEFAULT, FONT);

    assertThat(image.getRGB(0, 0, WIDTH, HEIGHT, null, 0, WIDTH)).contains(Color.MAGENTA.getRGB());
  }

  @Test
  void reducedVoxelCoversSeveralCells() {
    VoxelBitmap bitmap = VoxelBitmap.copyOf(CUBE, 3, Cells.of(1, 2 * LAYER_PITCH + 1), LAYER_PITCH);
    VolumeScene scene = new VolumeScene(bitmap, TOP_SLICE, false, List.of(), List.of());

    assertThat(renderer.findCellAt(scene, FRONT, WIDTH / 2 + 20, HEIGHT / 2))
        .contains(new Voxel(3, 3, 6));
  }

  @Test
  void zoomKeepsTheAnchorFixed() {
    Vector3 point = new Vector3(1, 7, 3);
    Vector3 before =
        new VolumeProjection(VolumeCamera.DEFAULT, CUBE, WIDTH, HEIGHT).projectPoint(point);

    VolumeCamera zoomed =
        VolumeCamera.DEFAULT.zoomBy(2, 10, before.x() - WIDTH / 2.0, before.y() - HEIGHT / 2.0);

    Vector3 after = new VolumeProjection(zoomed, CUBE, WIDTH, HEIGHT).projectPoint(point);
    assertThat(Math.hypot(after.x() - before.x(), after.y() - before.y()))
        .isCloseTo(0, within(1e-9));
  }

  private Color renderCentre(List<Voxel> cells, Slice slice) {
    return renderCentre(createScene(CUBE, cells, slice, false));
  }

  /** Samples beside the centre, through which the outline of a slice may pass. */
  private Color renderCentre(VolumeScene scene) {
    return new Color(
        renderer.renderScene(scene, FRONT, FONT).getRGB(WIDTH / 2 + 4, HEIGHT / 2 + 4));
  }

  /** Intersects the ray through a pixel with each cube's three slabs. */
  private static Optional<Voxel> castRay(
      VolumeProjection projection, List<Voxel> cells, int pixelX, int pixelY) {
    Vector3 origin = projection.projectPoint(Vector3.ZERO);
    Vector3 pixel = new Vector3(pixelX + 0.5 - origin.x(), pixelY + 0.5 - origin.y(), 0);
    double squaredScale = projection.getScale() * projection.getScale();
    Voxel nearest = null;
    double nearestDistance = Double.POSITIVE_INFINITY;
    for (Voxel cell : cells) {
      double entry = Double.NEGATIVE_INFINITY;
      double exit = Double.POSITIVE_INFINITY;
      for (Axis axis : Axis.values()) {
        Vector3 unit = projection.projectAxis(axis, 1);
        double offset = cell.getCoordinate(axis) - unit.dot(pixel) / squaredScale;
        entry = Math.max(entry, Math.min(offset / unit.z(), (offset + 1) / unit.z()));
        exit = Math.min(exit, Math.max(offset / unit.z(), (offset + 1) / unit.z()));
      }
      if (entry < exit && entry < nearestDistance) {
        nearest = cell;
        nearestDistance = entry;
      }
    }
    return Optional.ofNullable(nearest);
  }

  private static VolumeScene createScene(
      Geometry geometry, List<Voxel> cells, Slice slice, boolean isCutAway) {
    return new VolumeScene(createBitmap(geometry, cells), slice, isCutAway, List.of(), List.of());
  }

  private static VoxelBitmap createBitmap(Geometry geometry, List<Voxel> cells) {
    Cells.Builder layers = new Cells.Builder();
    cells.forEach(cell -> layers.add(cell.x(), (long) cell.z() * LAYER_PITCH + cell.y()));
    return VoxelBitmap.copyOf(geometry, 1, layers.build(), LAYER_PITCH);
  }
}
