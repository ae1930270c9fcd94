package lifeboard.bench;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static lifeboard.bench.BenchmarkReport.printResult;

import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Map;
import lifeboard.desktop.volume.render.VolumeCamera;
import lifeboard.desktop.volume.render.VolumeRenderer;
import lifeboard.desktop.volume.render.VolumeScene;
import lifeboard.desktop.volume.render.VoxelBitmap;
import lifeboard.engine.Edges;
import lifeboard.engine.Geometry;
import lifeboard.engine.Soup;
import lifeboard.engine.volume.Axis;
import lifeboard.engine.volume.Slice;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.util.Statistics;

/**
 * JMH benchmark of one frame of the volume view, at 1280 x 720, of random cells in a cube. The view
 * turns between frames, and a frame includes the copy that Swing makes to its back buffer. It needs
 * no display.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.SampleTime)
@OutputTimeUnit(MILLISECONDS)
@Fork(0)
@Warmup(iterations = 1, time = 1)
@Measurement(iterations = 1, time = 2)
@SuppressWarnings("NullAway.Init") // JMH initializes the fields with the @Setup method.
public class VolumePaintBenchmark {
  private static final int WIDTH_PIXELS = 1280;
  private static final int HEIGHT_PIXELS = 720;
  private static final Font FONT = new Font(Font.DIALOG, Font.PLAIN, 13);

  @Param("64")
  public int side;

  @Param("1")
  public double zoom;

  @Param("100000")
  public int cellCount;

  private final VolumeRenderer renderer = new VolumeRenderer(WIDTH_PIXELS, HEIGHT_PIXELS);
  private VolumeScene scene;
  private VolumeCamera camera;
  private Graphics2D backBuffer;

  /** The optional argument is the number of live cells. */
  public static void main(String[] args) {
    System.setProperty("java.awt.headless", "true");
    int cellCount = args.length == 0 ? 100_000 : Integer.parseInt(args[0]);
    System.out.println("side  zoom  median ms  95% ms");
    for (int side : new int[] {50, 100, 256}) {
      for (int zoom : new int[] {1, 3, 8}) {
        Statistics millis =
            JmhRunner.measureMethod(
                VolumePaintBenchmark.class,
                "paintFrame",
                Map.of("side", side, "zoom", zoom, "cellCount", cellCount));
        printResult(
            "%4d  %4d  %9.1f  %6.1f",
            side, zoom, millis.getPercentile(50), millis.getPercentile(95));
      }
    }
  }

  @Setup
  public void prepareScene() {
    Geometry geometry = Geometry.createVolume(side, side, side, Edges.WRAP);
    double density = Math.min(1, cellCount / Math.pow(side, 3));
    VoxelBitmap cells =
        VoxelBitmap.copyOf(geometry, 1, Soup.generateCells(geometry.getExtent(), density, 1), side);
    scene = new VolumeScene(cells, new Slice(Axis.Z, side / 2), false, List.of(), List.of());
    camera = VolumeCamera.DEFAULT.zoomBy(zoom, zoom, 0, 0);
    backBuffer =
        new BufferedImage(WIDTH_PIXELS, HEIGHT_PIXELS, BufferedImage.TYPE_INT_RGB).createGraphics();
  }

  @TearDown
  public void disposeBackBuffer() {
    backBuffer.dispose();
  }

  @Benchmark
  public void paintFrame() {
    camera = camera.turnBy(0.05, 0);
    backBuffer.drawImage(renderer.renderScene(scene, camera, FONT), 0, 0, null);
  }
}
