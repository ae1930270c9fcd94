package lifeboard.cli;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import lifeboard.cli.args.PatternFiles;
import lifeboard.engine.Algorithm;
import lifeboard.engine.Cells;
import lifeboard.engine.Life;
import lifeboard.engine.ResourceLimitException;
import lifeboard.engine.analysis.Analysis;
import lifeboard.engine.analysis.PatternAnalyzer;
import lifeboard.engine.io.IoErrorMessages;
import lifeboard.engine.pattern.Pattern;
import lifeboard.engine.pattern.PatternException;
import lifeboard.engine.pattern.PatternFormat;
import lifeboard.engine.pattern.Patterns;
import lifeboard.engine.pattern.ReadOptions;
import lifeboard.engine.rule.Rule;
import lifeboard.text.ProgressLine;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "run",
    description = "Steps pattern files, without a server or a display.",
    footer = {
      "  lifeboard run -g 1000 gun.rle -o later.rle",
      "  lifeboard run --soup 512 --rule B36/S23 -g 100 --json",
      "  lifeboard run --soup 64 --rule 3D4,5/5 --density 0.2 -g 100 -o ash.rle3"
    })
final class RunCommand implements Callable<Integer> {
  private static final int MAX_THREADS = 1_024;

  /** A smaller file is parsed too quickly for an early warm-up of its rule to help. */
  private static final long MIN_WARM_UP_FILE_BYTES = 1 << 20;

  /** Resolves to the file that standard input is redirected from. */
  private static final Path STANDARD_INPUT = Path.of("/dev/stdin");

  @SuppressWarnings("NullAway.Init")
  @Spec
  private CommandSpec spec;

  @Option(
      names = {"-g", "--generations"},
      paramLabel = "N",
      description = "The number of generations to step (default: 0).")
  private long generations;

  @Option(names = "--json", description = "Print a JSON object for each file.")
  private boolean json;

