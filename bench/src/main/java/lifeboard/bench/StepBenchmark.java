package lifeboard.bench;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.util.Random;
import lifeboard.engine.Cells;
import lifeboard.engine.Edges;
import lifeboard.engine.Geometry;
import lifeboard.engine.Life;
import lifeboard.engine.pattern.Rle;
import lifeboard.engine.rule.Rule;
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
import org.openjdk.jmh.annotations.Warmup;

/** JMH benchmark that steps a new board. {@link EngineBenchmark} supplies its parameters. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(MILLISECONDS)
@Fork(1)
@Warmup(iterations = 4, time = 1_500, timeUnit = MILLISECONDS)
@Measurement(iterations = 9, time = 200, timeUnit = MILLISECONDS)
public class StepBenchmark {
  /** The cells that a board starts with. */
  public enum Content {
    SOUP,
    /** Each cell has one of eight colours at random. */
    MIXED_COLOURS,
    /** Eight rectangles, each of one colour. */
    COLOUR_REGIONS,
    ALIGNED_GLIDERS,
    SCATTERED_GLIDERS
  }

  @Param("SOUP")
  public Content content = Content.SOUP;

  @Param("1024")
  public int soupSize;

  /** 0 for an unbounded board. */
  @Param("0")
  public int boardSize;

  @Param("WRAP")
  public Edges edges = Edges.WRAP;

  @Param("B3/S23")
  public String rule = "";

  @Param("40")
  public int generationCount;

  private Cells cells = Cells.EMPTY;
  private Life life = new Life();

  @Setup(Level.Trial)
  public void createCells() {
    Life.warmUp(Rule.parse(rule));
    cells =
        switch (content) {
          case SOUP -> SoupBoards.generateCells(soupSize);
          case MIXED_COLOURS -> SoupBoards.generateMixedColours(soupSize);
          case COLOUR_REGIONS -> SoupBoards.generateColourRegions(soupSize);
          case ALIGNED_GLIDERS, SCATTERED_GLIDERS -> createGliders();
        };
  }

  /** A soup gets cheaper as it settles, so every invocation starts from generation 0. */
  @Setup(Level.Invocation)
  public void createBoard() {
    life = new Life(new Geometry(boardSize, boardSize, edges), Rule.parse(rule));
    life.add(cells);
  }

  @Benchmark
  public void step() {
    life.step(generationCount);
  }

  /** Ten gliders, 10 columns apart. They move in the same direction, and so never collide. */
  private Cells createGliders() {
    Cells glider = Rle.parse("bo$2bo$3o!").cells();
    Cells.Builder builder = new Cells.Builder();
    Random random = new Random(1);
    for (int i = 0; i < 10; i++) {
      builder.addAll(glider, 10L * i, content == Content.ALIGNED_GLIDERS ? 0 : random.nextInt(97));
    }
    return builder.build();
  }
}
