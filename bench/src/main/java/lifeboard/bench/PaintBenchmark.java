package lifeboard.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static lifeboard.bench.BenchmarkReport.printResult;

import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import lifeboard.desktop.canvas.BoardPainter;
import lifeboard.desktop.canvas.ColourMode;
import lifeboard.protocol.ServerMessage;
import lifeboard.protocol.json.MessageCodec;
import lifeboard.protocol.tile.ViewportTiles;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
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
 * JMH benchmark of a window's work per frame of {@link RecordedFrames}. Decoding includes applying
 * the diff and verifying its checksum; painting includes the copy that Swing makes to its back
 * buffer. It needs no display.
 *
 * <p>It does not fork, so the JIT sees every zoom level and colour mode, as it does in a window.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.SampleTime)
@OutputTimeUnit(MILLISECONDS)
@Fork(0)
@Warmup(iterations = 1, time = 500, timeUnit = MILLISECONDS)
@Measurement(iterations = 1, time = 700, timeUnit = MILLISECONDS)
@SuppressWarnings("NullAway.Init") // JMH initializes the fields with the @Setup methods.
public class PaintBenchmark {
  /** Pixels per cell. Samples are smallest, and so most expensive, at 1 and at 0.625 / 2^n. */
  private static final double[] DEFAULT_SCALES = {
    64, 14, 13, 5, 3, 2, 1.5, 1, 0.75, 0.625, 0.5, 0.3125, 0.15625
  };

  @Param("1")
  public double pixelsPerCell;

  @Param public ColourMode colourMode;

  private RecordedFrames frames;
  private final List<DecodedFrame> decodedFrames = new ArrayList<>();
  private BoardPainter painter;
  private Graphics2D backBuffer;
  private int frameIndex;

  /** The state of the client's view after one message. */
  public record DecodedFrame(ViewportTiles tiles, long generation) {}

  /** The arguments are the scales to measure, in pixels per cell. */
  public static void main(String[] args) {
    System.setProperty("java.awt.headless", "true");
    double[] scales =
        args.length == 0
            ? DEFAULT_SCALES
            : Stream.of(args).mapToDouble(Double::parseDouble).toArray();
    System.out.println("px a cell  colours      KB a frame  decode ms  paint ms  both ms  95% ms");
    for (double scale : scales) {
      RecordedFrames frames = RecordedFrames.generateFrames(scale);
      List<ColourMode> colourModes =
          frames.camera().computeViewport().zoom() == 0
              ? List.of(ColourMode.values())
              : List.of(ColourMode.PLAIN);
      double decodeMillis = measure("decode", scale, ColourMode.PLAIN).getPercentile(50);
      for (ColourMode colourMode : colourModes) {
        double paintMillis = measure("paint", scale, colourMode).getPercentile(50);
        Statistics totalMillis = measure("decodeAndPaint", scale, colourMode);
        printResult(
            "%9.3f  %-11s  %10.0f  %9.1f  %8.1f  %7.1f  %6.1f",
            frames.camera().getScale(),
            colourMode,
            frames.computeMeanDiffBytes() / 1024,
            decodeMillis,
            paintMillis,
            totalMillis.getPercentile(50),
            totalMillis.getPercentile(95));
      }
    }
  }

  @Setup(Level.Trial)
  public void prepareFrames() {
    frames = RecordedFrames.generateFrames(pixelsPerCell);
    ViewportTiles tiles = ViewportTiles.empty(frames.camera().computeViewport());
    for (byte[] message : frames.messages()) {
      decodedFrames.add(decodeMessage(message, tiles));
      tiles = decodedFrames.getLast().tiles();
    }
    painter = new BoardPainter(frames.camera());
    painter.setColourMode(colourMode);
    backBuffer =
        new BufferedImage(
                RecordedFrames.WIDTH_PIXELS,
                RecordedFrames.HEIGHT_PIXELS,
                BufferedImage.TYPE_INT_RGB)
            .createGraphics();
  }

  /** Cycles through the diffs. The full frame that starts each cycle is painted untimed. */
  @Setup(Level.Invocation)
  public void selectNextFrame() {
    frameIndex = frameIndex % (decodedFrames.size() - 1) + 1;
    if (frameIndex == 1) {
      paintFrame(decodedFrames.getFirst());
    }
  }

  @TearDown(Level.Trial)
  public void disposeBackBuffer() {
    backBuffer.dispose();
  }

  @Benchmark
  public DecodedFrame decode() {
    return decodeMessage(
        frames.messages().get(frameIndex), decodedFrames.get(frameIndex - 1).tiles());
  }

  @Benchmark
  public void paint() {
    paintFrame(decodedFrames.get(frameIndex));
  }

  @Benchmark
  public void decodeAndPaint() {
    paintFrame(decode());
  }

  private void paintFrame(DecodedFrame frame) {
    backBuffer.drawImage(
        painter.paintBoard(frame.tiles(), frame.generation(), _ -> {}), 0, 0, null);
  }

  private static DecodedFrame decodeMessage(byte[] message, ViewportTiles previous) {
    var diff =
        (ServerMessage.Diff)
            requireNonNull(MessageCodec.decodeServerMessage(new String(message, UTF_8)));
    ViewportTiles tiles = previous.withDiffs(diff.tiles());
    if (tiles.computeChecksum() != diff.checksum()) {
      throw new IllegalStateException("Checksum mismatch at generation " + diff.generation());
    }
    return new DecodedFrame(tiles, diff.generation());
  }

  private static Statistics measure(String methodName, double scale, ColourMode colourMode) {
    return JmhRunner.measureMethod(
        PaintBenchmark.class,
        methodName,
        Map.of("pixelsPerCell", scale, "colourMode", colourMode.name()));
  }
}