  @Option(
      names = "--identify",
      description = "Classify the result, and count the objects that it leaves.")
  private boolean identifies;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      description =
          "Write the result as .rle, .cells, .lif, .mc, .txt or .rle3, with or without .gz.")
  private @Nullable Path output;

  @Option(
      names = "--output-dir",
      paramLabel = "DIR",
      description = "Write each result to DIR/<input file name>.rle, or .rle3.")
  private @Nullable Path outputDirectory;

  @Option(
      names = "--threads",
      paramLabel = "N",
      description = "The number of worker threads (default: one per core).")
  private int threadCount = Runtime.getRuntime().availableProcessors();

  @Option(
      names = "--algorithm",
      paramLabel = "NAME",
      description = "auto (the default), tiled or hashlife.")
  private Algorithm algorithm = Algorithm.AUTO;

  @Mixin private final PatternFiles patternFiles = new PatternFiles();
  @Mixin private final BoardOptions boardOptions = new BoardOptions();

  @Parameters(
      paramLabel = "FILE",
      arity = "0..*",
      description = "Pattern files, in any format; - is standard input.")
  private List<Path> files = List.of();

  /** Maps the real path of each output written so far to its input. */
  private final Map<Path, Path> inputByOutput = new HashMap<>();

  @Override
  public Integer call() {
    checkOptions();

    int exitCode = 0;
    for (Path file : boardOptions.hasSoup() ? List.of(Path.of("soup")) : files) {
      try {
        runFile(file);
      } catch (IOException e) {
        reportFailure(file, IoErrorMessages.formatReason(e));
        exitCode = 1;
      } catch (IllegalArgumentException | ResourceLimitException e) {
        reportFailure(file, String.valueOf(e.getMessage()));
        exitCode = 1;
      }
    }
    return exitCode;
  }

  /** Starts compiling the rule's kernel while the cells are generated or parsed. */
  private void warmUpKernel(Path file) throws IOException {
    boolean isLarge =
        !boardOptions.hasSoup()
            && Files.isRegularFile(file)
            && Files.size(file) >= MIN_WARM_UP_FILE_BYTES;
    Rule rule = boardOptions.resolveRule(isLarge ? Patterns.guessRule(file) : null);
    if (rule != null) {
      Life.warmUp(rule);
    }
  }

  private void checkOptions() {
    if (files.isEmpty() != boardOptions.hasSoup()) {
      throw new ParameterException(spec.commandLine(), "Specify either FILE or --soup");
    }
    if (threadCount < 1 || threadCount > MAX_THREADS) {
      throw new ParameterException(
          spec.commandLine(),
          "--threads must be from 1 to " + MAX_THREADS + ", but was " + threadCount);
    }
    try {
      boardOptions.validateOptions();
    } catch (IllegalArgumentException e) {
      throw new ParameterException(spec.commandLine(), e.getMessage(), e);
    }
    if (generations < 0) {
      throw new ParameterException(
          spec.commandLine(), "-g must be 0 or more, but was " + generations);
    }
    if (output != null && files.size() > 1) {
      throw new ParameterException(
          spec.commandLine(), "-o requires a single input file; for several, use --output-dir");
    }
    try {
      if (output != null) {
        PatternFormat.of(output);
      }
    } catch (PatternException e) {
      throw new ParameterException(spec.commandLine(), "-o " + output + ": " + e.getMessage(), e);
    }
  }

  private void runFile(Path file) throws IOException {
    if (generations > 0 && algorithm != Algorithm.HASHLIFE) {
      warmUpKernel(file);
    }
    Pattern pattern =
        boardOptions.hasSoup()
            ? boardOptions.createSoup()
            : patternFiles.readPattern(
                file,
                ReadOptions.DEFAULT.withFallbackRule(boardOptions.resolveRule(null)).withTrees());
    pattern = boardOptions.applyTo(pattern).withGeneration(pattern.generation());
    if (generations > Long.MAX_VALUE - pattern.generation()) {
      throw new IllegalArgumentException(
          "-g %d plus the file's generation %d exceeds 2^63 - 1"
              .formatted(generations, pattern.generation()));
    }

    if (identifies) {
      pattern.checkTwoDimensional("--identify");
    }
    if (algorithm == Algorithm.HASHLIFE
        && !Life.supportsHashLife(pattern.geometry(), pattern.getRuleOrDefault())) {
      throw new IllegalArgumentException(
          "HashLife needs an unbounded board and a two-state, Generations or History rule of range 1, but the board is %s and the rule is %.80s"
              .formatted(pattern.geometry(), pattern.getRuleOrDefault()));
    }

    List<Path> targets = resolveOutputPaths(file, pattern);
    if (generations > 0) {
      for (Path target : targets) {
        PatternFiles.checkSave(pattern, target);
      }
    }
    Life life = pattern.toLife(algorithm, false);
    // Releases the pattern's copy of the cells, which may be large.
    pattern = pattern.withoutCells();
    life.setThreadCount(threadCount);
    PrintWriter terminal =
        ProgressLine.hasTerminal()
            ? spec.commandLine().getErr()
            : new PrintWriter(Writer.nullWriter());

    long startNanos = System.nanoTime();

    ProgressBar.stepWithProgress(life, generations, terminal);
    double seconds = (System.nanoTime() - startNanos) / 1e9;
    for (Path target : targets) {
      PatternFiles.savePattern(pattern.withBoard(life), target, spec.commandLine().getErr());
      inputByOutput.put(target.toRealPath(), file);
    }
    reportResult(file, life, seconds);
  }

  /**
   * Returns the output paths for {@code file}. They are validated before stepping, so that a long
   * run is not wasted.
   */
  private List<Path> resolveOutputPaths(Path file, Pattern pattern) throws IOException {
    List<Path> targets = new ArrayList<>();
    if (output != null) {
      targets.add(output);
    }
    if (outputDirectory != null) {
      try {
        Files.createDirectories(outputDirectory);
      } catch (IOException e) {
        throw new IOException(
            "Cannot create the directory "
                + outputDirectory
                + ": "
                + IoErrorMessages.formatReason(e),
            e);
      }
      targets.add(
          outputDirectory.resolve(
              file.getFileName() + (pattern.geometry().isVolume() ? ".rle3" : ".rle")));
    }
    for (Path target : targets) {
      checkOutputConflict(target);
    }
    return targets;
  }

  /**
   * Compares real paths, which also detects Gun.rle and gun.rle on a case-insensitive file system.
   */
  private void checkOutputConflict(Path target) throws IOException {
    if (!Files.exists(target)) {
      return;
    }
    Path previousInput = inputByOutput.get(target.toRealPath());
    if (previousInput != null) {
      throw new IOException(target + " is already the output for " + previousInput);
    }
    for (Path input : files) {
      Path source = PatternFiles.isStandardStream(input) ? STANDARD_INPUT : input;
      if (Files.exists(source) && Files.isSameFile(source, target)) {
        throw new IOException(
            "Writing %s would replace the input %s; choose another output path"
                .formatted(target, input));
      }
    }
  }

  private void reportResult(Path file, Life life, double seconds) {
    JsonObject jsonLine = new JsonObject();
    jsonLine.addProperty("file", file.toString());
    jsonLine.addProperty("generation", life.generation());
    jsonLine.addProperty("population", life.getExactPopulation());
    jsonLine.addProperty("algorithm", life.getActiveAlgorithm().name().toLowerCase(Locale.ROOT));
    jsonLine.addProperty("seconds", seconds);
    String text =
        String.format(
            Locale.ROOT,
            "%s: generation %,d, population %,d (%.3f s)",
            file,
            life.generation(),
            life.getExactPopulation(),
            seconds);
    if (identifies) {
      Analysis analysis = analyzeBoard(life);
      jsonLine.add("identity", AnalysisJson.encodeAnalysis(analysis));
      text =
          Stream.concat(
                  Stream.of(text, analysis.formatSummary()), analysis.formatCensusLines().stream())
              .collect(Collectors.joining(System.lineSeparator()));
    }
    spec.commandLine().getOut().println(json ? jsonLine : text);
  }

  private static Analysis analyzeBoard(Life life) {
    // Unlike copyCells, a builder has a memory limit.
    Cells.Builder cells = new Cells.Builder();
    life.forEachBlock(life.getGeometry().getExtent(), cells::addBlock);
    return PatternAnalyzer.analyze(
        cells.build(),
        life.getGeometry(),
        life.getRule(),
        life.generation(),
        PatternAnalyzer.DEFAULT_BUDGET_NANOS,
        () -> false);
  }

  private void reportFailure(Path file, String reason) {
    if (json) {
      JsonObject jsonLine = new JsonObject();
      jsonLine.addProperty("file", file.toString());
      jsonLine.addProperty("error", reason);
      spec.commandLine().getOut().println(jsonLine);
    } else {
      spec.commandLine().getErr().println(file + ": " + reason);
    }
  }
}
