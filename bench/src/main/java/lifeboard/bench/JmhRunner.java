package lifeboard.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.OutputStream;
import java.io.PrintStream;
import java.util.Map;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.format.OutputFormat;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;
import org.openjdk.jmh.util.Statistics;

/** Runs one JMH benchmark method with one set of parameters, for a report that combines several. */
final class JmhRunner {
  private JmhRunner() {}

  /**
   * Returns the statistics of the measured times, in the benchmark's output unit. {@code
   * -Djmh.verbose=true} prints JMH's own log.
   */
  static Statistics measureMethod(
      Class<?> benchmark, String methodName, Map<String, ?> parameters) {
    String name = benchmark.getName() + "." + methodName;
    ChainedOptionsBuilder options =
        new OptionsBuilder().include(name + "$").shouldFailOnError(true);
    parameters.forEach((parameter, value) -> options.param(parameter, value.toString()));
    try {
      return new Runner(options.build(), createLog())
          .runSingle()
          .getPrimaryResult()
          .getStatistics();
    } catch (RunnerException e) {
      throw new IllegalStateException(name + " failed with " + parameters, e);
    }
  }

  /** JMH's own silent mode would still print each fork's warning about the vector module. */
  private static OutputFormat createLog() {
    PrintStream stream =
        Boolean.getBoolean("jmh.verbose")
            ? System.out
            : new PrintStream(OutputStream.nullOutputStream(), false, UTF_8);
    return OutputFormatFactory.createFormatInstance(stream, VerboseMode.NORMAL);
  }
}
