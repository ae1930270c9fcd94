package lifeboard.bench;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.io.IOException;
import java.time.Duration;
import lifeboard.client.link.BoardClient;
import lifeboard.engine.Edges;
import lifeboard.engine.Geometry;
import lifeboard.engine.Rect;
import lifeboard.protocol.Command;
import lifeboard.protocol.Rate;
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

/**
 * JMH benchmark that runs a soup at full speed on a real server, with storage and one subscriber.
 * {@link EngineBenchmark} supplies its parameters.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(MILLISECONDS)
@Fork(1)
@Warmup(iterations = 2)
@Measurement(iterations = 7)
@SuppressWarnings("NullAway.Init") // JMH initializes the fields with the @Setup methods.
public class ServedStepBenchmark {
  @Param("4096")
  public int soupSize;

  @Param("10000")
  public int generationCount;

  private ServerProcess server;
  private BoardClient client;
  private long endMoment;

  @Setup(Level.Trial)
  public void startServer() throws IOException {
    server = new ServerProcess();
    client = server.connectHost();
    client.setView(new Rect(0, 0, 1_000, 700));
    client
        .send(new Command.Configure(new Geometry(soupSize, soupSize, Edges.WRAP), null, false))
        .join();
    client.send(new Command.Speed(Rate.MAX)).join();
  }

  @Setup(Level.Iteration)
  public void fillBoard() {
    client.send(new Command.Clear()).join();
    Command fill = new Command.Randomize(SoupBoards.DENSITY, null, SoupBoards.SEED);
    endMoment = client.send(fill).join().moment() + generationCount;
  }

  @Benchmark
  public void step() {
    var _ = client.send(new Command.Go());
    while (client.getReplica().moment() < endMoment) {
      Timing.sleep(Duration.ofMillis(2));
    }
  }

  @TearDown(Level.Iteration)
  public void stopBoard() {
    client.send(new Command.Stop()).join();
  }

  @TearDown(Level.Trial)
  public void stopServer() throws IOException {
    client.close();
    server.close();
  }
}
